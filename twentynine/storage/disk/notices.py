"""Problems that the player should hear of. The table words and translates them."""

import errno
import threading
import time
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path


class Problem(StrEnum):
    DAMAGED = "damaged"  # cut short or corrupt; `path` is where it is kept now
    NEWER = "newer"  # from a newer version; `path` is left alone
    BAD_SETTING = "bad_setting"  # `detail` names the values reset; `path` keeps the file as it was
    UNREADABLE = "unreadable"  # the system would not read `path`, which is left alone
    DISK_FULL = "disk_full"  # `path` is not saved
    CANNOT_WRITE = "cannot_write"  # `path` is not saved: the folder is read-only, for instance
    COPIED = "copied"  # another window has the match at `path`, so this one plays on in a copy


@dataclass(frozen=True, slots=True)
class Notice:
    kind: Problem
    path: Path
    detail: str = ""  # in English, for the log
    count: int = 1  # how many files had this problem; `path` is the first


class Notices:
    """Tells of each problem once, however often it recurs. It may be used from any thread."""

    def __init__(self) -> None:
        self.patience = 0.0  # for this many seconds, a save that is denied access is not reported
        self.denied_since: dict[str, float] = {}  # by subject, for the saves that are being denied access
        self._lock = threading.Lock()
        self._waiting: dict[Problem, Notice] = {}
        self._told: set[tuple[Problem, Path]] = set()
        self._unsaved: dict[str, Notice] = {}

    def add(self, kind: Problem, path: Path, detail: str = "") -> None:
        with self._lock:
            if (kind, path) not in self._told:
                self._told.add((kind, path))
                first = self._waiting.get(kind, Notice(kind, path, detail, count=0))
                self._waiting[kind] = replace(first, count=first.count + 1)

    def save_failed(self, subject: str, path: Path, error: OSError) -> None:
        if isinstance(error, PermissionError):
            since = self.denied_since.setdefault(subject, time.monotonic())
            if time.monotonic() - since < self.patience:
                return
        else:
            self.denied_since.pop(subject, None)
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        notice = Notice(Problem.DISK_FULL if is_full else Problem.CANNOT_WRITE, path, str(error))
        with self._lock:
            if all(known.kind is not notice.kind for known in self._unsaved.values()):
                self._waiting[notice.kind] = notice
            self._unsaved[subject] = notice

    def saved(self, subject: str) -> None:
        with self._lock:
            self._unsaved.pop(subject, None)
        self.denied_since.pop(subject, None)

    @property
    def unsaved(self) -> Notice | None:
        with self._lock:
            return next(iter(self._unsaved.values()), None)

    def take(self) -> list[Notice]:
        with self._lock:
            waiting, self._waiting = self._waiting, {}
        return list(waiting.values())

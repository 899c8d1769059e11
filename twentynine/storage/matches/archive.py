"""Matches on disk. Those in progress are in playing/, and the rest in history/."""

import secrets
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from twentynine.storage.disk import files
from twentynine.storage.disk.folder import Folder
from twentynine.storage.disk.index import Index, is_stored_name
from twentynine.storage.disk.locks import Busy, locked
from twentynine.storage.disk.notices import Problem
from twentynine.storage.matches.match_file import Origin, StoredMatch, now
from twentynine.storage.matches.summary import (
    Entry,
    entry_from,
    entry_from_row,
    index_row,
    stored_from_json,
    stored_to_json,
    summarise,
)

PLAYING, HISTORY = "playing", "history"
# Another copy takes a match's lock for an instant, to see whether the match is in use.
INSTANT_SECONDS = 0.05


def new_id() -> str:
    return f"{now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


class Matches:
    """A copy of the game changes a match's file only while it holds that match's lock."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._indexes = [Index(folder, name, index_row, entry_from_row) for name in (HISTORY, PLAYING)]
        self.active: StoredMatch | None = None
        self._lock = ExitStack()  # holds the lock of the active match, once that has been written
        self._is_locked = False
        self._stamps: dict[str, files.Stamp | None] = {}  # each file as we last read or wrote it
        self._unsaved: dict[str, StoredMatch] = {}

    def path(self, match_id: str) -> Path:
        archived = self._in(HISTORY, match_id)
        playing = self._in(PLAYING, match_id)
        return archived if files.stamp_of(archived) and not files.stamp_of(playing) else playing

    def load(self, match_id: str) -> StoredMatch | None:
        if match_id in self._unsaved:
            return self._unsaved[match_id]
        path = self.path(match_id)
        changed = (files.stamp_of(path) or (0, 0))[0] / 1e9
        with suppress(OSError):
            return self._folder.read(path, lambda document: stored_from_json(document, match_id, changed))
        return None

    def latest(self) -> StoredMatch | None:
        """The active match if it is unfinished, or else the latest one that no other copy is playing."""
        if self.active is not None and self.active.match.winner is None:
            return self.active
        left = [self.load(match_id) for match_id in self._playing() if not self._is_in_use(match_id)]
        unfinished = [stored for stored in left if stored and stored.match.winner is None]
        return max(unfinished, key=lambda stored: stored.info.updated, default=None)

    def entries(self) -> list[Entry]:
        playing = self._indexes[1].items()
        entries = self._indexes[0].items() | playing
        for match_id, stored in self._unsaved.items():
            entries[match_id] = entry_from(stored.info, summarise(stored.match, stored.info))
        for match_id in entries.keys() & {*playing, self.active and self.active.info.id}:
            entries[match_id] = replace(entries[match_id], is_in_progress=entries[match_id].winner is None)
        return _with_duplicates_marked(entries.values())

    def resume(self, match_id: str) -> StoredMatch | None:
        if self.active is not None and self.active.info.id == match_id:
            return self.active
        stamp = files.stamp_of(self.path(match_id))
        stored = self.load(match_id)
        if stored is None:
            return None
        if match_id not in self._unsaved:
            self._stamps[match_id] = stamp
        if stored.match.winner is None:
            return self.begin(stored)
        # A finished match is only looked at, which any number of copies may do.
        self.release()
        self.active = stored
        return stored

    def begin(self, stored: StoredMatch) -> StoredMatch:
        """Makes a match the active one, and moves the matches that nobody is playing to the history."""
        self.release()
        stored = self.save(stored)
        if stored.match.winner is not None or stored.info.id in self._unsaved:
            return stored  # The match before it is still the one to continue.
        for match_id in self._playing():
            if match_id != stored.info.id:
                with suppress(OSError), locked(self._folder.lock_path(match_id), patience=0):
                    self._file_under(HISTORY, match_id)
        return stored

    def save(self, stored: StoredMatch) -> StoredMatch:
        self.active = self._unsaved[stored.info.id] = stored
        self.flush()
        return self.active

    def add_to_history(self, stored: StoredMatch) -> None:
        """Replaces any earlier state of that match. The active one stays as it is."""
        self._stamps[stored.info.id] = files.stamp_of(self.path(stored.info.id))
        self._unsaved[stored.info.id] = stored
        self.flush()

    def flush(self) -> None:
        """Write whatever is not on disk, including matches left behind while the disk was full."""
        for stored in list(self._unsaved.values()):
            try:
                try:
                    self._write(stored)
                except Busy:
                    self._write(self._branch(stored))
            except OSError as error:
                self._folder.notices.save_failed("match", self.path(stored.info.id), error)
        if not self._unsaved:
            self._folder.notices.saved("match")

    def release(self) -> None:
        self._lock.close()
        self.active, self._is_locked = None, False

    def _write(self, stored: StoredMatch) -> None:
        """Raises Busy if another copy has the match, or has changed it."""
        match_id, lock_path = stored.info.id, self._folder.lock_path(stored.info.id)
        if stored is self.active:
            if not self._is_locked:
                self._lock.enter_context(locked(lock_path, INSTANT_SECONDS))
                self._is_locked = True
            self._write_locked(stored, PLAYING if stored.match.winner is None else HISTORY)
        else:
            with locked(lock_path, patience=0):
                self._write_locked(stored, HISTORY)
        del self._unsaved[match_id]

    def _write_locked(self, stored: StoredMatch, place: str) -> None:
        match_id = stored.info.id
        path = self.path(match_id)
        if files.stamp_of(path) not in (None, self._stamps.get(match_id)):
            raise Busy(str(path))
        files.write_atomically(path, files.json_bytes(stored_to_json(stored)))
        self._stamps[match_id] = files.stamp_of(path)
        with suppress(OSError):  # If the move fails, the match is still found where it is.
            self._file_under(place, match_id)

    def _branch(self, stored: StoredMatch) -> StoredMatch:
        self._folder.notices.add(Problem.COPIED, self.path(stored.info.id))
        shared_hands = frozenset(range(len(stored.match.hands)))
        info = replace(stored.info, id=new_id(), origin=Origin.COPY, chosen_deals=shared_hands)
        branch = self._unsaved[info.id] = StoredMatch(info, stored.match)
        del self._unsaved[stored.info.id]
        if stored is self.active:
            self.release()
            self.active = branch
        return branch

    def _file_under(self, place: str, match_id: str) -> None:
        source, target = self.path(match_id), self._in(place, match_id)
        if source == target:
            return
        if target.exists():  # A backup was copied in beside it: keep both.
            files.move(target, self._in(HISTORY, new_id()))
        files.move(source, target)

    def _is_in_use(self, match_id: str) -> bool:
        try:
            with locked(self._folder.lock_path(match_id), patience=0):
                return False
        except OSError as error:
            return isinstance(error, Busy)

    def _playing(self) -> list[str]:
        with suppress(OSError):
            return [
                path.stem for path in (self._folder.home / PLAYING).iterdir() if is_stored_name(path.name)
            ]
        return []

    def _in(self, place: str, match_id: str) -> Path:
        return self._folder.home / place / f"{match_id}.json"


def _with_duplicates_marked(entries: Iterable[Entry]) -> list[Entry]:
    """The latest first. A restored backup or a sync client can leave one match in two files."""
    marked, known = [], set()
    for entry in sorted(entries, key=lambda entry: entry.info.updated, reverse=True):
        key = (entry.info.started, entry.first_deal, entry.info.origin, entry.info.chosen_deals)
        marked.append(replace(entry, is_duplicate=True) if key in known else entry)
        known.add(key)
    return marked

"""Tables on disk, a file for each."""

import logging
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from twentynine.remote.host.referee.ledger import SavedTable
from twentynine.remote.host.table_format import Heading, TableWriter, read_heading, read_table
from twentynine.storage.disk import files
from twentynine.storage.disk.folder import Folder

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Listing:
    """What a server needs to know of a table that is not in memory."""

    code: str
    address: str
    is_finished: bool
    last_used: float
    has_unseen_ending: bool = False


class TableFile:
    def __init__(self, folder: Folder, path: Path) -> None:
        self._folder, self._path = folder, path
        self._writer = TableWriter()

    def load(self) -> SavedTable | None:
        """None if the file is gone, or is damaged and has been set aside. Raises OSError."""
        saved = self._folder.read(self._path, read_table)
        _log_notices(self._folder)
        return saved

    def save(self, saved: SavedTable) -> None:
        """Raises OSError."""
        if (patch := self._writer.patch(saved)) is not None and self._path.exists():
            files.overwrite(self._path, *patch)
        else:
            self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
            files.write_atomically(self._path, self._writer.whole(saved))
        self._writer.confirm(saved)

    def listing(self) -> Listing | None:
        """No match is replayed for this, so a server with hundreds of tables starts at once."""
        with suppress(OSError):
            heading = self._folder.read(self._path, read_heading)
            if heading and heading.code == self._path.stem:  # Otherwise it is somebody's copy of a file.
                return self._listing_of(heading)
        _log_notices(self._folder)
        return None

    def touch(self) -> None:
        with suppress(OSError):
            os.utime(self._path)

    def remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    def _listing_of(self, heading: Heading) -> Listing:
        used = min(self._path.stat().st_mtime, time.time())
        if heading.is_outdated:  # It shows tokens and hands, so it is not left until somebody comes back.
            with suppress(OSError):
                if saved := self.load():
                    self.save(saved)
                    os.utime(self._path, (used, used))
        return Listing(heading.code, heading.address, heading.is_finished, used, heading.has_unseen_ending)


class Shelf:
    """A folder of tables, each named by its code. Those that had to give way are in another."""

    def __init__(self, home: Path, name: str) -> None:
        self._home, self._name, self.path = home, name, home / name
        self.aside = home / "set-aside" / "idle" / name

    def file(self, code: str) -> TableFile:
        return TableFile(Folder(self._home), self.path / f"{code}.json")

    def listings(self) -> Iterator[Listing]:
        files.remove_abandoned_drafts(self.path)
        Folder(self._home).bring_back(self._name, read_table)
        for path in list(self.path.glob("*.json")):
            if files.is_stored_name(path.name) and (listing := self.file(path.stem).listing()):
                yield listing

    def set_aside(self, code: str) -> None:
        """Raises OSError."""
        self.aside.mkdir(0o700, parents=True, exist_ok=True)
        files.move(self.path / f"{code}.json", self.aside / f"{code}.json")

    def is_aside(self, code: str) -> bool:
        return os.path.exists(self.aside / f"{code}.json")  # noqa: PTH110 - This one never raises.

    def recall(self, code: str) -> Listing | None:
        with suppress(OSError):
            if self.is_aside(code):
                files.move(self.aside / f"{code}.json", self.path / f"{code}.json")
                return self.file(code).listing()
        return None


def _log_notices(folder: Folder) -> None:
    for notice in folder.notices.take():
        log.error("A table's file cannot be used (%s): %s: %s", notice.kind, notice.path, notice.detail)

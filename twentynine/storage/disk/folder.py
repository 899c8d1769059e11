"""The player's folder: reading its files, and setting aside those that cannot be used."""

import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from twentynine.records import Fault, RecordError
from twentynine.records.fields import Fields
from twentynine.records.text import parse_json, read_text
from twentynine.storage.disk import files
from twentynine.storage.disk.notices import Notices, Problem

T = TypeVar("T")
Document = dict[str, Any]

FORMAT = 1
SET_ASIDE = "set-aside"
_SET_ASIDE_NAME = re.compile(r"([^.].*?)(?:\.\d{8}-\d{6}-[0-9a-f]{6})+\.json")


class NewerFile(OSError):
    """The file belongs to a newer release, so it is neither read nor written."""


class BadValues(RecordError):
    """A parser raises this when only a few values are wrong. `mended` is the document without them."""

    def __init__(self, names: list[str], mended: Document) -> None:
        super().__init__(Fault.MALFORMED, ", ".join(names))
        self.mended = mended


def read_document(path: Path) -> Document:
    """A JSON object in a format that we know, with its names in lower case. Raises OSError or RecordError."""
    fields = Fields(parse_json(read_text(path)), "the file")
    if fields.optional("format") != str(FORMAT):  # Settings may be typed with their numbers in quotes.
        fields.check_format()
    return fields.values


class Folder:
    def __init__(self, home: Path, wait_for_writer: Callable[[], object] = lambda: None) -> None:
        """`wait_for_writer` returns once any save that is on its way on another thread has landed."""
        self.home, self.wait_for_writer = home, wait_for_writer
        self.notices = Notices()
        self._newer: dict[Path, files.Stamp | None] = {}

    def lock_path(self, name: str) -> Path:
        return self.home / "locks" / f"{name}.lock"

    def read(self, path: Path, parse: Callable[[Document], T]) -> T | None:
        """A file's content. None if it is missing or has been set aside.

        Only a RecordError from `parse` means damage. Any other error is our own, and the file is left alone.
        Raises OSError if the file can be neither used nor moved. The caller must then not write over it.
        """
        if self.is_newer(path):
            raise NewerFile(str(path))
        try:
            try:
                return parse(read_document(path))
            except BadValues as flaw:
                content = parse(flaw.mended)
                with suppress(OSError):
                    self.set_aside(path, Problem.BAD_SETTING, str(flaw), keep_original=True)
                    files.write_atomically(path, files.json_bytes(flaw.mended))
                return content
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            self.notices.add(Problem.UNREADABLE, path, str(error))
            raise
        except RecordError as error:
            if error.kind is Fault.NEWER_FORMAT:
                self.leave_alone(path, error)
                raise NewerFile(str(path)) from None
            self.set_aside(path, Problem.DAMAGED, str(error))
            return None

    def is_newer(self, path: Path) -> bool:
        """Whether the file, as it is now, has been read and found to be a newer release's."""
        return path in self._newer and self._newer[path] == files.stamp_of(path)

    def leave_alone(self, newer: Path, error: RecordError) -> None:
        self._newer[newer] = files.stamp_of(newer)
        self.notices.add(Problem.NEWER, newer, str(error))

    def stand_in(self, path: Path) -> Path:
        """Where this release keeps its changes while a newer release's file is at `path`."""
        return self.home / f"format-{FORMAT}" / path.relative_to(self.home)

    def set_aside(self, path: Path, problem: Problem, detail: str, keep_original: bool = False) -> None:
        """Raises OSError if the file has to stay where it is. The player is told either way."""
        name = f"{path.stem}.{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{path.suffix}"
        target = self.home / SET_ASIDE / path.parent.relative_to(self.home) / name
        try:
            if keep_original:
                files.write_atomically(target, path.read_bytes())
            else:
                files.move(path, target)
        except FileNotFoundError:
            return  # Another copy got there first.
        except OSError:
            self.notices.add(problem, path, detail)
            raise
        self.notices.add(problem, target, detail)

    def strays(self, place: str) -> Iterator[tuple[Path, Path]]:
        """The files that belong in a folder but are not read there, each with the path that it should have.

        They were set aside, perhaps moved back under the name that they got then, or kept as stand-ins.
        """
        folder = self.home / place
        for source in (self.home / SET_ASIDE / place, folder):
            for name in sorted(name for name in files.stored_names(source) if name.count(".") > 1):
                if found := _SET_ASIDE_NAME.fullmatch(name):
                    yield source / name, folder / f"{found[1]}.json"
        for name in files.stored_names(self.stand_in(folder)):
            yield self.stand_in(folder / name), folder / name

    def bring_back(self, place: str, parse: Callable[[Document], object]) -> None:
        """Returns to its name each stray that this release can read, unless another file has that name."""
        for stray, path in self.strays(place):
            with suppress(OSError, RecordError):
                parse(read_document(stray))
                if not path.exists():
                    files.move(stray, path)

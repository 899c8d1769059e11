"""The player's folder: reading its files, and setting aside those that cannot be used."""

import secrets
from collections.abc import Callable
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
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)
"""What parsing raises on JSON of the wrong shape."""


def read_document(path: Path) -> Document:
    """A JSON object in a format that we know, with its names in lower case. Raises OSError or RecordError."""
    fields = Fields(parse_json(read_text(path)), "the file")
    if fields.optional("format") != str(FORMAT):  # Settings may be typed with their numbers in quotes.
        fields.check_format()
    return fields.values


def problem_of(error: Exception) -> Problem:
    is_newer = isinstance(error, RecordError) and error.kind is Fault.NEWER_FORMAT
    return Problem.NEWER if is_newer else Problem.DAMAGED


class Folder:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.notices = Notices()

    def lock_path(self, name: str) -> Path:
        return self.home / "locks" / f"{name}.lock"

    def read(self, path: Path, parse: Callable[[Document], T]) -> T | None:
        """A file's content. None if it is missing or has been set aside.

        Raises OSError if the file can be neither used nor moved. The caller must then not write over it.
        """
        try:
            return parse(read_document(path))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            self.notices.add(Problem.UNREADABLE, path, str(error))
            raise
        except MALFORMED as error:
            self.set_aside(path, problem_of(error), str(error))
            return None

    def set_aside(self, path: Path, problem: Problem, detail: str, keep_original: bool = False) -> None:
        """Raises OSError if the file has to stay where it is. The player is told either way."""
        name = f"{path.stem}.{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{path.suffix}"
        target = self.home / "set-aside" / path.parent.relative_to(self.home) / name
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

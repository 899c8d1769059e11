"""The player's folder: reading its files, and setting aside those that cannot be used."""

import json
import secrets
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from twentynine.records.text import BYTE_ORDER_MARK, MAX_BYTES, decoded
from twentynine.storage import files
from twentynine.storage.notices import Notices, Problem

T = TypeVar("T")
Document = dict[str, Any]

FORMAT = 1
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)
"""What parsing raises on JSON of the wrong shape."""


class NewerFormat(ValueError):
    pass


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError("the file is over the limit of 4 MB")
        return decoded(file).read().lstrip(BYTE_ORDER_MARK)


def read_document(path: Path) -> Document:
    """A JSON object in a format that we know. Raises OSError, NewerFormat or one of MALFORMED."""
    # Encoding fails on the marks that stand for bytes which were not text.
    document = json.loads(read_text(path).encode())
    if not isinstance(document, dict):
        raise ValueError("the file is not a JSON object")
    document = {name.strip().lower(): value for name, value in document.items()}
    if int(document.get("format", FORMAT)) > FORMAT:
        raise NewerFormat(f"format {document['format']} is from a newer version")
    return document


class Folder:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.notices = Notices()

    def lock_path(self, name: str) -> Path:
        return self.home / "locks" / f"{name}.lock"

    def read(self, path: Path, parse: Callable[[Document], T]) -> T | None:
        """A file's content. None if it is missing or has been set aside.

        Raises OSError if it is there but can be neither used nor moved: then nothing may be written over it.
        """
        try:
            return parse(read_document(path))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            self.notices.add(Problem.UNREADABLE, path, str(error))
            raise
        except MALFORMED as error:
            problem = Problem.NEWER if isinstance(error, NewerFormat) else Problem.DAMAGED
            self.set_aside(path, problem, str(error))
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

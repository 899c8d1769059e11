"""Files that any window may add to. A change is made under a lock, to the file as it then is."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from twentynine.records import RecordError
from twentynine.storage.disk import files
from twentynine.storage.disk.folder import FORMAT, Document, Folder, NewerFile, read_document
from twentynine.storage.disk.locks import locked

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class FileKind(Generic[T]):
    """A file's name is given to `parse` without its .json."""

    name: str  # of its folder, or of its only file
    parse: Callable[[str, Document], T]
    to_json: Callable[[T], Document]
    merge: Callable[[T, T], T]  # what is known, and the news
    is_single: bool = False
    parse_fully: Callable[[str, Document], T] | None = None  # if `parse` spares a slow check


class MergedFiles(Generic[T]):
    """A change that cannot be saved is kept, shows in `get`, and is tried again by `flush`."""

    def __init__(self, folder: Folder, kind: FileKind[T]) -> None:
        self._folder, self._kind = folder, kind
        self._place = "" if kind.is_single else kind.name
        self._parse_fully = kind.parse_fully or kind.parse
        self._unsaved: dict[str, list[Callable[[T | None], T]]] = {}

    def get(self, name: str, *, quickly: bool = False) -> T | None:
        self._folder.wait_for_writer()
        content = None
        with suppress(OSError):
            _, content = self._read(name, self._kind.parse if quickly else self._parse_fully)
        for change in self._unsaved.get(name, ()):
            content = change(content)
        return content

    def names(self) -> set[str]:
        return self.names_out_of_place() | self._names_in(self._folder.home / self._place)

    def names_out_of_place(self) -> set[str]:
        """Those that are unsaved, or are kept in a stand-in."""
        self._folder.wait_for_writer()
        return self._names_in(self._folder.stand_in(self._folder.home / self._place)) | self._unsaved.keys()

    def add(self, name: str, news: T) -> None:
        self.change(name, lambda known: news if known is None else self._kind.merge(known, news))

    def change(self, name: str, change: Callable[[T | None], T]) -> None:
        self._folder.wait_for_writer()
        self._unsaved.setdefault(name, []).append(change)
        self.flush()

    def flush(self) -> None:
        subject = self._kind.name
        for name, changes in list(self._unsaved.items()):
            try:
                with locked(self._folder.lock_path(subject)):
                    path, stored = self._read(name, self._kind.parse)
                    content = changes[0](stored)
                    for change in changes[1:]:
                        content = change(content)
                    self._write(path, content)
                del self._unsaved[name]
            except OSError as error:
                self._folder.notices.save_failed(subject, self._path(name), error)
        if not self._unsaved:
            self._folder.notices.saved(subject)

    def recover(self) -> None:
        """Merges in each stray that this release can read. The rest wait for one that can."""
        kind = self._kind
        for stray, path in self._folder.strays(self._place):
            if kind.is_single and path.stem != kind.name:
                continue
            with suppress(OSError, RecordError):
                found = self._parse_fully(path.stem, read_document(stray))
                with locked(self._folder.lock_path(kind.name)):
                    stored = self._folder.read(path, partial(kind.parse, path.stem))
                    # A stand-in was written after the file, and a file was set aside before it.
                    if stored is not None:
                        is_later = stray == self._folder.stand_in(path)
                        found = kind.merge(stored, found) if is_later else kind.merge(found, stored)
                    self._write(path, found)
                    stray.unlink()

    def _read(self, name: str, parse: Callable[[str, Document], T]) -> tuple[Path, T | None]:
        path = self._path(name)
        try:
            return path, self._folder.read(path, partial(parse, name))
        except NewerFile:
            path = self._folder.stand_in(path)
            return path, self._folder.read(path, partial(parse, name))

    def _write(self, path: Path, content: T) -> None:
        files.write_atomically(path, files.json_bytes({"format": FORMAT, **self._kind.to_json(content)}))

    def _path(self, name: str) -> Path:
        return self._folder.home / self._place / f"{name}.json"

    @staticmethod
    def _names_in(folder: Path) -> set[str]:
        return {name.removesuffix(".json") for name in files.stored_names(folder)}

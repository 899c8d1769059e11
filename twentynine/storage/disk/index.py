"""A cache of one row for each file in a folder. Deleting it loses nothing."""

import json
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

from twentynine import collector
from twentynine.storage.disk import files
from twentynine.storage.disk.folder import FORMAT, Document, Folder

T = TypeVar("T")

# A few files are read sooner than a large index is written.
CHANGES_WORTH_SAVING = 20
ROWS_VERSION = 4
"""Raise it when a row gains a field or a check, so that another release's index is rebuilt."""


class Index(Generic[T]):
    def __init__(
        self,
        folder: Folder,
        name: str,
        make_row: Callable[[Document, str, float], Document],
        read_row: Callable[[Document], T],
        title: str = "",
    ) -> None:
        """`make_row` gets a file's content, its name less .json, and the time when it last changed.

        A second index of one folder needs a `title`.
        """
        self._folder = folder
        self._source = folder.home / name
        self._path = folder.home / "cache" / f"{title or name}.index"
        self._make_row, self._read_row = make_row, read_row
        self._rows: dict[str, list[Any]] | None = None  # name -> [time, size, row]
        self._items: dict[str, T] = {}
        self._changes = 0

    def items(self) -> dict[str, T]:
        """By name, as the folder is now."""
        if self._rows is None:
            self._rows, self._items = self._load()
        rows, stamps = self._rows, self._scan()
        for name in [name for name, row in rows.items() if stamps.get(name) != (row[0], row[1])]:
            del rows[name], self._items[name]
            self._changes += 1
        for name in stamps.keys() - rows.keys():
            parse = partial(self._parse, name, stamps[name][0] / 1e9)
            with suppress(OSError):
                if parsed := self._folder.read(self._source / f"{name}.json", parse):
                    rows[name], self._items[name] = [*stamps[name], parsed[0]], parsed[1]
                    self._changes += 1
        if self._changes >= CHANGES_WORTH_SAVING:
            self._save()
        return dict(self._items)

    def _parse(self, name: str, changed: float, document: Document) -> tuple[Document, T]:
        row = self._make_row(document, name, changed)
        return row, self._read_row(row)

    def _scan(self) -> dict[str, files.Stamp]:
        with suppress(OSError), os.scandir(self._source) as entries:
            return {
                entry.name.removesuffix(".json"): stamp
                for entry in entries
                if files.is_stored_name(entry.name) and (stamp := files.stamp_of(entry))
            }
        return {}

    def _load(self) -> tuple[dict[str, list[Any]], dict[str, T]]:
        import orjson  # It reads twice as fast, but the first frame must not wait for it.

        # None of the rows is garbage, yet the collector would walk them over and over as they are made.
        with suppress(OSError, ValueError), collector.paused():
            heading, body = self._path.read_bytes().split(b"\n", 1)
            if heading == _heading(body):
                rows = orjson.loads(body)
                return rows, {name: self._read_row(row[2]) for name, row in rows.items()}
        return {}, {}

    def _save(self) -> None:
        body = json.dumps(self._rows, separators=(",", ":")).encode()
        with suppress(OSError):
            files.write_atomically(self._path, _heading(body) + b"\n" + body)
        self._changes = 0


def _heading(body: bytes) -> bytes:
    return json.dumps({"format": FORMAT, "rows": ROWS_VERSION, "checksum": zlib.crc32(body)}).encode()

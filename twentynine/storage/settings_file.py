"""settings.json. A change is merged into the file as it stands, so two copies keep each other's."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from twentynine.storage import files
from twentynine.storage.folder import (
    FORMAT,
    MALFORMED,
    Document,
    Folder,
    NewerFormat,
    read_document,
    read_text,
)
from twentynine.storage.locks import locked
from twentynine.storage.notices import Problem
from twentynine.storage.settings import NAMES, Settings, setting_from_json, setting_to_json

_WHOLE_LINE = re.compile(r'^[ \t]?"(\w+)"[ \t]*:(.*?),?[ \t]*\n', re.MULTILINE)


class SettingsFile:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.home / "settings.json"
        self.settings = self._saved = Settings()
        with suppress(OSError):
            document, problem = self._read()
            self.settings, bad = _parse(document)
            self._saved = self.settings
            if problem or bad:
                self._repair(problem or Problem.BAD_SETTING, ", ".join(bad))

    def update(self, changes: Mapping[str, Any]) -> None:
        # By way of JSON, so that the next start reads just what is in force now.
        checked = {name: setting_from_json(name, setting_to_json(value)) for name, value in changes.items()}
        self.settings = replace(self.settings, **checked)
        self.flush()

    def flush(self) -> None:
        try:
            if self.settings != self._saved:
                self._write()
        except OSError as error:
            self._folder.notices.save_failed("settings", self._path, error)
        else:
            self._folder.notices.saved("settings")

    def _repair(self, problem: Problem, detail: str) -> None:
        try:
            self._write()
        except OSError:
            self._folder.notices.add(problem, self._path, detail)

    def _read(self) -> tuple[Document, Problem | None]:
        try:
            return read_document(self._path), None
        except (FileNotFoundError, NotADirectoryError):
            return {}, None
        except OSError as error:
            self._folder.notices.add(Problem.UNREADABLE, self._path, str(error))
            raise
        except NewerFormat:
            return {}, Problem.NEWER
        except MALFORMED:
            return self._salvage(), Problem.DAMAGED

    def _salvage(self) -> Document:
        """We write a setting to a line, so a slip of the hand or a cut spares the other lines."""
        document = {}
        with suppress(ValueError):
            for name, text in _WHOLE_LINE.findall(read_text(self._path)):
                with suppress(*MALFORMED):
                    document[name.lower()] = json.loads(text.encode())
        return document if document.get("format") == FORMAT else {}

    def _write(self) -> None:
        with locked(self._folder.lock_path("settings")):
            document, problem = self._read()
            stored, bad = _parse(document)
            if problem or bad:
                problem = problem or Problem.BAD_SETTING
                self._folder.set_aside(self._path, problem, ", ".join(bad), keep_original=True)
            # What the file lacks is filled from this copy, which may have read it while it was whole.
            merged = {}
            for name in NAMES:
                before, ours = getattr(self._saved, name), getattr(self.settings, name)
                theirs = getattr(stored, name) if name in document else before
                merged[name] = setting_to_json(_merge(before, ours, theirs))
            unknown = {name: value for name, value in document.items() if name not in (*NAMES, "format")}
            files.write_atomically(self._path, files.json_bytes({"format": FORMAT, **merged, **unknown}))
        self._saved = self.settings


def _parse(document: Document) -> tuple[Settings, list[str]]:
    """The settings, and the names of those that are wrong. One bad name or rule set spares the others."""
    values: dict[str, Any] = {}
    bad = []
    for name in filter(document.__contains__, NAMES):
        value = document[name]
        has_parts = name in ("names", "rule_sets") and isinstance(value, dict)
        for part in [{key: item} for key, item in value.items()] if has_parts else [value]:
            try:
                parsed = setting_from_json(name, part)
            except MALFORMED:
                bad.append(name)
            else:
                values[name] = values.get(name, {}) | parsed if has_parts else parsed
    return Settings(**values), list(dict.fromkeys(bad))


def _merge(before: Any, ours: Any, theirs: Any) -> Any:
    """Their value, with the changes that we have made since `before`."""
    if isinstance(ours, frozenset):
        return (theirs - (before - ours)) | (ours - before)
    if isinstance(ours, Mapping):
        kept = {key: item for key, item in theirs.items() if key in ours or key not in before}
        return kept | {key: item for key, item in ours.items() if before.get(key) != item}
    return theirs if ours == before else ours

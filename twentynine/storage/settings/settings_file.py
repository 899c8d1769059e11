"""settings.json. Each change is merged into the file, so two copies of the game can both make changes."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from twentynine.records import Fault, RecordError, rules_to_json
from twentynine.records.text import read_text
from twentynine.rules import Rules
from twentynine.storage.disk import files
from twentynine.storage.disk.folder import FORMAT, Document, Folder, read_document
from twentynine.storage.disk.locks import locked
from twentynine.storage.disk.notices import Problem
from twentynine.storage.settings.values import NAMES, Settings, setting_from_json, setting_to_json

MAX_FIELDS_SALVAGED = 2000
_FIELD = re.compile(r'^([ \t]*)"(\w+)"\s*:\s*', re.MULTILINE)


class _Flaw(NamedTuple):
    problem: Problem
    detail: str


class SettingsFile:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = self._own_path = folder.home / "settings.json"
        self.settings = self._saved = Settings()
        try:
            _, self.settings, flaw = self._read()
        except OSError as error:
            folder.notices.add(Problem.UNREADABLE, self._path, str(error))
        else:
            self._saved = self.settings
            if flaw:
                self._repair(flaw)
            self._recover()

    def update(self, changes: Mapping[str, Any]) -> None:
        # Each value goes through JSON and back, so the next start will read exactly what is in force now.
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

    def _repair(self, flaw: _Flaw) -> None:
        try:
            self._write()
        except OSError:
            self._folder.notices.add(flaw.problem, self._path, flaw.detail)

    def _recover(self) -> None:
        """Takes in the settings that another release set aside or kept apart, if they can be read whole."""
        if self._path != self._own_path:
            return
        for stray, path in reversed(list(self._folder.strays(""))):  # The latest comes first.
            if path != self._path:
                continue
            with suppress(OSError, RecordError):
                found, bad = _parse(read_document(stray))
                if bad:
                    continue
                if stray == self._folder.stand_in(path):
                    self.settings = _filled_in(found, self.settings)
                else:
                    self.settings = _filled_in(self.settings, _lost(found, self.settings))
                self._write()
                stray.unlink()

    def _read(self) -> tuple[Document, Settings, _Flaw | None]:
        document: Document = {}
        flaw = None
        try:
            document = read_document(self._path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except RecordError as error:
            if error.kind is Fault.NEWER_FORMAT and self._path == self._own_path:
                self._folder.leave_alone(self._path, error)
                self._path = self._folder.stand_in(self._path)
                return self._read()
            flaw, document = _Flaw(Problem.DAMAGED, str(error)), _salvage(read_text(self._path))
        settings, bad = _parse(document)
        if bad and flaw is None:
            flaw = _Flaw(Problem.BAD_SETTING, ", ".join(bad))
        return document, settings, flaw

    def _write(self) -> None:
        with locked(self._folder.lock_path("settings")):
            document, stored, flaw = self._read()
            if flaw:
                self._folder.set_aside(self._path, *flaw, keep_original=True)
            # If the file lacks a setting, we write ours: we may have read the file before it was damaged.
            merged = {}
            for name in NAMES:
                before, ours = getattr(self._saved, name), getattr(self.settings, name)
                theirs = getattr(stored, name) if name in document else before
                merged[name] = setting_to_json(_merge(before, ours, theirs))
            unknown = {name: value for name, value in document.items() if name not in (*NAMES, "format")}
            files.write_atomically(self._path, files.json_bytes({"format": FORMAT, **merged, **unknown}))
        self._saved = self.settings


def _salvage(text: str) -> Document:
    """The top-level fields that are still whole, so that a typing slip or a cut loses only one setting."""
    document: Document = {}
    fields = list(_FIELD.finditer(text))
    for field in fields[:MAX_FIELDS_SALVAGED]:
        with suppress(ValueError, RecursionError):
            value, end = json.JSONDecoder().raw_decode(text, field.end())
            if field[1] == fields[0][1] and text.startswith((",", " ", "\n", "}"), end):
                text[field.end() : end].encode()  # Fails on bytes that were not text.
                document[field[2].lower()] = value
    return document if document.get("format", FORMAT) == FORMAT else {}


def _parse(document: Document) -> tuple[Settings, list[str]]:
    """The settings, and the names of those that are wrong. One bad name or rule set spares the others."""
    values: dict[str, Any] = {}
    bad = []
    for name in filter(document.__contains__, NAMES):
        value = document[name]
        has_parts = name in ("names", "characters", "rule_sets", "digits") and isinstance(value, dict)
        for part in [{key: item} for key, item in value.items()] if has_parts else [value]:
            try:
                parsed = setting_from_json(name, part)
            except RecordError:
                bad.append(name)
            else:
                values[name] = values.get(name, {}) | parsed if has_parts else parsed
    return Settings(**values), list(dict.fromkeys(bad))


def _lost(set_aside: Settings, since: Settings) -> Settings:
    """A release that did not know a rule, and kept the other settings, lost only rules and languages."""

    def is_later(rules: Rules) -> bool:
        return bool(rules_to_json(rules).keys() - rules_to_json(Rules()).keys())

    rule_sets = {name: rules for name, rules in set_aside.rule_sets.items() if is_later(rules)}
    rules = set_aside.rules if is_later(set_aside.rules) else Rules()
    chosen = [name for name in NAMES if getattr(set_aside, name) != getattr(Settings(), name)]
    has_kept_any = any(getattr(since, name) == getattr(set_aside, name) for name in chosen)
    if has_kept_any and (rule_sets or is_later(rules)):
        return Settings(set_aside.language, set_aside.digits, rules=rules, rule_sets=rule_sets)
    return set_aside


def _filled_in(later: Settings, earlier: Settings) -> Settings:
    """The later settings, with the earlier ones wherever the later have their defaults."""
    states = (Settings(), later, earlier)
    return Settings(**{name: _merge(*(getattr(state, name) for state in states)) for name in NAMES})


def _merge(before: Any, ours: Any, theirs: Any) -> Any:
    """Their value, with the changes that we have made since `before`."""
    if isinstance(ours, frozenset):
        return (theirs - (before - ours)) | (ours - before)
    if isinstance(ours, Mapping):
        kept = {key: item for key, item in theirs.items() if key in ours or key not in before}
        return kept | {key: item for key, item in ours.items() if before.get(key) != item}
    return theirs if ours == before else ours

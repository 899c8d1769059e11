"""A table on disk: an ordinary record, with the people and their tokens beside it."""

import json
import logging
import os
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from twentynine.characters import cast
from twentynine.presenter.company.facts import Terms
from twentynine.records import Fault, RecordError, match_from_record, record_from_match
from twentynine.records.fields import Fields, one_of, pairs, text
from twentynine.records.notation import parse_seat
from twentynine.remote.protocol.invitations import read_code
from twentynine.remote.protocol.reports import read_token
from twentynine.remote.protocol.vocabulary import count, read_terms
from twentynine.rules import Hand, Match, Seat
from twentynine.storage.disk import files
from twentynine.storage.disk.folder import FORMAT, Document, Folder
from twentynine.storage.settings.values import clean_name

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    token: str


@dataclass(frozen=True, slots=True)
class SavedTable:
    """All of a table that outlives the program."""

    code: str
    address: str  # where it was opened from, for the limit on one address's tables
    terms: Terms
    people: Mapping[Seat, Person]
    opener: Seat
    characters: Mapping[Seat, str] = field(default_factory=dict)  # with those who stand in for a person
    match: Match | None = None  # None in the lobby
    match_number: int = 0
    earlier_steps: int = 0  # those of the matches before this one


@dataclass(frozen=True, slots=True)
class Listing:
    """What a server needs to know of a table that nobody has come back to yet."""

    code: str
    address: str
    is_finished: bool
    last_used: float


class TableFile:
    def __init__(self, folder: Folder, path: Path) -> None:
        self._folder, self._path = folder, path
        self._written: list[tuple[Hand, dict[str, Any]]] = []

    def load(self) -> SavedTable | None:
        """None if the file is gone, or is damaged and has been set aside. Raises OSError."""
        saved = self._folder.read(self._path, _saved_from_json)
        _log_notices(self._folder)
        return saved

    def save(self, saved: SavedTable) -> None:
        """Raises OSError, and then the file is as it was."""
        match = saved.match or Match(saved.terms.rules)
        people = {seat: {"name": who.name, "token": who.token} for seat, who in saved.people.items()}
        document = {
            "format": FORMAT,
            "table": saved.code,
            "address": saved.address,
            **saved.terms.to_json(),
            "people": people,
            "opener": saved.opener,
            "characters": saved.characters,
            "match": saved.match_number,
            "earlier_steps": saved.earlier_steps,
            "winner": match.winner,
            "hands": self._hands(match),
        }
        self._path.parent.mkdir(0o700, parents=True, exist_ok=True)  # It holds tokens and hidden cards.
        files.write_atomically(self._path, json.dumps(document).encode())

    def touch(self) -> None:
        with suppress(OSError):
            os.utime(self._path)

    def remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    def _hands(self, match: Match) -> list[dict[str, Any]]:
        """Only the hand that has changed is put into words again, so a long match saves as fast."""
        known = self._written[: len(match.hands)]
        while known and known[-1][0] is not match.hands[len(known) - 1]:
            known.pop()
        fresh = match.hands[len(known) :]
        self._written = [
            *known,
            *zip(fresh, record_from_match(Match(match.rules, fresh))["hands"], strict=True),
        ]
        return [written for _, written in self._written]


class Shelf:
    """A folder with a file for each table, named by its code."""

    def __init__(self, home: Path, name: str) -> None:
        self._home, self._name, self.path = home, name, home / name

    def file(self, code: str) -> TableFile:
        return TableFile(Folder(self._home), self.path / f"{code}.json")

    def listings(self) -> Iterator[Listing]:
        """No match is replayed for this, so a server with hundreds of tables starts at once."""
        files.remove_abandoned_drafts(self.path)
        folder = Folder(self._home)
        folder.bring_back(self._name, _saved_from_json)
        for path in self.path.glob("*.json"):
            with suppress(OSError):
                if files.is_stored_name(path.name) and (heading := folder.read(path, _heading)):
                    code, address, is_finished = heading
                    if code == path.stem:  # Otherwise it is somebody's copy of a table's file.
                        yield Listing(code, address, is_finished, min(path.stat().st_mtime, time.time()))
            _log_notices(folder)


def _heading(document: Document) -> tuple[str, str, bool]:
    fields = Fields(document, "a table")
    code, address = text(fields.required("table")), text(fields.required("address"))
    return read_code(code), address, fields.optional("winner") is not None


def _person(fields: Fields) -> Person:
    return Person(clean_name(fields.required("name")), read_token(fields.required("token")))


def _saved_from_json(document: Document) -> SavedTable:
    code, address, _ = _heading(document)
    fields, match = Fields(document, "a table"), match_from_record(document)
    people = {
        parse_seat(seat): _person(Fields(person, "a person"))
        for seat, person in pairs(fields.required("people"))
    }
    characters = {
        parse_seat(seat): one_of(cast(), "a character", id)
        for seat, id in pairs(fields.required("characters"))
    }
    opener = parse_seat(fields.required("opener"))
    if opener not in people or (match.hands and len(people | characters) < len(Seat)):
        raise RecordError(Fault.MALFORMED, "a seat has nobody in it")
    return SavedTable(
        code,
        address,
        read_terms(fields),
        people,
        opener,
        characters,
        match if match.hands else None,
        count(fields.required("match"), "match"),
        count(fields.required("earlier_steps"), "earlier_steps"),
    )


def _log_notices(folder: Folder) -> None:
    for notice in folder.notices.take():
        log.error("A table's file cannot be used (%s): %s: %s", notice.kind, notice.path, notice.detail)

"""A table's file: a record of its finished hands, with its people and its sealed hand beside them."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from twentynine.characters import cast
from twentynine.records import Fault, RecordError, match_from_record, record_from_match
from twentynine.records.fields import FORMAT, Fields, one_of, text
from twentynine.records.notation import parse_seat
from twentynine.remote.host.referee import seating
from twentynine.remote.host.referee.ledger import Ending, Person, SavedTable, digest, with_match
from twentynine.remote.host.referee.sealing import seal, unseal
from twentynine.remote.protocol.invitations import read_code
from twentynine.remote.protocol.reports import (
    evening_to_json,
    read_evening,
    read_seats,
    read_token,
    seats_to_json,
)
from twentynine.remote.protocol.vocabulary import LOOPBACK, count, read_portrait, read_terms
from twentynine.rules import Hand, Match, Seat
from twentynine.storage.disk.folder import Document
from twentynine.storage.settings.values import clean_name

TABLE_FORMAT = 2
"""`format` is the record's own. The first tables had no other, and held tokens and all cards in the open."""

SLOT_BYTES = 1000  # A long auction and all eight tricks take about 500.
SLOT_OFFSETS = [len('{"sealed_hand": ["') + slot * (SLOT_BYTES + len('", "')) for slot in range(2)]


class Heading(NamedTuple):
    code: str
    address: str
    is_finished: bool
    has_unseen_ending: bool
    is_outdated: bool


class TableWriter:
    """The file begins with two slots for the hand in progress. An action rewrites only the older of them.

    So if a power cut tears that one, the other still has every action that anyone was told of.
    """

    def __init__(self) -> None:
        self._written: list[tuple[Hand, dict[str, Any]]] = []
        self._on_disk: SavedTable | None = None
        self._slot = 0

    def patch(self, saved: SavedTable) -> tuple[int, bytes] | None:
        """An offset and the bytes to put there, if nothing but the hand in progress has changed."""
        before, self._on_disk, match = self._on_disk, None, saved.match
        if before is None or before.match is None or match is None or match.hand.is_over:
            return None
        if len(match.hands) != len(before.match.hands) or replace(saved, match=before.match) != before:
            return None
        if len(sealed := seal(self._hands(match)[-1])) > SLOT_BYTES:
            return None
        self._slot = 1 - self._slot
        return SLOT_OFFSETS[self._slot], sealed.ljust(SLOT_BYTES).encode()

    def confirm(self, saved: SavedTable) -> None:
        """Until this is called the file may hold anything, so it is not patched again."""
        self._on_disk = saved

    def whole(self, saved: SavedTable) -> bytes:
        match = saved.match or Match(saved.terms.rules)
        hands = self._hands(match)
        slots = [seal(hands.pop()).ljust(SLOT_BYTES)] * 2 if hands and not match.hand.is_over else []
        document = {
            "sealed_hand": slots,
            "format": FORMAT,
            "table_format": TABLE_FORMAT,
            "table": saved.code,
            "address": saved.address,
            **saved.terms.to_json(),
            "people": {seat: _person_to_json(who) for seat, who in saved.people.items()},
            "opener": saved.opener,
            "keeper": saved.keeper,
            "characters": saved.characters,
            "match": saved.match_number,
            "earlier_steps": saved.earlier_steps,
            "evening": evening_to_json(saved.evening),
            "endings": [_ending_to_json(ending) for ending in saved.endings],
            "winner": match.winner,
            "hands": hands,
        }
        return json.dumps(document).encode()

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


def read_heading(document: Document) -> Heading:
    """Raises RecordError."""
    fields = Fields(document, "a table")
    version, is_finished = (
        count(fields.optional("table_format") or 1, "table_format"),
        fields.optional("winner") is not None,
    )
    if version > TABLE_FORMAT:
        raise RecordError(Fault.NEWER_FORMAT, f"table format {version} is too new: update Twenty-Nine")
    people = Fields(fields.required("people"), '"people"').values.values()
    has_unseen = any(Fields(person, "a person").optional("unseen") for person in people)
    code, address = read_code(text(fields.required("table"))), text(fields.required("address"))
    return Heading(code, address, is_finished, has_unseen or (is_finished and version == 1), version == 1)


def read_table(document: Document) -> SavedTable:
    """Raises RecordError."""
    heading, fields = read_heading(document), Fields(document, "a table")
    hands = [*fields.items("hands"), *_hand_in_progress(fields)]
    match, keeper = match_from_record(document | {"hands": hands}), fields.optional("keeper")
    people: dict[Seat, Person] = {}
    for seat, person in _by_seat(fields, "people").items():
        people[seat] = _person(Fields(person, "a person"), heading, [who.name for who in people.values()])
    saved = SavedTable(
        heading.code,
        heading.address,
        read_terms(fields),
        people,
        parse_seat(fields.required("opener")),
        {seat: one_of(cast(), "a character", id) for seat, id in _by_seat(fields, "characters").items()},
        match if match.hands else None,
        count(fields.required("match"), "match"),
        count(fields.required("earlier_steps"), "earlier_steps"),
        tuple(_ending(Fields(ending, "an ending")) for ending in fields.items("endings", required=False)),
        read_evening(fields),
        None if keeper is None else text(keeper),
    )
    lacks_opener = saved.opener not in people and (people or saved.is_abandoned)
    if lacks_opener or (match.hands and len({*people, *saved.characters}) < len(Seat)):
        raise RecordError(Fault.MALFORMED, "a seat has nobody in it")
    if any(
        end.number in who.unseen and who.key not in end.keys
        for end in saved.endings
        for who in people.values()
    ):
        raise RecordError(Fault.MALFORMED, "an ending is kept for someone who was not in its match")
    return _brought_up_to_date(saved) if heading.is_outdated else saved


def _brought_up_to_date(saved: SavedTable) -> SavedTable:
    """The opener of a table in the game was always its host."""
    if saved.address == LOOPBACK:
        saved = replace(saved, keeper=saved.people[saved.opener].key)
    return with_match(saved, saved.match) if saved.match and saved.has_ended else saved


def _hand_in_progress(fields: Fields) -> list[object]:
    """The later of the two copies. There is none between hands."""
    slots, copies = fields.items("sealed_hand", required=False), []
    for slot in slots:
        with suppress(RecordError):
            copies.append(Fields(unseal(text(slot)), "a hand"))
    if slots and not copies:
        raise RecordError(Fault.MALFORMED, "its sealed hand is damaged")
    return [max(copies, key=lambda hand: len(hand.items("actions"))).values] if copies else []


def _by_seat(fields: Fields, name: str) -> dict[Seat, object]:
    return {
        parse_seat(seat): value for seat, value in Fields(fields.required(name), f'"{name}"').values.items()
    }


def _person_to_json(who: Person) -> dict[str, object]:
    return {
        "name": who.name,
        "key": who.key,
        "address": who.address,
        "portrait": who.portrait,
        "unseen": sorted(who.unseen),
    }


def _person(fields: Fields, heading: Heading, other_names: list[str]) -> Person:
    name = seating.shown_name(clean_name(fields.required("name")), other_names)
    if heading.is_outdated:
        return Person(name, digest(read_token(fields.required("token"))), heading.address)
    unseen = frozenset(count(number, "unseen") for number in fields.items("unseen"))
    key, address = text(fields.required("key")), text(fields.required("address"))
    return Person(name, key, address, read_portrait(fields.optional("portrait")), unseen)


def _ending_to_json(ending: Ending) -> dict[str, object]:
    seats = seats_to_json(ending.seats)
    return {"match": ending.number, "seats": seats, "keys": ending.keys, "sealed": ending.sealed_record}


def _ending(fields: Fields) -> Ending:
    keys = {key: parse_seat(seat) for key, seat in Fields(fields.required("keys"), '"keys"').values.items()}
    unseal(sealed := text(fields.required("sealed")))
    return Ending(count(fields.required("match"), "match"), read_seats(fields), keys, sealed)

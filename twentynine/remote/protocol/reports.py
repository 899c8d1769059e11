"""The messages that a host sends, and the guest's reader for them. A guest trusts none of it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from twentynine.characters import cast
from twentynine.presenter.company import names
from twentynine.presenter.company.evening import Evening
from twentynine.presenter.company.facts import Company, Event, Knock, News, Occupant, Phrase
from twentynine.records import Fault, RecordError, match_from_record
from twentynine.records.fields import Fields, text
from twentynine.records.notation import parse_marker_rank, parse_seat
from twentynine.records.views import any_view_from_json, public_view_from_json
from twentynine.remote.protocol.invitations import read_code
from twentynine.remote.protocol.vocabulary import (
    LONGEST_CLOCK,
    MAX_TOKEN_LENGTH,
    ClockKind,
    count,
    decode,
    read_portrait,
    read_terms,
)
from twentynine.rules import Match, Seat, Tally, Team, View
from twentynine.session.connection import Update
from twentynine.storage.settings.values import clean_name


@dataclass(frozen=True, slots=True)
class Seated:
    code: str
    seat: Seat
    token: str


@dataclass(frozen=True, slots=True)
class Watching:
    code: str
    is_keeper: bool


class Waiting:
    """The opener is being asked for a seat."""


@dataclass(frozen=True, slots=True)
class State:
    update: Update
    match_number: int  # how many matches this table had finished before the present one
    seconds_left: int | None  # on the turn clock
    set_seconds_left: float | None = None  # until the host passes the offer of a set


@dataclass(frozen=True, slots=True)
class Clock:
    kind: ClockKind | None
    seconds_left: float


@dataclass(frozen=True, slots=True)
class Ended:
    """A finished match, with the seat that the guest had in it."""

    match_number: int
    match: Match
    seat: Seat
    seats: Mapping[Seat, Occupant]


@dataclass(frozen=True, slots=True)
class Said:
    seat: Seat
    phrase: Phrase
    answered: int = 0  # how many of its kind the characters have answered in this match


@dataclass(frozen=True, slots=True)
class Refused:
    reason: str  # A newer host may give one that is not in `Reason`.


Report = Seated | Watching | Waiting | Company | State | Clock | Ended | Said | News | Refused


def read_report(frame: str | bytes, finished: Match | None) -> Report | None:
    """None for a message that a newer host has added. Raises RecordError, and nothing else.

    `finished` is the last record that this host sent.
    """
    type, fields = decode(frame)
    match type:
        case "seated":
            code, seat = read_code(text(fields.required("table"))), parse_seat(fields.required("seat"))
            return Seated(code, seat, read_token(fields.required("token")))
        case "watching":
            return Watching(read_code(text(fields.required("table"))), fields.optional("keeper") is True)
        case "waiting":
            return Waiting()
        case "table":
            return _company(fields)
        case "state":
            return _state(fields, finished)
        case "clock":
            kind = next((kind for kind in ClockKind if kind == fields.optional("kind")), None)
            return Clock(kind, _seconds(fields.required("seconds_left")) if kind else 0)
        case "ending":
            number, match = (
                count(fields.required("match"), "match"),
                match_from_record(fields.required("record")),
            )
            if match.winner is None:
                raise RecordError(Fault.ILLEGAL, "an ending needs a match that is won")
            return Ended(number, match, parse_seat(fields.required("seat")), read_seats(fields))
        case "said" if (phrase := text(fields.required("phrase"))) in tuple(Phrase):
            answered = count(fields.optional("answered") or 0, "answered")
            return Said(parse_seat(fields.required("seat")), Phrase(phrase), answered)
        case "news" if (event := text(fields.required("event"))) in tuple(Event):
            return News(Event(event), _name(fields.required("name")))
        case "error":
            return Refused(text(fields.required("reason")))
    return None


def read_token(value: object) -> str:
    token = text(value)
    if not (0 < len(token) <= MAX_TOKEN_LENGTH and token.isascii()):
        raise RecordError(Fault.MALFORMED, f"a token is 1 to {MAX_TOKEN_LENGTH} ASCII characters")
    return token


def company_to_json(company: Company) -> dict[str, Any]:
    return {
        **company.terms.to_json(),
        "seats": seats_to_json(company.seats),
        "opener": company.opener,
        "started": company.has_started,
        "awaited": sorted(company.awaited),
        "overdue": sorted(company.overdue),
        "knocks": [knock._asdict() for knock in company.knocks],
        "watchers": company.watchers,
        "portraits": {seat: who.portrait for seat, who in company.seats.items() if who.portrait},
        "evening": evening_to_json(company.evening),
        "reseated": company.is_reseated,
    }


def seats_to_json(seats: Mapping[Seat, Occupant]) -> dict[Seat, Any]:
    return {
        seat: {"name": who.name, "character": who.character, "away": who.is_away, "ready": who.is_ready}
        for seat, who in seats.items()
    }


def read_seats(fields: Fields) -> dict[Seat, Occupant]:
    seats, portraits = Fields(fields.required("seats"), '"seats"'), _part(fields, "portraits")
    return {
        seat: _occupant(Fields(seats.required(seat), "a seat"), portraits.optional(seat)) for seat in Seat
    }


def evening_to_json(evening: Evening) -> dict[str, Any]:
    return {colour: tally._asdict() for colour, tally in evening._asdict().items()}


def read_evening(fields: Fields) -> Evening:
    colours = (_part(_part(fields, "evening"), colour) for colour in Evening._fields)
    return Evening(*(Tally(*(count(each.optional(team) or 0, team) for team in Team)) for each in colours))


def _part(fields: Fields, name: str) -> Fields:
    return Fields(fields.optional(name) or {}, f'"{name}"')


def _company(fields: Fields) -> Company:
    awaited, overdue = (
        frozenset(map(parse_seat, fields.items(name, required=False))) for name in ("awaited", "overdue")
    )
    knocks = (Fields(knock, "a knock") for knock in fields.items("knocks", required=False))
    return Company(
        read_terms(fields),
        read_seats(fields),
        parse_seat(fields.required("opener")),
        fields.optional("started") is True,
        awaited,
        overdue,
        tuple(Knock(count(knock.required("id"), "id"), _name(knock.required("name"))) for knock in knocks),
        tuple(map(_name, fields.items("watchers", required=False))),
        read_evening(fields),
        fields.optional("reseated") is True,
    )


def _occupant(fields: Fields, portrait: object) -> Occupant:
    name, character = fields.optional("name"), fields.optional("character")
    known = None if character is None or text(character) not in cast() else text(character)
    is_away, is_ready = (fields.optional(flag) is True for flag in ("away", "ready"))
    return Occupant(None if name is None else _name(name), known, is_away, is_ready, read_portrait(portrait))


def _name(value: object) -> str:
    return names.visible(clean_name(value))


def _seconds(value: object) -> float:
    if not (isinstance(value, int | float) and 0 <= value <= LONGEST_CLOCK):
        raise RecordError(Fault.MALFORMED, f"a countdown is from 0 to {LONGEST_CLOCK} seconds")
    return value


def _state(fields: Fields, finished: Match | None) -> State:
    if (record := fields.optional("record")) is not None:
        finished = match_from_record(record)
    if finished is None or (finished.hands and not finished.hand.is_over):
        raise RecordError(Fault.MALFORMED, "a state needs a record of the finished hands alone")
    written, turn = Fields(fields.required("view"), "a view"), fields.optional("turn")
    if turn is None:
        if not finished.hands:
            raise RecordError(Fault.ILLEGAL, "it is nobody's turn, but no hand has ended")
        # The record has the whole hand now. A view alone could not show why it was dealt again.
        seat = written.optional("seat")
        view = finished.view(Seat.S).public() if seat is None else finished.view(parse_seat(seat))
    else:
        view = replace(_view(written), marker_rank=parse_marker_rank(fields.optional("marker_rank")))
        expected = (parse_seat(turn), finished.rules, finished.score, None)
        if (view.board.turn, view.rules, view.score, finished.winner) != expected:
            raise RecordError(Fault.ILLEGAL, "the view does not follow from the record and the turn")
    number, left, set_left = map(fields.optional, ("match", "seconds_left", "set_seconds_left"))
    return State(
        Update(count(fields.required("step"), "step"), view, finished),
        0 if number is None else count(number, "match"),
        None if left is None else count(left, "seconds_left", LONGEST_CLOCK),
        None if set_left is None else _seconds(set_left),
    )


def _view(written: Fields) -> View:
    if written.optional("seat") is None:
        return public_view_from_json(written.values)
    if written.optional("legal") == []:  # That is so on the seat's own turn too, while a character plays it.
        return replace(any_view_from_json(written.values | {"legal": None}), legal=())
    return any_view_from_json(written.values)

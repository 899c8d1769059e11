"""The messages that a host sends, and the guest's reader for them. A guest trusts none of it."""

from dataclasses import dataclass
from typing import Any

from twentynine.characters import cast
from twentynine.presenter.company.facts import Company, Occupant, Phrase
from twentynine.records import Fault, RecordError, match_from_record
from twentynine.records.fields import Fields, text
from twentynine.records.notation import parse_seat
from twentynine.records.views import any_view_from_json
from twentynine.remote.protocol.invitations import read_code
from twentynine.remote.protocol.vocabulary import LONGEST_CLOCK, MAX_TOKEN_LENGTH, count, decode, read_terms
from twentynine.rules import Match, Seat
from twentynine.session.connection import Update
from twentynine.storage.settings.values import clean_name


@dataclass(frozen=True, slots=True)
class Seated:
    code: str
    seat: Seat
    token: str


@dataclass(frozen=True, slots=True)
class State:
    update: Update
    match_number: int  # how many matches this table had finished before the present one
    seconds_left: int | None  # on the turn clock


@dataclass(frozen=True, slots=True)
class Said:
    seat: Seat
    phrase: Phrase


@dataclass(frozen=True, slots=True)
class Refused:
    reason: str  # A newer host may give one that is not in `Reason`.


Report = Seated | Company | State | Said | Refused


def read_report(frame: str | bytes, finished: Match | None) -> Report | None:
    """None for a message that a newer host has added. Raises RecordError, and nothing else.

    `finished` is the last record that this host sent.
    """
    type, fields = decode(frame)
    match type:
        case "seated":
            code, seat = read_code(text(fields.required("table"))), parse_seat(fields.required("seat"))
            return Seated(code, seat, read_token(fields.required("token")))
        case "table":
            return _company(fields)
        case "state":
            return _state(fields, finished)
        case "said" if (phrase := text(fields.required("phrase"))) in tuple(Phrase):
            return Said(parse_seat(fields.required("seat")), Phrase(phrase))
        case "error":
            return Refused(text(fields.required("reason")))
    return None


def read_token(value: object) -> str:
    token = text(value)
    if not (0 < len(token) <= MAX_TOKEN_LENGTH and token.isascii()):
        raise RecordError(Fault.MALFORMED, f"a token is 1 to {MAX_TOKEN_LENGTH} ASCII characters")
    return token


def company_to_json(company: Company) -> dict[str, Any]:
    seats = {
        seat: {"name": who.name, "character": who.character, "away": who.is_away, "ready": who.is_ready}
        for seat, who in company.seats.items()
    }
    return {
        **company.terms.to_json(),
        "seats": seats,
        "opener": company.opener,
        "started": company.has_started,
    }


def _company(fields: Fields) -> Company:
    seats = Fields(fields.required("seats"), '"seats"')
    occupants = {seat: _occupant(Fields(seats.required(seat), "a seat")) for seat in Seat}
    opener = parse_seat(fields.required("opener"))
    return Company(read_terms(fields), occupants, opener, fields.optional("started") is True)


def _occupant(fields: Fields) -> Occupant:
    name, character = fields.optional("name"), fields.optional("character")
    known = None if character is None or text(character) not in cast() else text(character)
    is_away, is_ready = (fields.optional(flag) is True for flag in ("away", "ready"))
    return Occupant(None if name is None else clean_name(name), known, is_away, is_ready)


def _state(fields: Fields, finished: Match | None) -> State:
    if (record := fields.optional("record")) is not None:
        finished = match_from_record(record)
    if finished is None or (finished.hands and not finished.hand.is_over):
        raise RecordError(Fault.MALFORMED, "a state needs a record of the finished hands alone")
    written, turn = fields.required("view"), fields.optional("turn")
    if turn is None:
        if not finished.hands:
            raise RecordError(Fault.ILLEGAL, "it is nobody's turn, but no hand has ended")
        # The record has the whole hand now. A view alone could not show why it was dealt again.
        view = finished.view(parse_seat(Fields(written, "a view").required("seat")))
    else:
        view = any_view_from_json(written)
        expected = (parse_seat(turn), finished.rules, finished.score, None)
        if (view.board.turn, view.rules, view.score, finished.winner) != expected:
            raise RecordError(Fault.ILLEGAL, "the view does not follow from the record and the turn")
    number, left = fields.optional("match"), fields.optional("seconds_left")
    return State(
        Update(count(fields.required("step"), "step"), view, finished),
        0 if number is None else count(number, "match"),
        None if left is None else count(left, "seconds_left", LONGEST_CLOCK),
    )

"""The messages that a guest sends, and the host's reader for them."""

from dataclasses import dataclass

from twentynine.presenter.company.facts import Phrase, Terms
from twentynine.records import parse_action
from twentynine.records.errors import quote
from twentynine.records.fields import Fields, one_of, text
from twentynine.records.notation import parse_seat
from twentynine.remote.protocol.vocabulary import (
    PROTOCOL,
    Reason,
    Refusal,
    decode,
    read_terms,
    refusing,
    whole,
)
from twentynine.rules import Action, Seat
from twentynine.storage.settings.values import clean_name


@dataclass(frozen=True, slots=True)
class Create:
    name: str
    terms: Terms


@dataclass(frozen=True, slots=True)
class Join:
    name: str
    code: str  # as it was typed
    token: str | None


@dataclass(frozen=True, slots=True)
class Act:
    step: int
    action: Action


@dataclass(frozen=True, slots=True)
class Sit:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Remove:
    seat: Seat


@dataclass(frozen=True, slots=True)
class StandIn:
    seat: Seat


class Start:
    pass


class Next:
    pass


class Again:
    pass


class Leave:
    pass


TableRequest = Act | Sit | Remove | StandIn | Start | Next | Again | Leave | Terms | Phrase
Request = Create | Join | TableRequest

_BARE: dict[str, TableRequest] = {"start": Start(), "next": Next(), "again": Again(), "leave": Leave()}
_ABOUT_A_SEAT: dict[str, type[Sit | Remove | StandIn]] = {"sit": Sit, "remove": Remove, "stand_in": StandIn}


def read_request(frame: str | bytes) -> Request:
    """Raises Refusal, and nothing else, whatever the frame holds."""
    with refusing(Reason.BAD_MESSAGE):
        type, fields = decode(frame)
        if type in _BARE:
            return _BARE[type]
        if type in _ABOUT_A_SEAT:
            return _ABOUT_A_SEAT[type](parse_seat(fields.required("seat")))
        match type:
            case "create" | "join":
                return _arrival(type, fields)
            case "act":
                step, written = whole(fields.required("step"), "step"), text(fields.required("action"))
                with refusing(Reason.ILLEGAL_ACTION):
                    return Act(step, parse_action(written))
            case "terms":
                return read_terms(fields)
            case "say":
                return one_of(Phrase, '"phrase"', fields.required("phrase"))
    raise Refusal(Reason.BAD_MESSAGE, f"there is no message of type {quote(type)}")


def _arrival(type: str, fields: Fields) -> Create | Join:
    # The version comes first, since another version's fields may be anything.
    protocol = whole(fields.required("protocol"), "protocol")
    if protocol < PROTOCOL:
        raise Refusal(Reason.OLD_PROTOCOL, f"this host speaks protocol {PROTOCOL}: update your game")
    if protocol > PROTOCOL:
        raise Refusal(Reason.NEWER_PROTOCOL, f"this host speaks only protocol {PROTOCOL}: it needs an update")
    name = clean_name(fields.required("name"))
    if type == "create":
        return Create(name, read_terms(fields))
    token = fields.optional("token")
    return Join(name, text(fields.required("table")), None if token is None else text(token) or None)

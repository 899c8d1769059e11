"""The messages that a guest sends, and the host's reader for them."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from twentynine.i18n import ENGLISH, Locale
from twentynine.presenter.company.facts import Phrase, Terms
from twentynine.records import parse_action
from twentynine.records.errors import quote
from twentynine.records.fields import Fields, one_of, text
from twentynine.records.notation import parse_seat, with_marker_rank
from twentynine.remote.protocol.vocabulary import (
    PROTOCOL,
    Reason,
    Refusal,
    decode,
    read_portrait,
    read_terms,
    refusing,
    whole,
)
from twentynine.rules import Action, Rules, Seat
from twentynine.rules.options import OPTION_VALUES, REDEALS
from twentynine.storage.settings.values import clean_name

USUAL_TERMS = Terms(Rules())


class Wishes(NamedTuple):
    """How a guest wants to be served. The defaults suit a program."""

    model: bool = False  # It draws worded models, and knows no rules.
    timed_set: bool = False  # The host is to pass the offer of a set for it.
    locale: Locale = ENGLISH
    portrait: str | None = None


@dataclass(frozen=True, slots=True)
class Create:
    name: str
    terms: Terms
    wishes: Wishes


@dataclass(frozen=True, slots=True)
class Join:
    name: str
    code: str  # as it was typed
    token: str | None
    wishes: Wishes
    asks: bool = False  # for a seat, if none is free
    watches: bool = False


@dataclass(frozen=True, slots=True)
class Act:
    step: int
    action: Action


@dataclass(frozen=True, slots=True)
class Ready:
    step: int | None
    for_match: bool  # or else for the next hand


@dataclass(frozen=True, slots=True)
class Sit:
    seat: Seat


@dataclass(frozen=True, slots=True)
class StandIn:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Speak:
    locale: Locale


class Order(StrEnum):
    """The messages that have no fields."""

    START = "start"
    LEAVE = "leave"
    PING = "ping"
    SEEN = "seen"
    BACK = "back"
    NUDGE = "nudge"
    RISE = "rise"
    WATCH = "watch"
    KNOCK = "knock"


class ForOpener:
    """A request about other people, which only the opener may make."""


@dataclass(frozen=True, slots=True)
class Remove(ForOpener):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Swap(ForOpener):
    one: Seat
    other: Seat


@dataclass(frozen=True, slots=True)
class Admit(ForOpener):
    id: int
    seat: Seat


@dataclass(frozen=True, slots=True)
class Refuse(ForOpener):
    id: int


@dataclass(frozen=True, slots=True)
class Choose:
    """One of the terms. So two quick choices over a slow link do not undo each other."""

    term: str
    value: object
    is_terms: bool = False  # It came as `terms`, which in the lobby puts the other terms back to the usual.


TableRequest = Act | Ready | Sit | StandIn | Speak | Order | ForOpener | Choose | Terms | Phrase
Request = Create | Join | TableRequest

_TERMS = ("preset", "match_points", "level", "clock", *OPTION_VALUES, *REDEALS)
_ABOUT_A_SEAT: dict[str, type[Sit | Remove | StandIn]] = {"sit": Sit, "remove": Remove, "stand_in": StandIn}


def read_request(frame: str | bytes) -> Request:
    """Raises Refusal, and nothing else, whatever the frame holds."""
    with refusing(Reason.BAD_MESSAGE):
        type, fields = decode(frame)
        match type:
            case "act":
                step, written = whole(fields.required("step"), "step"), text(fields.required("action"))
                with refusing(Reason.ILLEGAL_ACTION):
                    return Act(step, with_marker_rank(parse_action(written), fields.optional("marker_rank")))
            case _ if type in tuple(Order):
                return Order(type)
            case _ if type in _ABOUT_A_SEAT:
                return _ABOUT_A_SEAT[type](parse_seat(fields.required("seat")))
            case "create" | "join":
                return _arrival(type, fields)
            case "next" | "again":
                given = fields.optional("step")
                return Ready(None if given is None else whole(given, "step"), for_match=type == "again")
            case "terms":
                terms, others = read_terms(fields), [fields.optional(name) for name in ("rules", "level")]
                is_only_clock = others == [None, None] and fields.optional("clock") is not None
                return Choose("clock", terms.clock, is_terms=True) if is_only_clock else terms
            case "choose":
                if (term := text(fields.required("term")).lower()) not in _TERMS:
                    raise Refusal(Reason.BAD_MESSAGE, f"there is no term called {quote(term)}")
                return Choose(term, fields.required("value"))
            case "say":
                return one_of(Phrase, '"phrase"', fields.required("phrase"))
            case "swap":
                if len(seats := fields.items("seats")) != 2:
                    raise Refusal(Reason.BAD_MESSAGE, f'"seats" must list two seats, not {len(seats)}')
                return Swap(*map(parse_seat, seats))
            case "admit":
                return Admit(whole(fields.required("id"), "id"), parse_seat(fields.required("seat")))
            case "refuse":
                return Refuse(whole(fields.required("id"), "id"))
            case "language":
                return Speak(_locale(fields.required("language")))
    raise Refusal(Reason.BAD_MESSAGE, f"there is no message of type {quote(type)}")


def chosen(terms: Terms, term: str, value: object) -> Terms:
    """The terms with one of them changed. Raises Refusal."""
    written, rules = terms.to_json(), terms.rules
    with refusing(Reason.BAD_MESSAGE):
        if term in ("level", "clock"):
            written[term] = value
        elif term == "preset":
            written["rules"] = {"preset": value, "match_points": rules.match_points}
        elif term in REDEALS:
            redeals = rules.redeals | {term} if one_of((True, False), term, value) else rules.redeals - {term}
            return replace(terms, rules=replace(rules, redeals=redeals))
        else:
            written["rules"][term] = value
        return read_terms(Fields(written, "the terms"))


def _arrival(type: str, fields: Fields) -> Create | Join:
    # The version comes first, since another version's fields may be anything.
    protocol = whole(fields.required("protocol"), "protocol")
    if protocol < PROTOCOL:
        raise Refusal(Reason.OLD_PROTOCOL, f"this host speaks protocol {PROTOCOL}: update your game")
    if protocol > PROTOCOL:
        raise Refusal(Reason.NEWER_PROTOCOL, f"this host speaks only protocol {PROTOCOL}: it needs an update")
    name = clean_name(fields.required("name"))
    model, timed_set, asks, watches = (
        fields.optional(flag) is True for flag in ("model", "timed_set", "ask", "watch")
    )
    locale, portrait = _locale(fields.optional("language")), read_portrait(fields.optional("portrait"))
    wishes = Wishes(model, model or timed_set, locale, portrait)
    if type == "create":
        return Create(name, read_terms(fields), wishes)
    token = fields.optional("token")
    token = None if token is None else text(token) or None
    return Join(name, text(fields.required("table")), token, wishes, asks, watches)


def _locale(tag: object) -> Locale:
    """A browser's tag, such as bn-BD. One that we do not speak gives English."""
    return Locale.of(re.split("[-_]", tag.strip().lower())[0]) if isinstance(tag, str) else ENGLISH

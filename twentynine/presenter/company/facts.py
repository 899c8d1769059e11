"""All about a table with friends but its cards. Everyone at the table may know all of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from twentynine.presenter.company.evening import Evening
from twentynine.records import rules_to_json
from twentynine.rules import Rules, Seat


class Phrase(StrEnum):
    """All that people can say. None names a card, a suit or a bid, or asks a partner to do anything."""

    HELLO = "hello"
    GOOD_LUCK = "good_luck"
    THANKS = "thanks"
    WELL_PLAYED = "well_played"
    GOOD_GAME = "good_game"
    HAVING_FUN = "having_fun"
    ONE_MOMENT = "one_moment"
    I_AM_BACK = "i_am_back"
    STILL_THERE = "still_there"
    SLOW_LINK = "slow_link"
    MUST_GO = "must_go"
    GOODBYE = "goodbye"


class Event(StrEnum):
    """What everyone is told when it happens."""

    ADMITTED = "admitted"
    LEFT = "left"
    WATCHING = "watching"
    NEW_OPENER = "new_opener"


class News(NamedTuple):
    event: Event
    name: str


@dataclass(frozen=True, slots=True)
class Terms:
    """What the opener chooses for a table."""

    rules: Rules
    level: str = "casual"  # of the characters in the empty seats
    clock: int = 0  # seconds for a turn, or 0 for no clock

    def to_json(self) -> dict[str, Any]:
        return {"rules": rules_to_json(self.rules), "level": self.level, "clock": self.clock}


class Occupant(NamedTuple):
    """Who has a seat: a person, a character, or a character who stands in for a person."""

    name: str | None = None  # None if the seat is no person's
    character: str | None = None
    is_away: bool = False
    is_ready: bool = False  # for the next hand, or for another match
    portrait: str | None = None  # the one that the person chose

    @property
    def is_person(self) -> bool:
        return self.name is not None

    @property
    def is_stood_in_for(self) -> bool:
        return self.name is not None and self.character is not None

    @property
    def is_playing(self) -> bool:
        """Whether a person is here, and plays the seat."""
        return self.name is not None and self.character is None and not self.is_away


class Knock(NamedTuple):
    """Someone who asks for a seat."""

    id: int
    name: str


class Company(NamedTuple):
    terms: Terms
    seats: Mapping[Seat, Occupant]
    opener: Seat
    has_started: bool
    awaited: frozenset[Seat] = frozenset()  # those who are keeping the others waiting
    overdue: frozenset[Seat] = frozenset()  # and have done so for long enough to be stood in for
    knocks: tuple[Knock, ...] = ()
    watchers: tuple[str, ...] = ()
    evening: Evening = Evening()
    is_reseated: bool = False  # People have changed seats since the last match ended.
    rest_step: int | None = None  # the present step, between two hands or matches
    has_ended: bool = False  # The match is won.

    @property
    def is_in_lobby(self) -> bool:
        """After a change of seats, the last result would be shown from the wrong side."""
        return not self.has_started or self.is_reseated


class Onlooker(NamedTuple):
    """The one to whom the company is shown."""

    seat: Seat | None
    is_keeper: bool = False  # opened the table, and then gave up the seat to show it on a shared screen

    def directs(self, company: Company) -> bool:
        """Whether this one may do what the opener may."""
        return self.is_keeper or self.seat is company.opener

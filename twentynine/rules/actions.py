"""Everything that a player can say or do. `str()` gives the notation."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from twentynine.rules.cards import Card, Suit
from twentynine.rules.marker import LOW_RANKS, NoSuit
from twentynine.rules.seats import Seat


class Say(StrEnum):
    """The actions that are one word."""

    PASS = "pass"
    HOLD = "hold"
    DOUBLE = "double"
    REDOUBLE = "redouble"
    SINGLE = "single"
    ASK = "ask"
    MARRIAGE = "marriage"


@dataclass(frozen=True, slots=True)
class Bid:
    number: int
    double: bool = False

    def __str__(self) -> str:
        return f"bid {self.number} double" if self.double else f"bid {self.number}"


@dataclass(frozen=True, slots=True)
class Trump:
    """The choice is None where a view hides another seat's trump."""

    choice: Suit | NoSuit | None
    rank: str = field(default=LOW_RANKS[0], compare=False, repr=False)  # of the marker; it is only for show

    def __str__(self) -> str:
        return f"trump {self.choice or '?'}"


@dataclass(frozen=True, slots=True)
class Seventh:
    """Trump by the sixth or the seventh card dealt."""

    place: int

    def __str__(self) -> str:
        return f"seventh {self.place}"


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


Action = Say | Bid | Trump | Seventh | Play


class Move(NamedTuple):
    """An action in a history."""

    seat: Seat
    action: Action

    def __str__(self) -> str:
        return f"{self.seat} {self.action}"

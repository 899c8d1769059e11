"""The four seats and the two teams."""

from __future__ import annotations

from enum import StrEnum
from functools import cached_property
from typing import NamedTuple


class Team(StrEnum):
    NS = "NS"
    EW = "EW"

    @cached_property
    def other(self) -> Team:
        return Team.EW if self is Team.NS else Team.NS


class Seat(StrEnum):
    """In clockwise order."""

    S = "S"
    W = "W"
    N = "N"
    E = "E"

    @cached_property
    def team(self) -> Team:
        return Team.NS if self in "NS" else Team.EW

    @cached_property
    def partner(self) -> Seat:
        return self.clockwise(2)

    def clockwise(self, steps: int) -> Seat:
        return SEATS[(SEATS.index(self) + steps) % 4]


SEATS = tuple(Seat)


class Tally(NamedTuple):
    """A number for each team: points, tricks or score."""

    NS: int = 0
    EW: int = 0

    def of(self, team: Team) -> int:
        return self.NS if team is Team.NS else self.EW

    def plus(self, team: Team, amount: int) -> Tally:
        return Tally(self.NS + amount, self.EW) if team is Team.NS else Tally(self.NS, self.EW + amount)

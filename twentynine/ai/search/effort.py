"""How much work a search does, and when it must stop."""

from __future__ import annotations

from dataclasses import dataclass
from time import perf_counter


@dataclass(frozen=True, slots=True)
class Effort:
    drawn: int  # deals weighed by the auction and the choice of trump
    weighed: int  # of those, the deals weighed by the cards played as well
    decisions: int  # roughly, the network's decisions in playing the actions out

    def scaled(self, factor: float) -> Effort:
        return Effort(*(max(16, round(size * factor)) for size in (self.drawn, self.weighed, self.decisions)))


# Sized so that a 2 GHz processor of 2017 takes about an eighth of a second for a decision.
EXPERT_EFFORT = Effort(drawn=2500, weighed=500, decisions=12_000)


class OutOfTime(Exception):
    pass


class Clock:
    def __init__(self, seconds: float | None = None) -> None:
        self._deadline = None if seconds is None else perf_counter() + seconds

    def check(self) -> None:
        if self._deadline is not None and perf_counter() > self._deadline:
            raise OutOfTime

"""When thinking must stop."""

from __future__ import annotations

from time import perf_counter

from twentynine import pacing

# The clock is read only between steps, so a search stops this far short of the time that it is given.
RESERVE_SHARE, RESERVE_SECONDS = 0.15, 0.03


class OutOfTime(Exception):
    pass


class Clock:
    def __init__(self, seconds: float | None = None) -> None:
        self._deadline = None if seconds is None else perf_counter() + seconds

    @classmethod
    def within(cls, think: float | None) -> Clock:
        """A clock for a decision that must be made in that many seconds."""
        return cls(None if think is None else think * (1 - RESERVE_SHARE) - RESERVE_SECONDS)

    def check(self) -> None:
        pacing.give_way()
        if self._deadline is not None and perf_counter() > self._deadline:
            raise OutOfTime

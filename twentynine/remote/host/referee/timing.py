"""How long a table waits for each thing. No wait rests on anybody's cards."""

import math
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Waits:
    """In seconds."""

    doze: float = 30  # before a phone that has lost its link is shown as away
    reminder: float = 15  # before a person is told that the others are waiting
    overdue: float = 30  # before the others may carry on without that person, or without the opener
    set_offer: float = 6  # from when the screens have caught up, with the second deal still to be shown
    # A screen takes about this long to show each.
    shown_action: float = 0.8
    shown_deal: float = 3.5


class Alarm:
    """Every deadline is checked here, so the table knows when it next has something to do."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.now, self._due = now, math.inf

    @property
    def seconds_left(self) -> float | None:
        return None if self._due == math.inf else max(0, self._due - self.now())

    def clear(self) -> None:
        self._due = math.inf

    def has_passed(self, deadline: float) -> bool:
        if self.now() >= deadline:
            return True
        self._due = min(self._due, deadline)
        return False


class Stopwatch:
    """Times one wait after another. It starts again whenever what is waited for changes."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now, self._started = now, 0.0
        self._subject: object = None

    def started(self, subject: object) -> float:
        if subject != self._subject:
            self._subject, self._started = subject, self._now()
        return self._started

    def stop(self) -> None:
        self._subject = None

"""How much a server puts up with."""

import time
from collections import deque
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    messages_a_second: int = 200
    wrong_codes_a_minute: int = 10
    silence_seconds: float = 10
    tables: int = 500
    tables_from_one_address: int = 20
    idle_seconds: float = 600  # before a table with nobody at it leaves memory, and may have to give way
    requests_a_minute: int = 2000  # A first visit takes over a hundred, and a family shares an address.
    connections_from_one_address: int = 200


class Allowance:
    """At most so many events in any stretch of so many seconds."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._times: deque[float] = deque()

    @property
    def used(self) -> int:
        while self._times and time.monotonic() - self._times[0] >= self._seconds:
            self._times.popleft()
        return len(self._times)

    @property
    def is_spent(self) -> bool:
        return self.used >= self._most

    def spend(self) -> None:
        self._times.append(time.monotonic())

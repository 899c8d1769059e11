"""Who is connected to a table, and since when the others have been gone."""

from dataclasses import dataclass
from itertools import count
from typing import Protocol

from twentynine.presenter.company.facts import Knock
from twentynine.remote.host.referee.ledger import Ledger, Person, digest
from twentynine.remote.host.referee.timing import Alarm, Waits
from twentynine.remote.protocol.requests import Wishes
from twentynine.rules import Seat


class Link(Protocol):
    """Whatever stands for one guest's connection."""

    address: str


@dataclass(eq=False, slots=True)
class Attendee:
    """One connection. It has a seat, watches, or asks for a seat."""

    link: Link
    name: str
    wishes: Wishes
    token: str | None = None
    key: str | None = None
    knock: int | None = None
    told_endings: frozenset[int] = frozenset()

    def hold(self, token: str) -> None:
        self.token, self.key, self.knock = token, digest(token), None

    def as_person(self, token: str) -> Person:
        return Person(self.name, digest(token), self.link.address, self.wishes.portrait)


class Attendance:
    def __init__(self, ledger: Ledger, alarm: Alarm, waits: Waits) -> None:
        self._ledger, self._alarm, self._waits = ledger, alarm, waits
        self.attendees: dict[Link, Attendee] = {}
        self._opened_at = alarm.now()
        self._gone: dict[str, tuple[float, Wishes]] = {}  # by key, since people change seats
        self._knock_ids = count(1)

    @property
    def audience(self) -> list[Attendee]:
        """Those who see the table. Someone who is still asking for a seat does not."""
        return [attendee for attendee in self.attendees.values() if attendee.knock is None]

    @property
    def knocks(self) -> tuple[Knock, ...]:
        return tuple(Knock(who.knock, who.name) for who in self.attendees.values() if who.knock is not None)

    @property
    def watchers(self) -> list[Attendee]:
        return [attendee for attendee in self.audience if attendee.key is None]

    @property
    def playing(self) -> list[Seat]:
        """The people who are connected, and play their own seats."""
        saved, keys = self._ledger.saved, {attendee.key for attendee in self.attendees.values()}
        return [
            seat for seat, who in saved.people.items() if who.key in keys and seat not in saved.characters
        ]

    @property
    def expected(self) -> set[Seat]:
        """Those who are playing, and those whose phones have only just gone to sleep."""
        saved = self._ledger.saved
        return {seat for seat in saved.people if seat not in saved.characters and not self.is_away(seat)}

    def holder(self, key: str | None) -> Attendee | None:
        for attendee in self.attendees.values() if key is not None else ():
            if attendee.key == key:
                return attendee
        return None

    def at(self, seat: Seat) -> Attendee | None:
        person = self._ledger.saved.people.get(seat)
        return None if person is None else self.holder(person.key)

    def is_away(self, seat: Seat) -> bool:
        if self.at(seat) is not None:
            return False
        return self.has_been_gone(seat, self._waits.doze if self.wishes_of(seat).model else 0)

    def has_been_gone(self, seat: Seat, seconds: float) -> bool:
        key = self._ledger.saved.people[seat].key
        since = self._gone[key][0] if key in self._gone else self._opened_at
        return self.holder(key) is None and self._alarm.has_passed(since + seconds)

    def wishes_of(self, seat: Seat) -> Wishes:
        """Those of the person's latest connection."""
        key = self._ledger.saved.people[seat].key
        if attendee := self.holder(key):
            return attendee.wishes
        return self._gone[key][1] if key in self._gone else Wishes()

    def add(self, attendee: Attendee) -> None:
        self.attendees[attendee.link] = attendee

    def let_knock(self, attendee: Attendee) -> None:
        attendee.knock = next(self._knock_ids)

    def remove(self, attendee: Attendee) -> None:
        del self.attendees[attendee.link]
        if attendee.key is not None:
            self._gone[attendee.key] = self._alarm.now(), attendee.wishes
        keys = {who.key for who in self._ledger.saved.people.values()}
        self._gone = {key: gone for key, gone in self._gone.items() if key in keys}

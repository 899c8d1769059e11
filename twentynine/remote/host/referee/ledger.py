"""All of a table that outlives the program."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256

from twentynine.presenter.company.evening import Evening
from twentynine.presenter.company.facts import Occupant, Terms
from twentynine.records import record_from_match
from twentynine.remote.host.referee.sealing import seal
from twentynine.rules import Match, Seat

MOST_ENDINGS = 50


def digest(token: str) -> str:
    """What the host keeps of a token. It has 128 random bits, so it needs no salt."""
    return sha256(token.encode(errors="replace")).hexdigest()


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    key: str  # the digest of the token
    address: str  # for the limit on one address's tables
    portrait: str | None = None
    unseen: frozenset[int] = frozenset()  # the matches whose endings may not have reached this person


@dataclass(frozen=True, slots=True)
class Ending:
    """A finished match, and who sat where when it ended."""

    number: int
    seats: Mapping[Seat, Occupant]
    keys: Mapping[str, Seat]
    sealed_record: str  # It holds no secret, but is a tenth of the size this way.


@dataclass(frozen=True, slots=True)
class SavedTable:
    code: str
    address: str  # whose limit of tables this one counts against
    terms: Terms
    people: Mapping[Seat, Person]
    opener: Seat
    characters: Mapping[Seat, str] = field(default_factory=dict)  # with those who stand in for a person
    match: Match | None = None  # None in the lobby
    match_number: int = 0
    earlier_steps: int = 0  # those of the matches before this one
    endings: tuple[Ending, ...] = ()
    evening: Evening = field(default_factory=Evening)
    keeper: str | None = None  # the key of the one whose screen stays at the table with no seat

    @property
    def has_ended(self) -> bool:
        return self.match is not None and self.match.hand.is_over and self.match.winner is not None

    @property
    def is_abandoned(self) -> bool:
        return not self.people and (self.keeper is None or self.match is not None)

    @property
    def is_reseated(self) -> bool:
        """Whether anyone has changed seats since the match ended."""
        if not self.endings or self.endings[-1].number != self.match_number:
            return False
        return any(self.endings[-1].keys.get(who.key, seat) is not seat for seat, who in self.people.items())

    def seat_of(self, key: str | None) -> Seat | None:
        return next((seat for seat, who in self.people.items() if who.key == key), None)


class Ledger:
    """Every change is saved first. If `save` raises OSError, the change has not been made."""

    def __init__(self, saved: SavedTable, save: Callable[[SavedTable], object]) -> None:
        self.saved, self._save = saved, save

    def keep(self, saved: SavedTable) -> None:
        if saved is not self.saved:
            self._save(saved)
            self.saved = saved


def with_match(table: SavedTable, match: Match) -> SavedTable:
    """A match that is won goes on the tally, and its ending is kept until everyone has seen it."""
    if not match.hand.is_over or match.winner is None:
        return replace(table, match=match)
    number, people = table.match_number, table.people
    seats = {
        seat: Occupant(people[seat].name if seat in people else None, table.characters.get(seat))
        for seat in Seat
    }
    ending = Ending(
        number, seats, {who.key: seat for seat, who in people.items()}, seal(record_from_match(match))
    )
    people = {seat: replace(who, unseen=who.unseen | {number}) for seat, who in people.items()}
    endings = (*table.endings, ending)[-MOST_ENDINGS:]
    return replace(table, match=match, people=people, endings=endings, evening=table.evening.after(match))


def with_endings_seen(table: SavedTable, seat: Seat, numbers: frozenset[int]) -> SavedTable:
    person = table.people[seat]
    if not person.unseen & numbers:
        return table
    people = {**table.people, seat: replace(person, unseen=person.unseen - numbers)}
    return without_stale_endings(replace(table, people=people))


def without_stale_endings(table: SavedTable) -> SavedTable:
    wanted = {table.match_number}.union(*(who.unseen for who in table.people.values()))
    return replace(table, endings=tuple(ending for ending in table.endings if ending.number in wanted))

"""A stored match: an ordinary record, with a few more fields."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from functools import partial
from typing import Any, TypeVar

from twentynine.ai.levels import LEVELS
from twentynine.records import Fault, RecordError
from twentynine.records.errors import quote
from twentynine.records.fields import Fields, listed, one_of, ordinal, text
from twentynine.records.notation import parse_seat
from twentynine.rules import Match, Seat
from twentynine.storage.disk.folder import BadValues, Document
from twentynine.storage.settings.values import Settings, flag, seat_characters, seat_names, setting_to_json

T = TypeVar("T")


class Origin(StrEnum):
    NEW = "new"
    CODE = "code"  # the first deal was chosen by its code
    FILE = "file"  # opened from a record
    COPY = "copy"  # branched from another stored match
    FRIENDS = "friends"  # played over a network; it holds only finished hands, and is never continued alone


@dataclass(frozen=True, slots=True)
class Players:
    partner_level: str = "expert"
    opponent_level: str = "casual"
    names: Mapping[Seat, str] = field(default_factory=dict)
    characters: Mapping[Seat, str] = field(default_factory=dict)  # A seat without one has a plain player.

    @classmethod
    def of(cls, settings: Settings) -> "Players":
        return cls(settings.partner_level, settings.opponent_level, settings.names)


@dataclass(frozen=True, slots=True)
class MatchInfo:
    id: str  # the file's name without .json
    started: datetime
    updated: datetime
    players: Players
    origin: Origin = Origin.NEW
    helped: bool = False  # by a hint, a take-back or a blunder warning
    chosen_deals: frozenset[int] = frozenset()  # the hands, from 0, that were not shuffled for this match
    seat: Seat = Seat.S  # the player's; it is another only with friends

    def is_own(self, hand: int) -> bool:
        """False for a hand that came in a file, was played with friends, or is shared with an original."""
        return self.origin in (Origin.NEW, Origin.CODE) or hand not in self.chosen_deals

    def counts(self, hand: int) -> bool:
        """Whether the statistics take a hand. Whoever has a deal's code or its file may know its cards."""
        return hand not in self.chosen_deals


@dataclass(frozen=True, slots=True)
class StoredMatch:
    info: MatchInfo
    match: Match


def now() -> datetime:
    return datetime.now(UTC)


def info_to_json(info: MatchInfo) -> Document:
    return {
        "id": info.id,
        "started": info.started.isoformat(),
        "updated": info.updated.isoformat(),
        "partner_level": info.players.partner_level,
        "opponent_level": info.players.opponent_level,
        "names": setting_to_json(info.players.names),
        "characters": setting_to_json(info.players.characters),
        "origin": info.origin.value,
        "helped": info.helped,
        "chosen_deals": sorted(info.chosen_deals),
    } | ({"seat": info.seat.value} if info.origin is Origin.FRIENDS else {})


def info_from_json(document: Document, match_id: str, changed: float) -> MatchInfo:
    """A missing field takes its default, since a plain record has none. A wrong one raises BadValues."""
    bad = []

    def read(name: str, reader: Callable[[Any], T], default: T) -> T:
        try:
            return reader(document[name]) if name in document else default
        except RecordError:
            bad.append(name)
            return default

    level, file_time = partial(one_of, LEVELS, "a level"), datetime.fromtimestamp(max(changed, 0), UTC)
    levels = read("partner_level", level, "expert"), read("opponent_level", level, "casual")
    origin = read("origin", lambda value: one_of(Origin, "the origin", value), Origin.FILE)
    hands = len(Fields(document, "a record").items("hands"))
    updated = read("updated", read_date, file_time)
    info = MatchInfo(
        match_id,
        read("started", read_date, updated),
        updated,
        Players(*levels, read("names", seat_names, {}), read("characters", seat_characters, {})),
        origin,
        read("helped", flag, False),
        read("chosen_deals", _hands, frozenset(range({Origin.NEW: 0, Origin.CODE: 1}.get(origin, hands)))),
        read("seat", parse_seat, Seat.S),
    )
    if bad:
        defaults = info_to_json(info) | {"seat": info.seat.value}
        raise BadValues(bad, document | {name: defaults[name] for name in bad})
    return info


def _hands(value: object) -> frozenset[int]:
    return frozenset(ordinal(hand, "a hand's number") for hand in listed(value))


def read_date(value: object) -> datetime:
    """Raises RecordError."""
    written = text(value).upper()
    with suppress(ValueError, OverflowError, OSError):
        date = datetime.fromisoformat(written).astimezone(UTC)
        if 1971 <= date.year < 3000:  # Windows cannot give the local time of any other.
            return date
    raise RecordError(Fault.MALFORMED, f"{quote(value)} is not a time such as 2026-12-31T18:30:00+00:00")

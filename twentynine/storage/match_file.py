"""A stored match: an ordinary record, with a few more fields."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

from twentynine.ai.levels import LEVELS
from twentynine.rules import Match, Seat
from twentynine.storage.folder import MALFORMED, Document
from twentynine.storage.settings import Settings, seat_names, setting_to_json


class Origin(StrEnum):
    NEW = "new"
    CODE = "code"  # the first deal was chosen by its code
    FILE = "file"  # opened from a record
    COPY = "copy"  # branched from another stored match


@dataclass(frozen=True, slots=True)
class Players:
    partner_level: str = "expert"
    opponent_level: str = "casual"
    names: Mapping[Seat, str] = field(default_factory=dict)

    @classmethod
    def of(cls, settings: Settings) -> "Players":
        return cls(settings.partner_level, settings.opponent_level, settings.names)


@dataclass(frozen=True, slots=True)
class MatchInfo:
    id: str  # the file's name, less .json
    started: datetime
    updated: datetime
    players: Players
    origin: Origin = Origin.NEW
    helped: bool = False  # by a hint, a take-back or a blunder warning
    chosen_deals: frozenset[int] = frozenset()  # the hands, from 0, that were not shuffled for this match

    def is_own(self, hand: int) -> bool:
        """False for a hand that came in a file, or that a copy shares with its original."""
        return self.origin not in (Origin.FILE, Origin.COPY) or hand not in self.chosen_deals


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
        "origin": info.origin.value,
        "helped": info.helped,
        "chosen_deals": sorted(info.chosen_deals),
    }


def info_from_json(document: Document, match_id: str, changed: float) -> MatchInfo:
    """Never fails: the cards are the match, and a plain record has none of these fields."""
    names, chosen_deals, origin = {}, frozenset[int](), Origin.FILE
    with suppress(*MALFORMED):
        names = seat_names(document["names"])
    with suppress(*MALFORMED):
        chosen_deals = frozenset(map(int, document["chosen_deals"]))
    with suppress(*MALFORMED):
        origin = Origin(document["origin"].lower())
    players = Players(
        _level(document.get("partner_level"), "expert"),
        _level(document.get("opponent_level"), "casual"),
        names,
    )
    started, updated = (date_from_json(document.get(name), changed) for name in ("started", "updated"))
    return MatchInfo(
        match_id, started, updated, players, origin, document.get("helped") is True, chosen_deals
    )


def date_from_json(value: Any, otherwise: float) -> datetime:
    with suppress(*MALFORMED, OSError):
        date = datetime.fromisoformat(value).astimezone(UTC)
        if 1971 <= date.year < 3000:  # Windows has no local time for the rest.
            return date
    return datetime.fromtimestamp(max(otherwise, 0), UTC)


def _level(value: Any, otherwise: str) -> str:
    level = str(value).strip().lower()
    return level if level in LEVELS else otherwise

"""The coach's verdicts on the player's hands: a file in reviews/ for each match."""

import math
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from twentynine.storage.disk import files
from twentynine.storage.disk.folder import FORMAT, Document, Folder
from twentynine.storage.disk.index import Index
from twentynine.storage.disk.locks import locked


@dataclass(frozen=True, slots=True)
class Blunder:
    step: int  # the position is match.rewound(hand, step)
    action: str  # in the notation of records
    best: str
    loss: float
    solved: bool = False  # in practice


@dataclass(frozen=True, slots=True)
class HandReview:
    """What the player's mistakes cost, in expected score."""

    bidding_cost: float
    play_cost: float
    blunders: tuple[Blunder, ...] = ()


class PracticePosition(NamedTuple):
    match_id: str
    hand: int
    blunder: Blunder


MatchReview = dict[int, HandReview]


class Reviews:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._index = Index(folder, "reviews", lambda document, _name, _changed: document, _from_json)
        self._unsaved: dict[str, MatchReview] = {}

    def of(self, match_id: str) -> MatchReview:
        stored = None
        with suppress(OSError):
            stored = self._read(match_id)
        return (stored or {}) | self._unsaved.get(match_id, {})

    def all(self) -> dict[str, MatchReview]:
        return self._index.items() | {match_id: self.of(match_id) for match_id in self._unsaved}

    def change(self, match_id: str, changes: MatchReview) -> None:
        self._unsaved[match_id] = self._unsaved.get(match_id, {}) | changes
        self.flush()

    def flush(self) -> None:
        for match_id, changes in list(self._unsaved.items()):
            path = self._folder.home / "reviews" / f"{match_id}.json"
            try:
                with locked(self._folder.lock_path("reviews")):
                    hands = (self._read(match_id) or {}) | changes
                    rows = [{"hand": hand, **asdict(hands[hand])} for hand in sorted(hands)]
                    files.write_atomically(path, files.json_bytes({"format": FORMAT, "reviews": rows}))
                del self._unsaved[match_id]
            except OSError as error:
                self._folder.notices.save_failed("reviews", path, error)
        if not self._unsaved:
            self._folder.notices.saved("reviews")

    def _read(self, match_id: str) -> MatchReview | None:
        return self._folder.read(self._folder.home / "reviews" / f"{match_id}.json", _from_json)


def _from_json(document: Document) -> MatchReview:
    return {
        int(row["hand"]): HandReview(
            _cost(row["bidding_cost"]), _cost(row["play_cost"]), tuple(map(_blunder, row["blunders"]))
        )
        for row in document["reviews"]
    }


def _blunder(row: Document) -> Blunder:
    action, best = str(row["action"]), str(row["best"])
    return Blunder(int(row["step"]), action, best, _cost(row["loss"]), row.get("solved") is True)


def _cost(value: Any) -> float:
    if not math.isfinite(cost := float(value)):
        raise ValueError(f"{value!r} is not a cost")
    return cost

"""The coach's verdicts on the player's hands: a file in reviews/ for each match."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from operator import itemgetter
from typing import NamedTuple

from twentynine.records import Fault, RecordError, parse_action
from twentynine.records.errors import quote
from twentynine.records.fields import Fields, ordinal
from twentynine.storage.disk.folder import BadValues, Document, Folder
from twentynine.storage.disk.index import Index
from twentynine.storage.disk.merged import FileKind, MergedFiles
from twentynine.storage.settings.values import flag


@dataclass(frozen=True, slots=True)
class Blunder:
    step: int  # the position is match.rewound(hand, step)
    action: str  # in the notation of records
    best: str
    loss: float
    solved: bool = False  # in an earlier release; practice is now kept with the puzzles' results
    chances: tuple[float, ...] = ()  # of the hand, after the best action and after this one, where known


Accuracy = tuple[float | None, ...]
"""Overall, in bidding and in card play. Each is None if no choice there mattered."""


@dataclass(frozen=True, slots=True)
class HandReview:
    """What the player's mistakes cost, in expected score."""

    bidding_cost: float
    play_cost: float
    blunders: tuple[Blunder, ...] = ()
    accuracy: Accuracy | None = None  # Earlier releases keep none, and the hand is then reviewed again.
    costs: Mapping[str, float] = field(default_factory=dict)  # points of accuracy, by kind of decision


class PracticePosition(NamedTuple):
    match_id: str
    hand: int
    blunder: Blunder
    played: date

    @property
    def id(self) -> str:
        """Its tries are stored under this, among those of the puzzles."""
        return f"blunder {self.match_id} {self.hand} {self.blunder.step}"


MatchReview = dict[int, HandReview]
MatchCosts = Sequence[tuple[int, float, float]]
"""Each hand in which a choice mattered, in order, with what the bidding and the card play cost."""


class MatchAccuracies(NamedTuple):
    """Flat lists, since Progress reads those of every hand ever played."""

    hands: Sequence[int] = ()
    figures: Sequence[float | None] = ()  # each hand's Accuracy, one after another

    @classmethod
    def of(cls, reviews: MatchReview) -> "MatchAccuracies":
        hands = sorted(known := accuracies_in(reviews))
        return cls(hands, [figure for hand in hands for figure in known[hand]])

    def of_part(self, part: int) -> Iterator[tuple[int, float | None]]:
        return zip(self.hands, self.figures[part::3], strict=True)


class Reviews:
    def __init__(self, folder: Folder) -> None:
        self.files = MergedFiles(folder, _REVIEWS)
        # Each screen reads one part of every review at once, so each part has a small index of its own.
        self._blunders = Index(folder, _REVIEWS.name, _blunder_row, _from_json)
        self._costs = Index(folder, _REVIEWS.name, _cost_row, itemgetter("costs"), "costs")
        self._accuracies = Index(
            folder, _REVIEWS.name, _accuracy_row, lambda row: MatchAccuracies(**row), "accuracy"
        )

    def of(self, match_id: str) -> MatchReview:
        return self.files.get(match_id) or {}

    def with_blunders(self) -> dict[str, MatchReview]:
        """At least the hands that have any."""
        return self._blunders.items() | {id: self.of(id) for id in self.files.names_out_of_place()}

    def costs(self) -> dict[str, MatchCosts]:
        return self._costs.items() | {id: _costs_in(self.of(id)) for id in self.files.names_out_of_place()}

    def accuracies(self) -> dict[str, MatchAccuracies]:
        out_of_place = self.files.names_out_of_place()
        return self._accuracies.items() | {id: MatchAccuracies.of(self.of(id)) for id in out_of_place}

    def add(self, match_id: str, news: MatchReview) -> None:
        """Reviewing a hand again keeps its solved positions solved."""
        self.files.add(match_id, news)


def accuracies_in(reviews: MatchReview) -> dict[int, Accuracy]:
    return {hand: review.accuracy for hand, review in reviews.items() if review.accuracy is not None}


def _costs_in(reviews: MatchReview) -> MatchCosts:
    return [
        (hand, review.bidding_cost, review.play_cost)
        for hand, review in sorted(reviews.items())
        if review.accuracy is None or review.accuracy[0] is not None
    ]


def _cost_row(document: Document, _name: str, _changed: float) -> Document:
    return {"costs": _costs_in(_from_json(document))}


def _blunder_row(document: Document, _name: str, _changed: float) -> Document:
    return _to_json({hand: review for hand, review in _from_json(document).items() if review.blunders})


def _accuracy_row(document: Document, _name: str, _changed: float) -> Document:
    return MatchAccuracies.of(_from_json(document))._asdict()


def _with_solved(review: HandReview, steps: set[int]) -> HandReview:
    blunders = (replace(each, solved=True) if each.step in steps else each for each in review.blunders)
    return replace(review, blunders=tuple(blunders))


def _merged(known: MatchReview, news: MatchReview) -> MatchReview:
    solved = {hand: {each.step for each in known[hand].blunders if each.solved} for hand in known}
    return known | {hand: _with_solved(review, solved.get(hand, set())) for hand, review in news.items()}


def _to_json(hands: MatchReview) -> Document:
    return {"reviews": [{"hand": hand, **asdict(hands[hand])} for hand in sorted(hands)]}


def _from_json(document: Document) -> MatchReview:
    """A blunder that is wrong costs only itself."""
    hands, bad = {}, []
    for row in Fields(document, "the file").items("reviews"):
        fields, blunders = Fields(row, "a review"), []
        hand = ordinal(fields.required("hand"), "a hand's number")
        for written in fields.items("blunders"):
            try:
                blunders.append(_blunder(Fields(written, "a blunder")))
            except RecordError as error:
                bad.append(f"a blunder in hand {hand + 1}: {error}")
        costs = _cost(fields.required("bidding_cost")), _cost(fields.required("play_cost"))
        hands[hand] = HandReview(*costs, tuple(blunders))
        with suppress(RecordError):  # The coach can work these out again.
            hands[hand] = replace(hands[hand], accuracy=_accuracy(fields), costs=_costs(fields))
    if bad:
        raise BadValues(bad, document | _to_json(hands))
    return hands


def _blunder(fields: Fields) -> Blunder:
    action, best = (str(parse_action(fields.required(name))) for name in ("action", "best"))
    step, loss = ordinal(fields.required("step"), "a step"), _cost(fields.required("loss"))
    blunder = Blunder(step, action, best, loss, flag(fields.optional("solved") or False))
    with suppress(RecordError):  # Without these, the loss is shown.
        chances = tuple(map(_cost, fields.items("chances")))
        if len(chances) == 2 and all(0 <= chance <= 1 for chance in chances):
            return replace(blunder, chances=chances)
    return blunder


def _accuracy(fields: Fields) -> Accuracy:
    figures = tuple(None if each is None else _cost(each) for each in fields.items("accuracy"))
    if len(figures) != 3 or not all(each is None or 0 <= each <= 100 for each in figures):
        raise RecordError(Fault.MALFORMED, "an accuracy is three figures from 0 to 100")
    return figures


def _costs(fields: Fields) -> dict[str, float]:
    return {kind: _cost(cost) for kind, cost in Fields(fields.required("costs"), '"costs"').values.items()}


def _cost(value: object) -> float:
    with suppress(ValueError, OverflowError):
        if isinstance(value, int | float | str) and math.isfinite(cost := float(value)):
            return cost
    raise RecordError(Fault.MALFORMED, f"{quote(value)} is not a cost")


_REVIEWS = FileKind("reviews", lambda _name, document: _from_json(document), _to_json, _merged)

"""Accuracy: 100, less what a seat's choices gave away in a hand, in hundredths of the stake.

Each loss is judged on the seat's own view, so neither the deal nor the partner's play enters it. Losses are
summed and not averaged, so easy cards cannot dilute a call that was missed. The accuracy of a day or a
match is the plain mean of its hands.
"""

from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from twentynine.coach.grades import at_stake
from twentynine.coach.options import SLIGHT
from twentynine.coach.review import Review
from twentynine.coach.themes import theme_of
from twentynine.coach.verdicts import Verdict
from twentynine.rules import Phase, View

MOST_LOSS = 0.5  # of one decision, so that a single slip does not stand for a whole hand


class Choice(NamedTuple):
    """A decision that mattered."""

    view: View
    verdict: Verdict
    loss: float  # for each unit at stake


def choices_that_mattered(review: Review) -> list[Choice]:
    return [
        Choice(position.view(review.seat), verdict, min(verdict.loss / stake, MOST_LOSS))
        for step, position in enumerate(review.hand.positions())
        if (verdict := review.verdicts.get(step)) and _mattered(verdict, stake := at_stake(position.board))
    ]


def accuracies(review: Review) -> tuple[float | None, float | None, float | None]:
    """Overall, in all that comes before the first lead, and in card play. None where no choice mattered."""
    choices = choices_that_mattered(review)
    calls = [choice for choice in choices if choice.view.board.phase is not Phase.PLAY]
    cards = [choice for choice in choices if choice.view.board.phase is Phase.PLAY]
    return _accuracy(choices), _accuracy(calls), _accuracy(cards)


def costs_by_theme(review: Review) -> dict[str, float]:
    """The points of accuracy that each kind of fault cost. Smaller losses are mostly the search's noise."""
    costs: dict[str, float] = {}
    for view, verdict, loss in choices_that_mattered(review):
        if verdict.grade.is_fault:
            theme = theme_of(view, verdict.advice.best, verdict.action)
            costs[theme] = round(costs.get(theme, 0) + 100 * loss, 1)
    return costs


def mean_accuracy(hands: Iterable[float | None]) -> float | None:
    counted = [accuracy for accuracy in hands if accuracy is not None]
    return fmean(counted) if counted else None


def _mattered(verdict: Verdict, stake: int) -> bool:
    scores = [option.score for option in verdict.advice.options]
    return bool(scores) and max(scores) - min(scores) >= SLIGHT * stake


def _accuracy(choices: list[Choice]) -> float | None:
    return round(100 * max(0.0, 1 - sum(choice.loss for choice in choices)), 1) if choices else None

"""The options of one decision, and their order."""

from collections.abc import Iterable
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from twentynine.coach.grades import NOISE, at_stake
from twentynine.rules import Action, Bid, Board, Say, View

SLIGHT = 0.02  # A gap in score below this, for each unit at stake, is too close to call however exact it is.
LEAST_EFFORT, EFFORT_FOR_AN_OPTION = 0.4, 0.15  # of a review's first look, in multiples of the expert's
SECOND_SEED = 2**64  # A second look adds this to the seed, so that no first look shares its deals.


class Option(NamedTuple):
    """What follows an action, for the deciding seat's team."""

    action: Action
    chance: float  # of making its own call or beating the other's; a void is neither
    score: float  # its expected change of score, minus the other team's
    match: float = 0.5  # its chance of winning the match, by which options are ranked
    error: float = 0  # how far `chance` may be off, either way
    is_barred: bool = False  # by table manners
    is_close: bool = False  # too close to the best option to call
    cheaper: Action | None = None  # a card that does the same job, and gives a lost trick fewer points


class Survey(NamedTuple):
    """One search's measure of a decision. It has no options if no guess at the hidden cards fits."""

    choice: Action  # the expert's
    options: dict[Action, Option]
    errors: dict[Action, float]  # the standard error of each one's gap to the choice, in match chance
    point: float  # the match chance that one point of score is worth just now

    def gap_error(self, first: Action, second: Action) -> float:
        return 0.0 if first == second else max(self.errors[first], self.errors[second])


def is_jump(view: View, action: Action) -> bool:
    return isinstance(action, Bid) and Bid(action.number - 1) in view.legal


def first_effort(view: View) -> float:
    """Enough that each option meets about as many deals, however many options there are."""
    return max(LEAST_EFFORT, EFFORT_FOR_AN_OPTION * sum(not is_jump(view, each) for each in view.legal))


def ranked(survey: Survey, board: Board) -> tuple[Option, ...]:
    """The options by their chance of winning the match, with those that manners bar last.

    The expert's choice comes first unless another is clearly better. Options that measured higher only by
    the search's noise share one figure with it, their mean, so the order never contradicts the figures.
    """
    if not survey.options:
        return ()
    slight = SLIGHT * at_stake(board) * survey.point

    def is_clearly_above(upper: Option, lower: Option) -> bool:
        return upper.match - lower.match > max(NOISE * survey.gap_error(upper.action, lower.action), slight)

    choice = survey.options[survey.choice]._replace(is_barred=False)
    options = _capped(survey.options | {choice.action: choice}).values()
    allowed = [option for option in options if not option.is_barred]
    better = (option for option in allowed if is_clearly_above(option, choice) and not option.cheaper)
    best = max(better, key=lambda option: option.match, default=choice)
    level = [option for option in allowed if option.match >= best.match]
    rest = [
        option._replace(is_close=not option.is_barred and not is_clearly_above(best, option))
        for option in options
        if option not in level
    ]
    return in_order([*_pooled(level), *rest], best.action)


def in_order(options: Iterable[Option], best: Action) -> tuple[Option, ...]:
    """An option below one that is clearly behind is not called close, however roughly it was measured."""
    first, *others = sorted(
        _capped({option.action: option for option in options}).values(),
        key=lambda each: (each.action != best, each.is_barred, -each.match, each.cheaper is not None),
    )
    closeness = accumulate((option.is_close for option in others), min)
    others = [option._replace(is_close=is_close) for option, is_close in zip(others, closeness, strict=True)]
    return (first._replace(is_close=False), *others)


def _capped(options: dict[Action, Option]) -> dict[Action, Option]:
    """Giving a lost trick more points cannot help. Where it seems to, a rollout was lucky."""

    def capped(option: Option) -> Option:
        if option.cheaper is None or (cheaper := options.get(option.cheaper)) is None:
            return option
        if option.match >= cheaper.match:
            option = option._replace(match=cheaper.match, score=cheaper.score, chance=cheaper.chance)
            return option._replace(error=cheaper.error)
        return option._replace(chance=min(option.chance, cheaper.chance))

    return {action: capped(option) for action, option in options.items()}


def _pooled(options: list[Option]) -> list[Option]:
    match, score = fmean(each.match for each in options), fmean(each.score for each in options)
    pooled = [each._replace(match=match, score=score, is_close=True) for each in options]
    if any(raises_the_stake(each.action) for each in options):
        return pooled  # At another stake, a different chance of the hand is worth the same.
    chance = fmean(each.chance for each in options)
    return [each._replace(chance=chance, error=each.error + abs(chance - each.chance)) for each in pooled]


def raises_the_stake(action: Action) -> bool:
    return action in (Say.DOUBLE, Say.REDOUBLE, Say.SINGLE) or (isinstance(action, Bid) and action.double)

"""Every option of a decision with its figures, for the coach."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from twentynine.ai.batch import codes
from twentynine.ai.clock import Clock
from twentynine.ai.instinct import Instinct
from twentynine.ai.match_odds import Standing
from twentynine.ai.network.policy import trained_network
from twentynine.ai.search.effort import EXPERT_EFFORT
from twentynine.ai.search.search import Search
from twentynine.rules import Action, Bid, View
from twentynine.rules.scoring import is_settled

UNMET_DEALS = 1.5  # The rule of three, for an error that is shown doubled.


@dataclass(frozen=True, slots=True)
class Estimate:
    """What follows an action, for the deciding seat's team. A void is neither made nor beaten."""

    score: float  # our expected change of score, minus theirs
    error: float  # the standard error of this score's difference from the best action's
    we_call: float  # the chance that the call, or the set, is ours
    we_make: float  # the chance that it is ours and made
    we_beat: float  # the chance that it is theirs and fails
    match: float  # the chance of winning the match, with no charge for manners in it
    match_error: float  # the standard error of its difference from the best action's
    chance_error: float  # the standard error of we_make + we_beat
    is_barred: bool  # whether table manners forbid the action outright


@dataclass(frozen=True, slots=True)
class Analysis:
    best: Action  # the expert's choice, which puts sure things first and also weighs table manners
    estimates: dict[Action, Estimate]  # every legal action but the jump bids
    point: float  # the chance of the match that one point of score is worth just now


def analyse(
    view: View,
    seed: int | None = None,
    *,
    effort: float = 2,
    also: Sequence[Action] = (),
    only: Sequence[Action] = (),
) -> Analysis:
    """`effort` is a multiple of the expert's.

    Name in `also` any jump bid that needs an estimate. With `only`, all the effort goes to those actions.
    """
    instinct = Instinct(view, trained_network())
    lowest = min((action.number for action in view.legal if isinstance(action, Bid)), default=0)
    wanted = only or [
        each for each in view.legal if each in also or not isinstance(each, Bid) or each.number == lowest
    ]
    stand_ins = {action: instinct.stand_in(action) for action in wanted}
    tried = list(dict.fromkeys(stand_ins.values()))
    sure = instinct.sure(Clock())
    search = Search(instinct, EXPERT_EFFORT.scaled(effort), seed, Clock(), favoured=sure.actions)
    outcomes = search.outcomes_among_others(tried)
    merits, barred = search.merits(tried, outcomes), search.barred(tried, outcomes)
    candidates = sure.actions if sure.is_proven else instinct.chances
    ranks = [
        (not barred[row], action in candidates, action not in instinct.needless, merits[row])
        for row, action in enumerate(tried)
    ]
    best = ranks.index(max(ranks))

    ours, made, failed = outcomes.we_call, outcomes.result == codes.MADE, outcomes.result == codes.FAILED
    # Guesses that all agree give a standard error of 0, however few they are.
    is_certain = [is_settled(view.board) or (sure.is_proven and each in sure.actions) for each in tried]
    unmet = np.where(is_certain, 0, UNMET_DEALS / outcomes.effective_size)
    columns = {
        "score": outcomes.mean(outcomes.score),
        "error": outcomes.error(outcomes.score, best),
        "we_call": outcomes.mean(ours),
        "we_make": outcomes.mean(ours & made),
        "we_beat": outcomes.mean(~ours & failed),
        "match": outcomes.mean(outcomes.match),
        "match_error": outcomes.error(outcomes.match, best),
        "chance_error": np.hypot(outcomes.error(1.0 * outcomes.we_win), unmet),
    }
    estimates = {
        action: Estimate(
            **{name: float(column[row]) for name, column in columns.items()}, is_barred=bool(barred[row])
        )
        for row, action in enumerate(tried)
    }
    by_action = {action: estimates[stand_in] for action, stand_in in stand_ins.items()}
    choice = (
        tried[best] if tried[best] in by_action else next(a for a in wanted if stand_ins[a] == tried[best])
    )
    return Analysis(choice, by_action, Standing.of(view).point)

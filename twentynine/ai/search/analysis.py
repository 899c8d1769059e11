"""Every option of a decision with its figures, for the coach."""

from collections.abc import Sequence
from dataclasses import dataclass

from twentynine.ai.batch import codes
from twentynine.ai.instinct import Instinct
from twentynine.ai.network.policy import trained_network
from twentynine.ai.search.effort import EXPERT_EFFORT, Clock
from twentynine.ai.search.search import Search
from twentynine.rules import Action, Bid, View


@dataclass(frozen=True, slots=True)
class Estimate:
    """What follows an action, for the deciding seat's team. A void is neither made nor beaten."""

    score: float  # our expected change of score, minus theirs
    error: float  # the standard error of this score's difference from the best action's
    we_call: float  # the chance that the call, or the set, is ours
    we_make: float  # the chance that it is ours and made
    we_beat: float  # the chance that it is theirs and fails


@dataclass(frozen=True, slots=True)
class Analysis:
    best: Action  # the expert's choice, which also weighs table manners and the match score
    estimates: dict[Action, Estimate]  # every legal action but the jump bids


def analyse(
    view: View, seed: int | None = None, *, effort: float = 2, also: Sequence[Action] = ()
) -> Analysis:
    """`effort` is a multiple of the expert's. Name in `also` any jump bid that needs an estimate."""
    instinct = Instinct(view, trained_network())
    lowest = min((action.number for action in view.legal if isinstance(action, Bid)), default=0)
    wanted = [
        each for each in view.legal if each in also or not isinstance(each, Bid) or each.number == lowest
    ]
    stand_ins = {action: instinct.stand_in(action) for action in wanted}
    tried = list(dict.fromkeys(stand_ins.values()))
    search = Search(instinct, EXPERT_EFFORT.scaled(effort), seed, Clock())
    outcomes = search.outcomes(tried)
    merits = search.merits(tried, outcomes)
    best = max(
        (row for row, action in enumerate(tried) if action in instinct.chances), key=lambda row: merits[row]
    )

    ours, made, failed = outcomes.we_call, outcomes.result == codes.MADE, outcomes.result == codes.FAILED
    shares = [outcomes.mean(event) for event in (ours, ours & made, ~ours & failed)]
    figures = zip(outcomes.mean(outcomes.score), outcomes.error(outcomes.score, best), *shares, strict=True)
    estimates = {action: Estimate(*map(float, row)) for action, row in zip(tried, figures, strict=True)}
    return Analysis(tried[best], {action: estimates[stand_in] for action, stand_in in stand_ins.items()})

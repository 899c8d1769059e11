"""What the coach says of one decision."""

from dataclasses import dataclass

from twentynine.coach.options import Option, ranked
from twentynine.coach.reasons import Reason, reason_for
from twentynine.rules import Action, View

HINT_EFFORT = 3.0  # in multiples of the expert's


@dataclass(frozen=True, slots=True)
class Advice:
    best: Action
    options: tuple[Option, ...]  # in order, the best first; none if no guess at the hidden cards fitted
    reason: Reason | None

    def option(self, action: Action) -> Option | None:
        return next((option for option in self.options if option.action == action), None)


def hint(view: View, seed: int = 0, effort: float = HINT_EFFORT) -> Advice:
    """The best action for the seat on turn, with figures for every action but the jump bids."""
    from twentynine.coach import figures  # This loads numpy, which the window must not wait for.

    if not view.legal:
        raise ValueError(f"it is not {view.seat}'s turn")
    survey = figures.survey(view, seed, effort)
    options = ranked(survey, view.board)
    best = options[0].action if options else survey.choice
    return Advice(best, options, reason_for(view, best, options))

"""What the coach says of one decision."""

from dataclasses import dataclass
from typing import NamedTuple

from twentynine.coach.reasons import Reason, reason_for
from twentynine.rules import Action, View

HINT_EFFORT = 3.0  # in multiples of the expert's


class Option(NamedTuple):
    """What follows an action, for the deciding seat's team."""

    action: Action
    chance: float  # of making its own call or beating the other's; a void is neither
    score: float  # its expected change of score, minus the other team's


@dataclass(frozen=True, slots=True)
class Advice:
    best: Action
    options: tuple[Option, ...]  # the best first; none if no guess at the hidden cards fitted the play
    reason: Reason | None

    def option(self, action: Action) -> Option | None:
        return next((option for option in self.options if option.action == action), None)


def hint(view: View, seed: int = 0, effort: float = HINT_EFFORT) -> Advice:
    """The expert's choice for the seat on turn, with figures for every action but the jump bids."""
    from twentynine.coach import figures  # late, so that numpy loads on the thread that needs it

    if not view.legal:
        raise ValueError(f"it is not {view.seat}'s turn")
    survey = figures.survey(view, seed, effort)
    options = sorted(survey.options.values(), key=lambda each: (each.action != survey.best, -each.score))
    return Advice(survey.best, tuple(options), reason_for(view, survey.best))

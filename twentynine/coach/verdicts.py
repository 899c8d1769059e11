"""Judging one action, on nothing but the view of the seat that took it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from twentynine.coach.advice import Advice, Option
from twentynine.coach.grades import DOUBTFUL_LOSS, MISTAKE_LOSS, Grade, at_stake, grade_of
from twentynine.coach.reasons import reason_for
from twentynine.rules import Action, Bid, View

if TYPE_CHECKING:
    from twentynine.coach.figures import Survey

FIRST_EFFORT, SECOND_EFFORT = 0.4, 1.5  # in multiples of the expert's
SECOND_SEED = 2**64  # added to the first, so that no first look shares it
LEAST_LOSS = 0.005  # anything smaller would be shown as 0.00
REMEMBERED = 256  # decisions: about a match, so that a review need not repeat the work of a warning


@dataclass(frozen=True, slots=True)
class Verdict:
    action: Action
    loss: float  # in expected score
    grade: Grade
    advice: Advice  # with figures for the action and the best, which are one if the grade is BEST

    @property
    def cost(self) -> float:
        """A loss that is slight, or within the noise, costs nothing."""
        return self.loss if self.grade.is_fault else 0.0


@lru_cache(REMEMBERED)
def first_look(view: View, seed: int, also: tuple[Action, ...]) -> Survey:
    from twentynine.coach import figures  # late, so that numpy loads on the thread that needs it

    return figures.survey(view, seed, FIRST_EFFORT, also)


def is_suspect(view: View, look: Survey, action: Action) -> bool:
    """Whether a first look leaves room for the action to be a fault."""
    if action not in look.options:
        return True
    stake, loss = at_stake(view.board), look.options[look.best].score - look.options[action].score
    return loss >= DOUBTFUL_LOSS * stake or loss + look.errors[action] >= MISTAKE_LOSS * stake


@lru_cache(REMEMBERED)
def judge(view: View, action: Action, seed: int = 0) -> Verdict:
    """A suspect action is measured afresh against its rival, so that a lucky sample cannot convict it."""
    from twentynine.coach import figures

    if action not in view.legal:
        raise ValueError(f"{view.seat} cannot {action} here")
    look = first_look(view, seed, (action,) if _is_jump(view, action) else ())
    if not look.options:
        grade = Grade.BEST if action == look.best else Grade.GOOD
        return Verdict(action, 0.0, grade, Advice(look.best, (), None))
    taken, rival, error = look.options[action], look.options[look.best], look.errors[action]
    loss = rival.score - taken.score
    if is_suspect(view, look, action):
        second = figures.compare(view, action, look.best, seed + SECOND_SEED, SECOND_EFFORT)
        taken, rival, loss, error = second or (taken, rival, loss, error)
    if loss < LEAST_LOSS:
        return Verdict(action, 0.0, Grade.BEST, _advice(view, taken))
    return Verdict(action, loss, grade_of(loss, error, at_stake(view.board)), _advice(view, rival, taken))


def _advice(view: View, best: Option, *others: Option) -> Advice:
    return Advice(best.action, (best, *others), reason_for(view, best.action))


def _is_jump(view: View, action: Action) -> bool:
    return isinstance(action, Bid) and Bid(action.number - 1) in view.legal

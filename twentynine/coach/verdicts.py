"""Judging one action, on nothing but the view of the seat that took it."""

from dataclasses import dataclass
from functools import lru_cache

from twentynine.coach.advice import Advice
from twentynine.coach.grades import DOUBTFUL_LOSS, MISTAKE_LOSS, NOISE, Grade, at_stake, grade_of
from twentynine.coach.options import SECOND_SEED, Option, Survey, first_effort, in_order, is_jump, ranked
from twentynine.rules import Action, Say, View

SECOND_EFFORT = 1.5  # in multiples of the expert's
LEAST_LOSS = 0.005  # Anything smaller would be shown as 0.00.
REMEMBERED = 256  # decisions, or about a match, so that a review need not repeat the work of a warning


@dataclass(frozen=True, slots=True)
class Verdict:
    action: Action
    loss: float  # in expected score
    grade: Grade
    advice: Advice  # Its best action is the one taken if the grade is BEST. It has no reason yet.

    @property
    def cost(self) -> float:
        """A loss that is slight, or within the noise, costs nothing."""
        return self.loss if self.grade.is_fault else 0.0


@lru_cache(REMEMBERED)
def first_look(view: View, seed: int, also: tuple[Action, ...]) -> Survey:
    from twentynine.coach import figures  # This loads numpy, which the window must not wait for.

    return figures.survey(view, seed, first_effort(view), also)


def is_suspect(view: View, look: Survey, action: Action) -> bool:
    """Whether a first look leaves room for the action to be a fault."""
    if action not in look.options:
        return True
    best, unit = ranked(look, view.board)[0].action, look.point * at_stake(view.board)
    loss = look.options[best].match - look.options[action].match
    return loss >= DOUBTFUL_LOSS * unit or loss + look.gap_error(best, action) >= MISTAKE_LOSS * unit


@lru_cache(REMEMBERED)
def judge(view: View, action: Action, seed: int = 0) -> Verdict:
    """A suspect action is measured afresh against its rival, so that a lucky sample cannot convict it."""
    from twentynine.coach import figures

    if action not in view.legal:
        raise ValueError(f"{view.seat} cannot {action} here")
    look = first_look(view, seed, (action,) if is_jump(view, action) or action is Say.SINGLE else ())
    if not look.options:
        grade = Grade.BEST if action == look.choice else Grade.GOOD
        return Verdict(action, 0.0, grade, Advice(look.choice, (), None))
    options = {option.action: option for option in ranked(look, view.board)}
    best = next(iter(options))
    if is_suspect(view, look, action):
        second = figures.compare(view, action, best, seed + SECOND_SEED, SECOND_EFFORT)
        if second.options:
            look, options = second, _remeasured(options, second, best, action)

    taken, rival = options[action], options[best]
    gap, error = (rival.match - taken.match) / look.point, look.gap_error(best, action) / look.point
    if gap < LEAST_LOSS and not taken.is_barred and not taken.cheaper:
        options[action] = taken._replace(match=max(taken.match, rival.match))
        if not taken.is_close and action != best and -gap > NOISE * error:
            options = {each: option._replace(is_close=False) for each, option in options.items()}
        else:
            options[best] = options[best]._replace(is_close=True)
        return Verdict(action, 0.0, Grade.BEST, _advice(options, action))
    grade = grade_of(max(gap, LEAST_LOSS), error, at_stake(view.board))
    is_close = not taken.is_barred and not grade.is_fault and (taken.is_close or gap <= NOISE * error)
    options[action] = taken._replace(is_close=is_close)
    loss = round(max(0.0, min(gap, rival.score - taken.score)), 6)
    return Verdict(action, loss, grade, _advice(options, best))


def _remeasured(
    first: dict[Action, Option], second: Survey, best: Action, taken: Action
) -> dict[Action, Option]:
    """The two actions get their new figures, and every other keeps its distance from the best."""
    old, new = first[best], second.options[best]

    def moved(option: Option) -> Option:
        return option._replace(
            chance=min(max(option.chance + new.chance - old.chance, 0.0), 1.0),
            score=option.score + new.score - old.score,
            match=min(max(option.match - old.match + new.match, 0.0), 1.0),
        )

    remeasured = {
        action: second.options[action]._replace(is_barred=first[action].is_barred) for action in (best, taken)
    }
    return {action: moved(option) for action, option in first.items()} | remeasured


def _advice(options: dict[Action, Option], best: Action) -> Advice:
    return Advice(best, in_order(options.values(), best), None)

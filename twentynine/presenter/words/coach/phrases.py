"""The coach's facts, in words."""

from twentynine.coach.advice import Advice
from twentynine.coach.grades import DOUBTFUL_LOSS, Grade
from twentynine.coach.options import Option
from twentynine.coach.verdicts import Verdict
from twentynine.i18n import N_, _, number, percent, signed
from twentynine.presenter.words import terms
from twentynine.presenter.words.coach.reasons import reason_text
from twentynine.rules import Action, Bid, Board, Phase, Say, Seventh, Trump

FELT = 0.03  # A smaller drop in the chance of the hand is not what made an action a fault.
GRADES = {
    Grade.BEST: N_("Best choice"),
    Grade.GOOD: N_("Good choice"),
    Grade.DOUBTFUL: N_("Doubtful"),
    Grade.MISTAKE: N_("Mistake"),
    Grade.BLUNDER: N_("Blunder"),
}


def reason(advice: Advice) -> str:
    return reason_text(advice.reason, advice.best)


def standing(verdict: Verdict, board: Board) -> str:
    """How the action taken compares with the best, without naming the best."""
    taken = verdict.advice.option(verdict.action)
    if taken is None or verdict.grade is Grade.BEST:
        return ""
    if taken.is_barred and not verdict.grade.is_fault:
        return _("Table manners are against it.")
    if taken.is_close:
        return _("It is too close to call against the coach's choice.")
    if verdict.grade is Grade.GOOD:
        return _("It is only a little behind the coach's choice.")
    return cost(verdict.advice.options[0].chance, taken.chance, verdict.loss, board.stands_alone)


def cost(best: float, taken: float, loss: float, stands_alone: bool = False) -> str:
    """A fault, in the chance of the hand wherever that is what it costs."""
    if best - taken >= FELT:
        return _(
            "It lowers the chance of the hand from {best} to {taken}.",
            best=percent(best),
            taken=percent(taken),
        )
    if loss >= DOUBTFUL_LOSS:
        return _("On average it costs {loss} game points.", loss=number(loss, 1))
    if stands_alone:
        return _("It is only a little behind the coach's choice.")
    return _("At this score, it lowers the chance of the match.")


def worth(option: Option, board: Board) -> str:
    """The chance of the match, which one hand moves only a little, or with no match the expected score."""
    return signed(option.score, 2) if board.stands_alone else number(100 * option.match, 1) + "%"


def grade(which: Grade) -> str:
    return _(GRADES[which])


def action(which: Action, board: Board) -> str:
    """A name that stands alone, where the table's own button has its place to explain it."""
    if isinstance(which, Bid) and not which.double:
        return _("Bid {bid}", bid=which.number)
    if isinstance(which, Trump) and which.choice is not None:
        return terms.capital(terms.marker(which.choice))
    if which is Say.PASS and board.phase is Phase.SINGLE:
        return _("No set")
    return terms.action(which)


def alike(first: Action, second: Action) -> bool:
    """Unseen, the sixth card and the seventh are one choice."""
    return first == second or (isinstance(first, Seventh) and isinstance(second, Seventh))

"""Says why a puzzle's right answers work and its wrong ones fail."""

from collections.abc import Sequence

from twentynine.ai.beginner import Beginner
from twentynine.coach.reasons import Reason, reasons_between
from twentynine.coach.themes import Theme, theme_of
from twentynine.rules import Action, View


def explained(
    view: View, right: Sequence[Action], wrong: Sequence[Action]
) -> tuple[dict[Action, Reason], Theme] | None:
    """None unless every right answer has a reason, and every wrong one a flaw. Then it is no puzzle."""
    habit = Beginner(0).choose(view)
    tempting = sorted(wrong, key=lambda action: action != habit)
    found = reasons_between(view, right, tempting)
    reasons: dict[Action, Reason] = {}
    for answer in (*right, *wrong):
        pairs = ((own, rival) for own in right for rival in tempting if answer in (own, rival))
        if (reason := next(filter(None, map(found.get, pairs)), None)) is None:
            return None
        reasons[answer] = reason
    return reasons, theme_of(view, right[0], reasons[right[0]].rival or tempting[0])

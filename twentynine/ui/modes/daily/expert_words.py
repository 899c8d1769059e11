"""Why the expert chose as it did, worked out on the coach's thread as each move comes into sight."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from twentynine.coach.advice import Advice, hint
from twentynine.coach.reasons import reason_for
from twentynine.i18n import _, signed
from twentynine.presenter.words.coach import phrases
from twentynine.rules import Action, View
from twentynine.ui.modes.coaching.jobs import Job
from twentynine.ui.widgets.app import App

EFFORT = 1.0  # in multiples of the expert's


class ExpertWords:
    def __init__(self, app: App, on_ready: Callable[[], object]) -> None:
        self._job, self._on_ready = Job(app), on_ready
        self._advice: dict[View, Advice] = {}
        self._asked: View | None = None

    def about(self, view: View, action: Action, instead: Action | None) -> str:
        """`instead` is what the player did in the same position."""
        if advice := self._advice.get(view):
            return phrases.reason(advice) or _by_the_figures(view, advice)
        if self._asked != view:
            self._asked = view
            self._job.start(partial(_advice, view, action, instead), partial(self._take, view), self.cancel)
        return _("The coach is thinking…")

    def cancel(self) -> None:
        self._job.cancel()

    def _take(self, view: View, advice: Advice) -> None:
        self._advice[view] = advice
        self._on_ready()


def _advice(view: View, action: Action, instead: Action | None) -> Advice:
    advice = hint(view, effort=EFFORT)
    if advice.best == action and instead in (None, action):
        return advice
    against = None if instead == action else instead
    return replace(advice, best=action, reason=reason_for(view, action, advice.options, against))


def _by_the_figures(view: View, advice: Advice) -> str:
    """Where no rule of thumb explains a choice, its lead does."""
    chosen = advice.option(advice.best)
    worse = [option for option in advice.options[1:] if not option.is_close and option != chosen]
    if chosen is None or not worse or chosen.score <= worse[0].score:
        return _("Other choices were about as good here.")
    return _(
        "On average it scores {score}, where {other} scores {other_score}.",
        score=signed(chosen.score, 2),
        other=phrases.action(worse[0].action, view.board),
        other_score=signed(worse[0].score, 2),
    )

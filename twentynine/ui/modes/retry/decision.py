"""A past decision, and the feature that has the player find the better action and then play on."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from twentynine.coach.advice import Advice
from twentynine.coach.explanation import reasoned
from twentynine.coach.grades import Grade
from twentynine.coach.reasons import reason_for
from twentynine.coach.verdicts import Verdict, judge
from twentynine.i18n import _
from twentynine.presenter.words.coach import phrases
from twentynine.rules import Action, Match, View
from twentynine.storage import Players
from twentynine.ui.modes.coaching.hints import Hints
from twentynine.ui.modes.coaching.jobs import Job
from twentynine.ui.modes.coaching.note import write_thinking
from twentynine.ui.modes.coaching.panels import GRADE_COLOURS, Column
from twentynine.ui.render import theme
from twentynine.ui.table.feature import Feature, Offer
from twentynine.ui.widgets import Button
from twentynine.ui.widgets.app import App


class PastDecision(NamedTuple):
    position: Match  # The player sits in the seat that is on turn.
    players: Players
    action: Action  # What the player did last time.
    best: Action


class Retry(Feature):
    def __init__(self, app: App, decision: PastDecision, hints: Hints, again: Callable[[], object]) -> None:
        self._app, self._decision, self._hints, self._again = app, decision, hints, again
        self.checking = Job(app)
        self._verdict: Verdict | None = None  # It judges the latest try, and stays until the next action.

    @property
    def is_solving(self) -> bool:
        return len(self.table.playback.view.moves) == len(self._decision.position.hand.moves)

    @property
    def waits_for_player(self) -> bool:
        return self.is_solving

    def on_update(self) -> None:
        self.checking.cancel()

    def on_leave(self) -> None:
        self.checking.cancel()

    def allows(self, action: Action) -> bool:
        """A poor try is turned back once. If it is made again, it stands."""
        if not self.is_solving:
            self._verdict = None
            return True
        if self._verdict and self._verdict.action == action:
            return True
        view = self.table.playback.view
        work = partial(self._judged, view, action)
        self.checking.start(work, self._take_verdict, partial(self.table.commit, action))
        self.table.refresh()
        return False

    def write_note(self, note: Column) -> None:
        verdict, playback = self._verdict, self.table.playback
        if self.checking.is_running:
            write_thinking(note)
        elif self._hints.advice or self._hints.job.is_running or playback.latest.is_hand_over:
            return
        elif verdict and not verdict.grade.is_fault:
            note.text(_("Well found!"), theme.STRONG, theme.GOOD)
            if verdict.advice.best == verdict.action:
                note.text(phrases.reason(verdict.advice), gap=0, at_most=84)
            onward = _("Play on from here if you like. Your match stays as it was.")
            if playback.view.board.stands_alone:
                onward = _("Play on from here if you like. Your result stays as it was.")
            note.text(onward, theme.TINY, theme.MUTED, gap=2, at_most=35)
        elif verdict and self.is_solving:
            note.text(phrases.grade(verdict.grade), theme.STRONG, GRADE_COLOURS[verdict.grade])
            note.text(phrases.standing(verdict, playback.view.board))
            note.text(_("Try another, or repeat it to play on."), colour=theme.MUTED)
        elif self.is_solving:
            note.text(_("Find the better choice"), theme.STRONG, theme.GOLD)
            note.text(
                _("Last time: {action}.", action=phrases.action(self._decision.action, playback.view.board))
            )

    def buttons(self) -> list[Button]:
        if self.table.playback.latest.is_hand_over:
            return []
        return [Button("back", FRect(), "", self._app.pop, icon="back", tooltip=_("Go back"))]

    def build(self) -> None:
        """Until the better action is found, the hint button gives its answer."""
        if self.is_solving and isinstance(button := self.table.find("hint"), Button):
            button.label, button.on_press = _("Answer"), self._show_answer

    def offers(self) -> list[Offer]:
        return [Offer("again", _("Try again"), self._again), Offer("back", _("Go back"), self._app.pop)]

    def _judged(self, view: View, action: Action) -> Verdict:
        if not phrases.alike(action, self._decision.best):
            return reasoned(view, judge(view, action, 0))
        reason = reason_for(view, action, against=self._decision.action)
        return Verdict(action, 0.0, Grade.BEST, Advice(action, (), reason))

    def _take_verdict(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self._hints.hide()
        if verdict.grade.is_fault:
            self._app.sound.play("refuse")
            self.table.refresh()
            return
        self.table.commit(verdict.action)

    def _show_answer(self) -> None:
        view = self.table.playback.view
        self._hints.ask(lambda: reasoned(view, judge(view, self._decision.action, 0)).advice)

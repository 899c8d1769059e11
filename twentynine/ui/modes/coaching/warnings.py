"""Asks the player to think again before a blunder, if that setting is on."""

from collections.abc import Callable
from functools import partial

from twentynine.coach.grades import Grade
from twentynine.coach.options import Survey
from twentynine.coach.verdicts import Verdict, first_look, is_suspect, judge
from twentynine.i18n import _
from twentynine.presenter.words.coach import phrases
from twentynine.rules import Action
from twentynine.session.decisions import is_decision
from twentynine.ui.modes.coaching.hints import Hints
from twentynine.ui.modes.coaching.jobs import Job
from twentynine.ui.modes.coaching.note import write_thinking
from twentynine.ui.modes.coaching.panels import Column
from twentynine.ui.table.feature import Feature
from twentynine.ui.widgets import Confirm
from twentynine.ui.widgets.app import App


class BlunderWarnings(Feature):
    def __init__(self, app: App, hints: Hints, on_warning: Callable[[], object]) -> None:
        self._app, self._hints, self._on_warning = app, hints, on_warning
        self._checking = Job(app)
        # The coach looks at the position while the player thinks, so that a sound action is not delayed.
        self._looking = Job(app)
        self._look: Survey | None = None
        self._holds_offer = False

    @property
    def waits_for_player(self) -> bool:
        return self._holds_offer

    def on_update(self) -> None:
        self._checking.cancel()
        self._looking.cancel()
        self._look, self._holds_offer = None, False

    def on_leave(self) -> None:
        self.on_update()

    def on_rest(self) -> None:
        playback = self.table.playback
        if self._app.settings.blunder_warning and len(playback.legal) > 1 and not playback.is_offering_set:
            self._looking.start(partial(first_look, playback.view, 0, ()), self._keep_look, lambda: None)

    def on_cover(self) -> None:
        """A card that is still being checked must not be played behind another scene."""
        if self._checking.is_running:
            self._checking.cancel()
            self.table.refresh()

    def allows(self, action: Action) -> bool:
        table, advice, view = self.table, self._hints.advice, self.table.playback.view
        if not self._app.settings.blunder_warning or not is_decision(view.legal, action):
            return True
        if (advice and advice.best == action) or (self._look and not is_suspect(view, self._look, action)):
            return True
        self._holds_offer |= table.playback.is_offering_set
        self._checking.start(
            partial(judge, view, action, 0), self._warn_or_take, partial(table.commit, action)
        )
        table.refresh()
        return False

    def write_note(self, note: Column) -> None:
        if self._checking.is_running:
            write_thinking(note)

    def _keep_look(self, look: Survey) -> None:
        self._look = look

    def _warn_or_take(self, verdict: Verdict) -> None:
        go_ahead = partial(self.table.commit, verdict.action)
        if verdict.grade is not Grade.BLUNDER:
            go_ahead()
            return
        self._on_warning()
        self.table.refresh()
        text = _(
            "{action}: the coach sees a better choice. {standing}",
            action=phrases.action(verdict.action, self.table.playback.view.board),
            standing=phrases.standing(verdict, self.table.playback.view.board),
        )
        self._app.push(Confirm(self._app, _("Are you sure?"), text, _("Do it anyway"), go_ahead, "danger"))

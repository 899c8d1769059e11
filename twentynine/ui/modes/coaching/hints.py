"""The hint button, and the advice that it shows."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from twentynine.coach.advice import Advice, hint
from twentynine.coach.reasons import Why
from twentynine.i18n import _, ngettext
from twentynine.presenter.words.coach import phrases
from twentynine.ui.modes.coaching.jobs import Job
from twentynine.ui.modes.coaching.note import note_room, write_thinking
from twentynine.ui.modes.coaching.options import distinct, draw_chances, write_options
from twentynine.ui.modes.coaching.panels import Column
from twentynine.ui.render import theme
from twentynine.ui.table.feature import Feature
from twentynine.ui.widgets import Button
from twentynine.ui.widgets.app import App

FOOT_HEIGHT, FOOT_GAP, TIE_HEIGHT = 33, 6, 17
FLIP_WIDTH, FLIP_HEIGHT = 68, 26


class Hints(Feature):
    def __init__(self, app: App, on_hint: Callable[[], object] = lambda: None) -> None:
        self.advice: Advice | None = None  # The hint that is showing.
        self.job = Job(app)
        self._on_hint = on_hint
        self._holds_offer = False
        self._compares = False  # The note has no room for both the reason and every option.

    @property
    def waits_for_player(self) -> bool:
        """The offer of a set must not run out once the player has asked the coach about it."""
        return self._holds_offer

    def on_update(self) -> None:
        self.hide()
        self._holds_offer = False

    def on_leave(self) -> None:
        self.hide()

    def buttons(self) -> list[Button]:
        playback = self.table.playback
        if playback.latest.is_hand_over:
            return []
        has_choice = len(playback.legal) > 1
        return [
            Button("hint", FRect(), _("Hint"), self._toggle, icon="bulb", key=pygame.K_i, enabled=has_choice)
        ]

    def ask(self, work: Callable[[], Advice]) -> None:
        """Shows the advice that `work` finds on the coach's thread."""
        self._holds_offer |= self.table.playback.is_offering_set
        self.job.start(work, self._show, self.table.refresh)
        self.table.refresh()

    def hide(self) -> None:
        self.job.cancel()
        self.advice, self._compares = None, False

    def write_note(self, note: Column) -> None:
        if self.job.is_running:
            write_thinking(note)
        elif (advice := self.advice) is not None:
            room = note_room(self.table.layout)
            if self._compares:
                write_options(note, advice.options, self.table.playback.view.board, beside=FLIP_WIDTH)
            else:
                self._write_reason(note, advice, room.height)
            if advice.options:
                self._add_flip(room.move_to(height=note.height))

    def _write_reason(self, note: Column, advice: Advice, height: float) -> None:
        ties = sum(option.is_close for option in distinct(advice.options))
        is_level = ties == len(distinct(advice.options)) - 1 > 1
        if advice.reason and advice.reason.why in (Why.EQUAL_CARDS, Why.SETTLED):
            ties = 0  # The reason says so already.
        note.text(
            phrases.action(advice.best, self.table.playback.view.board), theme.STRONG, theme.GOLD, at_most=24
        )
        spare = height - note.height - FOOT_HEIGHT - FOOT_GAP - TIE_HEIGHT * bool(ties)
        note.text(phrases.reason(advice), gap=0, at_most=spare)
        if ties:
            tie = ngettext("Too close to call with {n} other.", "Too close to call with {n} others.", ties)
            note.text(
                _("No choice stands out here.") if is_level else tie,
                theme.TINY,
                theme.MUTED,
                gap=0,
                at_most=TIE_HEIGHT,
            )
        if advice.options:
            board, width = self.table.playback.view.board, note.width - FLIP_WIDTH
            note.add(FOOT_HEIGHT, partial(draw_chances, advice.options[0], board, width), FOOT_GAP)

    def _add_flip(self, words: FRect) -> None:
        place = FRect(0, 0, FLIP_WIDTH, FLIP_HEIGHT).move_to(bottomright=words.bottomright)
        label = _("Why?") if self._compares else _("Compare")
        self.table.add(Button("compare", place, label, self._flip, key=pygame.K_c, style=theme.SMALL_STRONG))

    def _flip(self) -> None:
        self._compares = not self._compares
        self.table.refresh()
        if self.advice:
            self.table.focus_on(str(self.advice.best))

    def _toggle(self) -> None:
        if self.advice or self.job.is_running:
            self.hide()
            self.table.highlight(None)
        else:
            self.ask(partial(hint, self.table.playback.view))

    def _show(self, advice: Advice) -> None:
        self._on_hint()
        self.advice = advice
        self.table.highlight(advice.best)
        self.table.focus_on(str(advice.best))

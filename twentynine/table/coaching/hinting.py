"""A table with a coach beside it: the hint, and the note in which the coach speaks."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from twentynine.coach.advice import Advice, hint
from twentynine.rules import Match, View
from twentynine.storage import Players, StoredMatch
from twentynine.table import theme
from twentynine.table.canvas import Canvas
from twentynine.table.coaching import phrases
from twentynine.table.coaching.jobs import Job
from twentynine.table.coaching.panels import Column
from twentynine.table.i18n import _
from twentynine.table.play import HUMAN, Driver, TableScene
from twentynine.table.widgets import Button

if TYPE_CHECKING:
    from twentynine.table.app import App

NOTE_WIDTH, NOTE_PADDING = 218, 12
VISIBLE_LEAD = 0.02  # in score: where another option shows this much more than the choice, the note says why


class HintingDriver(Driver):
    def __init__(self, app: App, players: Players) -> None:
        super().__init__(players)
        self.advice: Advice | None = None  # the hint that is showing
        self.hinting = Job(app)
        self.checking = Job(app)  # an action that the human has chosen

    @property
    def view(self) -> View:
        return self.table.match.view(HUMAN)

    @property
    def has_choice(self) -> bool:
        return len(self.table.game.legal) > 1

    def forget_position(self) -> None:
        self.hinting.cancel()
        self.checking.cancel()
        self.advice, self.waits_for_player = None, False

    def toggle_hint(self) -> None:
        if self.advice or self.hinting.is_running:
            self.hinting.cancel()
            self.advice = None
            self.table.highlight(None)
            return
        self.hold_the_offer()
        self.hinting.start(partial(hint, self.view), self.show_hint, self.table.refresh)
        self.table.refresh()

    def show_hint(self, advice: Advice) -> None:
        self.advice = advice
        self.table.highlight(advice.best)
        self.table.focus_on(str(advice.best))

    def hold_the_offer(self) -> None:
        """The offer of a set must not run out while the coach thinks about it."""
        self.waits_for_player |= self.table.game.is_offering_set

    def write_note(self, note: Column) -> None:
        if self.hinting.is_running or self.checking.is_running:
            note.text(_("The coach is thinking…"), theme.SMALL_STRONG, theme.MUTED)
        elif (advice := self.advice) is not None:
            board = self.view.board
            note.text(phrases.action(advice.best, board), theme.STRONG, theme.GOLD)
            note.text(phrases.reason(advice), gap=2)
            note.options(advice, board)
            if any(option.score > advice.options[0].score + VISIBLE_LEAD for option in advice.options):
                note.text(_("The expert also weighs habit, manners and the match."), theme.TINY, theme.MUTED)

    def add_buttons(self, main: Button, *small: Button) -> None:
        """In a row beside the hand: one with a label, then those with only an icon."""
        layout = self.table.layout
        row, step = layout.extra_buttons, 44 * layout.zoom
        main.rect = row.move_to(width=row.width - step * len(small))
        for place, button in enumerate(small):
            button.rect = row.move_to(left=main.rect.right + step * place + 6, width=step - 6)
        for button in (main, *small):
            button.style = layout.style(theme.STRONG)
            self.table.add(button)

    def hint_button(self, label: str, on_press: Callable[[], object]) -> Button:
        return Button("hint", FRect(), label, on_press, icon="bulb", key=pygame.K_i, enabled=self.has_choice)


class HintingTable(TableScene):
    """Draws the coach's note over the corner, where a long one may cover the backs of a hand."""

    def __init__(self, app: App, saved: StoredMatch | Match, driver: HintingDriver) -> None:
        super().__init__(app, saved, driver)
        self.coach = driver
        self._note: Column | None = None

    def build(self) -> None:
        super().build()
        self._note = Column(self.app.canvas, NOTE_WIDTH - 2 * NOTE_PADDING)
        self.coach.write_note(self._note)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._note is not None and self._note.height:
            size = (NOTE_WIDTH, self._note.height + 2 * NOTE_PADDING - 4)
            panel = FRect((0, 0), size).move_to(topright=self.layout.note.topright)
            canvas.panel(panel, 12)
            self._note.draw(canvas, panel.move(NOTE_PADDING, NOTE_PADDING - 3))

    def on_leave(self) -> None:
        super().on_leave()
        self.coach.forget_position()

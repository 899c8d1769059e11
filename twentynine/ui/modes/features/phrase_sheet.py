"""The sheet from which the player picks a phrase to say."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from twentynine.i18n import _
from twentynine.presenter.company.facts import Phrase
from twentynine.presenter.words.company import PHRASES
from twentynine.ui.render import theme
from twentynine.ui.render.grid import cells
from twentynine.ui.table.panels.sheets import Sheet
from twentynine.ui.widgets import Button, Label, Toggle
from twentynine.ui.widgets.app import App

COLUMNS, ROW_STEP = 3, 50
ONLY_WITH_FRIENDS = (Phrase.STILL_THERE, Phrase.SLOW_LINK, Phrase.MUST_GO)


class PhraseSheet(Sheet):
    def __init__(self, app: App, on_choose: Callable[[Phrase], object], is_alone: bool = False) -> None:
        super().__init__(app)
        self._on_choose, self._is_alone = on_choose, is_alone

    def build(self) -> None:
        phrases = [phrase for phrase in PHRASES if not (self._is_alone and phrase in ONLY_WITH_FRIENDS)]
        rows = math.ceil(len(phrases) / COLUMNS)
        room = self.frame(720, (80 if self._is_alone else 126) + rows * ROW_STEP, _("Say to the table"))
        places = (room.move_to(top=room.top + row * ROW_STEP, height=42) for row in range(rows))
        grid = (cell for row in places for cell in cells(row, COLUMNS, 8))
        for phrase, place in zip(phrases, grid, strict=False):
            self.add(
                Button(phrase, place, _(PHRASES[phrase]), partial(self._choose, phrase), style=theme.BODY)
            )
        if not self._is_alone:
            self._add_mute(room.move_to(height=32, bottom=room.bottom))
        self.focus_on(Phrase.HELLO)

    def _add_mute(self, line: FRect) -> None:
        self.add(
            Label(
                line.move_to(width=line.width - 62), _("Mute the others"), colour=theme.MUTED, align="right"
            )
        )
        mute = partial(self.app.change_setting, "mute_phrases")
        self.add(
            Toggle("mute", line.move_to(width=240, right=line.right), self.app.settings.mute_phrases, mute)
        )

    def _choose(self, phrase: Phrase) -> None:
        self.app.pop()
        self._on_choose(phrase)

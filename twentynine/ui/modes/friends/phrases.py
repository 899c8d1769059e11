"""Quick phrases: choosing one, and showing those of the others in this window's language."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from twentynine.i18n import _
from twentynine.presenter.company.facts import Phrase
from twentynine.presenter.words.company import PHRASES
from twentynine.remote.protocol.vocabulary import PHRASE_GAP_SECONDS
from twentynine.ui.modes.friends.visit import Visit
from twentynine.ui.render import theme
from twentynine.ui.render.grid import cells
from twentynine.ui.table.feature import Feature
from twentynine.ui.table.panels.sheets import Sheet
from twentynine.ui.widgets import Button, Label, Toggle
from twentynine.ui.widgets.app import App

COLUMNS, ROW_STEP = 3, 50
# The host counts from when a phrase arrives, so a slow link could bring two closer together.
PAUSE_SECONDS = PHRASE_GAP_SECONDS + 1


class QuickPhrases(Feature):
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._spoke_at = -math.inf

    def buttons(self) -> list[Button]:
        if self._visit.seat is None:
            return []
        is_heard = self._visit.guest.is_connected
        return [
            Button("say", FRect(), _("Say"), self._choose, icon="speech", key=pygame.K_c, enabled=is_heard)
        ]

    def build(self) -> None:
        heard, own = self._visit.guest.heard, self._visit.seat
        while heard:
            said = heard.popleft()
            if said.seat is own or not self.table.app.settings.mute_phrases:
                self.table.say(said.seat, _(PHRASES[said.phrase]))

    def _choose(self) -> None:
        self.table.app.push(PhraseSheet(self.table.app, self._say))

    def _say(self, phrase: Phrase) -> None:
        app = self.table.app
        if app.time - self._spoke_at < PAUSE_SECONDS:
            app.toast(_("Wait a moment before you speak again."))
        else:
            self._spoke_at = app.time
            self._visit.guest.ask("say", phrase=phrase)


class PhraseSheet(Sheet):
    def __init__(self, app: App, on_choose: Callable[[Phrase], object]) -> None:
        super().__init__(app)
        self._on_choose = on_choose

    def build(self) -> None:
        rows = math.ceil(len(PHRASES) / COLUMNS)
        room = self.frame(720, 126 + rows * ROW_STEP, _("Say to the table"))
        places = (room.move_to(top=room.top + row * ROW_STEP, height=42) for row in range(rows))
        grid = (cell for row in places for cell in cells(row, COLUMNS, 8))
        for (phrase, text), place in zip(PHRASES.items(), grid, strict=False):
            self.add(Button(phrase, place, _(text), partial(self._choose, phrase), style=theme.BODY))
        line = room.move_to(height=32, bottom=room.bottom)
        self.add(
            Label(
                line.move_to(width=line.width - 62), _("Mute the others"), colour=theme.MUTED, align="right"
            )
        )
        mute = partial(self.app.change_setting, "mute_phrases")
        self.add(
            Toggle("mute", line.move_to(width=240, right=line.right), self.app.settings.mute_phrases, mute)
        )
        self.focus_on(Phrase.HELLO)

    def _choose(self, phrase: Phrase) -> None:
        self.app.pop()
        self._on_choose(phrase)

"""Quick phrases: choosing one, and showing those of the others in this window's language."""

import math

import pygame
from pygame import FRect

from twentynine.i18n import _
from twentynine.presenter.company.facts import Phrase
from twentynine.presenter.words.company import PHRASES
from twentynine.remote.protocol.vocabulary import PHRASE_GAP_SECONDS
from twentynine.ui.modes.features.phrase_sheet import PhraseSheet
from twentynine.ui.modes.friends.visit import Visit
from twentynine.ui.table.feature import Feature
from twentynine.ui.table.talk import TableTalk
from twentynine.ui.widgets import Button

# The host counts from when a phrase arrives, so a slow link could bring two closer together.
PAUSE_SECONDS = PHRASE_GAP_SECONDS + 1


class QuickPhrases(Feature):
    def __init__(self, visit: Visit, talk: TableTalk) -> None:
        self._visit, self._talk = visit, talk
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
                self._talk.answer(said.phrase, said.answered)

    def _choose(self) -> None:
        self.table.app.push(PhraseSheet(self.table.app, self._say))

    def _say(self, phrase: Phrase) -> None:
        app = self.table.app
        if app.time - self._spoke_at < PAUSE_SECONDS:
            app.toast(_("Wait a moment before you speak again."))
        else:
            self._spoke_at = app.time
            self._visit.guest.ask("say", phrase=phrase)

"""Lets the player say a phrase to the characters, who answer it."""

from collections import Counter

import pygame

from twentynine.characters import Moment
from twentynine.i18n import _
from twentynine.presenter.company.facts import Phrase
from twentynine.presenter.talk import ANSWERS
from twentynine.presenter.words.company import PHRASES
from twentynine.ui.modes.features.phrase_sheet import PhraseSheet
from twentynine.ui.table.feature import Feature
from twentynine.ui.table.sitters import seating_of
from twentynine.ui.table.talk import TableTalk
from twentynine.ui.widgets import Button


class SoloPhrases(Feature):
    def __init__(self, talk: TableTalk) -> None:
        self._talk = talk
        self._answered = Counter[Moment]()

    def build(self) -> None:
        """The button lies by the player's name, since the coach's fill the row beside the hand."""
        table = self.table
        if table.settings.table_talk and seating_of(table.sitters):
            place, name = table.layout.say_button, _("Say to the table")
            table.add(Button("say", place, "", self._choose, icon="speech", key=pygame.K_c, tooltip=name))

    def _choose(self) -> None:
        self.table.app.push(PhraseSheet(self.table.app, self._say, is_alone=True))

    def _say(self, phrase: Phrase) -> None:
        self.table.say(self.table.layout.seat, _(PHRASES[phrase]))
        self._talk.answer(phrase, self._answered[ANSWERS[phrase]])
        self._answered[ANSWERS[phrase]] += 1

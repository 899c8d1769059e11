"""Shows the characters' remarks, answers and faces."""

from collections.abc import Callable

from twentynine import characters, i18n
from twentynine.characters import Occasion, Reaction
from twentynine.characters.talk import Seating
from twentynine.presenter.company.facts import Phrase
from twentynine.presenter.talk import ANSWER_SECONDS, Answer, Talk, answer_to
from twentynine.ui.table.feature import Feature
from twentynine.ui.table.sitters import seating_of


class TableTalk(Feature):
    """A remark comes when the animation of its cause has ended. Play never waits for it."""

    def __init__(self, occasion: Callable[[], Occasion] = Occasion) -> None:
        """`occasion` is asked again before each match, since a table with friends plays several."""
        self._occasion = occasion
        self._talk = Talk(occasion())

    @property
    def occasion(self) -> Occasion:
        return self._talk.occasion

    def on_rest(self) -> None:
        latest = self.table.playback.latest
        if not latest.finished.hands and self._occasion() != self.occasion:
            self._talk = Talk(self._occasion())
        for reaction in self._talk.after(latest, self._seating):
            self._show(reaction)

    def answer(self, phrase: Phrase, answered: int) -> None:
        if answer := answer_to(phrase, answered, self._seating, self.occasion):
            self._show(answer, ANSWER_SECONDS)

    @property
    def _seating(self) -> Seating:
        return seating_of(self.table.sitters) if self.table.settings.table_talk else {}

    def _show(self, remark: Reaction | Answer, delay: float = 0) -> None:
        text = characters.words(i18n.language()).say(remark.line) if remark.line else ""
        self.table.say(remark.seat, text, remark.expression, delay)

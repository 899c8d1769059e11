"""Shows the characters' remarks and faces."""

from twentynine import characters, i18n
from twentynine.presenter.talk import Talk
from twentynine.ui.table.feature import Feature


class TableTalk(Feature):
    """A remark comes when the animation of its cause has ended. Play never waits for it."""

    def __init__(self, seed: str = "") -> None:
        self._talk = Talk(seed)

    def on_rest(self) -> None:
        table, words = self.table, characters.words(i18n.language())
        seating = {seat: sitter.character for seat, sitter in table.sitters.items() if sitter.character}
        for reaction in self._talk.after(table.playback.latest, seating if table.settings.table_talk else {}):
            table.say(reaction.seat, words.say(reaction.line) if reaction.line else "", reaction.expression)

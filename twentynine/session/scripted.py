"""The player of a lesson or a puzzle, whose moves are written down."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from twentynine.rules import Action, View


class ScriptedPlayer(NamedTuple):
    """It moves for whichever seat is on turn, a person's too, and needs no thread since it never thinks."""

    lines: Sequence[Action | Callable[[View], Action]] = ()
    first: int = 0  # how many moves the hand has had before the first line

    def choose(self, view: View) -> Action | None:
        """None where the script has no line."""
        place = len(view.moves) - self.first
        if not 0 <= place < len(self.lines):
            return None
        line = self.lines[place]
        return line(view) if callable(line) else line

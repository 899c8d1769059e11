"""What every player offers."""

from typing import Protocol

from twentynine.rules import Action, View


class Player(Protocol):
    def choose(self, view: View) -> Action:
        """One of `view.legal`."""
        ...

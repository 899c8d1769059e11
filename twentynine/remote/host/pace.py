"""A host's characters take the same time over every decision, so a pause says nothing about their cards."""

import time
from collections.abc import Callable

from twentynine.characters import cast, player_for
from twentynine.rules import Action, View

SECONDS = {"beginner": 0.02, "casual": 0.3, "strong": 0.3, "expert": 1.0}
"""A character's thinking is cut off in time for this."""

Question = tuple[str, View]  # a character's id, and what it sees
Answer = tuple[Action, float]  # with the seconds that were left over


def answer(question: Question) -> Answer:
    """Loading the player, or queueing for a process, is left out of the count: neither rests on the cards."""
    character, view = question
    seconds = SECONDS[cast()[character].level]
    player = player_for(character, think=seconds)
    started = time.monotonic()
    return player.choose(view), seconds - (time.monotonic() - started)


class EvenPlayer:
    def __init__(self, character: str, ask: Callable[[Question], Answer] = answer) -> None:
        self._character, self._ask = character, ask

    def choose(self, view: View) -> Action:
        action, spare = self._ask((self._character, view))
        time.sleep(max(0, spare))
        return action

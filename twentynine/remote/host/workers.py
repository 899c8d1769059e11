"""A server's AI players. They think in other processes, at low priority, so no table waits for them."""

import os
import sys
from collections.abc import Callable
from functools import cache

from twentynine.ai.player import Player
from twentynine.characters import cast, player_for
from twentynine.processes import Pool, PoolBusy
from twentynine.rules import Action, View
from twentynine.session.thinker import PATIENCE_SECONDS, rule_of_thumb

MOST_EXPERT_PROCESSES = 8
NICENESS = 10
LATE_SECONDS = PATIENCE_SECONDS - 1  # Just before the table would move without the answer.
STUCK_SECONDS = 120

Question = tuple[str, View]  # a character's id, and what it sees


class PooledPlayer:
    def __init__(self, pool: Pool[Question, Action], character: str) -> None:
        self._pool, self._character = pool, character

    def choose(self, view: View) -> Action:
        """While every process hangs, a rule of thumb moves at once, or each move would wait in vain."""
        try:
            return self._pool.call((self._character, view), late=LATE_SECONDS, stuck=STUCK_SECONDS)
        except PoolBusy:
            return rule_of_thumb(view)


class Workers:
    """Only the expert searches. The other levels have a process to themselves, and never queue behind it."""

    def __init__(self) -> None:
        self._quick = Pool(1, answerer)
        self._experts = Pool(min(max(os.cpu_count() or 1, 2), MOST_EXPERT_PROCESSES), answerer)

    def player_for(self, character: str) -> Player:
        level = cast()[character].level
        if level == "beginner":
            return player_for(character)  # Its rules of thumb cost less than the trip to another process.
        return PooledPlayer(self._experts if level == "expert" else self._quick, character)


def answerer() -> Callable[[Question], Action]:
    """Runs in each process, on the thread that thinks: under Linux, niceness belongs to a thread."""
    if sys.platform != "win32":
        os.nice(NICENESS)
    player = cache(player_for)
    return lambda question: player(question[0]).choose(question[1])

"""A host's AI players. They think in other processes, at low priority.

So no table waits for them, and a guest cannot tell from a slow ping that a character is thinking hard.
"""

import os
import sys
from collections.abc import Callable

from twentynine.ai.player import Player
from twentynine.characters import cast
from twentynine.processes import Pool, PoolBusy, WorkerFailed
from twentynine.remote.host.pace import Answer, EvenPlayer, Question, answer
from twentynine.session.thinker import PATIENCE_SECONDS, rule_of_thumb

MOST_EXPERT_PROCESSES = 8
NICENESS = 10
LATE_SECONDS = PATIENCE_SECONDS - 1  # Just before the table would move without the answer.
STUCK_SECONDS = 120


def pooled_player(pool: Pool[Question, Answer], character: str) -> Player:
    def ask(question: Question) -> Answer:
        try:
            return pool.call(question, late=LATE_SECONDS, stuck=STUCK_SECONDS)
        except PoolBusy:  # While every process hangs, a rule of thumb moves at once.
            return rule_of_thumb(question[1]), 0
        except WorkerFailed:
            if not pool.is_closed:
                raise
            return rule_of_thumb(question[1]), 0

    return EvenPlayer(character, ask)


class Workers:
    """Only the expert searches. The other levels have a process to themselves, and never queue behind it."""

    def __init__(self) -> None:
        self._quick = Pool(1, answerer, needs_main=False)
        self._experts = Pool(
            min(max(os.cpu_count() or 1, 2), MOST_EXPERT_PROCESSES), answerer, needs_main=False
        )

    def player_for(self, character: str) -> Player:
        level = cast()[character].level
        if level == "beginner":
            return EvenPlayer(character)  # Its rules of thumb cost less than the trip to another process.
        return pooled_player(self._experts if level == "expert" else self._quick, character)

    def close(self) -> None:
        self._quick.close()
        self._experts.close()


def answerer() -> Callable[[Question], Answer]:
    """Runs in each process, on the thread that thinks: under Linux, niceness belongs to a thread."""
    if sys.platform != "win32":
        os.nice(NICENESS)
    return answer

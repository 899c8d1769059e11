"""A server's AI players. They think in other processes, at low priority, so no table waits for them.

As in the arena, there is no ProcessPoolExecutor and no empty message, since those can hang under Wine.
"""

import math
import multiprocessing
import os
import signal
import sys
import time
from contextlib import suppress
from functools import cache
from queue import Empty, LifoQueue
from typing import Any

from twentynine.ai.player import Player
from twentynine.characters import cast, player_for
from twentynine.rules import Action, View
from twentynine.session.thinker import PATIENCE_SECONDS, rule_of_thumb

MOST_EXPERT_PROCESSES = 8
NICENESS = 10
LATE_SECONDS = PATIENCE_SECONDS - 1  # Just before the table would move without the answer.
STUCK_SECONDS = 120


class Worker:
    """Its process starts when it is first needed, and again after any failure."""

    def __init__(self) -> None:
        self._process: multiprocessing.process.BaseProcess | None = None
        self._late_at = math.inf

    @property
    def is_late(self) -> bool:
        return time.monotonic() >= self._late_at

    def choose(self, character: str, view: View) -> Action:
        self._late_at = time.monotonic() + LATE_SECONDS
        try:
            if self._process is None or not self._process.is_alive():
                self._start()
            self._pipe.send((character, view))
            if not self._pipe.poll(STUCK_SECONDS):
                raise TimeoutError("an AI process is stuck")
            action: Action = self._pipe.recv()
        except (OSError, EOFError):
            self.stop()
            raise
        finally:
            self._late_at = math.inf
        return action

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.kill()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_answer_questions, args=(theirs,), daemon=True)
            process.start()
        self._process = process


class Pool:
    def __init__(self, size: int) -> None:
        self.workers = [Worker() for _ in range(size)]
        # The last to finish is asked first, so a quiet server never starts the others.
        self._idle = LifoQueue[Worker]()
        for worker in self.workers:
            self._idle.put(worker)

    def choose(self, character: str, view: View) -> Action:
        """While every process hangs, a rule of thumb moves at once, or each move would wait in vain."""
        if all(worker.is_late for worker in self.workers):
            return rule_of_thumb(view)
        try:
            worker = self._idle.get(timeout=LATE_SECONDS)
        except Empty:
            return rule_of_thumb(view)
        try:
            return worker.choose(character, view)
        finally:
            self._idle.put(worker)


class PooledPlayer:
    def __init__(self, pool: Pool, character: str) -> None:
        self._pool, self._character = pool, character

    def choose(self, view: View) -> Action:
        return self._pool.choose(self._character, view)


class Workers:
    """Only the expert searches. The other levels have a process to themselves, and never queue behind it."""

    def __init__(self) -> None:
        self._quick = Pool(1)
        self._experts = Pool(min(max(os.cpu_count() or 1, 2), MOST_EXPERT_PROCESSES))

    def player_for(self, character: str) -> Player:
        level = cast()[character].level
        if level == "beginner":
            return player_for(character)  # Its rules of thumb cost less than the trip to another process.
        return PooledPlayer(self._experts if level == "expert" else self._quick, character)


def _answer_questions(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The server answers Ctrl+C.
    if sys.platform != "win32":
        os.nice(NICENESS)
    player = cache(player_for)
    with suppress(EOFError, ConnectionError):  # The server has gone, however it ended.
        while True:
            character, view = pipe.recv()
            pipe.send(player(character).choose(view))

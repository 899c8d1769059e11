"""No AI process can stall a table, whether it dies, hangs or never starts."""

import multiprocessing
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.remote.clients import PATIENCE, play, start, wait_until
from twentynine.characters import cast
from twentynine.remote.host import workers
from twentynine.remote.host.workers import Pool, PooledPlayer
from twentynine.rules import Match, Rules
from twentynine.session.thinker import rule_of_thumb

MATCH = Match(Rules()).deal()
VIEW = MATCH.view(MATCH.hand.turn)
CHARACTER = next(id for id, character in cast().items() if character.level == "beginner")


def hang(pipe):
    threading.Event().wait()


def die(pipe):
    os._exit(1)


def refuse_to_start(process):
    raise OSError("no more processes")


@pytest.fixture
def pool():
    pool = Pool(1)
    yield pool
    pool.workers[0].stop()


def test_a_process_that_died_between_two_questions_costs_no_move(pool):
    earlier = set(multiprocessing.active_children())
    assert pool.choose(CHARACTER, VIEW) in VIEW.legal
    (process,) = set(multiprocessing.active_children()) - earlier
    process.kill()
    process.join()
    assert pool.choose(CHARACTER, VIEW) in VIEW.legal


@pytest.mark.parametrize("fault", ["dies", "cannot start"])
def test_a_table_plays_on_and_the_next_process_is_used(host, pool, monkeypatch, fault):
    monkeypatch.setattr("tests.remote.conftest.player_for", lambda character: PooledPlayer(pool, character))
    host.start()
    with monkeypatch.context() as broken:
        if fault == "dies":
            broken.setattr(workers, "_answer_questions", die)
        else:
            broken.setattr(multiprocessing.context.SpawnProcess, "start", refuse_to_start)
        play(
            start(host.party(3)),
            lambda state: any(move.startswith("E ") for move in state["view"]["actions"]),
        )
        host.stop()
        wait_until(lambda: all(thread.name != "ai" for thread in threading.enumerate()))
    assert pool.choose(CHARACTER, VIEW) in VIEW.legal


def test_nobody_queues_behind_a_process_that_hangs(pool, monkeypatch):
    monkeypatch.setattr(workers, "_answer_questions", hang)
    monkeypatch.setattr(workers, "LATE_SECONDS", 0.01)
    with ThreadPoolExecutor() as threads:
        first = threads.submit(pool.choose, CHARACTER, VIEW)
        wait_until(lambda: pool.workers[0].is_late and pool.workers[0]._process)
        monkeypatch.setattr(workers, "LATE_SECONDS", 10 * PATIENCE)
        try:
            assert threads.submit(pool.choose, CHARACTER, VIEW).result(PATIENCE) == rule_of_thumb(VIEW)
        finally:
            pool.workers[0].stop()
        assert isinstance(first.exception(PATIENCE), OSError | EOFError)


def test_a_process_that_hangs_is_replaced(pool, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(workers, "_answer_questions", hang)
        broken.setattr(workers, "STUCK_SECONDS", 0.01)
        with pytest.raises(TimeoutError):
            pool.choose(CHARACTER, VIEW)
    assert pool.choose(CHARACTER, VIEW) in VIEW.legal

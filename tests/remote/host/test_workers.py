"""No AI process can stall a table, whether it dies, hangs or never starts."""

import multiprocessing
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.remote.clients import PATIENCE, play, start, wait_until
from twentynine.characters import cast
from twentynine.processes import Pool, WorkerFailed
from twentynine.remote.host import workers
from twentynine.remote.host.workers import pooled_player
from twentynine.rules import Match, Rules
from twentynine.session.thinker import rule_of_thumb

MATCH = Match(Rules()).deal()
VIEW = MATCH.view(MATCH.hand.turn)
CHARACTER = next(id for id, character in cast().items() if character.level == "beginner")


def hang():
    threading.Event().wait()


def die():
    os._exit(1)


def refuse_to_start(process):
    raise OSError("no more processes")


def choose(pool):
    return pooled_player(pool, CHARACTER).choose(VIEW)


@pytest.fixture
def pool():
    pool = Pool(1, workers.answerer)
    yield pool
    pool.close()


def test_a_process_that_died_between_two_questions_costs_no_move(pool):
    earlier = set(multiprocessing.active_children())
    assert choose(pool) in VIEW.legal
    (process,) = set(multiprocessing.active_children()) - earlier
    process.kill()
    process.join()
    assert choose(pool) in VIEW.legal


@pytest.mark.parametrize("fault", ["dies", "cannot start"])
def test_a_table_plays_on_and_the_next_process_is_used(host, pool, monkeypatch, fault):
    monkeypatch.setattr("tests.remote.conftest.player_for", lambda character: pooled_player(pool, character))
    host.start()
    with monkeypatch.context() as broken:
        if fault == "dies":
            broken.setattr(pool._workers[0], "_prepare", die)
        else:
            broken.setattr(multiprocessing.context.SpawnProcess, "start", refuse_to_start)
        play(
            start(host.party(3)),
            lambda state: any(move.startswith("E ") for move in state["view"]["actions"]),
        )
        host.stop()
        wait_until(lambda: all(thread.name != "ai" for thread in threading.enumerate()))
    assert choose(pool) in VIEW.legal


def test_nobody_queues_behind_a_process_that_hangs(pool, monkeypatch):
    monkeypatch.setattr(pool._workers[0], "_prepare", hang)
    monkeypatch.setattr(workers, "LATE_SECONDS", 0.01)
    with ThreadPoolExecutor() as threads:
        first = threads.submit(choose, pool)
        wait_until(lambda: pool._workers[0].late_at < time.monotonic() and pool._workers[0]._process)
        monkeypatch.setattr(workers, "LATE_SECONDS", 10 * PATIENCE)
        try:
            assert threads.submit(choose, pool).result(PATIENCE) == rule_of_thumb(VIEW)
        finally:
            pool.close()
        assert first.result(PATIENCE) == rule_of_thumb(VIEW)


def test_a_process_that_hangs_is_replaced(pool, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(pool._workers[0], "_prepare", hang)
        broken.setattr(workers, "STUCK_SECONDS", 0.01)
        with pytest.raises(WorkerFailed, match="stuck"):
            choose(pool)
    assert choose(pool) in VIEW.legal


def test_a_script_with_no_guard_is_not_run_again_by_a_characters_process(tmp_path):
    (script := tmp_path / "script.py").write_text(
        """
from twentynine.remote.host.workers import Workers
from twentynine.characters import cast
from twentynine.rules import Match, Rules

print("started", flush=True)
match, character = Match(Rules()).deal(), next(who.id for who in cast().values() if who.level == "casual")
print(Workers().player_for(character).choose(match.view(match.hand.turn)) in match.hand.legal)
"""
    )
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.check_output([sys.executable, script], env=env, text=True).split() == [
        "started",
        "True",
    ]

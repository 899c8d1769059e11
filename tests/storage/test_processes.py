"""Real processes: killed at any instant, and running side by side."""

import multiprocessing
import shutil
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from tests.storage import challenging, hosting, playing, puzzling
from tests.storage.playing import ANSWER_SECONDS, positions
from twentynine.records import read_match
from twentynine.remote.host.hosting import hosted_tables
from twentynine.rules import Seat
from twentynine.storage import Store

KILLS = 200
KILLS_IN_A_FOLDER = 20


@pytest.fixture(scope="module")
def processes():
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    programs = challenging, hosting, playing, puzzling
    context.set_forkserver_preload(["pytest", "filelock", *(each.__name__ for each in programs)])
    return context


def kill_while_writing(processes, home, script, rng, program=playing.play_until_killed):
    """The last round that the victim saved."""
    reader, writer = processes.Pipe(duplex=False)
    victim = processes.Process(target=program, args=(home, writer, script))
    victim.start()
    writer.close()
    try:
        for _ in range(2):
            assert reader.poll(ANSWER_SECONDS)
            last = reader.recv()
        time.sleep(rng.uniform(0, 0.02))
        assert victim.is_alive()
    finally:
        victim.kill()
        victim.join()
    with reader, suppress(EOFError, OSError):
        while True:
            last = reader.recv()
    return last


@pytest.mark.parametrize("seed", range(KILLS // KILLS_IN_A_FOLDER))
def test_a_kill_at_any_instant_loses_nothing(processes, tmp_path, seed):
    rng, whole = Random(seed), positions()
    script = [whole[0], whole[20], whole[45], whole[-2], whole[-1]]
    with Store(tmp_path) as store:
        store.update_settings(names={Seat.S: "রিমা"}, window_size=(1, 600))
    known = set()
    for _ in range(KILLS_IN_A_FOLDER):
        match_id, number = kill_while_writing(processes, tmp_path, script, rng)
        known.add(match_id)
        with Store(tmp_path) as store:
            assert store.settings.names == {Seat.S: "রিমা"}
            assert store.settings.window_size[0] in (number, number + 1)
            assert store.reviews(match_id)[0].bidding_cost in (number, number + 1)
            place = number % len(script)
            assert read_match(store.path_of(match_id)) in script[place : place + 2]
            history = store.history()
            assert known <= {entry.info.id for entry in history}
            if history[0].winner is None:
                assert store.resume().info.id == history[0].info.id, "the dead process left its lock held"
            assert store.take_notices() == []


def test_a_kill_in_a_challenge_loses_nothing(processes, tmp_path):
    rng = Random(0)
    for kill in range(KILLS_IN_A_FOLDER):
        challenge, saved = kill_while_writing(
            processes, tmp_path, 1000 * kill, rng, challenging.play_until_killed
        )
        with Store(tmp_path) as store:
            tries = challenging.tries(challenge, 0)
            assert store.scorecards.of(challenge).own[0] in tries[len(saved.actions) :][:2]
            store.save_scorecard(challenging.finished(challenge, 1))
            assert store.scorecards.of(challenge).played == 1 and store.take_notices() == []


def test_a_kill_in_the_puzzles_loses_nothing(processes, tmp_path):
    rng, saved = Random(0), set()
    for kill in range(KILLS_IN_A_FOLDER):
        first = 100_000 * kill
        last = kill_while_writing(processes, tmp_path, first, rng, puzzling.solve_until_killed)
        saved |= set(map(str, range(first, last + 1)))
        with Store(tmp_path) as store:
            assert saved <= store.puzzles.all().keys() and store.take_notices() == []


def test_a_kill_at_a_hosted_table_loses_neither_the_table_nor_the_seat(processes, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "home-1-friends", tmp_path, dirs_exist_ok=True)
    rng, file = Random(0), hosted_tables(tmp_path).file("K7M2Q0")
    before = file.load()
    for _ in range(KILLS_IN_A_FOLDER):
        last = kill_while_writing(processes, tmp_path, before.code, rng, hosting.host_until_killed)
        table = file.load()
        assert (table.match, table.people) == (before.match, before.people)
        assert table.earlier_steps in (last, last + 1)
        with Store(tmp_path) as store:
            (ticket,) = store.tickets.all()
            assert int(ticket.friends[0]) in (last, last + 1) and store.take_notices() == []


def test_two_copies_keep_their_own_matches_and_each_others_settings(processes, tmp_path):
    barrier, running = processes.Barrier(2), []
    for seed, name in enumerate("ab"):
        reader, writer = processes.Pipe(duplex=False)
        arguments = (tmp_path, name, seed, writer, barrier)
        copy = processes.Process(target=playing.play_beside_another, args=arguments, daemon=True)
        copy.start()
        writer.close()
        running.append((copy, reader))
    reports = [reader.recv() for _, reader in running]
    for copy, _ in running:
        copy.join()
    store = Store(tmp_path)
    for seed, (match_id, problems) in enumerate(reports):
        assert problems == []
        assert store.load(match_id).match == positions(seed)[39]
    assert store.settings.lessons_done == {f"{name}{number}" for name in "ab" for number in range(39)}

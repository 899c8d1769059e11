"""The results of the puzzles."""

import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from twentynine.storage import Problem
from twentynine.storage.disk import files
from twentynine.storage.progress import puzzles


@pytest.fixture
def clock(monkeypatch):
    class Clock(date):
        now = date(2026, 12, 26)

        @classmethod
        def today(cls):
            return cls.now

    monkeypatch.setattr(puzzles, "date", Clock)
    return Clock


def test_results_are_kept_in_the_order_of_their_last_try(launch, clock):
    results = launch().puzzles
    for id, is_solved in (("a", False), ("b", True), ("c", False)):
        results.add(id, is_solved)
    clock.now += timedelta(1)
    results.add("a", True)
    assert list(launch().puzzles.all().items()) == [("b", True), ("c", False), ("a", True)]


def test_a_solved_puzzle_stays_solved_and_a_miss_is_not_mended_at_once(launch, clock):
    results = launch().puzzles
    tries = (("a", True), ("a", False), ("b", False), ("b", True))
    assert [results.add(*each) for each in tries] == [True, False, True, False]
    clock.now += timedelta(100)
    assert not results.add("a", False) and launch().puzzles.all() == {"a": True, "b": False}


def test_a_miss_comes_back_after_more_and_more_days(launch, clock):
    results = launch().puzzles
    for days in (1, 3, 7, 14, 30, 30):
        assert results.add("a", False) and results.due_on("a") == clock.now + timedelta(days)
        clock.now += timedelta(days - 1)
        assert results.due() == set()
        clock.now += timedelta(1)
        assert results.due() == {"a"}
    assert results.add("a", True) and (results.due_on("a"), len(results.days()["a"])) == (None, 7)


def test_a_miss_dated_by_a_wrong_clock_is_due(launch, clock):
    launch().puzzles.add("a", False)
    clock.now -= timedelta(400)
    assert launch().puzzles.is_due("a")


def test_two_windows_keep_each_others_results(launch):
    first, second = launch().puzzles, launch().puzzles
    first.add("a", True)
    second.add("b", False)
    first.add("c", True)
    assert second.all() == {"a": True, "b": False, "c": True}


def test_the_sample_of_format_1(launch, home):
    shutil.copytree(Path(__file__).parents[2] / "samples" / "puzzles-1", home)
    store = launch()
    assert list(store.puzzles.all().items()) == [("d8ab093b", True), ("ec51ccba", False), ("84d93386", True)]
    assert store.puzzles.due() == {"ec51ccba"} and store.take_notices() == []


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ('{"format": 1, "tried": [{"id": "a", "res', Problem.DAMAGED),
        ('{"format": 1, "tried": [{"id": "a", "result": "perhaps"}]}', Problem.DAMAGED),
    ],
)
def test_a_file_that_cannot_be_used_is_set_aside_whole(launch, home, content, problem):
    home.mkdir(parents=True)
    (home / "puzzles.json").write_text(content)
    store = launch()
    store.puzzles.add("b", True)
    assert store.puzzles.all() == {"b": True}
    assert [notice.kind for notice in store.take_notices()] == [problem]
    assert [path.read_text() for path in (home / "set-aside").iterdir()] == [content]


def test_a_result_that_cannot_be_saved_is_kept_and_tried_again(launch, monkeypatch):
    def full_disk(*_):
        raise OSError("No space left on device")

    store = launch()
    with monkeypatch.context() as patch:
        patch.setattr(files, "write_atomically", full_disk)
        store.puzzles.add("a", True)
        assert store.unsaved and store.puzzles.all() == {"a": True}
    store.close()
    assert launch().puzzles.all() == {"a": True}

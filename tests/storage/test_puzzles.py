"""The results of the puzzles."""

import shutil
from pathlib import Path

import pytest

from twentynine.storage import Problem
from twentynine.storage.disk import files


def test_results_are_kept_in_the_order_of_their_last_try(launch):
    results = launch().puzzles
    for id, is_solved in (("a", False), ("b", True), ("c", False), ("a", True)):
        results.add(id, is_solved)
    assert list(launch().puzzles.all().items()) == [("b", True), ("c", False), ("a", True)]


def test_two_windows_keep_each_others_results(launch):
    first, second = launch().puzzles, launch().puzzles
    first.add("a", True)
    second.add("b", False)
    first.add("c", True)
    assert second.all() == {"a": True, "b": False, "c": True}


def test_the_sample_of_format_1(launch, home):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "puzzles-1", home)
    store = launch()
    assert list(store.puzzles.all().items()) == [("d8ab093b", True), ("ec51ccba", False), ("84d93386", True)]
    assert store.take_notices() == []


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ('{"format": 1, "tried": [{"id": "a", "res', Problem.DAMAGED),
        ('{"format": 1, "tried": [{"id": "a", "result": "perhaps"}]}', Problem.DAMAGED),
        ('{"format": 2, "tried": []}', Problem.NEWER),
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

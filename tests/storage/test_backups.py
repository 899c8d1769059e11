"""A backup that is copied over the folder never hides the further state of a match."""

import os
import shutil

import pytest

from tests.storage.playing import kinds, positions, stored_match
from tests.storage.test_faults import read_only
from twentynine.storage import Blunder, HandReview, Origin, Store

REVIEW = HandReview(0, 1, (Blunder(9, "play 7H", "play JH", 1),))
MIDDLE = len(positions()) // 2


@pytest.fixture
def restore(home, tmp_path):
    """Backs up in mid-match, plays on, and copies the backup back. Gives the match's id."""

    def restore(further, *, leave=False, backup_time=None):
        path = stored_match(home, positions()[MIDDLE])
        shutil.copytree(home, tmp_path / "backup")
        with Store(home) as store:
            store.resume()
            store.save(further)
            store.save_review(path.stem, 0, REVIEW)
            if leave:
                store.start(positions(1)[0], Origin.CODE)
        shutil.copytree(tmp_path / "backup", home, dirs_exist_ok=True)
        os.utime(path, backup_time and (backup_time, backup_time))
        return path.stem

    return restore


def counted(store):
    return [(entry.info.id, entry.winner) for entry in store.history() if entry.counts]


@pytest.mark.parametrize("backup_time", [1e9, 4e9])
def test_a_finished_match_keeps_its_result_and_its_reviews(launch, restore, backup_time):
    match_id, store = restore(positions()[-1], backup_time=backup_time), launch()
    assert store.to_continue() is None
    for _moment in ("at once", "after the next match has tidied the folder"):
        assert counted(store) == [(match_id, positions()[-1].winner)]
        assert (store.load(match_id).match, store.reviews(match_id)) == (positions()[-1], {0: REVIEW})
        assert (store.statistics().wins["casual"].played, len(store.practice_pile())) == (1, 1)
        store.start(positions(1)[0], Origin.CODE)
    assert kinds(store) == []


def test_the_further_state_wins_in_a_folder_that_cannot_be_written(launch, restore):
    match_id = restore(positions()[-1])
    with read_only():
        assert counted(launch()) == [(match_id, positions()[-1].winner)]


def test_an_unfinished_match_is_continued_from_its_further_state(launch, restore):
    match_id, store = restore(positions()[MIDDLE + 5], leave=True), launch()
    assert store.resume(match_id).match == positions()[MIDDLE + 5]
    store.save(positions()[MIDDLE - 5], helped=True)  # A take-back must not bring the backup back.
    store.close()
    assert launch().to_continue().match == positions()[MIDDLE - 5]


def test_a_backup_copied_over_the_match_being_played_changes_nothing(launch, home, tmp_path):
    store = launch()
    match_id = store.start(positions()[3]).info.id
    backup = store.path_of(match_id).read_bytes()
    store.save(positions()[9])
    store.path_of(match_id).write_bytes(backup)
    store.save(positions()[-1])
    assert (counted(store), kinds(store)) == ([(match_id, positions()[-1].winner)], [])


def test_reviews_follow_a_finished_match_that_an_earlier_release_renamed(launch, home, restore):
    match_id = restore(positions()[-1])
    (home / "history" / f"{match_id}.json").rename(home / "history" / "renamed.json")
    (home / "playing" / f"{match_id}.json").rename(home / "history" / f"{match_id}.json")
    store = launch()
    store.resume(match_id)  # The stale copy is now the one that was saved last.
    store.save(positions()[MIDDLE + 1])
    assert counted(store) == [("renamed", positions()[-1].winner)]
    assert [position.match_id for position in store.practice_pile()] == ["renamed"]


def test_a_stale_copy_under_another_name_is_not_offered(launch, home, restore):
    match_id = restore(positions()[-1])
    (home / "playing" / f"{match_id}.json").rename(home / "playing" / f"{match_id} (1).json")
    assert launch().to_continue() is None

import json
import shutil

import pytest

from tests.storage.playing import kinds, positions, stored_match
from twentynine.records import RecordError, read_match, record_from_match
from twentynine.rules import Seat
from twentynine.storage import Origin, Players, Problem, home_folder


def test_a_first_start_has_nothing_and_writes_nothing(launch, home):
    store = launch()
    assert (store.to_continue(), store.resume(), store.history(), store.take_notices()) == (
        None,
        None,
        [],
        [],
    )
    assert not home.exists()


def test_the_environment_chooses_the_folder(monkeypatch, home):
    monkeypatch.setenv("TWENTYNINE_HOME", str(home))
    assert home_folder() == home


def test_every_position_is_on_disk_as_a_record(launch):
    store = launch()
    match_id = store.start(positions()[0]).info.id
    for match in positions()[1:50]:
        store.save(match)
        assert read_match(store.path_of(match_id)) == match


def test_continue_brings_back_the_position_and_its_details(launch):
    store, players = launch(), Players("strong", "beginner", {Seat.N: 'মিতা "M" \\'})
    store.start(positions()[0], Origin.CODE, players)
    store.save(positions()[1], helped=True)
    saved = store.save(positions()[2])
    store.close()
    assert launch().resume() == saved
    assert (saved.info.helped, saved.info.players, saved.info.chosen_deals) == (True, players, {0})


def test_a_finished_match_is_in_the_history_and_not_offered(launch):
    store = launch()
    store.start(positions()[-2])
    final = store.save(positions()[-1]).match
    store.close()
    store = launch()
    (entry,) = store.history()
    assert store.to_continue() is None
    assert (entry.winner, entry.score, entry.preset) == (final.winner, final.score, "nepal")


def test_a_new_match_leaves_the_old_one_to_be_continued_from_the_history(launch):
    store = launch()
    old, new = store.start(positions()[9]), store.start(positions(1)[0])
    store.close()
    store = launch()
    assert store.to_continue() == new
    assert {entry.info.id for entry in store.history()} == {old.info.id, new.info.id}
    assert store.resume(old.info.id) == old
    store.close()
    assert launch().to_continue() == old


def test_an_opened_record_is_copied_once_and_left_alone(launch, tmp_path):
    record = tmp_path / "বন্ধুর খেলা.json"
    record.write_text(text := json.dumps(record_from_match(positions(1)[5])))
    store = launch()
    own = store.start(positions()[9])
    opened = store.open_record(record)
    assert (opened.match, opened.info.origin) == (positions(1)[5], Origin.FILE)
    assert store.open_record(record) == opened
    store.save(positions(1)[6])
    assert store.open_record(record).match == positions(1)[5]
    assert store.load(opened.info.id).match == positions(1)[6]
    assert store.open_record(store.path_of(own.info.id)) == own
    assert (record.read_text(), len(store.history())) == (text, 3)


def test_looking_at_a_finished_match_keeps_the_one_to_continue(launch, home, tmp_path):
    record = tmp_path / "finished.json"
    record.write_text(json.dumps(record_from_match(positions(1)[-1])))
    finished = stored_match(home, positions()[-1])
    store = launch()
    unfinished = store.start(positions()[9])
    store.resume(finished.stem)
    store.open_record(record)
    assert store.to_continue() == unfinished


def test_a_bad_record_changes_nothing(launch, tmp_path):
    (tmp_path / "bad.json").write_text("{")
    store = launch()
    stored = store.start(positions()[3])
    with pytest.raises(RecordError):
        store.open_record(tmp_path / "bad.json")
    assert store.active == stored


def test_a_match_open_in_another_window_is_neither_offered_nor_moved(launch):
    first, second = launch(), launch()
    stored = first.start(positions()[3])
    assert second.to_continue() is None
    second.start(positions()[-1])
    second.start(positions(1)[0])
    assert first.path_of(stored.info.id).parent.name == "playing"


def test_continuing_a_match_that_is_open_elsewhere_branches_it(launch):
    first, second = launch(), launch()
    original = first.start(positions()[3]).info.id
    copy = second.resume(original).info.id
    first.save(positions()[4])
    second.save(positions()[5])
    assert (kinds(first), kinds(second)) == ([], [Problem.COPIED])
    assert [launch().load(match_id).match for match_id in (original, copy)] == list(positions()[4:6])


def test_a_file_changed_behind_our_back_is_not_overwritten(launch):
    store = launch()
    path = store.path_of(store.start(positions()[3]).info.id)
    path.write_text("someone else's")
    saved = store.save(positions()[4])
    assert path.read_text() == "someone else's"
    assert read_match(store.path_of(saved.info.id)) == positions()[4]


def test_a_restored_backup_of_the_same_match_is_kept_too(launch, home):
    path = stored_match(home, positions()[3])
    (home / "history").mkdir()
    shutil.copy(path, home / "history")
    store = launch()
    store.start(positions(1)[0])
    assert len(store.history()) == 3

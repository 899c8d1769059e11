import errno
import os
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.storage.playing import kinds, positions
from twentynine.storage import HandReview, Problem, Store
from twentynine.storage import write_behind as background
from twentynine.storage.write_behind import BackgroundStore


@pytest.fixture
def store(home):
    with BackgroundStore(home) as store:
        store.start(positions()[0])
        yield store


def on_disk(store):
    return Store(store.home).load(store.active.info.id).match


def test_a_slow_disk_holds_up_neither_an_action_nor_a_frame(store, monkeypatch):
    disk_is_ready, real_fsync, timeouts = threading.Event(), os.fsync, []

    def slow(descriptor):
        timeouts.append(not disk_is_ready.wait(5))
        real_fsync(descriptor)

    monkeypatch.setattr(os, "fsync", slow)
    for match in positions()[1:3]:
        assert store.save(match).match == match
        assert store.take_notices() == []
        assert store.unsaved is None
    disk_is_ready.set()
    assert on_disk(store) == positions()[2]
    assert timeouts == [False] * 4  # for each action, the file and its folder


def test_a_whole_match_is_saved_in_order(store):
    for match in positions()[1:]:
        store.save(match, helped=match is positions()[5])
    assert on_disk(store) == positions()[-1]
    assert store.active.info.helped
    assert store.path_of(store.active.info.id).parent.name == "history"


def test_closing_waits_for_the_last_action(home):
    with BackgroundStore(home) as store:
        for match in positions()[:4]:
            store.save(match)
    assert Store(home).to_continue().match == positions()[3]


def test_a_full_disk_is_told_of_and_nothing_is_lost(store, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        store.save(positions()[1])
        assert store.active.match == positions()[1]
        assert kinds(store) == [Problem.DISK_FULL]
        assert store.unsaved
    store.save(positions()[2])
    assert store.unsaved is None
    assert on_disk(store) == positions()[2]


@contextmanager
def held_by_a_scanner(monkeypatch):
    """No file can be replaced. Gives a semaphore that counts the attempts."""
    attempts = threading.Semaphore(0)

    def refuse(_source, _target):
        attempts.release()
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(background, "RETRY_SECONDS", 0.005)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        yield attempts


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def has_ended(disk, id):
    """Another reader can miss the file in the instant when it moves to the history."""
    return (stored := disk.load(id)) and stored.match.winner


CHANGES = {
    "an action": (lambda store: store.save(positions()[1]), lambda disk, id: disk.load(id).match.hand.moves),
    "the end": (lambda store: store.save(positions()[-1]), has_ended),
    "a setting": (lambda store: store.update_settings(mute=True), lambda disk, id: disk.settings.mute),
    "a review": (
        lambda store: store.save_review(store.active.info.id, 0, HandReview(1, 2)),
        lambda disk, id: disk.reviews(id),
    ),
}


@pytest.mark.parametrize("what", CHANGES)
def test_a_held_file_is_saved_later_with_no_further_action_and_no_notice(store, monkeypatch, what):
    (change, is_saved), match_id = CHANGES[what], store.active.info.id
    with held_by_a_scanner(monkeypatch) as attempts:
        change(store)
        assert store.take_notices() == []
        assert all(attempts.acquire(timeout=30) for _ in range(12))
        assert not is_saved(Store(store.home), match_id)
        assert (store.take_notices(), store.unsaved) == ([], None)
    eventually(lambda: is_saved(Store(store.home), match_id))
    assert (store.take_notices(), store.unsaved) == ([], None)


def test_the_player_is_told_of_a_hold_that_lasts_and_the_warning_goes_with_it(home, monkeypatch):
    monkeypatch.setattr(background, "SECONDS_BEFORE_TELLING", 0.05)
    with BackgroundStore(home) as store:
        store.start(positions()[0])
        with held_by_a_scanner(monkeypatch):
            store.save(positions()[1])
            eventually(lambda: store.unsaved)
            assert kinds(store) == [Problem.CANNOT_WRITE]
        eventually(lambda: not store.unsaved)
        assert on_disk(store) == positions()[1]


def test_closing_waits_for_a_held_file(store, monkeypatch):
    closing = threading.Thread(target=store.close)
    with held_by_a_scanner(monkeypatch) as attempts:
        store.save(positions()[1])
        closing.start()
        assert all(attempts.acquire(timeout=30) for _ in range(12))
    closing.join()
    assert Store(store.home).to_continue().match == positions()[1]

import errno
import os
import threading

import pytest

from tests.storage.playing import kinds, positions
from twentynine.storage import Problem, Store
from twentynine.storage.background import BackgroundStore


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
    assert timeouts == [False, False]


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

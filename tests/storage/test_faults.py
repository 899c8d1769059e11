"""Bad files and bad disks. Faults are injected, since file permissions do not bind an administrator."""

import errno
import logging
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from tests.storage.playing import kinds, positions
from twentynine.storage import (
    HandReview,
    Problem,
    Settings,
    Store,
    error_log_path,
    log_error,
    start_error_log,
)
from twentynine.storage.disk import files

SPOILERS = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "noise": lambda data: Random(1).randbytes(len(data)),
    "a list": lambda data: b"[1, 2]",
    "deep": lambda data: b"[" * 100_000,
    "too large": lambda data: data + b" " * 5_000_000,
}
KINDS_OF_FILE = ["settings.json", "playing/*.json", "history/*.json", "reviews/*.json"]


@pytest.fixture
def used(home):
    with Store(home) as store:
        store.update_settings(mute=True)
        store.save_review(store.start(positions()[-1]).info.id, 0, HandReview(0.5, 0))
        store.start(positions(1)[9])


def use_everything(store):
    store.to_continue()
    store.statistics()
    store.update_settings(felt="red")
    store.start(positions(2)[0])


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file() and path.suffix != ".lock"}


def refusing(number):
    def refuse(*_arguments, **_options):
        raise OSError(number, os.strerror(number))

    return refuse


@contextmanager
def full_disk():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", refusing(errno.ENOSPC))
        yield


@contextmanager
def read_only():
    real_open = Path.open
    refuse = refusing(errno.EACCES)
    with pytest.MonkeyPatch.context() as patch:
        for name in ("mkdir", "replace", "unlink"):
            patch.setattr(Path, name, refuse)
        patch.setattr(
            Path, "open", lambda path, mode, **_: real_open(path, mode) if mode == "rb" else refuse()
        )
        yield


@pytest.mark.parametrize("spoiler", SPOILERS)
@pytest.mark.parametrize("pattern", KINDS_OF_FILE)
def test_a_bad_file_is_set_aside_whole_and_the_player_is_told(launch, home, used, pattern, spoiler):
    (path,) = home.glob(pattern)
    path.write_bytes(spoiled := SPOILERS[spoiler](path.read_bytes()))
    store = launch()
    use_everything(store)
    (notice,) = store.take_notices()
    assert notice.kind is Problem.DAMAGED
    assert notice.path.is_relative_to(home / "set-aside") and notice.path.read_bytes() == spoiled
    assert len(store.history()) == (2 if pattern.startswith(("playing", "history")) else 3)
    again = launch()
    use_everything(again)
    assert kinds(again) == []


def test_an_illegal_action_in_a_stored_match_is_found(launch, home, used):
    (path,) = home.glob("history/*.json")
    path.write_bytes(path.read_bytes().replace(b" play J", b" play 7", 1))
    store = launch()
    assert (len(store.history()), kinds(store)) == (1, [Problem.DAMAGED])


def test_a_second_bad_file_does_not_replace_the_first(launch, home, used):
    for text in ("first", "second"):
        (home / "settings.json").write_text(text)
        launch()
    assert {path.read_text() for path in home.glob("set-aside/*")} == {"first", "second"}


@pytest.mark.parametrize(
    ("fault", "kind"), [(full_disk, Problem.DISK_FULL), (read_only, Problem.CANNOT_WRITE)]
)
def test_play_goes_on_without_a_disk_and_is_saved_when_it_returns(launch, home, used, fault, kind):
    before = contents(home)
    with fault():
        store = launch()
        left = store.resume().info.id
        store.save(positions(1)[10])
        store.save_review(left, 0, HandReview(1, 2))
        store.start(positions(2)[0])
        assert store.update_settings(felt="red").felt == "red"
        assert (kinds(store), store.unsaved.kind, len(store.history())) == ([kind], kind, 3)
        store.save(positions(2)[1])
        assert (kinds(store), store.unsaved.kind) == ([], kind)
    assert contents(home) == before
    store.save(positions(2)[2])
    assert store.unsaved is None
    store.close()
    store = launch()
    assert (store.to_continue().match, store.load(left).match) == (positions(2)[2], positions(1)[10])
    assert (store.settings, store.reviews(left)) == (Settings(mute=True, felt="red"), {0: HandReview(1, 2)})


@pytest.mark.parametrize("pattern", KINDS_OF_FILE)
def test_a_bad_file_that_cannot_be_moved_is_left_as_it_is(launch, home, used, pattern):
    (path,) = home.glob(pattern)
    path.write_text("{")
    (home / "set-aside").write_text("a file where the folder should be")
    store = launch()
    use_everything(store)
    assert Problem.DAMAGED in kinds(store)
    assert b"{" in contents(home).values()


def test_a_home_that_is_not_a_folder(launch, home):
    home.parent.mkdir()
    home.write_text("")
    store = launch()
    use_everything(store)
    assert (kinds(store), store.to_continue().match) == ([Problem.CANNOT_WRITE], positions(2)[0])


def test_settings_that_cannot_be_read_are_not_overwritten(launch, home, used, monkeypatch):
    before, real_open = contents(home), Path.open
    with monkeypatch.context() as patch:
        refuse = refusing(errno.EIO)
        patch.setattr(Path, "open", lambda path, mode: refuse() if mode == "rb" else real_open(path, mode))
        store = launch()
        store.update_settings(felt="red")
    assert Problem.UNREADABLE in kinds(store) and contents(home) == before
    store.close()
    assert launch().settings == Settings(mute=True, felt="red")


def test_a_file_that_a_virus_scanner_holds_is_tried_again(tmp_path, monkeypatch):
    attempts = iter([refusing(errno.EACCES), Path.replace])
    monkeypatch.setattr(files, "RETRY_PAUSES", (0,))
    monkeypatch.setattr(Path, "replace", lambda source, target: next(attempts)(source, target))
    files.write_atomically(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


def test_old_drafts_are_removed_and_fresh_ones_left(launch, home, used):
    for name in (".old.draft", ".fresh.draft"):
        (home / name).write_text("")
    os.utime(home / ".old.draft", (0, 0))
    launch().close()
    assert [path.name for path in home.glob(".*.draft")] == [".fresh.draft"]


def test_errors_are_added_to_the_log(home):
    log_error(KeyError("first"), home)
    assert log_error(ValueError("দ্বিতীয়"), home) == error_log_path(home)
    text = error_log_path(home).read_text(encoding="utf-8")
    assert "KeyError: 'first'" in text and "ValueError: দ্বিতীয়" in text


def test_the_log_goes_elsewhere_if_it_must(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (tmp_path / "file").write_text("")
    assert "KeyError" in log_error(KeyError(), tmp_path / "file").read_text()
    with read_only():
        assert log_error(KeyError(), tmp_path / "file") is None


def test_the_games_logger_writes_to_a_log_that_rotates(home, monkeypatch):
    monkeypatch.setenv("TWENTYNINE_HOME", str(home))
    monkeypatch.setattr(logging.getLogger("twentynine"), "handlers", [])
    log, logger = start_error_log(), logging.getLogger("twentynine.anything")
    logger.warning("not an error")
    assert not home.exists()
    for word in ("first", "second", "third"):
        logger.error("%s %s", word, "x" * 600_000)
    assert {path.name for path in home.iterdir()} == {"errors.log", "errors.old.log"}
    assert "third" in log.read_text() and "second" in (home / "errors.old.log").read_text()


@pytest.mark.parametrize("number", [errno.ENOLCK, errno.ENOSYS])
def test_a_drive_without_locks_is_still_written(launch, monkeypatch, number):
    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refusing(number))
    store = launch()
    use_everything(store)
    assert (kinds(store), launch().to_continue().match) == ([], positions(2)[0])


def test_no_lock_is_left_behind(home, used):
    assert not list(home.glob("locks/*"))


def test_a_file_and_then_its_folder_reach_the_disk(tmp_path, monkeypatch):
    path, synced = tmp_path / "new" / "file", []
    monkeypatch.setattr(files, "_sync", lambda fd: synced.append((os.fstat(fd).st_ino, path.exists())))
    files.write_atomically(path, b"new")
    expected = (
        [(tmp_path, False), (path, False), (path.parent, True)] if os.name == "posix" else [(path, False)]
    )
    assert synced == [(each.stat().st_ino, exists) for each, exists in expected]


@pytest.mark.parametrize(("is_supported", "expected"), [(True, ["full"]), (False, ["full", "plain"])])
def test_macos_empties_the_drives_cache_where_it_can(monkeypatch, is_supported, expected):
    calls = []

    def control(_descriptor, command):
        calls.append(command)
        return is_supported or refusing(errno.ENOTSUP)()

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(files, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC="full"), raising=False)
    monkeypatch.setattr(os, "fsync", lambda _descriptor: calls.append("plain"))
    files._sync(0)
    assert calls == expected

"""Background threads wait round a frame, and at no other time. The clock here is the test's own."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from twentynine import pacing
from twentynine.ai.clock import Clock
from twentynine.session.thinker import Thinker
from twentynine.ui.platform import loop

NOW = 1000.0


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=NOW)
    monkeypatch.setattr(pacing, "perf_counter", lambda: clock.now)
    monkeypatch.setattr(pacing, "_respite_until", 0.0)
    yield clock
    pacing.release()


def waits(work=pacing.give_way):
    """Whether the work would wait just now, on another thread."""
    if pacing._reservation is None:
        return False
    with pytest.MonkeyPatch.context() as patch, ThreadPoolExecutor(1) as other:
        patch.setattr(pacing._reservation.is_over, "wait", wait := Mock())
        other.submit(work).result()
    return wait.called


@pytest.mark.parametrize(
    ("due_in", "expected"), [(0.01, False), (0.001, True), (-0.01, True), (-pacing.LONGEST_SECONDS, False)]
)
def test_a_thread_waits_from_just_before_a_frame_but_not_for_ever(clock, due_in, expected):
    pacing.reserve(NOW + due_in)
    assert waits() == waits(Clock().check) == expected


def test_frames_that_follow_without_a_pause_leave_time_to_think(clock):
    pacing.reserve(NOW)
    clock.now += 0.02
    pacing.release()
    pacing.reserve(clock.now)
    assert not waits()
    clock.now += 0.01
    assert waits()


@pytest.mark.parametrize(("frame_seconds", "allowed"), [(0, 8), (0.001, 8), (0.02, 40), (1, 8)])
def test_time_that_is_given_up_to_frames_does_not_use_up_the_ais_patience(clock, frame_seconds, allowed):
    def wait(seconds):
        end = clock.now + seconds
        while frame_seconds and clock.now < end:
            pacing.reserve(clock.now + pacing.LEAD_SECONDS)
            clock.now += frame_seconds
            pacing.release()
            clock.now += max(0, 1 / 60 - frame_seconds)
        clock.now = max(clock.now, end)
        waited.append(seconds)

    waited = []
    assert not Thinker(Mock())._is_answered_in_time(Mock(is_answered=Mock(wait=wait)))
    assert allowed <= sum(waited) < 1.5 * allowed


def test_a_frame_that_needs_a_threads_result_lets_it_go_on(clock, monkeypatch):
    monkeypatch.setattr(pacing, "LONGEST_SECONDS", 600)
    pacing.reserve(NOW)
    pacing.give_way()  # The frame's own thread never waits.
    with ThreadPoolExecutor(1) as other:
        assert pacing.wait_for(other.submit(lambda: pacing.give_way() or "done")) == "done"


@pytest.mark.parametrize("is_moving", [True, False])
def test_the_loop_reserves_its_frames_and_none_of_its_sleep(clock, monkeypatch, is_moving):
    frames, asleep = [], []

    def sleep(seconds):
        clock.now += seconds / 2
        asleep.append(waits())
        clock.now += seconds / 2
        return True

    def frame(dt, events):
        frames.append(waits())
        program.is_running = len(frames) < 5
        return True

    program = SimpleNamespace(
        is_running=True,
        is_moving=is_moving,
        is_minimised=False,
        woken=Mock(wait=sleep),
        next_change=lambda: 1,
    )
    monkeypatch.setattr(loop, "time", SimpleNamespace(perf_counter=lambda: clock.now, sleep=sleep))
    monkeypatch.setattr(loop.pygame.event, "get", list)
    monkeypatch.setattr(loop.sys, "setswitchinterval", Mock())
    loop.run(program, frame)
    assert frames == [True] * 5 and asleep and not any(asleep)
    assert pacing._reservation is None

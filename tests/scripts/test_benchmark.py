"""The benchmark's arithmetic, on made-up logs."""

import pytest

from scripts.benchmark import frames
from scripts.benchmark.desktop import Failure, Move

MOVES = [Move(number * 0.01, number, 0) for number in range(10)]


def dragging(start, x):
    return {"start": start, "end": start + 0.004, "carried": [x + 30.5, 7], "pointer": [x, 0]}


def test_percentiles_are_by_nearest_rank():
    assert frames.percentile(range(1, 201), 0.99) == 198
    assert frames.percentile([5], 0.99) == 5
    with pytest.raises(Failure):
        frames.percentile([], 0.99)


def test_gaps_are_sorted_by_thinking_and_leave_out_sleep():
    rows = [(0, 0, True), (0.017, 0, True), (0.04, 0.01, False), (3, 0.01, True)]
    log = [{"end": end, "other_threads": other, "moving": moving} for end, other, moving in rows]
    assert frames.gaps(log) == (pytest.approx([23]), pytest.approx([17]))


def test_a_card_that_keeps_up_is_never_late():
    followed = frames.following([dragging(0.005, 0), dragging(0.025, 2), dragging(0.045, 4)], MOVES)
    assert followed.delays == pytest.approx([19, 9, 19, 9])
    assert followed.late == 0


def test_a_card_a_frame_behind_is_late():
    log = [dragging(0.005, 0), dragging(0.025, 0) | {"pointer": [2, 0]}, dragging(0.045, 2)]
    assert frames.following(log, MOVES).late == 2


def test_a_card_away_from_the_pointer_is_a_failure():
    with pytest.raises(Failure):
        frames.following([dragging(0.005, 0), dragging(0.025, 77)], MOVES)

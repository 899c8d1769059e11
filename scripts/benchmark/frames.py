"""What a log of frames says of their work, their pace and the pointer. Results are in milliseconds."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from scripts.benchmark.desktop import Failure, Line, Move

DEALING_STAGES = ("GATHERED", "SPLIT", "RIFFLED", "CUT", "DEALING")
THINKING_SECONDS = 0.002  # of other threads' processor time in a frame; the mixer takes far less
RESTING_SECONDS = 0.0005
DELIVERY_SECONDS = 0.002  # for xdotool and the X server to bring a move to the game
FARTHEST_BEHIND = 50  # moves


class Gaps(NamedTuple):
    thinking: list[float]
    resting: list[float]


class Following(NamedTuple):
    delays: list[float]  # from sending a move to the end of the frame that shows it
    late: int  # moves that the next frame did not show


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank."""
    if not values:
        raise Failure("there were no frames to measure")
    return sorted(values)[math.ceil(share * len(values)) - 1]


def is_dealing(frame: Line) -> bool:
    return frame.get("stage") in DEALING_STAGES


def is_dragging(frame: Line) -> bool:
    return bool(frame.get("carried"))


def work(frame: Line) -> float:
    """By the clock, so that waiting for the interpreter and for the X server counts."""
    return float(frame["end"] - frame["start"]) * 1000


def with_thinking(frames: Sequence[Line]) -> list[Line]:
    return [now for before, now in pairwise(frames) if _thought(before, now) >= THINKING_SECONDS]


def gaps(frames: Sequence[Line]) -> Gaps:
    """Between frames that are due at 60 Hz, because a card glides or is dragged."""
    found = Gaps([], [])
    for before, now in pairwise(frames):
        if before["moving"] or (is_dragging(before) and is_dragging(now)):
            gap, thought = (now["end"] - before["end"]) * 1000, _thought(before, now)
            if thought >= THINKING_SECONDS:
                found.thinking.append(gap)
            elif thought < RESTING_SECONDS:
                found.resting.append(gap)
    return found


def following(frames: Sequence[Line], moves: Sequence[Move]) -> Following:
    """Which move a frame shows is told from where it drew the card."""
    times, delays, late = [move.time for move in moves], [], 0
    for is_drag, group in groupby(frames, is_dragging):
        if not is_drag:
            continue
        drag = list(group)
        grip = [card - pointer for card, pointer in zip(drag[0]["carried"], drag[0]["pointer"], strict=True)]
        shown = [_move_shown(frame, grip, moves, bisect_left(times, frame["end"])) for frame in drag]
        for (before, now), (first, last) in zip(pairwise(drag), pairwise(shown), strict=True):
            for move in moves[first + 1 : last + 1]:
                delays.append((now["end"] - move.time) * 1000)
                late += move.time + DELIVERY_SECONDS < before["start"]
    return Following(delays, late)


def _move_shown(frame: Line, grip: Sequence[float], moves: Sequence[Move], sent: int) -> int:
    place = tuple(round(card - offset) for card, offset in zip(frame["carried"], grip, strict=True))
    for index in reversed(range(max(0, sent - FARTHEST_BEHIND), sent)):
        if moves[index][1:] == place:
            return index
    raise Failure(f"a card was drawn for a pointer at {place}, where it had not been")


def _thought(before: Line, now: Line) -> float:
    return float(now["other_threads"] - before["other_threads"])

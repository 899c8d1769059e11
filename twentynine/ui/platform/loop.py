"""Runs a program in real time: 60 frames a second while something moves, and asleep otherwise."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Event as Signal
from typing import Protocol

import pygame

from twentynine import pacing
from twentynine.ui.platform.sdl import take_events

FRAME = 1 / 60
LONGEST_FRAME = 0.1  # A stall slows an animation down rather than skipping it.
# pygame's own wait polls every millisecond, which costs too much processor time. So we look less often.
POLL_IN_USE, POLL_IDLE, POLL_MINIMISED = 0.004, 0.03, 0.2
IN_USE_SECONDS = 0.5
DRAGGING_SECONDS = 2 * FRAME  # Input that came this lately is likely to go on.
LONGEST_SLEEP = 5.0
# A thinking AI hands the interpreter back promptly, and does not take it away in the middle of a frame.
# Windows waits in whole milliseconds. Anything less becomes no wait at all, and the waiting thread spins.
SWITCH_INTERVAL = 0.001 if sys.platform == "win32" else 0.0005
SWITCH_INTERVAL_IN_A_FRAME = 0.005
MOST_ERRORS_IN_A_ROW = 3


class Program(Protocol):
    is_running: bool
    is_moving: bool
    is_minimised: bool
    woken: Signal

    def next_change(self) -> float: ...


def run(program: Program, frame: Callable[[float, Iterable[pygame.Event]], bool]) -> None:
    """Calls `frame` with the time passed and the events. It returns False after an error."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    last = due = last_input = time.perf_counter()
    errors = 0
    with suppress(KeyboardInterrupt), ExitStack() as ending:
        ending.callback(pacing.release)
        while program.is_running:
            events = take_events() if program.is_moving else _sleep(program, last_input)
            now = time.perf_counter()
            last_input = now if events else last_input
            dt = min(now - last, LONGEST_FRAME) if program.is_moving else now - last
            pacing.reserve(now)
            errors = 0 if frame(dt, events) else errors + 1
            pacing.release()
            if errors >= MOST_ERRORS_IN_A_ROW:
                raise RuntimeError("the same error keeps coming back")
            last, due = now, max(due, now - FRAME / 2) + FRAME
            if program.is_moving or now - last_input < DRAGGING_SECONDS or program.next_change() <= FRAME:
                pacing.reserve(due)
            time.sleep(max(0, due - time.perf_counter()))


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Keeps other threads from taking the interpreter while a frame is being made."""
    sys.setswitchinterval(SWITCH_INTERVAL_IN_A_FRAME)
    try:
        yield
    finally:
        sys.setswitchinterval(SWITCH_INTERVAL)


def _sleep(program: Program, last_input: float) -> list[pygame.Event]:
    """Sleeps until there is input, another thread calls, or something is due."""
    until = time.perf_counter() + min(program.next_change(), LONGEST_SLEEP)
    while not (events := take_events()) and (now := time.perf_counter()) < until:
        pacing.release()
        poll = POLL_MINIMISED if program.is_minimised else POLL_IDLE
        if program.woken.wait(min(POLL_IN_USE if now - last_input < IN_USE_SECONDS else poll, until - now)):
            break
    return events

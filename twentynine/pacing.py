"""Lets the window's frames go ahead of background work, since the threads share one interpreter.

The loop reserves the moments round each frame. A background thread calls `give_way` every millisecond or
so, and waits there until the frame is done. With no frame due, or no window, it never waits.
"""

import threading
from concurrent.futures import Future
from time import perf_counter
from typing import NamedTuple, TypeVar

T = TypeVar("T")

LEAD_SECONDS = 0.003  # A thread needs this long to reach its next call of `give_way`.
# A machine that cannot keep up with its frames must still think, so a wait has a limit and then a respite.
LONGEST_SECONDS = 0.03
RESPITE_SHARE = 0.25  # of the wait before it


class _Reservation(NamedTuple):
    start: float
    thread: int
    is_over: threading.Event


_reservation: _Reservation | None = None
_respite_until = _seconds_reserved = 0.0


def reserve(due: float) -> None:
    """A frame is due at that time of `perf_counter`. An earlier reservation stands until it is released."""
    global _reservation
    if _reservation is None:
        start = max(due - LEAD_SECONDS, _respite_until)
        _reservation = _Reservation(start, threading.get_ident(), threading.Event())


def release() -> None:
    """The frame is done, or is not coming after all."""
    global _reservation, _respite_until, _seconds_reserved
    reservation, _reservation = _reservation, None
    if reservation is not None:
        now = perf_counter()
        held = min(now - reservation.start, LONGEST_SECONDS)
        _respite_until, _seconds_reserved = now + RESPITE_SHARE * held, _seconds_reserved + max(0, held)
        reservation.is_over.set()


def seconds_reserved() -> float:
    """How long the frames so far have kept background threads waiting, in all."""
    return _seconds_reserved


def give_way() -> None:
    if (reservation := _reservation) is None:
        return
    begun = perf_counter() - reservation.start
    if 0 <= begun < LONGEST_SECONDS and threading.get_ident() != reservation.thread:
        reservation.is_over.wait(LONGEST_SECONDS - begun)


def wait_for(work: Future[T]) -> T:
    """For a frame that needs a background thread's result, so that the two do not wait for each other."""
    if not work.done():
        release()
    return work.result()

"""Small tools that turn numbers into bytes of binary inputs."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from twentynine.ai.batch.bits import Bools, Ints

Bytes = NDArray[np.uint8]
Rows = NDArray[np.integer[Any]]
"""Byte values, with a column for each hand: one row, or several."""

_LADDERS = np.array([(1 << rungs) - 1 for rungs in range(9)], dtype=np.uint8)


def ladder(value: Ints) -> Bytes:
    """The lowest `value` bits of a byte, so that near numbers look alike."""
    return _LADDERS.take(value, mode="clip")


def long_ladder(value: Ints, length: int) -> Bytes:
    return ladder(value - 8 * np.arange(length)[:, None])


def flags(*conditions: Bools) -> Bytes:
    packed = conditions[0].astype(np.uint8)
    for place, condition in enumerate(conditions[1:], start=1):
        packed |= condition.view(np.uint8) * np.uint8(1 << place)
    return packed


def stack(parts: Sequence[Rows]) -> Bytes:
    """A row of bytes for each hand."""
    rows = np.concatenate([np.atleast_2d(part) for part in parts], dtype=np.uint8, casting="unsafe")
    return np.ascontiguousarray(rows.T)


def places_from_top(held: Ints, live: Ints) -> Bytes:
    """A suit's holding with the played cards squeezed out: bit 0 is the best card left."""
    return _places().take(held << 8 | live)


@cache
def _places() -> Bytes:
    held, live = np.indices((256, 256))
    places, place = np.zeros_like(held), np.zeros_like(held)
    for rank in reversed(range(8)):
        places |= (held >> rank & 1) << place
        place += (held | live) >> rank & 1
    return places.astype(np.uint8).ravel()

"""Keeps glibc from holding on to the memory of pictures that have been dropped."""

import ctypes
import gc
import sys
from contextlib import suppress

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
LARGE_BYTES, SPARE_BYTES = 384 << 10, 4 << 20


def share_one_heap() -> None:
    """Call this before any thread starts. Otherwise each thread keeps a heap that never shrinks."""
    _ask_glibc("mallopt", M_ARENA_MAX, 1)
    # Left to itself, glibc puts even a whole felt on the heap, where it leaves a hole when it is dropped.
    _ask_glibc("mallopt", M_MMAP_THRESHOLD, LARGE_BYTES)
    _ask_glibc("mallopt", M_TRIM_THRESHOLD, SPARE_BYTES)


def give_memory_back() -> None:
    """Call this after dropping many pictures, since the garbage collector cannot see how large they are."""
    gc.collect()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError, OSError):  # Other C libraries lack these functions.
            getattr(ctypes.CDLL(None), function)(*arguments)

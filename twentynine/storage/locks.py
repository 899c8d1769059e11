"""Locks between running copies. The system frees them when a process dies, so none goes stale."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PATIENCE_SECONDS = 2.0
INSTANT_SECONDS = 0.05
POLL_SECONDS = 0.002

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _means_busy(error: OSError) -> bool:
        return error.errno != errno.EINVAL  # Windows says EACCES, but Wine gives no number.

    def _remove(descriptor: int, path: Path) -> None:
        os.close(descriptor)
        path.unlink()  # Refused, rightly, once another copy has it open.

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _means_busy(error: OSError) -> bool:
        return error.errno in (errno.EACCES, errno.EAGAIN)

    def _remove(descriptor: int, path: Path) -> None:
        try:
            path.unlink()
        finally:
            os.close(descriptor)


class Busy(OSError):
    """Another copy of the game holds the lock."""


class Lock:
    """Held from its making until `release`. Raises Busy, or OSError if the folder cannot be written."""

    def __init__(self, path: Path) -> None:
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        while True:
            self._descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
            try:
                _lock(self._descriptor)
            except OSError as error:
                # Any other error means that the drive has no locks: better to save without than not at all.
                if _means_busy(error):
                    os.close(self._descriptor)
                    raise Busy(errno.EBUSY, "in use by another copy of the game", str(path)) from error
            # The last holder may have removed this file between our opening and locking it.
            with suppress(FileNotFoundError):
                if os.path.samestat(os.fstat(self._descriptor), path.stat()):
                    return
            os.close(self._descriptor)

    def release(self) -> None:
        with suppress(OSError):
            _remove(self._descriptor, self._path)


def acquire(path: Path, patience: float) -> Lock:
    started = time.monotonic()
    while True:
        try:
            return Lock(path)
        except Busy:
            if time.monotonic() >= started + patience:
                raise
        except PermissionError:
            # Windows denies access to a lock file for the instant that it is being removed.
            if sys.platform != "win32" or time.monotonic() >= started + INSTANT_SECONDS:
                raise
        time.sleep(POLL_SECONDS)


@contextmanager
def locked(path: Path, patience: float = PATIENCE_SECONDS) -> Iterator[None]:
    lock = acquire(path, patience)
    try:
        yield
    finally:
        lock.release()

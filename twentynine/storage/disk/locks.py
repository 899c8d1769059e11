"""Locks between running copies of the game. The system frees a lock when its process dies."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PATIENCE_SECONDS = 2.0
POLL_SECONDS = 0.002
DRIVE_HAS_NO_LOCKS = (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP, errno.EINVAL)


class Busy(TimeoutError):
    """Another copy keeps the lock."""


@contextmanager
def locked(path: Path, patience: float = PATIENCE_SECONDS) -> Iterator[None]:
    """Raises Busy if another copy keeps the lock, and another OSError if the folder cannot be written."""
    from filelock import FileLock, Timeout  # It is slow to load, and a first frame seldom needs it.

    # A match's lock may be taken on one thread and released on another.
    lock = FileLock(path, thread_local=False, fallback_to_soft=False)
    try:
        lock.acquire(patience, POLL_SECONDS)
    except Timeout:
        raise Busy(str(path)) from None
    except OSError as error:
        # On such a drive it is better to save without a lock than not at all.
        if error.errno not in DRIVE_HAS_NO_LOCKS:
            raise
    try:
        yield
    finally:
        # Except on Windows, filelock would leave an empty file behind for every match ever played.
        if sys.platform != "win32":
            with suppress(OSError):
                path.unlink()
        lock.release()

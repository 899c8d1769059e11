"""Files that the computer's other users may not read. On Windows the whole of a user's folder is so."""

from contextlib import suppress
from pathlib import Path

from twentynine.storage.disk import files


def write_privately(path: Path, data: bytes) -> None:
    """The folder is shut first, so that the draft is never open to others. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(OSError):  # Some drives have no permissions.
        path.parent.chmod(0o700)
    files.write_atomically(path, data)
    make_private(path)


def make_private(path: Path) -> None:
    with suppress(OSError):
        path.parent.chmod(0o700)
        path.chmod(0o600)

"""Writing files so that a kill or a power cut leaves the old one or the new one, whole."""

import json
import os
import secrets
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

if sys.platform == "darwin":
    import fcntl

Stamp = tuple[int, int]
"""A file's time of change and its size. We take a file to be unchanged if both are."""

# Windows will not replace a file while a virus scanner or another copy of the game is reading it.
# These pauses are short enough for a frame. BackgroundStore waits out anything longer.
RETRY_PAUSES = (0.002, 0.008) if sys.platform == "win32" else ()
ABANDONED_AFTER_SECONDS = 3600


def write_atomically(path: Path, data: bytes) -> None:
    _make_folder(path.parent)
    draft = path.with_name(f".{secrets.token_hex(6)}.draft")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        move(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def overwrite(path: Path, offset: int, data: bytes) -> None:
    """Changes part of a file, for a fifth of the work of replacing it. A power cut may tear that part."""
    with path.open("r+b", buffering=0) as file:
        file.seek(offset)
        file.write(data)
        _sync(file.fileno())


def move(source: Path, target: Path) -> None:
    _make_folder(target.parent)
    _rename(source, target)
    for folder in dict.fromkeys((target.parent, source.parent)):
        _sync_folder(folder)


def _rename(source: Path, target: Path) -> None:
    for pause in RETRY_PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def _make_folder(folder: Path) -> None:
    if not folder.is_dir() and folder != folder.parent:
        _make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _sync_folder(folder.parent)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        # There, fsync leaves the data in the drive's own cache. A network drive offers nothing better.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """A file's name is on the disk only once its folder is. Windows and some drives cannot do this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def stored_names(folder: Path) -> list[str]:
    with suppress(OSError):
        return list(filter(is_stored_name, os.listdir(folder)))  # noqa: PTH208 (thousands of Paths are slow)
    return []


def is_stored_name(name: str) -> bool:
    """macOS leaves hidden companions, such as ._x.json, on some drives."""
    return name.endswith(".json") and not name.startswith(".")


def remove_abandoned_drafts(folder: Path) -> None:
    """Tidy up after a kill. A fresh draft may be another copy's work in progress."""
    with suppress(OSError):
        for draft in folder.glob(".*.draft"):
            if time.time() - draft.stat().st_mtime > ABANDONED_AFTER_SECONDS:
                draft.unlink()


def stamp_of(path: Path | os.DirEntry[str]) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def json_bytes(document: Mapping[str, object]) -> bytes:
    """JSON with a line for each field and each hand. `json.dumps` would give each card a line of its own."""
    lines = []
    for name, value in document.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            text = "[\n  " + ",\n  ".join(map(_encode, value)) + "\n ]"
        else:
            text = _encode(value)
        lines.append(f" {_encode(name)}: {text}")
    # Half of a surrogate pair has no UTF-8, and this writes it as JSON's own escape.
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode("utf-8", "backslashreplace")


_encode = json.JSONEncoder(ensure_ascii=False).encode

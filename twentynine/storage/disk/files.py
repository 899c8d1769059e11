"""Writing files so that a kill or a power cut leaves the old one or the new one, whole."""

import json
import os
import secrets
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

Stamp = tuple[int, int]
"""A file's time of change and its size. We take a file to be unchanged if both are."""

# Windows will not replace a file while a virus scanner or another copy of the game is reading it.
# These pauses are short enough for a frame. BackgroundStore waits out anything longer.
RETRY_PAUSES = (0.002, 0.008) if sys.platform == "win32" else ()
ABANDONED_AFTER_SECONDS = 3600


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.draft")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        move(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    for pause in RETRY_PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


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

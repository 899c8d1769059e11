"""Where the player's files live, and the error log."""

import os
import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from twentynine import __version__

MAX_LOG_BYTES = 1_000_000


def home_folder() -> Path:
    chosen = os.environ.get("TWENTYNINE_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("TwentyNine", appauthor=False)


def error_log_path(home: Path | None = None) -> Path:
    return (home or home_folder()) / "errors.log"


def log_error(error: BaseException, home: Path | None = None) -> Path | None:
    """Log a traceback, in the temporary folder if need be. Returns the log, or None if none could be kept."""
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    heading = f"{now}  Twenty-Nine {__version__}, Python {platform.python_version()}, {platform.platform()}"
    text = f"{heading}\n{''.join(traceback.format_exception(error))}\n"
    try:
        return _append(error_log_path(home), text)
    except OSError:
        pass
    try:
        descriptor, name = tempfile.mkstemp(prefix="twentynine-errors-", suffix=".log")
        os.close(descriptor)
        return _append(Path(name), text)
    except OSError:
        return None


def _append(log: Path, text: str) -> Path:
    log.parent.mkdir(parents=True, exist_ok=True)
    if log.exists() and log.stat().st_size > MAX_LOG_BYTES:
        log.replace(log.with_suffix(".old.log"))
    with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(text)
    return log

"""Where the player's files live, and the error log."""

import logging
import os
import platform
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from platformdirs import user_data_path

from twentynine import __version__

MAX_LOG_BYTES = 1_000_000


def home_folder() -> Path:
    chosen = os.environ.get("TWENTYNINE_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("TwentyNine", appauthor=False)


def error_log_path(home: Path | None = None) -> Path:
    return (home or home_folder()) / "errors.log"


def start_error_log() -> Path:
    """Sends the errors of the "twentynine" logger to the error log, from any thread. Returns its path."""
    logging.getLogger("twentynine").handlers = [_ErrorLog(logging.ERROR)]
    return error_log_path()


def log_error(error: BaseException, home: Path | None = None) -> Path | None:
    """Logs a traceback, and returns the file that took it. That is None if nothing could be written."""
    exc_info = type(error), error, error.__traceback__
    return _log(logging.makeLogRecord({"msg": "Unexpected error", "exc_info": exc_info}), home)


class _ErrorLog(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _log(record, None)


def _log(record: logging.LogRecord, home: Path | None) -> Path | None:
    with suppress(OSError):
        return _append(record, error_log_path(home))
    with suppress(OSError):
        return _append(record, error_log_path(Path(tempfile.mkdtemp(prefix="twentynine-"))))
    return None


def _append(record: logging.LogRecord, log: Path) -> Path:
    """The file is open only for this record, since Windows cannot rotate one that another copy has open."""
    from logging.handlers import RotatingFileHandler  # The first frame need not wait for it.

    log.parent.mkdir(parents=True, exist_ok=True)
    versions = f"Twenty-Nine {__version__}, Python {platform.python_version()}, {platform.platform()}"
    file = RotatingFileHandler(log, "a", MAX_LOG_BYTES, 1, "utf-8", errors="backslashreplace")
    file.namer = lambda _numbered: str(log.with_suffix(".old.log"))
    file.formatter = logging.Formatter(f"%(asctime)s  {versions}\n%(message)s")
    with closing(file):
        file.handle(record)
    return log

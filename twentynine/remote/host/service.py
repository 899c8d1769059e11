"""A server as a program of its own: many tables, until the system or Ctrl+C stops it."""

import asyncio
import errno
import logging
import signal
import socket
import ssl
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from twentynine.remote.host.limits import Limits
from twentynine.remote.host.saved import Shelf
from twentynine.remote.host.server import Server
from twentynine.remote.host.tables import Tables
from twentynine.remote.host.workers import Workers
from twentynine.storage import home_folder
from twentynine.storage.disk.locks import Busy, locked

SAVING_THREADS = 16
OPEN_FILES = 16384  # 500 full tables need 2,000, and many systems allow only 1,024 at first.


class CannotServe(Exception):
    """The message says why, and what to try."""


def load_certificate(certificate: Path, key: Path) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        for path in (certificate, key):
            path.open("rb").close()  # The library's own error would not name the file.
        context.load_cert_chain(certificate, key, password="")
    except ssl.SSLError:
        raise CannotServe(
            f"{certificate} and {key} are not a PEM certificate and its own key, with no password"
        ) from None
    except OSError as error:
        raise CannotServe(f"cannot read {error.filename}: {error.strerror}") from None
    return context


def serve_until_stopped(
    host: str, port: int, tls: ssl.SSLContext | None, is_behind_proxy: bool, announce: Callable[[str], object]
) -> None:
    """`announce` is given the URL once guests can come. Raises CannotServe."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    _allow_many_connections()
    shelf = Shelf(home_folder(), "tables")
    tables = Tables(shelf, Workers().player_for, Limits())
    server = Server(tables, Limits(), is_behind_proxy)
    if asyncio.run(_serve(server, tables, shelf, host, port, tls, announce)) == signal.SIGINT:
        raise KeyboardInterrupt


async def _serve(
    server: Server,
    tables: Tables,
    shelf: Shelf,
    host: str,
    port: int,
    tls: ssl.SSLContext | None,
    announce: Callable[[str], object],
) -> signal.Signals:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(SAVING_THREADS, "table"))
    signals = _catch_signals()
    async with AsyncExitStack() as stack:
        # The lock is taken after the port, whose message is the likelier help, but is given up last.
        lock = await stack.enter_async_context(AsyncExitStack())
        try:
            address, port = await stack.enter_async_context(server.listening(host, port, tls))
        except (OSError, UnicodeError) as error:
            raise CannotServe(f"cannot listen on {host}:{port}: {_explain(error)}") from None
        try:
            shelf.path.mkdir(0o700, parents=True, exist_ok=True)
            lock.enter_context(locked(shelf.path / "server.lock"))
        except Busy:
            raise CannotServe(
                f"another server is using {shelf.path}: give this one its own TWENTYNINE_HOME"
            ) from None
        except OSError as error:
            raise CannotServe(f"cannot save tables in {shelf.path}: {error.strerror}") from None
        tables.restore(shelf.listings())
        announce(f"{'wss' if tls else 'ws'}://{f'[{address}]' if ':' in address else address}:{port}")
        caught = await signals.get()
        logging.disable()  # An AI player that is stopped in mid-thought has not failed.
    return caught


def _catch_signals() -> asyncio.Queue[signal.Signals]:
    """A KeyboardInterrupt could strike in the middle of anything, and leave the server unable to stop."""
    loop, signals = asyncio.get_running_loop(), asyncio.Queue[signal.Signals]()
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(signals.put_nowait, signal.SIGINT))
    else:
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, signals.put_nowait, number)
    return signals


def _explain(error: OSError | UnicodeError) -> str:
    if isinstance(error, socket.gaierror | UnicodeError):
        return "that is not an address"
    if error.errno == errno.EADDRINUSE:
        return "the port is in use; stop the program that has it, or choose another with --port"
    return error.strerror or "this computer does not have that address"


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))

"""A server as a program of its own: many tables, until the system or Ctrl+C stops it."""

import asyncio
import errno
import logging
import signal
import socket
import ssl
import sys
from asyncio import sslproto
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path

from twentynine.remote.host.door import site
from twentynine.remote.host.door.admission import Door, origin_of
from twentynine.remote.host.door.certificate import Certificate, load_certificate, own_certificate
from twentynine.remote.host.garbage import keep_collecting
from twentynine.remote.host.limits import Limits
from twentynine.remote.host.saved import Shelf
from twentynine.remote.host.server import Server
from twentynine.remote.host.tables import Tables
from twentynine.remote.host.workers import Workers
from twentynine.remote.protocol.vocabulary import MAX_REQUEST_BYTES
from twentynine.storage import home_folder
from twentynine.storage.disk.folder import Folder
from twentynine.storage.disk.locks import Busy, locked

SAVING_THREADS = 16
OPEN_FILES = 16384  # 500 full tables need 2,000, and many systems allow only 1,024 at first.

log = logging.getLogger(__name__)


class CannotServe(Exception):
    """The message says why, and what to try."""


@dataclass(frozen=True, slots=True)
class Options:
    host: str
    port: int
    chain_and_key: tuple[Path, Path] | None = None
    is_behind_proxy: bool = False
    allows_plain: bool = False
    public_urls: tuple[str, ...] = ()


def serve_until_stopped(options: Options, say: Callable[[str], object]) -> None:
    """`say` is given the first lines of output once guests can come. Raises CannotServe."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    _allow_many_connections()
    # asyncio gives each TLS connection a buffer of 256 KB, and our largest message is 16 KB.
    sslproto.SSLProtocol.max_size = MAX_REQUEST_BYTES
    door, shelf = _door(options), Shelf(home_folder(), "tables")
    tables = Tables(shelf, Workers().player_for, Limits())
    site.preload()
    # Windows' default loop stops listening for good if one caller hangs up before it is accepted.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        if runner.run(_serve(tables, shelf, options, door, say)) == signal.SIGINT:
            raise KeyboardInterrupt


def _door(options: Options) -> Door:
    door = Door(_certificate(options), options.is_behind_proxy, options.allows_plain, opens_tables=True)
    door.origins = tuple(map(origin_of, options.public_urls))
    door.names += (options.host.lower(),)
    return door


def _certificate(options: Options) -> Certificate:
    if options.chain_and_key is None:
        folder = Folder(home_folder())
        try:
            return own_certificate(folder)
        except OSError as error:
            raise CannotServe(f"cannot save a certificate in {folder.home}: {error.strerror}") from None
        finally:
            for notice in folder.notices.take():
                log.error("The certificate was damaged, so guests will need new invitations: %s", notice.path)
    chain, key = options.chain_and_key
    try:
        return load_certificate(chain, key)
    except ssl.SSLError:
        raise CannotServe(
            f"{chain} and {key} are not a PEM certificate and its own key, with no password"
        ) from None
    except OSError as error:
        raise CannotServe(f"cannot read {error.filename}: {error.strerror}") from None


async def _serve(
    tables: Tables, shelf: Shelf, options: Options, door: Door, say: Callable[[str], object]
) -> signal.Signals:
    host, port, server = options.host, options.port, Server(tables, Limits())
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(SAVING_THREADS, "table"))
    signals = _catch_signals()
    async with AsyncExitStack() as stack:
        # The lock is taken after the port, whose message is the likelier help, but is given up last.
        lock = await stack.enter_async_context(AsyncExitStack())
        try:
            address, port = await stack.enter_async_context(server.listening(host, port, door))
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
        stack.callback(asyncio.create_task(keep_collecting()).cancel)
        scheme = "ws" if options.chain_and_key is None else "wss"
        say(f"listening on {scheme}://{f'[{address}]' if ':' in address else address}:{port}")
        if door.certificate and scheme == "ws" and not ip_address(address).is_loopback:
            say(f"other computers use TLS, with the fingerprint {door.certificate.fingerprint}")
        caught = await signals.get()
        logging.disable()  # An AI player that is stopped in mid-thought has not failed.
    return caught


def _catch_signals() -> asyncio.Queue[signal.Signals]:
    """A KeyboardInterrupt could strike in the middle of anything, and leave the server unable to stop."""
    loop, signals = asyncio.get_running_loop(), asyncio.Queue[signal.Signals]()
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(signals.put_nowait, signal.SIGINT))

        def stir() -> None:
            """Ctrl+C does not wake this loop, and the handler runs only when something does."""
            loop.call_later(0.25, stir)

        stir()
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

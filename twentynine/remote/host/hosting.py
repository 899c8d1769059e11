"""Hosting in the game: a server with one table, inside the game. The host's own window is a guest of it."""

import asyncio
import errno
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path

from twentynine.presenter.company.facts import Terms
from twentynine.remote import discovery
from twentynine.remote.guest.troubles import Trouble
from twentynine.remote.host import seating
from twentynine.remote.host.limits import Limits
from twentynine.remote.host.saved import Listing, SavedTable, Shelf
from twentynine.remote.host.server import Server
from twentynine.remote.host.tables import Tables
from twentynine.remote.loop_thread import Background
from twentynine.remote.protocol.invitations import new_code
from twentynine.session.solo import LazyPlayer

EVERY_ADDRESS = "0.0.0.0"
PORT_TAKEN = (errno.EADDRINUSE, errno.EACCES)  # Windows gives the second for a port that it has reserved.


def hosted_tables(home: Path) -> Shelf:
    return Shelf(home, "friends/hosted")


def open_table(home: Path, name: str, terms: Terms) -> SavedTable:
    """Saves a new table, with that person in it. Raises OSError."""
    saved = seating.opened(new_code(), "127.0.0.1", name, terms)
    hosted_tables(home).file(saved.code).save(saved)
    return saved


class Hosting:
    """Serves a saved table until `close`. Another thread sets `port` or `trouble`, and then calls `wake`."""

    address = EVERY_ADDRESS
    """On any other address the table is not announced."""

    def __init__(self, home: Path, code: str, name: str, port: int, wake: Callable[[], object]) -> None:
        self.port: int | None = None
        self.trouble: Trouble | None = None
        self._wake = wake
        self._background = Background("host", lambda: self._serve(hosted_tables(home), code, name, port))
        self._background.start()

    def close(self, patience: float = 0) -> None:
        self._background.stop(patience)

    async def _serve(self, shelf: Shelf, code: str, name: str, port: int) -> None:
        limits = Limits(tables=0, idle_seconds=float("inf"))
        tables = Tables(shelf, LazyPlayer, limits)
        tables.restore([Listing(code, "127.0.0.1", False, time.time())])
        server = Server(tables, limits)
        async with AsyncExitStack() as announcing, AsyncExitStack() as listening:
            try:
                _, self.port = await listening.enter_async_context(server.listening(self.address, port))
            except OSError as error:
                self.trouble = Trouble.PORT_IN_USE if error.errno in PORT_TAKEN else Trouble.CANNOT_HOST
                return
            finally:
                self._wake()
            if self.address == EVERY_ADDRESS:
                await announcing.enter_async_context(discovery.announced(name, self.port))
            await asyncio.Future()

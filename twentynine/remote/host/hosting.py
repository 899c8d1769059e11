"""Hosting in the game: a server with one table, inside the game. The host's own window is a guest of it."""

import asyncio
import errno
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, ExitStack, closing
from dataclasses import replace
from pathlib import Path

from twentynine.presenter.company.facts import Terms
from twentynine.remote import discovery
from twentynine.remote.guest.troubles import Trouble
from twentynine.remote.host.door.admission import Door
from twentynine.remote.host.door.certificate import own_certificate
from twentynine.remote.host.door.tunnel import Tunnel
from twentynine.remote.host.limits import Limits
from twentynine.remote.host.referee import seating
from twentynine.remote.host.saved import Listing, Shelf
from twentynine.remote.host.server import Server
from twentynine.remote.host.tables import Tables
from twentynine.remote.host.workers import Workers
from twentynine.remote.loop_thread import Background
from twentynine.remote.protocol.invitations import new_code
from twentynine.remote.protocol.vocabulary import EVERY_ADDRESS, LOOPBACK
from twentynine.storage.disk.folder import Folder

PORT_TAKEN = (errno.EADDRINUSE, errno.EACCES)  # Windows gives the second for a port that it has reserved.


def hosted_tables(home: Path) -> Shelf:
    return Shelf(home, "friends/hosted")


def open_table(home: Path, name: str, terms: Terms) -> tuple[str, str]:
    """Saves a new table, with that person in it, and gives its code and their token. Raises OSError."""
    saved, token = seating.opened(new_code(), "127.0.0.1", name, terms)
    hosted_tables(home).file(saved.code).save(replace(saved, keeper=saved.people[saved.opener].key))
    return saved.code, token


def _tables_to_serve(shelf: Shelf, code: str) -> list[Listing]:
    """The finished tables are served too, for guests who were away when they ended."""
    others = [listing for listing in shelf.listings() if listing.has_unseen_ending and listing.is_finished]
    return [*others, Listing(code, "127.0.0.1", False, time.time())]


class Hosting:
    """Serves a saved table until `close`. Another thread sets `port` or `trouble`, and then calls `wake`."""

    address = EVERY_ADDRESS
    """On any other address the table is not announced."""

    def __init__(
        self,
        home: Path,
        code: str,
        name: str,
        port: int,
        wake: Callable[[], object],
        has_phones: bool = False,
    ) -> None:
        self.port: int | None = None
        self.fingerprint: str | None = None
        self.trouble: Trouble | None = None
        self.tunnel: Tunnel | None = None
        self.has_had_a_visitor = False  # A device on the local network has fetched the page.
        self._home, self._wake = home, wake
        self._door = Door(None, is_open_to_phones=has_phones, on_visit=self._note_visitor)
        self._wants_tunnel, self._tunnel_changed = False, asyncio.Event()
        self._background = Background("host", lambda: self._serve(hosted_tables(home), code, name, port))
        self._background.start()

    @property
    def has_phones(self) -> bool:
        return self._door.is_open_to_phones

    def invite_phones(self) -> None:
        """Lets in plain HTTP from private addresses, for as long as the table is open."""
        self._door.is_open_to_phones = True

    def set_tunnel(self, is_wanted: bool) -> None:
        """Ends the present tunnel, and starts another if one is wanted."""
        self._wants_tunnel = is_wanted
        self._background.call(self._tunnel_changed.set)

    def close(self, patience: float = 0) -> None:
        self._background.stop(patience)

    def _note_visitor(self) -> None:
        self.has_had_a_visitor = True
        self._wake()

    async def _keep_tunnel(self, server: Server) -> None:
        while True:
            self._tunnel_changed.clear()
            async with AsyncExitStack() as stack:
                self.tunnel = await self._open_tunnel(server, stack) if self._wants_tunnel else None
                self._wake()
                await self._tunnel_changed.wait()

    async def _open_tunnel(self, server: Server, stack: AsyncExitStack) -> Tunnel:
        """It has a port of its own, so that nothing that comes through it passes for this computer."""
        door = Door(None, is_behind_proxy=True, names=())

        def take_news() -> None:
            door.origins = (tunnel.url,) if tunnel.url else ()
            self._wake()

        # The tunnel is closed last, so that it still carries the goodbye.
        ending = stack.enter_context(ExitStack())
        _, port = await stack.enter_async_context(server.also_listening(LOOPBACK, 0, door))
        tunnel = Tunnel(port, lambda: self._background.call(take_news))
        return ending.enter_context(closing(tunnel))

    async def _serve(self, shelf: Shelf, code: str, name: str, port: int) -> None:
        try:
            self._door.certificate = own_certificate(Folder(self._home))
        except OSError:
            self.trouble = Trouble.NOT_SAVED
            self._wake()
            return
        self.fingerprint = self._door.certificate.fingerprint
        limits = Limits(tables=0, idle_seconds=float("inf"))
        workers = Workers()
        tables = Tables(shelf, workers.player_for, limits)
        tables.restore(_tables_to_serve(shelf, code))
        server = Server(tables, limits)
        async with AsyncExitStack() as announcing, AsyncExitStack() as listening:
            announcing.callback(workers.close)
            try:
                _, self.port = await listening.enter_async_context(
                    server.listening(self.address, port, self._door)
                )
            except OSError as error:
                self.trouble = Trouble.PORT_IN_USE if error.errno in PORT_TAKEN else Trouble.CANNOT_HOST
                return
            finally:
                self._wake()
            if self.address == EVERY_ADDRESS:
                await announcing.enter_async_context(discovery.announced(name, self.port))
            await self._keep_tunnel(server)

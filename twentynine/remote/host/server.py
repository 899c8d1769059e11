"""The host's front door: it lets guests in, and hands their requests to the tables."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from socket import SO_REUSEADDR, SOL_SOCKET
from socket import socket as Socket
from typing import cast

from websockets import ConnectionClosed, Request, Response
from websockets.asyncio.server import ServerConnection, serve

from twentynine.remote.host.door.admission import Door
from twentynine.remote.host.door.port import GuestSocket, Port
from twentynine.remote.host.limits import Allowance, Limits
from twentynine.remote.host.link import MOST_UNREAD_BYTES, GuestLink
from twentynine.remote.host.tables import Tables
from twentynine.remote.protocol import vocabulary
from twentynine.remote.protocol.requests import Create, Join, read_request
from twentynine.remote.protocol.vocabulary import EVERY_ADDRESS, LOOPBACK, Reason, Refusal

BACKLOG = 2048  # After a restart, every guest knocks at once.
NEEDS_TLS = "this host takes only encrypted connections from other computers: update your game, or use TLS"

log = logging.getLogger(__name__)
# The library logs every stranger who knocks without a handshake, which would bury our own errors.
library_log = logging.getLogger(f"{__name__}.websockets")
library_log.disabled = True


class Server:
    def __init__(self, tables: Tables, limits: Limits) -> None:
        self._tables, self._limits = tables, limits

    @asynccontextmanager
    async def listening(self, host: str, port: int, door: Door) -> AsyncIterator[tuple[str, int]]:
        """Gives the address and the port that it listens on. Raises OSError if it cannot listen."""
        _check_nobody_shares(host, port)
        async with self.also_listening(host, port, door) as place:
            tidying = asyncio.create_task(self._tables.keep_tidy())
            try:
                yield place
            finally:
                tidying.cancel()
                self._tables.close()

    @asynccontextmanager
    async def also_listening(self, host: str, port: int, door: Door) -> AsyncIterator[tuple[str, int]]:
        """Another way in to the same tables, which carry on when it closes."""
        meeting = Port(door, self._limits)

        def say_where(socket: ServerConnection, request: Request, response: Response) -> None:
            if cast(GuestSocket, socket).arrival.is_local:
                response.headers[vocabulary.LISTENING_HEADER] = host

        async with serve(
            self._attend,
            host,
            port,
            create_connection=cast(type[ServerConnection], meeting.meet),
            process_response=say_where,
            backlog=BACKLOG,
            compression=None,
            server_header=None,
            max_size=vocabulary.MAX_REQUEST_BYTES,
            # Past this the library waits to send even a ping, and so never finds a deaf guest silent.
            write_limit=2 * MOST_UNREAD_BYTES,
            open_timeout=self._limits.silence_seconds,
            ping_interval=vocabulary.PING_SECONDS,
            ping_timeout=vocabulary.SILENT_PEER_SECONDS,
            close_timeout=vocabulary.CLOSING_SECONDS,
            logger=library_log,
        ) as listener:
            with closing(meeting):
                yield listener.sockets[0].getsockname()[:2]

    async def _attend(self, socket: ServerConnection) -> None:
        assert isinstance(socket, GuestSocket)
        link, limits = GuestLink(socket), self._limits
        messages = Allowance(limits.messages_a_second, 1)
        deadline = asyncio.get_running_loop().time() + limits.silence_seconds
        try:
            while True:
                async with asyncio.timeout_at(None if self._tables.has_let_in(link) else deadline):
                    # Or one guest's flood would be read to its end before anyone else's.
                    await asyncio.sleep(0)
                    frame = await socket.recv()
                if socket.arrival.is_shut_out:
                    link.refuse(Refusal(Reason.OLD_PROTOCOL, NEEDS_TLS))
                    return
                try:
                    if messages.is_spent:
                        raise Refusal(
                            Reason.TOO_FAST, f"the limit is {limits.messages_a_second} messages a second"
                        )
                    messages.spend()
                    request = read_request(frame)
                    if isinstance(request, Create | Join):
                        deadline = asyncio.get_running_loop().time() + limits.silence_seconds
                    await self._tables.receive(link, request)
                except Refusal as refusal:
                    self._tables.refuse(link, refusal)
        except (ConnectionClosed, TimeoutError):
            pass
        except Exception:
            log.exception("A guest's connection met an unexpected error")
        finally:
            await self._tables.part(link)


def _check_nobody_shares(host: str, port: int) -> None:
    """Windows and macOS let one program have a port on loopback while another has it on every address."""
    if sys.platform != "linux" and port and host in (EVERY_ADDRESS, LOOPBACK):
        with Socket() as probe:
            if sys.platform != "win32":  # Or a connection that closed a moment ago would count.
                probe.setsockopt(SOL_SOCKET, SO_REUSEADDR, True)
            probe.bind((LOOPBACK if host == EVERY_ADDRESS else EVERY_ADDRESS, port))

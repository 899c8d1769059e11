"""The host's front door: it lets guests in, and hands their requests to the tables."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ssl import SSLContext

from websockets import ConnectionClosed
from websockets.asyncio.server import ServerConnection, serve

from twentynine.remote.host.limits import Allowance, Limits
from twentynine.remote.host.link import GuestLink
from twentynine.remote.host.tables import Tables
from twentynine.remote.protocol import vocabulary
from twentynine.remote.protocol.requests import Create, Join, read_request
from twentynine.remote.protocol.vocabulary import Reason, Refusal

BACKLOG = 2048  # After a restart, every guest knocks at once.

log = logging.getLogger(__name__)
# The library logs every stranger who knocks without a handshake, which would bury our own errors.
library_log = logging.getLogger(f"{__name__}.websockets")
library_log.disabled = True


class Server:
    def __init__(self, tables: Tables, limits: Limits, is_behind_proxy: bool = False) -> None:
        self._tables, self._limits, self._is_behind_proxy = tables, limits, is_behind_proxy

    @asynccontextmanager
    async def listening(
        self, host: str, port: int, tls: SSLContext | None = None
    ) -> AsyncIterator[tuple[str, int]]:
        """Gives the address and the port that it listens on. Raises OSError if it cannot listen."""
        async with serve(
            self._attend,
            host,
            port,
            ssl=tls,
            backlog=BACKLOG,
            origins=[None],
            compression=None,
            server_header=None,
            max_size=vocabulary.MAX_REQUEST_BYTES,
            open_timeout=self._limits.silence_seconds,
            ping_interval=vocabulary.PING_SECONDS,
            ping_timeout=vocabulary.SILENT_PEER_SECONDS,
            close_timeout=vocabulary.CLOSING_SECONDS,
            logger=library_log,
        ) as listener:
            tidying = asyncio.create_task(self._tables.keep_tidy())
            try:
                yield listener.sockets[0].getsockname()[:2]
            finally:
                tidying.cancel()
                self._tables.close()

    async def _attend(self, socket: ServerConnection) -> None:
        link, limits = GuestLink(socket, self._is_behind_proxy), self._limits
        messages = Allowance(limits.messages_a_second, 1)
        deadline = asyncio.get_running_loop().time() + limits.silence_seconds
        try:
            while True:
                async with asyncio.timeout_at(None if self._tables.has_let_in(link) else deadline):
                    # Or one guest's flood would be read to its end before anyone else's.
                    await asyncio.sleep(0)
                    frame = await socket.recv()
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
                    link.refuse(refusal)
        except (ConnectionClosed, TimeoutError):
            pass
        except Exception:
            log.exception("A guest's connection met an unexpected error")
        finally:
            await self._tables.part(link)

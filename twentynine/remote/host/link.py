"""The host's end of one guest's connection."""

import asyncio

from websockets.asyncio.server import broadcast

from twentynine.remote.host.door.port import GuestSocket
from twentynine.remote.protocol.vocabulary import Refusal, encode

MOST_UNREAD_BYTES = 4 * 1024 * 1024
SELDOM_SECONDS = 10


class GuestLink:
    def __init__(self, socket: GuestSocket) -> None:
        self._socket = socket
        self._closing: asyncio.Task[None] | None = None
        self.address = socket.arrival.address
        self.is_local = socket.arrival.is_local  # The limit on one address's tables spares it.

    def send(self, message: str) -> None:
        """Never waits, so a guest that has stopped reading holds nobody up. In the end it is cut off."""
        broadcast([self._socket], message)
        if self._socket.transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
            self._socket.transport.abort()

    def refuse(self, refusal: Refusal) -> None:
        self.send(encode("error", reason=refusal.reason, message=str(refusal)))

    def ping_seldom(self) -> None:
        """For a phone, whose absence is not shown for half a minute anyway. It spares its battery too."""
        self._socket.ping_interval = SELDOM_SECONDS

    def hang_up(self) -> None:
        self._closing = asyncio.create_task(self._socket.close())

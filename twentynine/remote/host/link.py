"""The host's end of one guest's connection."""

import asyncio
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection, broadcast

from twentynine.remote.protocol.vocabulary import Refusal, encode

MOST_UNREAD_BYTES = 4 * 1024 * 1024


class GuestLink:
    def __init__(self, socket: ServerConnection, is_behind_proxy: bool) -> None:
        self._socket = socket
        self._closing: asyncio.Task[None] | None = None
        assert socket.request is not None
        forwarded = ",".join(socket.request.headers.get_all("X-Forwarded-For")) if is_behind_proxy else ""
        self.address = _counted_as(forwarded.rpartition(",")[2].strip() or socket.remote_address[0])
        self.is_local = _is_loopback(self.address)  # The limit on one address's tables spares it.

    def send(self, message: str) -> None:
        """Never waits, so a guest that has stopped reading holds nobody up. In the end it is cut off."""
        broadcast([self._socket], message)
        if self._socket.transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
            self._socket.transport.abort()

    def refuse(self, refusal: Refusal) -> None:
        self.send(encode("error", reason=refusal.reason, message=str(refusal)))

    def hang_up(self) -> None:
        self._closing = asyncio.create_task(self._socket.close())


def _is_loopback(address: str) -> bool:
    with suppress(ValueError):
        return ip_address(address).is_loopback
    return False


def _counted_as(written: str) -> str:
    """The address that the limits go by. With IPv6, one household has a whole /64."""
    try:
        has_port = written.startswith("[") or written.count(":") == 1  # Some proxies add it.
        address = ip_address(urlsplit(f"//{written}").hostname or "" if has_port else written)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address) and not address.is_loopback:
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)

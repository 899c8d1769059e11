"""One port for three things: TLS, plain WebSockets, and the page's HTTP.

websockets can neither mix TLS with plain callers nor keep an HTTP connection open. So each caller is met
here first, and is handed to the library when it asks for a WebSocket.
"""

import asyncio
import socket
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from typing import Any, cast

from websockets import Headers, Request, Response, WebSocketException
from websockets.asyncio.server import ServerConnection
from websockets.streams import StreamReader

from twentynine.remote.host.door import site
from twentynine.remote.host.door.admission import Arrival, Door, Ends, counted_as, origin_of
from twentynine.remote.host.limits import Allowance, Limits
from twentynine.remote.protocol.vocabulary import CLOSING_SECONDS

TLS_HANDSHAKE = b"\x16"  # No HTTP request begins with this byte.
MOST_HEAD_BYTES = 16 * 1024
MOST_UNREAD_BYTES = 1024 * 1024
# On Windows the loop fails outright if it has to watch more than 512 sockets.
MOST_CONNECTIONS = 480 if sys.platform == "win32" else 16000


class GuestSocket(ServerConnection):
    arrival: Arrival


class Port:
    def __init__(self, door: Door, limits: Limits) -> None:
        self.door, self.limits = door, limits
        self._visits: set[asyncio.Task[None]] = set()
        self._callers: set[_Caller] = set()
        self._connections: Counter[str] = Counter()
        self._requests: dict[str, Allowance] = {}
        self._forgetting: asyncio.TimerHandle | None = None
        self._is_closed = False

    def meet(self, *arguments: Any, **options: Any) -> asyncio.Protocol:
        """The library's `create_connection`."""
        return _Detacher(lambda raw: self._take(raw, GuestSocket(*arguments, **options)))

    def close(self) -> None:
        """Ends all that are not WebSockets yet. The library says goodbye to the others."""
        self._is_closed = True
        for caller in self._callers:
            caller.abort()

    def is_too_fast(self, arrival: Arrival) -> bool:
        if arrival.is_local:
            return False
        if self._forgetting is None:
            self._forgetting = asyncio.get_running_loop().call_later(60, self._forget_the_quiet)
        requests = self._requests.setdefault(arrival.address, Allowance(self.limits.requests_a_minute, 60))
        if requests.is_spent:
            return True
        requests.spend()
        return False

    def _forget_the_quiet(self) -> None:
        self._requests = {address: made for address, made in self._requests.items() if made.used}
        self._forgetting = None

    def _take(self, raw: socket.socket, connection: GuestSocket) -> None:
        visit = asyncio.create_task(self._attend(raw, connection))
        self._visits.add(visit)
        visit.add_done_callback(self._visits.discard)

    async def _attend(self, raw: socket.socket, connection: GuestSocket) -> None:
        """Lasts as long as the connection does."""
        with raw, suppress(OSError):
            ends = Ends(raw.getpeername()[0], raw.getsockname()[0])
            address = counted_as(ends.peer)
            is_spared = self.door.is_behind_proxy or self.door.arrival(ends, Headers()).is_local
            is_greedy = self._connections[address] >= self.limits.connections_from_one_address
            if len(self._visits) > MOST_CONNECTIONS or (is_greedy and not is_spared):
                return
            self._connections[address] += 1
            try:
                await self._converse(raw, ends, connection)
            finally:
                self._connections[address] -= 1
                if not self._connections[address]:
                    del self._connections[address]

    async def _converse(self, raw: socket.socket, ends: Ends, connection: GuestSocket) -> None:
        patience, certificate = self.limits.silence_seconds, self.door.certificate
        async with asyncio.timeout(patience):
            first = await _first_byte(raw)
        tls: dict[str, Any] = {}
        if first == TLS_HANDSHAKE and certificate is not None:
            tls = {"ssl_handshake_timeout": patience, "ssl_shutdown_timeout": CLOSING_SECONDS}
            tls["ssl"], ends = certificate.context, replace(ends, is_encrypted=True)
        caller = _Caller(self, ends, connection)
        transport, _ = await asyncio.get_running_loop().connect_accepted_socket(lambda: caller, raw, **tls)
        self._callers.add(caller)
        try:
            if not self._is_closed and await caller.became_socket:
                await connection.wait_closed()
        finally:
            self._callers.discard(caller)
            transport.abort()


class _Detacher(asyncio.Protocol):
    """Takes a new connection from the loop before anything is read, since TLS must have every byte."""

    def __init__(self, take: Callable[[socket.socket], None]) -> None:
        self._take = take

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        with suppress(OSError):
            self._take(transport.get_extra_info("socket").dup())
        cast(asyncio.Transport, transport).abort()


async def _first_byte(raw: socket.socket) -> bytes:
    """It is left there to be read again."""
    loop, is_readable = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(raw, is_readable.set)
    try:
        await is_readable.wait()
    finally:
        loop.remove_reader(raw)
    return raw.recv(1, socket.MSG_PEEK)


class _Caller(asyncio.Protocol):
    """Answers HTTP requests, until one of them is for a WebSocket."""

    def __init__(self, port: Port, ends: Ends, connection: GuestSocket) -> None:
        self._port, self._ends, self._connection = port, ends, connection
        self._loop, self._unread, self._is_done = asyncio.get_running_loop(), b"", False
        self.became_socket: asyncio.Future[bool] = self._loop.create_future()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(2 * MOST_UNREAD_BYTES)  # We hang up sooner than pause.
        self._deadline = self._loop.call_later(self._port.limits.silence_seconds, self.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._end(became_socket=False)

    def abort(self) -> None:
        """Does nothing once the library has the connection."""
        self._end(became_socket=False)

    def data_received(self, data: bytes) -> None:
        if self._is_done:
            return
        self._unread += data
        while not self._is_done:
            head, blank_line, rest = self._unread.partition(b"\r\n\r\n")
            if len(head) > MOST_HEAD_BYTES:
                self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "The limit is 16 KB.")
            elif not blank_line:
                return
            elif (request := _parsed(head + blank_line)) is None:
                self._refuse(HTTPStatus.BAD_REQUEST, "That is not an HTTP request without a body.")
            else:
                self._take(request)
                self._unread = rest

    def _take(self, request: Request) -> None:
        door, ends, headers = self._port.door, self._ends, request.headers
        arrival = door.arrival(ends, headers)
        wants_socket = "websocket" in ",".join(headers.get_all("Upgrade")).lower()
        if self._port.is_too_fast(arrival):
            self._send(request, site.notice(HTTPStatus.TOO_MANY_REQUESTS, request), is_last=True)
        elif not wants_socket:
            is_last = request.protocol != "HTTP/1.1" or "close" in headers.get_all("Connection")
            self._send(request, self._page(request, arrival), is_last or arrival.is_shut_out)
        # Only a browser sends an Origin, and only a browser can be misled about the host's name.
        elif "Origin" in headers and not (
            door.is_our_host(ends, headers) and door.is_our_origin(ends, headers)
        ):
            self._refuse(HTTPStatus.FORBIDDEN, "Only this host's own page may connect.")
        else:
            self._end(became_socket=True)
            self._connection.arrival = arrival
            self._transport.set_protocol(self._connection)
            self._connection.connection_made(self._transport)
            self._connection.data_received(self._unread)

    def _page(self, request: Request, arrival: Arrival) -> Response:
        door, ends = self._port.door, self._ends
        if arrival.is_shut_out:
            return site.notice(HTTPStatus.FORBIDDEN, request)
        # Behind a proxy whose name we were not told, the page would load and then find its socket refused.
        is_nameless = door.is_behind_proxy and not arrival.is_local and not door.origins
        if is_nameless or not door.is_our_host(ends, request.headers):
            return site.notice(HTTPStatus.MISDIRECTED_REQUEST, request)
        if site.is_index(request) and ends.peer != ends.own:
            door.on_visit()
        own = origin_of(f"{'https' if ends.is_encrypted else 'http'}://{request.headers['Host']}")
        return site.answer(request, (own, *door.origins), door.opens_tables)

    def _refuse(self, status: HTTPStatus, text: str) -> None:
        self._send(None, site.plain_text(status, text), is_last=True)

    def _send(self, request: Request | None, response: Response, is_last: bool) -> None:
        if is_last:
            response.headers["Connection"] = "close"
        if request is not None and request.method == "HEAD":
            response.body = b""
        self._transport.write(response.serialize())
        self._deadline.cancel()
        self._deadline = self._loop.call_later(self._port.limits.silence_seconds, self.abort)
        if self._transport.is_closing() or self._transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
            self.abort()
        elif is_last:
            self._is_done = True
            self._transport.close()

    def _end(self, became_socket: bool) -> None:
        self._is_done = True
        self._deadline.cancel()
        if not self.became_socket.done():
            self.became_socket.set_result(became_socket)


def _parsed(head: bytes) -> Request | None:
    reader = StreamReader()
    reader.feed_data(head)
    reader.feed_eof()
    try:
        next(Request.parse(reader.read_line))
    except StopIteration as parsed:
        return cast(Request, parsed.value)
    except (ValueError, EOFError, NotImplementedError, WebSocketException):
        pass
    return None

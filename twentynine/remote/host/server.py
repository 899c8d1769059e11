"""The host's front door: it lets guests in, keeps the limits, and takes each message to its table."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from operator import methodcaller
from ssl import SSLContext

from websockets import ConnectionClosed
from websockets.asyncio.server import ServerConnection, serve

from twentynine.ai.player import Player
from twentynine.records import RecordError
from twentynine.remote.host import seating
from twentynine.remote.host.limits import Allowance, Limits
from twentynine.remote.host.link import GuestLink, is_loopback
from twentynine.remote.host.referee import Table
from twentynine.remote.host.room import NoSuchTable, Room
from twentynine.remote.host.saved import Listing, Shelf
from twentynine.remote.protocol import vocabulary
from twentynine.remote.protocol.invitations import new_code, read_code
from twentynine.remote.protocol.requests import Create, Join, read_request
from twentynine.remote.protocol.vocabulary import Reason, Refusal

BACKLOG = 2048  # After a restart, every guest knocks at once.
TIDYING_SECONDS = 60

log = logging.getLogger(__name__)
# The library logs every stranger who knocks without a handshake, which would bury our own errors.
library_log = logging.getLogger(f"{__name__}.websockets")
library_log.disabled = True


class Server:
    def __init__(
        self, shelf: Shelf, player_for: Callable[[str], Player], limits: Limits, is_behind_proxy: bool = False
    ) -> None:
        self._shelf, self._player_for, self._limits = shelf, player_for, limits
        self._is_behind_proxy = is_behind_proxy
        self._rooms: dict[str, Room] = {}
        self._wrong_codes: dict[str, Allowance] = {}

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
            tidying = asyncio.create_task(self._keep_tidy())
            try:
                yield listener.sockets[0].getsockname()[:2]
            finally:
                tidying.cancel()
                for room in self._rooms.values():
                    room.close()

    def restore(self, listings: Iterable[Listing]) -> None:
        for listing in listings:
            self._rooms[listing.code] = Room(listing, self._shelf.file(listing.code), self._player_for)
        self._tidy()

    async def _attend(self, socket: ServerConnection) -> None:
        link, limits = GuestLink(socket, self._is_behind_proxy), self._limits
        messages, room = Allowance(limits.messages_a_second, 1), None
        deadline = asyncio.get_running_loop().time() + limits.silence_seconds
        try:
            while True:
                async with asyncio.timeout_at(None if room else deadline):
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
                    if not isinstance(request, Create | Join):
                        if room is None:
                            raise Refusal(Reason.BAD_MESSAGE, 'the first message must be "create" or "join"')
                        await room.run(methodcaller("handle", link, request))
                    elif room is not None:
                        raise Refusal(Reason.BAD_MESSAGE, "this connection has a seat already")
                    else:
                        deadline = asyncio.get_running_loop().time() + limits.silence_seconds
                        room = await (
                            self._create(link, request)
                            if isinstance(request, Create)
                            else self._join(link, request)
                        )
                except Refusal as refusal:
                    link.refuse(refusal)
        except (ConnectionClosed, TimeoutError):
            pass
        except Exception:
            log.exception("A guest's connection met an unexpected error")
        finally:
            if room is not None:
                with suppress(Refusal):
                    await room.run(methodcaller("drop", link))
                room.touch()
                self._step_out(room, link)

    async def _create(self, link: GuestLink, request: Create) -> Room:
        limits = self._limits
        if not is_loopback(link.address):
            own = [room for room in self._rooms.values() if room.listing.address == link.address]
            if not self._make_room(own, limits.tables_from_one_address):
                most = limits.tables_from_one_address
                raise Refusal(Reason.TOO_MANY_TABLES, f"one address may have at most {most} tables open")
        if not self._make_room(list(self._rooms.values()), limits.tables):
            raise Refusal(Reason.SERVER_FULL, f"this server is full: its limit of tables is {limits.tables}")
        while (code := new_code()) in self._rooms:
            pass
        saved = seating.opened(code, link.address, request.name, request.terms)
        listing = Listing(code, link.address, False, time.time())
        room = self._rooms[code] = Room(listing, self._shelf.file(code), self._player_for, saved)
        try:
            await self._step_in(room, link, methodcaller("come_back", link, saved.people[saved.opener].token))
        except Refusal:
            self._remove(room)
            raise
        return room

    async def _join(self, link: GuestLink, request: Join) -> Room:
        wrong_codes = self._wrong_codes.setdefault(
            link.address, Allowance(self._limits.wrong_codes_a_minute, 60)
        )
        too_many = Refusal(Reason.TOO_FAST, "too many wrong codes have come from this address: wait a minute")
        if wrong_codes.is_spent and request.token is None:
            raise too_many
        try:
            room = self._room_with(request.code)
            if request.token is None:
                await self._step_in(room, link, methodcaller("join", link, request.name))
            else:
                await self._step_in(room, link, methodcaller("come_back", link, request.token))
        except Refusal as refusal:
            if refusal.reason is not Reason.WRONG_CODE:
                raise
            if wrong_codes.is_spent:
                raise too_many from None
            wrong_codes.spend()
            # The answer to a wrong token must not show whether the code was right.
            raise NoSuchTable(has_token=request.token is not None) from None
        return room

    def _room_with(self, typed: str) -> Room:
        try:
            return self._rooms[read_code(typed)]
        except (RecordError, KeyError):
            raise NoSuchTable from None

    async def _step_in(self, room: Room, link: GuestLink, work: Callable[[Table], object]) -> None:
        room.links.add(link)
        try:
            await room.run(work)
        except Exception:
            self._step_out(room, link)
            raise
        room.touch()

    def _step_out(self, room: Room, link: GuestLink) -> None:
        room.links.discard(link)
        if room.is_gone and self._rooms.get(room.listing.code) is room:
            del self._rooms[room.listing.code]

    def _make_room(self, rooms: list[Room], most: int) -> bool:
        """Whether one more table fits. A finished one that everybody has left gives way to it."""
        if len(rooms) < most:
            return True
        finished = [room for room in rooms if room.listing.is_finished and not room.links]
        if len(rooms) == most and finished:
            self._remove(min(finished, key=lambda room: room.listing.last_used))
            return True
        return False

    def _remove(self, room: Room) -> None:
        room.remove()
        self._rooms.pop(room.listing.code, None)

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(min(TIDYING_SECONDS, self._limits.idle_seconds))
            self._tidy()

    def _tidy(self) -> None:
        self._wrong_codes = {address: tries for address, tries in self._wrong_codes.items() if tries.used}
        for room in list(self._rooms.values()):
            if not room.links and time.time() - room.listing.last_used > self._limits.idle_seconds:
                self._remove(room)

"""A host's tables: it opens them, keeps their limits, and takes each request to its room."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from operator import methodcaller

from twentynine.ai.player import Player
from twentynine.records import RecordError
from twentynine.remote.host import seating
from twentynine.remote.host.limits import Allowance, Limits
from twentynine.remote.host.link import GuestLink
from twentynine.remote.host.referee import Table
from twentynine.remote.host.room import NoSuchTable, Room
from twentynine.remote.host.saved import Listing, Shelf
from twentynine.remote.protocol.invitations import new_code, read_code
from twentynine.remote.protocol.requests import Create, Join, Request
from twentynine.remote.protocol.vocabulary import Reason, Refusal

TIDYING_SECONDS = 60


class Tables:
    def __init__(self, shelf: Shelf, player_for: Callable[[str], Player], limits: Limits) -> None:
        self._shelf, self._player_for, self._limits = shelf, player_for, limits
        self._rooms: dict[str, Room] = {}
        self._room_of: dict[GuestLink, Room] = {}
        self._wrong_codes: dict[str, Allowance] = {}

    def restore(self, listings: Iterable[Listing]) -> None:
        for listing in listings:
            self._rooms[listing.code] = Room(listing, self._shelf.file(listing.code), self._player_for)
        self._tidy()

    def close(self) -> None:
        for room in self._rooms.values():
            room.close()

    def has_let_in(self, link: GuestLink) -> bool:
        """A connection that no table has let in is closed after a short while."""
        return link in self._room_of

    async def receive(self, link: GuestLink, request: Request) -> None:
        """Raises Refusal."""
        room = self._room_of.get(link)
        if not isinstance(request, Create | Join):
            if room is None:
                raise Refusal(Reason.BAD_MESSAGE, 'the first message must be "create" or "join"')
            await room.run(methodcaller("handle", link, request))
        elif room is not None:
            raise Refusal(Reason.BAD_MESSAGE, "this connection has a seat already")
        elif isinstance(request, Create):
            self._room_of[link] = await self._create(link, request)
        else:
            self._room_of[link] = await self._join(link, request)

    async def part(self, link: GuestLink) -> None:
        """The connection has closed."""
        if (room := self._room_of.pop(link, None)) is not None:
            with suppress(Refusal):
                await room.run(methodcaller("drop", link))
            room.touch()
            self._step_out(room, link)

    async def _create(self, link: GuestLink, request: Create) -> Room:
        limits = self._limits
        if not link.is_local:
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

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(min(TIDYING_SECONDS, self._limits.idle_seconds))
            self._tidy()

    def _tidy(self) -> None:
        self._wrong_codes = {address: tries for address, tries in self._wrong_codes.items() if tries.used}
        for room in list(self._rooms.values()):
            if not room.links and time.time() - room.listing.last_used > self._limits.idle_seconds:
                self._remove(room)

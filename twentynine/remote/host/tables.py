"""A host's tables: it opens them, keeps their limits, and takes each request to its room."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from operator import methodcaller

from twentynine.ai.player import Player
from twentynine.i18n import speaking
from twentynine.records import RecordError
from twentynine.remote.host.limits import Allowance, Limits
from twentynine.remote.host.link import GuestLink
from twentynine.remote.host.referee import seating
from twentynine.remote.host.referee.ledger import SavedTable
from twentynine.remote.host.referee.models import worded_refusal
from twentynine.remote.host.referee.timing import Waits
from twentynine.remote.host.room import NoSuchTable, Room
from twentynine.remote.host.saved import Listing, Shelf
from twentynine.remote.protocol.invitations import new_code, read_code
from twentynine.remote.protocol.requests import Create, Join, Order, Request, Speak, Wishes
from twentynine.remote.protocol.vocabulary import Reason, Refusal, encode

TIDYING_SECONDS = 60
USUAL_WAITS = Waits()

log = logging.getLogger(__name__)


class Tables:
    def __init__(
        self, shelf: Shelf, player_for: Callable[[str], Player], limits: Limits, waits: Waits = USUAL_WAITS
    ) -> None:
        self._shelf, self._player_for, self._limits, self._waits = shelf, player_for, limits, waits
        self._rooms: dict[str, Room] = {}
        self._room_of: dict[GuestLink, Room] = {}
        self._wishes: dict[GuestLink, Wishes] = {}
        self._wrong_codes: dict[str, Allowance] = {}

    def restore(self, listings: Iterable[Listing]) -> None:
        for listing in listings:
            self._add_room(listing)

    def close(self) -> None:
        for room in self._rooms.values():
            room.close()

    def has_let_in(self, link: GuestLink) -> bool:
        """A connection that no table has let in is closed after a short while."""
        return link in self._room_of

    async def receive(self, link: GuestLink, request: Request) -> None:
        """Raises Refusal."""
        room = self._room_of.get(link)
        if request is Order.PING:
            link.send(encode("pong"))
        elif room is not None:
            if isinstance(request, Create):
                raise Refusal(Reason.BAD_MESSAGE, "this connection has a seat already")
            if isinstance(request, Speak):
                self._wishes[link] = self._wishes[link]._replace(locale=request.locale)
            await room.run(methodcaller("handle", link, request))
        elif isinstance(request, Create | Join):
            self._wishes[link] = request.wishes
            if request.wishes.model:
                link.ping_seldom()
            arrival = (
                self._create(link, request) if isinstance(request, Create) else self._join(link, request)
            )
            self._room_of[link] = await arrival
        else:
            raise Refusal(Reason.BAD_MESSAGE, 'the first message must be "create" or "join"')

    def refuse(self, link: GuestLink, refusal: Refusal) -> None:
        """A guest that draws models is told in its own language."""
        if (wishes := self._wishes.get(link)) and wishes.model:
            link.send(worded_refusal(refusal, wishes.locale, is_final=link not in self._room_of))
        else:
            link.refuse(refusal)

    async def part(self, link: GuestLink) -> None:
        """The connection has closed."""
        self._wishes.pop(link, None)
        if (room := self._room_of.pop(link, None)) is not None:
            with suppress(Refusal):
                await room.run(methodcaller("drop", link))
            room.touch()
            self._step_out(room, link)

    async def _create(self, link: GuestLink, request: Create) -> Room:
        limits = self._limits
        if not link.is_local:
            own = [room for room in self._rooms.values() if room.listing.address == link.address]
            if not self._make_room(own, limits.tables_from_one_address, idle_seconds=math.inf):
                most = limits.tables_from_one_address
                raise Refusal(Reason.TOO_MANY_TABLES, f"one address may have at most {most} tables open")
        if not self._make_room(list(self._rooms.values()), limits.tables, limits.idle_seconds):
            raise Refusal(Reason.SERVER_FULL, f"this server is full: its limit of tables is {limits.tables}")
        while (code := new_code()) in self._rooms or self._shelf.is_aside(code):
            pass
        with speaking(request.wishes.locale):
            saved, token = seating.opened(code, link.address, request.name, request.terms)
        room = self._add_room(Listing(code, link.address, False, time.time()), saved)
        try:
            await self._step_in(room, link, Join(request.name, code, token, request.wishes))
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
            await self._step_in(room, link, request)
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
            code = read_code(typed)
        except RecordError:
            raise NoSuchTable from None
        if code not in self._rooms:
            if (listing := self._shelf.recall(code)) is None:
                raise NoSuchTable
            self._make_room(list(self._rooms.values()), self._limits.tables, self._limits.idle_seconds)
            self._add_room(listing)
        return self._rooms[code]

    def _add_room(self, listing: Listing, new: SavedTable | None = None) -> Room:
        self._rooms[listing.code] = Room(
            listing, self._shelf.file(listing.code), self._player_for, self._waits, new
        )
        return self._rooms[listing.code]

    async def _step_in(self, room: Room, link: GuestLink, request: Join) -> None:
        room.links.add(link)
        try:
            await room.run(methodcaller("join", link, request))
        except Exception:
            self._step_out(room, link)
            raise
        room.touch()

    def _step_out(self, room: Room, link: GuestLink) -> None:
        room.links.discard(link)
        if room.is_gone and self._rooms.get(room.listing.code) is room:
            del self._rooms[room.listing.code]

    def _make_room(self, rooms: list[Room], most: int, idle_seconds: float) -> bool:
        """Whether one more table fits. Finished tables give way to it first, and then the longest idle."""
        if (needed := len(rooms) + 1 - most) <= 0:
            return True
        spare = [room for room in rooms if room.is_idle(0 if room.listing.is_finished else idle_seconds)]
        spare.sort(key=lambda room: (not room.listing.is_finished, room.listing.last_used))
        return len(spare) >= needed and all(map(self._put_away, spare[:needed]))

    def _put_away(self, room: Room) -> bool:
        listing = room.listing
        if listing.is_finished and not listing.has_unseen_ending:
            self._remove(room)
            return True
        try:
            self._shelf.set_aside(listing.code)
        except OSError as error:
            log.error("An idle table cannot be set aside: %s", error)
            return False
        room.close()
        del self._rooms[listing.code]
        log.warning("Table %s was idle, and is set aside in %s to make room", listing.code, self._shelf.aside)
        return True

    def _remove(self, room: Room) -> None:
        room.remove()
        self._rooms.pop(room.listing.code, None)

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(min(TIDYING_SECONDS, self._limits.idle_seconds))
            self._tidy()

    def _tidy(self) -> None:
        self._wrong_codes = {address: tries for address, tries in self._wrong_codes.items() if tries.used}
        for code, room in self._rooms.items():
            if room.is_idle(self._limits.idle_seconds):
                room.leave_memory(self._shelf.file(code))

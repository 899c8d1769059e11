"""A table inside a server. Its work runs on another thread, so that no other table waits for its disk."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import cast

from twentynine.ai.player import Player
from twentynine.remote.host.link import GuestLink
from twentynine.remote.host.referee.announcer import HANG_UP
from twentynine.remote.host.referee.ledger import SavedTable
from twentynine.remote.host.referee.rulings import Referee
from twentynine.remote.host.referee.timing import Waits
from twentynine.remote.host.saved import Listing, TableFile
from twentynine.remote.protocol.vocabulary import Reason, Refusal

RETRY_SECONDS = 2.0

log = logging.getLogger(__name__)


class NoSuchTable(Refusal):
    def __init__(self, has_token: bool = False) -> None:
        super().__init__(Reason.WRONG_CODE, f"no table has that code{' and that token' if has_token else ''}")


class Room:
    def __init__(
        self,
        listing: Listing,
        file: TableFile,
        player_for: Callable[[str], Player],
        waits: Waits,
        new: SavedTable | None = None,
    ) -> None:
        """The table is read from its file when somebody first comes. A `new` one is written there then."""
        self.listing, self.is_gone = listing, False
        self.links: set[GuestLink] = set()  # with those that are still asking for a seat
        self._file, self._player_for, self._waits, self._new = file, player_for, waits, new
        self._working_thread: int | None = None
        self._table: Referee | None = None
        self._loop, self._lock = asyncio.get_running_loop(), asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._nudges: set[asyncio.Task[None]] = set()
        self._is_disk_failing = self._is_closed = False

    async def run(self, work: Callable[[Referee], object]) -> None:
        """Does the work after all earlier work, and sends what it has to say. Raises Refusal."""
        async with self._lock:
            try:
                await self._loop.run_in_executor(None, self._work, work)
            finally:
                self._working_thread = None
                self._deliver()

    def is_idle(self, seconds: float) -> bool:
        return not self.links and time.time() - self.listing.last_used >= seconds

    def touch(self) -> None:
        """Somebody has come or gone, so the table has not been left alone."""
        self.listing = replace(self.listing, last_used=time.time())
        self._file.touch()

    def close(self) -> None:
        """The server is stopping, so the table makes no more moves of its own."""
        self._is_closed = True

    def leave_memory(self, file: TableFile) -> None:
        """The table is read again, through a `file` that remembers nothing, when somebody comes back."""
        if not self._lock.locked():
            self._table, self._file = None, file

    def remove(self) -> None:
        self.is_gone = True
        self._file.remove()

    def _work(self, work: Callable[[Referee], object]) -> None:
        self._working_thread = threading.get_ident()
        try:
            table = self._open()
            work(table)
        except OSError as error:
            self._note_disk_failure(error)
            raise Refusal(Reason.NOT_SAVED, "the host cannot save the table, so nothing was done") from None
        try:
            table.settle()
        except OSError as error:
            self._note_disk_failure(error)
        else:
            self._is_disk_failing = False

    def _note_disk_failure(self, error: OSError) -> None:
        if not self._is_disk_failing:
            log.error("A table cannot be saved or read: %s", error)
        self._is_disk_failing = True

    def _open(self) -> Referee:
        if self._table is None and not self.is_gone:
            if self._new is not None:
                self._file.save(self._new)
            if saved := self._new or self._file.load():
                self._table = Referee(saved, self._file.save, self._player_for, self._wake, self._waits)
                self._new = None
        if self._table is None or self.is_gone:
            self.is_gone = True
            raise NoSuchTable
        return self._table

    def _deliver(self) -> None:
        if (table := self._table) is None:
            return
        outbox, table.announcer.outbox = cast(list[tuple[GuestLink, str | None]], table.announcer.outbox), []
        for link, message in outbox:
            if message is HANG_UP:
                link.hang_up()
            else:
                link.send(message)
        saved = table.saved
        has_unseen_ending = any(who.unseen for who in saved.people.values())
        self.listing = Listing(
            saved.code, saved.address, saved.has_ended, self.listing.last_used, has_unseen_ending
        )
        if saved.is_abandoned and not self.is_gone:
            self.remove()
        if self._alarm is not None:
            self._alarm.cancel()
        wait = RETRY_SECONDS if self._is_disk_failing and self.links else table.alarm.seconds_left
        self._alarm = None if wait is None else self._loop.call_later(wait, self._nudge)

    def _wake(self) -> None:
        if threading.get_ident() == self._working_thread:
            return  # The table is about to settle anyway.
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._nudge)

    def _nudge(self) -> None:
        if self._is_closed or self._table is None:
            return
        task = asyncio.create_task(self._settle_soon())
        self._nudges.add(task)
        task.add_done_callback(self._nudges.discard)

    async def _settle_soon(self) -> None:
        with suppress(Refusal):
            await self.run(lambda table: None)

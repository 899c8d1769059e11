"""The player's seats at tables with friends: all that is needed to come back to each."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from twentynine.records import Fault, RecordError
from twentynine.records.fields import Fields, text
from twentynine.storage.disk import files
from twentynine.storage.disk.folder import FORMAT, Document, Folder
from twentynine.storage.disk.locks import Busy, locked
from twentynine.storage.disk.private import make_private, write_privately
from twentynine.storage.matches.archive import new_id
from twentynine.storage.matches.match_file import now, read_date
from twentynine.storage.settings.values import clean_name

SEATS = "friends/seats"
STILL_PLAYING = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class Ticket:
    url: str
    code: str
    token: str
    is_host: bool = False  # The table is saved on this computer, and has to be served again first.
    friends: tuple[str, ...] = ()
    was_at_table: bool = True  # The player did not leave it before the game ended.
    updated: datetime = field(default_factory=now)
    id: str = field(default_factory=new_id)
    fingerprint: str | None = None  # of the certificate of the host that gave the token
    has_phones: bool = False  # The host has invited phones to this table.

    def may_go_to(self, url: str, fingerprint: str | None) -> bool:
        """Whether the host that an invitation names can be the one that gave the token."""
        is_vouched_for = url.startswith("wss:")  # by an authority, which knows the name and not the host
        if self.fingerprint is None:
            return url == self.url and not (is_vouched_for and fingerprint)
        return fingerprint in (None, self.fingerprint) and (url == self.url or not is_vouched_for)


class Tickets:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._unsaved: dict[str, Ticket] = {}
        folder.bring_back(SEATS, partial(_from_json, ""))

    def all(self) -> list[Ticket]:
        """The latest first. One that another window is using is left out."""
        return sorted(self._read_all(), key=lambda ticket: ticket.updated, reverse=True)

    def interrupted(self) -> Ticket | None:
        """A guest's seat at which the game ended a short while ago, so that friends may be waiting."""
        recent = (ticket for ticket in self.all() if now() - ticket.updated < STILL_PLAYING)
        return next((ticket for ticket in recent if ticket.was_at_table and not ticket.is_host), None)

    def issued_at(self, url: str, code: str, fingerprint: str | None) -> Ticket | None:
        """A guest's seat at the table of that invitation. The host has still to prove who it is."""
        seats = (ticket for ticket in self.all() if ticket.code == code and not ticket.is_host)
        return next((ticket for ticket in seats if ticket.may_go_to(url, fingerprint)), None)

    def using(self, ticket: Ticket) -> AbstractContextManager[None]:
        """Keeps the ticket from other windows. Entering it raises OSError if that cannot be done."""
        return locked(self._folder.lock_path(ticket.id), patience=0)

    def save(self, ticket: Ticket) -> None:
        self._unsaved[ticket.id] = ticket
        document = {"format": FORMAT, **asdict(ticket), "updated": ticket.updated.isoformat()}
        try:
            write_privately(self._path(ticket), files.json_bytes(document))
            self._forget(ticket)
        except OSError as error:
            self._folder.notices.save_failed(SEATS, self._path(ticket), error)

    def flush(self) -> None:
        for ticket in list(self._unsaved.values()):
            self.save(ticket)

    def remove(self, ticket: Ticket) -> None:
        self._forget(ticket)
        with suppress(OSError):
            self._path(ticket).unlink()

    def _forget(self, ticket: Ticket) -> None:
        self._unsaved.pop(ticket.id, None)
        if not self._unsaved:
            self._folder.notices.saved(SEATS)

    def _read_all(self) -> Iterator[Ticket]:
        for path in (self._folder.home / SEATS).glob("[!.]*.json"):
            with suppress(OSError):
                make_private(path)  # The first release left it open to others.
                ticket = self._folder.read(path, partial(_from_json, path.stem))
                if ticket and not self._is_in_use(ticket):
                    yield ticket

    def _is_in_use(self, ticket: Ticket) -> bool:
        try:
            with self.using(ticket):
                return False
        except OSError as error:
            return isinstance(error, Busy)

    def _path(self, ticket: Ticket) -> Path:
        return self._folder.home / SEATS / f"{ticket.id}.json"


def _from_json(id: str, document: Document) -> Ticket:
    fields = Fields(document, "a ticket")
    url, code, token = (text(fields.required(name)) for name in ("url", "code", "token"))
    if not (code.isascii() and code.isalnum()):  # A hosted table's file is named by its code.
        raise RecordError(Fault.MALFORMED, "that is not a table's code")
    is_host, was_at_table = (fields.required(name) is True for name in ("is_host", "was_at_table"))
    friends, updated = tuple(map(clean_name, fields.items("friends"))), read_date(fields.required("updated"))
    pinned, has_phones = fields.optional("fingerprint"), fields.optional("has_phones") is True
    fingerprint = None if pinned is None else text(pinned).upper()
    return Ticket(url, code, token, is_host, friends, was_at_table, updated, id, fingerprint, has_phones)

"""The player's stay at one table: the connection, the server if they host it, and what is kept on disk."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import replace
from urllib.parse import urlsplit

from twentynine.i18n import _
from twentynine.presenter.company.facts import Company, Occupant, Terms
from twentynine.presenter.company.gathering import Gathering, gathering
from twentynine.presenter.words import company as words
from twentynine.remote import discovery
from twentynine.remote.guest.client import Guest
from twentynine.remote.guest.leaver import Leaver
from twentynine.remote.guest.troubles import Trouble
from twentynine.remote.host.hosting import Hosting, hosted_tables
from twentynine.remote.protocol.invitations import BadAddress, Invitation, read_address
from twentynine.remote.protocol.vocabulary import CLOSING_SECONDS
from twentynine.rules import Match, Seat
from twentynine.storage import StoredMatch
from twentynine.storage.matches.match_file import now
from twentynine.storage.tickets import Ticket
from twentynine.ui.modes.friends.history import keep_in_history
from twentynine.ui.widgets.app import App


def own_url(port: int) -> str:
    return f"ws://127.0.0.1:{port}"


class Visit:
    """It belongs to the main thread, and calls `on_news` there."""

    def __init__(
        self,
        app: App,
        url: str,
        table: str | Terms | Ticket,
        on_news: Callable[[], object],
        fingerprint: str | None = None,
    ) -> None:
        """`table` is a code to join with, the terms of a table to open, or a seat to come back to."""
        self.app, self._on_news = app, on_news
        self.ticket = table if isinstance(table, Ticket) else None
        self.stored: StoredMatch | None = None  # the finished hands, as the history has them
        self.is_over = False
        self.scene: object = None  # the one that shows the visit, which ends when the player leaves it
        self._calls: set[str] = set()
        self._asked_code = table if isinstance(table, str) else ""
        self._using = ExitStack()
        self.hosting: Hosting | None = None
        self._is_news_posted = False
        name = self.name = app.settings.names.get(Seat.S, "")
        if isinstance(table, Ticket):
            self.guest = Guest(url, name, table.code, self._wake, table.token)
            self._hold(table)
        else:
            self.guest = Guest(url, name, table, self._wake)
        self.guest.fingerprint, self.guest.portrait = fingerprint, app.settings.portrait or None
        if self.ticket is not None and self.ticket.is_host:
            self.hosting = Hosting(
                app.store.home,
                self.ticket.code,
                name,
                urlsplit(url).port or 0,
                self._wake,
                self.ticket.has_phones,
            )
        else:
            self.guest.start()

    @property
    def is_host(self) -> bool:
        return self.hosting is not None

    @property
    def failure(self) -> Trouble | None:
        """The trouble that has ended the visit, if any has."""
        if self.hosting is not None and self.hosting.trouble is not None:
            return self.hosting.trouble
        return self.guest.trouble if self.guest.has_given_up else None

    @property
    def code(self) -> str:
        place = self.guest.seated or self.guest.watching
        return place.code if place else self._asked_code

    @property
    def seat(self) -> Seat | None:
        return self.guest.onlooker.seat

    @property
    def directs(self) -> bool:
        return self.guest.onlooker.directs(self.company)

    @property
    def gathering(self) -> Gathering:
        return gathering(self.company, self.guest.onlooker)

    @property
    def company(self) -> Company:
        assert self.guest.company is not None
        return self.guest.company

    @property
    def has_ended(self) -> bool:
        return self.guest.state is not None and self.guest.state.update.finished.winner is not None

    def invitations(self) -> list[Invitation]:
        """A host has one for each of its networks, the likeliest first. It may be on none."""
        if self.hosting is None or self.hosting.port is None:
            return self.guest.invitations(self.code)
        return discovery.invitations_here(self.hosting.port, self.code, self.hosting.fingerprint)

    def copy_invitation(self) -> None:
        if invitations := self.invitations():
            self.app.copy(str(invitations[0]))
        else:
            self.app.toast(_("No other computer can reach this table."))

    def invite_phones(self) -> None:
        """The seat's file remembers it, so that the phones can come back after the game has."""
        if self.hosting is not None:
            self.hosting.invite_phones()
            self._keep()

    def leave(self) -> None:
        """For good."""
        self.end(gives_up_seat=True)
        while self.scene in self.app.scenes:
            self.app.pop()

    def on_scene_left(self, scene: object, gives_up_seat: bool = False) -> None:
        if scene is self.scene:
            self.end(gives_up_seat)

    def end(self, gives_up_seat: bool = False) -> None:
        """Unless the seat is given up or the match is won, the player can come back."""
        if self.is_over:
            return
        self._keep()
        self.is_over, is_quitting = True, not self.app.is_running
        if (gives_up_seat or self.has_ended) and not self.is_host:
            self.guest.ask("leave")
        # A game that is quitting waits a moment, so that the others are told. Otherwise the window must not.
        patience = 2 * CLOSING_SECONDS if is_quitting else 0
        if self.hosting is not None:
            self.hosting.close(patience)
        self.guest.close(patience)
        if self.ticket is not None and (gives_up_seat or self.has_ended):
            forget(self.app, self.ticket)
        elif self.ticket is not None:
            was_at_table = is_quitting and self.guest.company is not None
            self.app.store.tickets.save(replace(self.ticket, was_at_table=was_at_table, updated=now()))
        self._using.close()

    def _wake(self) -> None:
        if not self._is_news_posted:
            self._is_news_posted = True
            self.app.post(self._take_news)

    def _take_news(self) -> None:
        self._is_news_posted = False
        if self.is_over:
            return
        if self.hosting is not None and self.hosting.port is not None and not self.guest.has_started:
            self.guest.url, self.guest.fingerprint = own_url(self.hosting.port), self.hosting.fingerprint
            self.guest.start()
        self._keep()
        self._on_news()
        if self.guest.company is not None and not self.is_over:
            self._announce()

    def _keep(self) -> None:
        guest, company = self.guest, self.guest.company
        if company is None or (self.ticket is None and guest.seated is None):
            return
        if self.ticket is None and guest.seated is not None:
            self.ticket = Ticket(guest.url, guest.seated.code, guest.seated.token, was_at_table=False)
            self._hold(self.ticket)
        assert self.ticket is not None
        others = (who for seat, who in company.seats.items() if seat is not self.seat)
        friends = tuple(words.name_of(who) for who in others if who.is_person)
        ticket = replace(self.ticket, url=guest.url, friends=friends, was_at_table=True)
        has_phones = self.hosting is not None and self.hosting.has_phones
        ticket = replace(ticket, fingerprint=guest.fingerprint, has_phones=has_phones)
        stored = self.stored
        self._keep_in_history(ticket, company)
        if ticket != self.ticket or self.stored is not stored:
            self.ticket = replace(ticket, updated=now())
            self.app.store.tickets.save(self.ticket)

    def _keep_in_history(self, ticket: Ticket, company: Company) -> None:
        def keep(number: int, match: Match, seat: Seat, seats: Mapping[Seat, Occupant]) -> StoredMatch:
            id, level = f"{ticket.id}-{number + 1}", company.terms.level
            return keep_in_history(self.app.store, self.stored, id, match, seat, seats, level)

        guest, state = self.guest, self.guest.state
        if state is None:
            return  # The endings come just before it.
        has_new_ending = bool(guest.endings)
        while guest.endings:
            ending = guest.endings.popleft()
            keep(ending.match_number, ending.match, ending.seat, ending.seats)
            if ending.match_number != state.match_number:
                self.app.toast(words.missed_ending(ending.match, ending.seat))
        view, match, before = state.update.view, state.update.finished, self.stored
        if match.hands and view.is_seated:
            self.stored = keep(state.match_number, match, view.seat, company.seats)
        if has_new_ending or (match.winner is not None and self.stored is not before):
            guest.ask("seen")

    def _announce(self) -> None:
        """A note that wants an answer is heard once, and is also shown over any other screen."""
        while self.guest.news:
            self.app.toast(words.news(self.guest.news.popleft()))
        calls = {note["id"]: note for note in self.gathering["notes"] if note["tone"] == "call"}
        for id in calls.keys() - self._calls:
            self.app.sound.play("turn")
            if self.app.top is not self.scene:
                self.app.toast(calls[id]["title"])
        self._calls = set(calls)

    def _hold(self, ticket: Ticket) -> None:
        with suppress(OSError):  # The worst that can follow is that another window takes over the seat.
            self._using.enter_context(self.app.store.tickets.using(ticket))


def forget(app: App, ticket: Ticket) -> None:
    """The hands that were finished stay in the history, and a guest's missed ending on the shelf."""
    app.store.tickets.remove(ticket)
    if ticket.is_host:
        shelf, in_use = hosted_tables(app.store.home), {other.code for other in app.store.tickets.all()}
        for table in list(shelf.listings()):
            is_done_with = table.code == ticket.code or (table.is_finished and table.code not in in_use)
            if is_done_with and not (table.is_finished and table.has_unseen_ending):
                shelf.file(table.code).remove()


def give_up(app: App, ticket: Ticket) -> None:
    """Forgets a table that the player is not at, and tells its host."""
    forget(app, ticket)
    if not ticket.is_host:
        with suppress(BadAddress):
            Leaver(read_address(ticket.url), ticket.code, ticket.token, ticket.fingerprint).start()

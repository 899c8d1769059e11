"""The player's stay at one table: the connection, the server if they host it, and what is kept on disk."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from urllib.parse import urlsplit

from twentynine.i18n import _
from twentynine.presenter.company.facts import Company, Terms
from twentynine.remote import discovery
from twentynine.remote.guest.client import Guest
from twentynine.remote.guest.troubles import Trouble
from twentynine.remote.host.hosting import Hosting, hosted_tables
from twentynine.remote.protocol.invitations import Invitation
from twentynine.remote.protocol.reports import Seated, State
from twentynine.remote.protocol.vocabulary import CLOSING_SECONDS
from twentynine.rules import Seat
from twentynine.storage import MatchInfo, Origin, Players, StoredMatch
from twentynine.storage.matches.match_file import now
from twentynine.storage.tickets import Ticket
from twentynine.ui.modes.friends.wording import name_of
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
        self._app, self._on_news = app, on_news
        self.ticket = table if isinstance(table, Ticket) else None
        self.stored: StoredMatch | None = None  # the finished hands, as the history has them
        self.is_over = False
        self._using = ExitStack()
        self.hosting: Hosting | None = None
        self._is_news_posted = False
        name = app.settings.names.get(Seat.S, "")
        if isinstance(table, Ticket):
            self.guest = Guest(url, name, table.code, self._wake, table.token)
            self._hold(table)
        else:
            self.guest = Guest(url, name, table, self._wake)
        self.guest.fingerprint = fingerprint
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
    def seated(self) -> Seated:
        assert self.guest.seated is not None
        return self.guest.seated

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
            return self.guest.invitations(self.seated.code)
        return discovery.invitations_here(self.hosting.port, self.seated.code, self.hosting.fingerprint)

    def copy_invitation(self) -> None:
        if invitations := self.invitations():
            self._app.copy(str(invitations[0]))
        else:
            self._app.toast(_("No other computer can reach this table."))

    def invite_phones(self) -> None:
        """The seat's file remembers it, so that the phones can come back after the game has."""
        if self.hosting is not None:
            self.hosting.invite_phones()
            self._keep()

    def end(self, gives_up_seat: bool = False) -> None:
        """Unless the seat is given up or the match is won, the player can come back."""
        if self.is_over:
            return
        self._keep()
        self.is_over, is_quitting = True, not self._app.is_running
        if gives_up_seat and not self.is_host:
            self.guest.ask("leave")
        # A game that is quitting waits a moment, so that the others are told. Otherwise the window must not.
        patience = 2 * CLOSING_SECONDS if is_quitting else 0
        if self.hosting is not None:
            self.hosting.close(patience)
        self.guest.close(patience)
        if self.ticket is not None and (gives_up_seat or self.has_ended):
            forget(self._app, self.ticket)
        elif self.ticket is not None:
            was_at_table = is_quitting and self.guest.seated is not None
            self._app.store.tickets.save(replace(self.ticket, was_at_table=was_at_table, updated=now()))
        self._using.close()

    def _wake(self) -> None:
        if not self._is_news_posted:
            self._is_news_posted = True
            self._app.post(self._take_news)

    def _take_news(self) -> None:
        self._is_news_posted = False
        if self.is_over:
            return
        if self.hosting is not None and self.hosting.port is not None and not self.guest.has_started:
            self.guest.url, self.guest.fingerprint = own_url(self.hosting.port), self.hosting.fingerprint
            self.guest.start()
        self._keep()
        self._on_news()

    def _keep(self) -> None:
        seated, company, state = self.guest.seated, self.guest.company, self.guest.state
        if seated is None or company is None:
            return
        if self.ticket is None:
            self.ticket = Ticket(self.guest.url, seated.code, seated.token, was_at_table=False)
            self._hold(self.ticket)
        others = (who for seat, who in company.seats.items() if seat is not seated.seat)
        friends = tuple(name_of(who) for who in others if who.name is not None)
        ticket = replace(self.ticket, url=self.guest.url, friends=friends, was_at_table=True)
        has_phones = self.hosting is not None and self.hosting.has_phones
        ticket = replace(ticket, fingerprint=self.guest.fingerprint, has_phones=has_phones)
        has_a_hand_ended = state is not None and self._keep_in_history(ticket, company, state)
        if ticket != self.ticket or has_a_hand_ended:
            self.ticket = replace(ticket, updated=now())
            self._app.store.tickets.save(self.ticket)

    def _keep_in_history(self, ticket: Ticket, company: Company, state: State) -> bool:
        """Returns whether there was anything new to keep."""
        match, match_id = state.update.finished, f"{ticket.id}-{state.match_number + 1}"
        if not match.hands or (self.stored is not None and self.stored.match is match):
            return False
        is_same_match = self.stored is not None and self.stored.info.id == match_id
        known = self.stored if is_same_match else self._app.store.load(match_id)
        names = {seat: name_of(occupant) for seat, occupant in company.seats.items()}
        characters = {
            seat: who.character for seat, who in company.seats.items() if who.character and who.name is None
        }
        players = Players(company.terms.level, company.terms.level, names, characters)
        started = known.info.started if known else now()
        # Calling every deal a chosen one keeps the match out of the solo figures, in earlier releases too.
        chosen, seat = frozenset(range(len(match.hands))), state.update.view.seat
        info = MatchInfo(match_id, started, now(), players, Origin.FRIENDS, chosen_deals=chosen, seat=seat)
        self.stored = StoredMatch(info, match)
        self._app.store.add_to_history(self.stored)
        return True

    def _hold(self, ticket: Ticket) -> None:
        with suppress(OSError):  # The worst that can follow is that another window takes over the seat.
            self._using.enter_context(self._app.store.tickets.using(ticket))


def forget(app: App, ticket: Ticket) -> None:
    """The hands that were finished stay in the history."""
    app.store.tickets.remove(ticket)
    if ticket.is_host:
        hosted_tables(app.store.home).file(ticket.code).remove()

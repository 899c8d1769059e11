"""The way in to playing with friends. It loads none of the network's libraries until the player chooses."""

from functools import partial

from pygame import FRect

from twentynine.i18n import _, date
from twentynine.rules import Seat
from twentynine.storage import MAX_NAME_LENGTH
from twentynine.storage.tickets import Ticket
from twentynine.ui.render import theme
from twentynine.ui.render.grid import cells
from twentynine.ui.screens.home.scene import BigButton, company_of
from twentynine.ui.widgets import Button, Confirm, Dialog, Label, TextField
from twentynine.ui.widgets.app import App

WIDTH, HEIGHT = 820, 306
MOST_TICKETS, TICKET_STEP = 4, 50


class FriendsScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._lacks_name = False
        self._tickets = app.store.tickets.all()

    @property
    def name(self) -> str:
        return self.app.settings.names.get(Seat.S, "")

    def on_resume(self) -> None:
        self._tickets = self.app.store.tickets.all()
        self.refresh()

    def build(self) -> None:
        tickets = self._tickets[:MOST_TICKETS]
        extra = 40 + TICKET_STEP * len(tickets) if tickets else 0
        room = self.frame(WIDTH, HEIGHT + extra, _("Play with friends"))
        left, right = cells(room.move_to(top=room.top + 30, height=42), 2, 14)
        self.add(Label(room.move_to(height=26), _("Your name"), theme.STRONG))
        self.add(TextField("name", left, self.name, self._rename, limit=MAX_NAME_LENGTH))
        if self._lacks_name and not self.name:
            self.add(Label(right, _("Type your name first."), theme.STRONG, theme.BAD))
        else:
            self.add(Label(right, _("Your friends see it at the table."), theme.SMALL, theme.MUTED))
        left, right = cells(room.move_to(top=room.top + 94, height=66), 2, 14)
        host = self.add(BigButton("host", left, _("Host a table"), self._host, icon="plus"))
        host.detail = _("For friends on the same Wi-Fi or network")
        join = self.add(BigButton("join", right, _("Join a table"), self._join, icon="friends"))
        join.detail = _("Nearby, by invitation, or on a server")
        about = _("Two, three or four can play, and characters take the empty seats. You need no account.")
        self.add(
            Label(room.move_to(top=left.bottom + 14, height=44), about, theme.SMALL, theme.MUTED, wrap=True)
        )
        if tickets:
            heading = room.move_to(top=room.top + 226, height=28)
            self.add(Label(heading, _("Your unfinished tables"), theme.STRONG, theme.GOLD))
        for index, ticket in enumerate(tickets):
            self._add_ticket(index, ticket, room.move_to(top=room.top + 264 + index * TICKET_STEP, height=42))
        self.focus_on("host" if self.name else "name")

    def _add_ticket(self, index: int, ticket: Ticket, row: FRect) -> None:
        words = row.move_to(width=row.width - 240)
        self.add(Label(words.move_to(height=24), company_of(ticket), elide=True))
        facts = f"{ticket.code} · {date(ticket.updated.astimezone())}"
        self.add(Label(words.move_to(top=row.top + 22, height=20), facts, theme.SMALL, theme.MUTED))
        bin = row.move_to(width=42, right=row.right)
        go = row.move_to(width=170, right=bin.left - 8)
        come_back = partial(self.app.navigator.come_back, ticket)
        self.add(Button(f"continue:{index}", go, _("Continue"), come_back, "primary", icon="play"))
        ask = partial(self._ask_to_forget, ticket)
        self.add(Button(f"forget:{index}", bin, "", ask, icon="bin", tooltip=_("Forget it")))

    def _rename(self, name: str) -> None:
        self.app.change_settings(names={**self.app.settings.names, Seat.S: name})

    def _has_name(self) -> bool:
        if not self.name:
            self._lacks_name = True
            self.forget_focus()
            self.refresh()
        return bool(self.name)

    def _host(self) -> None:
        if self._has_name():
            from twentynine.ui.screens.friends import journey

            journey.host(self.app)

    def _join(self) -> None:
        if self._has_name():
            from twentynine.ui.screens.friends.join import JoinScene

            self.app.push(JoinScene(self.app))

    def _ask_to_forget(self, ticket: Ticket) -> None:
        def agree() -> None:
            from twentynine.ui.modes.friends.visit import give_up

            give_up(self.app, ticket)
            self.on_resume()

        text = _("You will not be able to come back to it. Its finished hands stay among your past matches.")
        self.app.push(Confirm(self.app, _("Forget this table?"), text, _("Forget it"), agree, "danger"))

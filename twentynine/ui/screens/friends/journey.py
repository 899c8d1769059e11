"""Takes the player from the first knock to the lobby and the table, or to a message that says why not."""

from collections.abc import Callable
from functools import partial

from twentynine.i18n import _
from twentynine.presenter.company.facts import Terms
from twentynine.presenter.company.gathering import waiting_room
from twentynine.remote.guest.troubles import Trouble
from twentynine.remote.host.hosting import open_table
from twentynine.remote.protocol.invitations import BadAddress, read_address, short_address
from twentynine.remote.protocol.vocabulary import DEFAULT_PORT
from twentynine.rules import Seat
from twentynine.storage.tickets import Ticket
from twentynine.ui.modes.friends import wording
from twentynine.ui.modes.friends.answers import button_for
from twentynine.ui.modes.friends.match import friends_table
from twentynine.ui.modes.friends.visit import Visit, forget, own_url
from twentynine.ui.screens.friends.lobby import LobbyScene
from twentynine.ui.widgets import Button, Confirm, Message
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.dialog import BUTTON
from twentynine.ui.widgets.scene import Scene

ANY_FREE_PORT = 0


def host(app: App, port: int | None = None) -> None:
    try:
        code, token = open_table(app.store.home, app.settings.names.get(Seat.S, ""), _usual_terms(app))
    except OSError as error:
        app.push(Message(app, *wording.trouble(Trouble.NOT_SAVED), str(error)))
    else:
        url = own_url(DEFAULT_PORT if port is None else port)
        Journey(app, url, Ticket(url, code, token, is_host=True), is_new=True)


def join(app: App, url: str, code: str, fingerprint: str | None = None) -> None:
    """Someone who has a seat at that table gets it back, even if the host's address has changed."""
    if ticket := app.store.tickets.issued_at(url, code, fingerprint):
        Journey(app, url, ticket, fingerprint=ticket.fingerprint or fingerprint, is_invited=True)
    else:
        Journey(app, url, code, fingerprint=fingerprint)


def open_on_server(app: App, url: str) -> None:
    Journey(app, url, _usual_terms(app))


def come_back(app: App, ticket: Ticket) -> None:
    try:
        Journey(app, read_address(ticket.url), ticket, fingerprint=ticket.fingerprint)
    except BadAddress:
        app.push(Message(app, *wording.trouble(Trouble.UNKNOWN_ADDRESS)))


def _usual_terms(app: App) -> Terms:
    return Terms(app.settings.rules, app.settings.opponent_level)


class Journey:
    def __init__(
        self,
        app: App,
        url: str,
        table: str | Terms | Ticket,
        is_new: bool = False,
        fingerprint: str | None = None,
        is_invited: bool = False,
    ) -> None:
        """`is_new` says that a hosted table has never been open, so there is nothing to come back to.

        Someone who `is_invited` asks for another seat if the ticket's has gone.
        """
        self._app, self._is_new, self._is_invited = app, is_new, is_invited
        self._visit = Visit(app, url, table, self._take_news, fingerprint)
        self._scene: Scene = Connecting(app, self._visit, is_new)
        self._shows: object = "connecting"  # or the lobby, or the table as one onlooker sees it
        self._visit.scene = self._scene
        app.push(self._scene)

    def _take_news(self) -> None:
        app, visit, guest = self._app, self._visit, self._visit.guest
        if visit.failure is not None:
            self._fail(visit.failure)
        elif guest.is_waiting:
            self._move_to("connecting", lambda: Connecting(app, visit, is_new=False))
        elif guest.company is not None and guest.company.is_in_lobby:
            self._move_to("lobby", lambda: LobbyScene(app, visit))
        elif guest.company is not None and guest.has_state_of_its_seat:
            self._move_to(guest.onlooker, lambda: friends_table(app, visit, self._show_company))
        else:
            self._scene.refresh()
        for scene in app.scenes:
            if isinstance(scene, LobbyScene):
                scene.refresh()

    def _move_to(self, shows: object, make: Callable[[], Scene]) -> None:
        if shows == self._shows:
            self._scene.refresh()
        else:
            self._shows, self._scene = shows, make()
            self._visit.scene = self._scene
            self._app.go_home(then=self._scene)

    def _show_company(self) -> None:
        self._app.push(LobbyScene(self._app, self._visit, is_over_table=True))

    def _fail(self, trouble: Trouble) -> None:
        app, ticket, guest = self._app, self._visit.ticket, self._visit.guest
        is_unused = self._is_new and isinstance(self._scene, Connecting)
        self._visit.end(gives_up_seat=is_unused or trouble in (Trouble.REMOVED, Trouble.TABLE_ENDED))
        while self._scene in app.scenes:
            app.pop()
        title, text = wording.trouble(trouble)
        if trouble is Trouble.PORT_IN_USE and ticket is not None:
            retry = (
                partial(host, app, ANY_FREE_PORT)
                if is_unused
                else partial(Journey, app, own_url(ANY_FREE_PORT), ticket)
            )
            app.push(Confirm(app, title, text, _("Another port"), retry))
        elif (
            trouble is Trouble.SEAT_GONE and ticket is not None and self._is_invited and guest.company is None
        ):
            forget(app, ticket)
            Journey(app, guest.url, ticket.code, fingerprint=guest.fingerprint)
        elif trouble is Trouble.SEAT_GONE and ticket is not None:
            app.push(Confirm(app, title, text, _("Forget it"), partial(self._forget, ticket)))
        else:
            app.push(Message(app, title, text))

    def _forget(self, ticket: Ticket) -> None:
        forget(self._app, ticket)
        self._app.top.on_resume()


class Connecting(Message):
    """Stands while the host has not answered. With a seat to come back to, it keeps trying and says why."""

    def __init__(self, app: App, visit: Visit, is_new: bool) -> None:
        super().__init__(app, "", "")
        self._visit, self._is_new = visit, is_new

    def build(self) -> None:
        guest, waiting = self._visit.guest, waiting_room()
        if guest.trouble is not None:
            self.title, advice = wording.trouble(guest.trouble)
            self.text = f"{advice}\n{_('The game keeps trying by itself.')}"
        elif guest.is_waiting:
            self.title, self.text = waiting["title"], waiting["text"]
        elif self._visit.is_host:
            self.title, self.text = _("Host a table"), _("Opening the table…")
        else:
            self.title, self.text = _("Join a table"), _("Calling the host…")
        self.detail = "" if self._visit.is_host else short_address(guest.url)
        room = self.add_text(extra=0)
        self.add(
            Button("cancel", room.move_to(size=BUTTON, bottomright=room.bottomright), _("Cancel"), self.back)
        )
        for press in waiting["buttons"] if guest.is_waiting else ():
            self.add(button_for(self._visit, press, room.move_to(size=BUTTON, bottomleft=room.bottomleft)))
        self.focus_on("cancel")

    def on_leave(self) -> None:
        self._visit.on_scene_left(self, gives_up_seat=self._is_new)

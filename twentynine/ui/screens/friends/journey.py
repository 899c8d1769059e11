"""Takes the player from the first knock to the lobby and the table, or to a message that says why not."""

from functools import partial

from twentynine.i18n import _
from twentynine.presenter.company.facts import Terms
from twentynine.remote.guest.troubles import Trouble
from twentynine.remote.host.hosting import open_table
from twentynine.remote.protocol.invitations import BadAddress, read_address, short_address
from twentynine.remote.protocol.vocabulary import DEFAULT_PORT
from twentynine.rules import Seat
from twentynine.storage.tickets import Ticket
from twentynine.ui.modes.friends import wording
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
        Journey(app, url, ticket, fingerprint=ticket.fingerprint or fingerprint)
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
    ) -> None:
        """`is_new` says that a hosted table has never been open, so there is nothing to come back to."""
        self._app, self._is_new = app, is_new
        self._visit = Visit(app, url, table, self._take_news, fingerprint)
        self._scene: Scene = Connecting(app, self._visit, is_new)
        app.push(self._scene)

    def _take_news(self) -> None:
        visit, guest, scene = self._visit, self._visit.guest, self._scene
        if visit.failure is not None:
            self._fail(visit.failure)
        elif not isinstance(scene, Connecting | LobbyScene) or guest.company is None:
            scene.refresh()
        elif guest.state is not None:
            self._move_to(scene, friends_table(self._app, visit))
        elif isinstance(scene, Connecting) and not guest.company.has_started:
            self._move_to(scene, LobbyScene(self._app, visit))
        else:
            scene.refresh()

    def _move_to(self, left: "Connecting | LobbyScene", scene: Scene) -> None:
        left.ends_visit, self._scene = False, scene
        self._app.go_home(then=scene)

    def _fail(self, trouble: Trouble) -> None:
        app, ticket = self._app, self._visit.ticket
        is_unused = self._is_new and isinstance(self._scene, Connecting)
        self._visit.end(gives_up_seat=is_unused or trouble is Trouble.REMOVED)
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
        self.ends_visit = True

    def build(self) -> None:
        guest = self._visit.guest
        if guest.trouble is not None:
            self.title, advice = wording.trouble(guest.trouble)
            self.text = f"{advice}\n{_('The game keeps trying by itself.')}"
        elif self._visit.is_host:
            self.title, self.text = _("Host a table"), _("Opening the table…")
        else:
            self.title, self.text = _("Join a table"), _("Calling the host…")
        self.detail = "" if self._visit.is_host else short_address(guest.url)
        room = self.add_text(extra=0)
        self.add(
            Button("cancel", room.move_to(size=BUTTON, bottomright=room.bottomright), _("Cancel"), self.back)
        )
        self.focus_on("cancel")

    def on_leave(self) -> None:
        if self.ends_visit:
            self._visit.end(gives_up_seat=self._is_new)

"""Joining a table, whether nearby or by its invitation or address, and opening one on a server."""

from pygame import FRect

from twentynine.i18n import _
from twentynine.records import RecordError
from twentynine.remote.discovery import Nearby
from twentynine.remote.protocol.invitations import (
    MAX_ADDRESS,
    BadAddress,
    Invitation,
    read_address,
    short_address,
)
from twentynine.remote.protocol.pasted import find_invitation, find_table_code
from twentynine.ui.platform import clipboard
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.text import printable
from twentynine.ui.screens.friends import journey
from twentynine.ui.widgets import Button, Dialog, Drawing, Label, ScrollList, TextField
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.code_problems import too_much_text

SIZE = (940, 500)
NEARBY_WIDTH, ROW_HEIGHT = 340, 54


class JoinScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.address, self.code, self.problem = app.settings.server, "", ""
        self._focus = "address"
        self._invitation: Invitation | None = None  # the last that was pasted
        self._nearby = Nearby(lambda: app.post(self._show_nearby))

    def on_leave(self) -> None:
        self._nearby.close()

    def build(self) -> None:
        room = self.frame(*SIZE, _("Join a table"))
        self._add_nearby(room.move_to(width=NEARBY_WIDTH))
        self._add_form(room.move_to(width=room.width - NEARBY_WIDTH - 28, right=room.right))
        self.focus_on(self._focus)

    def _add_nearby(self, room: FRect) -> None:
        tables = self._nearby.tables
        self.add(Label(room.move_to(height=26), _("Tables nearby"), theme.STRONG, theme.GOLD))
        well = room.move_to(top=room.top + 32, height=room.height - 32)
        self.add(Drawing(well, lambda canvas, rect: canvas.box(rect, theme.WELL, border=theme.HAIRLINE)))
        if not tables:
            text = (
                _("Looking for tables…") + "\n" + _("Some networks hide them. An invitation works there too.")
            )
            self.add(Label(well.inflate(-56, 0), text, theme.SMALL, theme.MUTED, "centre", wrap=True))
            return

        def draw_row(canvas: Canvas, index: int, row: FRect) -> None:
            table, line = tables[index], FRect(row.left + 46, row.top + 6, row.width - 60, 24)
            is_chosen = short_address(table.url) == self.address
            canvas.icon(
                "check" if is_chosen else "friends", (row.left + 12, row.top, 22, row.height), theme.GOLD
            )
            canvas.text(table.host_name or _("A friend"), line, theme.STRONG, elide=True)
            canvas.text(short_address(table.url), line.move(0, 20), theme.SMALL, theme.MUTED, elide=True)

        def choose(index: int) -> None:
            self.address = short_address(tables[index].url)
            self._point_at("code")

        self.add(ScrollList("nearby", well.inflate(-12, -12), len(tables), ROW_HEIGHT, draw_row, choose))

    def _add_form(self, room: FRect) -> None:
        def row(top: float, height: float) -> FRect:
            return room.move_to(top=room.top + top, height=height)

        self.add(Label(row(0, 26), _("Invitation, or the host's address"), theme.STRONG, theme.GOLD))
        field = row(32, 42).move_to(width=room.width - 140)
        self.add(
            TextField(
                "address",
                field,
                self.address,
                self._edit_address,
                limit=MAX_ADDRESS,
                on_submit=self._join,
                on_paste=self._takes_invitation,
            )
        )
        self.add(
            Button("paste", field.move_to(width=130, right=room.right), _("Paste"), self._paste, icon="copy")
        )
        self.add(Label(row(90, 26), _("The table's code"), theme.STRONG, theme.GOLD))
        field = row(122, 42).move_to(width=190)
        self.add(
            TextField(
                "code",
                field,
                self.code,
                self._edit_code,
                limit=MAX_ADDRESS,
                on_submit=self._join,
                on_paste=self._takes_invitation,
            )
        )
        go = field.move_to(left=field.right + 10, width=room.width - 200)
        self.add(Button("join", go, _("Join the table"), self._join, "primary", icon="play"))
        self.add(Label(row(172, 44), self.problem, theme.SMALL, theme.BAD, wrap=True, valign="top"))
        self.add(Drawing(row(236, 1), lambda canvas, rect: canvas.rule(*rect.topleft, rect.width)))
        self.add(Label(row(250, 26), _("Friends far away?"), theme.STRONG, theme.GOLD))
        about = _(
            "You can meet on a Twenty-Nine server that one of you runs. Type its address above, open a table "
            "there, and send the invitation. Whoever runs a server could read every card."
        )
        self.add(Label(row(280, 82), about, theme.SMALL, theme.MUTED, wrap=True, valign="top"))
        place = room.move_to(height=42, bottom=room.bottom)
        self.add(Button("open", place, _("Open a new table on this server"), self._open, icon="plus"))

    def _show_nearby(self) -> None:
        if self in self.app.scenes:
            self.refresh()

    def _paste(self) -> None:
        if not self._takes_invitation(pasted := clipboard.paste()):
            self.address, self.problem = " ".join(printable(pasted).split())[:MAX_ADDRESS], ""
            self.refresh()

    def _edit_address(self, typed: str) -> None:
        if not self._takes_invitation(_added(self.address, typed)):
            self.address, self.problem = typed, ""
            self.refresh()

    def _edit_code(self, typed: str) -> None:
        if not self._takes_invitation(_added(self.code, typed)):
            self.code, self.problem = typed, ""
            self.refresh()

    def _takes_invitation(self, message: str) -> bool:
        """An invitation fills both fields, whichever it was put in. Nothing is called until Join."""
        try:
            invitation = find_invitation(message)
        except RecordError:
            self._point_at("address", too_much_text())
            return True
        if invitation:
            self.address, self.code = short_address(invitation.url), invitation.code
            self._invitation = invitation
            self._point_at("join")
        return invitation is not None

    def _point_at(self, id: str, problem: str = "") -> None:
        self._focus, self.problem = id, problem
        if problem:
            self.app.sound.play("refuse")
        self.forget_focus()
        self.refresh()

    def _url(self) -> str | None:
        try:
            return read_address(self.address)
        except BadAddress:
            if "#" in self.address:
                self._point_at("address", _("This invitation is damaged or cut short. Copy all of it again."))
            else:
                self._point_at(
                    "address",
                    _("Paste an invitation, or type an address like {address}.", address="192.168.1.5"),
                )
            return None

    def _join(self) -> None:
        typed = self.address
        is_invitation = self._takes_invitation(self.address) or self._takes_invitation(self.code)
        if is_invitation and not typed.strip().startswith(f"{self.address}#"):
            return  # The player sees which host was understood before it is called.
        if (url := self._url()) is None:
            return
        try:
            code = find_table_code(self.code)
        except RecordError:
            self._point_at(
                "code", _("A table's code has six letters and digits. It is on the host's screen.")
            )
        else:
            # The fingerprint still holds if the address was then corrected by hand.
            pasted = self._invitation
            journey.join(self.app, url, code, pasted.fingerprint if pasted and pasted.code == code else None)

    def _open(self) -> None:
        if (url := self._url()) is not None:
            self.app.change_settings(server=short_address(url))
            journey.open_on_server(self.app, url)


def _added(before: str, after: str) -> str:
    """What came at one stroke. An invitation that is typed key by key may have a fingerprint to come."""
    return after.removeprefix(before) if len(after) > len(before) + 1 else ""

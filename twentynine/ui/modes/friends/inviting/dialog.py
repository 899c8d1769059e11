"""Invite phones: a QR code and a link, for the same network or, through a tunnel, for anywhere."""

import sys
from functools import partial
from urllib.parse import urlsplit

from pygame import FRect

from twentynine.i18n import _
from twentynine.presenter.words.company import short_name_of
from twentynine.remote.host.door.tunnel import Stage, Tunnel
from twentynine.remote.protocol.invitations import Invitation
from twentynine.ui.modes.friends.inviting.qr import draw_qr
from twentynine.ui.modes.friends.visit import Visit
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.text import printable
from twentynine.ui.widgets import Button, Choice, Dialog, Drawing, Label
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import SIZE

QR_SIDE, GAP = 440, 12
LOOKING_SECONDS = 0.25
NETWORK_SECONDS = 2.0  # The host may turn a hotspot on while this is showing.
WORRYING_SECONDS = 25.0
MOST_ADDRESSES = 3
INSTALLING = {
    "win32": "winget install --id Cloudflare.cloudflared",
    "darwin": "brew install cloudflared",
}
PACKAGES = "https://pkg.cloudflare.com/"


class InvitePhones(Dialog):
    """Showing the host the code for its own network is what lets phones in there."""

    def __init__(self, app: App, visit: Visit, is_far: bool | None = None) -> None:
        """Unless `is_far` says which, it opens on the tunnel if there is one."""
        super().__init__(app)
        self._visit, self._hosting = visit, visit.hosting
        self._is_far = self._hosting is not None and (self._tunnel is not None if is_far is None else is_far)
        self._invitations, self._chosen = visit.invitations(), 0
        self._looked_at = self._shown_at = app.time
        self._shown: object = None
        self._room = FRect()

    def on_enter(self) -> None:
        self._show(self._is_far)

    def update(self, dt: float) -> bool:
        if self.app.time - self._looked_at >= NETWORK_SECONDS:
            self._invitations, self._looked_at = self._visit.invitations(), self.app.time
        if self._facts != self._shown:
            self.refresh()
        self.app.wake_in(LOOKING_SECONDS)
        return False

    def build(self) -> None:
        self._shown = self._facts
        room = self.frame(*SIZE, _("Invite phones"))
        self._room = room.move_to(width=room.width - QR_SIDE - 28, right=room.right)
        if self._hosting is not None:
            places = {False: _("On this Wi-Fi"), True: _("Invite from anywhere")}
            self.add(Choice("where", self._row(40), places, self._is_far, self._show, style=theme.STRONG))
        invitation = self._add_far() if self._is_far else self._add_near()
        square = room.move_to(size=(QR_SIDE, QR_SIDE))
        if invitation is None:
            self.add(Drawing(square, _draw_no_code))
        else:
            self.add(Drawing(square, partial(draw_qr, link=invitation.link)))
            below = square.move_to(top=square.bottom + 8, height=room.bottom - square.bottom - 8)
            code = _("The table's code") + f": {invitation.code}"
            self.add(Label(below, code, theme.HEADING, theme.GOLD_BRIGHT, "centre"))

    @property
    def _tunnel(self) -> Tunnel | None:
        return self._hosting.tunnel if self._hosting else None

    @property
    def _has_had_a_visitor(self) -> bool:
        return self._hosting is not None and self._hosting.has_had_a_visitor

    @property
    def _is_worrying(self) -> bool:
        return not self._has_had_a_visitor and self.app.time - self._shown_at >= WORRYING_SECONDS

    @property
    def _names(self) -> list[str]:
        return [short_name_of(who) for who in self._visit.company.seats.values() if who.is_person]

    @property
    def _facts(self) -> object:
        """All that can change without the player's doing."""
        stage = self._tunnel and self._tunnel.stage
        return self._invitations, self._tunnel, stage, self._has_had_a_visitor, self._is_worrying, self._names

    def _show(self, is_far: bool) -> None:
        self._is_far, self._shown_at = is_far, self.app.time
        if not is_far:
            self._visit.invite_phones()
        self.refresh()

    def _add_near(self) -> Invitation | None:
        if not self._invitations:
            self._say(_("No other computer can reach this table."), theme.STRONG, theme.BAD)
            if self._hosting is not None:
                self._say(_("Join a Wi-Fi network or a phone's hotspot, and the code will appear here."))
            return None
        choices = self._invitations[:MOST_ADDRESSES]
        invitation = choices[self._chosen % len(choices)]
        self._add_link(invitation)
        if len(choices) > 1:
            addresses = {index: urlsplit(other.url).hostname or "" for index, other in enumerate(choices)}
            self.add(Choice("address", self._row(34), addresses, self._chosen % len(choices), self._choose))
        if invitation.url.startswith("ws:"):
            warning = _("Others on this Wi-Fi could listen in on the phones' cards.")
            self._say(warning, theme.SMALL_STRONG, theme.GOLD)
            self._add_progress(has_choices=len(choices) > 1)
        return invitation

    def _add_progress(self, has_choices: bool) -> None:
        if self._hosting is None:
            self._say(_("Phones get in once the host has invited them."), theme.SMALL, theme.MUTED)
        elif self._has_had_a_visitor:
            self._say(_("A phone has got through."), theme.STRONG, theme.GOOD)
            self._add_names()
        elif not self._is_worrying:
            self._say(_("Waiting for the first phone…"), colour=theme.MUTED)
        else:
            causes = [
                _("The phone is on mobile data or another Wi-Fi."),
                _("This computer's firewall is keeping it out. Allow Twenty-Nine."),
                _("A VPN is on, here or on the phone."),
                _("Guest Wi-Fi keeps devices apart. Try a phone's hotspot."),
            ]
            causes += [_("It is the wrong address. Choose another above.")] if has_choices else []
            self._say(_("No phone has got through yet. Likely causes:"), theme.STRONG, theme.BAD, gap=2)
            self._say("\n".join(f"· {cause}" for cause in causes), theme.SMALL)

    def _add_far(self) -> Invitation | None:
        tunnel = self._tunnel
        if tunnel is None:
            self._say(
                _(
                    "Get a link that works from anywhere, on phones and in this game. It runs cloudflared, "
                    "a free program from Cloudflare, and needs no account."
                )
            )
            self._warn_of_cloudflare()
            self._add_switch(_("Get a link"), True)
        elif tunnel.stage is Stage.STARTING:
            self._say(_("Asking Cloudflare for a link…"))
            self._add_switch(_("Cancel"), False)
        elif tunnel.stage is Stage.NOT_INSTALLED:
            self._add_installing()
        elif tunnel.stage is Stage.FAILED:
            self._say(_("The link has stopped, or could not be made."), theme.STRONG, theme.BAD)
            self._say(_("Check that you are online, and try again. You will get a new link to send."))
            words = printable(tunnel.last_words)
            self.add(Label(self._row(80), words, theme.SMALL, theme.MUTED, "left", True, "top", elide=True))
            self._add_switch(_("Try again"), True)
        else:
            invitation = Invitation("wss" + tunnel.url.removeprefix("https"), self._visit.code)
            self._add_link(invitation)
            self._say(_("A new link may take a minute to work. It ends when this table closes."), theme.SMALL)
            self._warn_of_cloudflare()
            self._add_names()
            self._add_switch(_("End the link"), False)
            return invitation
        return None

    def _add_installing(self) -> None:
        self._say(_("cloudflared is not installed."), theme.STRONG, theme.BAD)
        if sys.platform in INSTALLING:
            self._say(_("Run this in a terminal, and then try again:"))
        else:
            self._say(_("Install the package for your Linux from here, and then try again:"))
        self._add_to_copy(INSTALLING.get(sys.platform, PACKAGES), _("Copy"))
        self._add_switch(_("Try again"), True)

    def _add_names(self) -> None:
        """So the host sees who has sat down without putting the code away."""
        row = self._row(26)
        self.add(
            Drawing(row.move_to(width=22), lambda canvas, rect: canvas.icon("friends", rect, theme.GOLD))
        )
        self.add(
            Label(row.move_to(left=row.left + 32, width=row.width - 32), ", ".join(self._names), elide=True)
        )

    def _warn_of_cloudflare(self) -> None:
        warning = _("Cloudflare could read the cards, and does not promise that the link stays up.")
        self._say(warning, theme.SMALL_STRONG, theme.GOLD)

    def _add_switch(self, label: str, starts: bool) -> None:
        assert self._hosting is not None
        place = self._room.move_to(height=46, bottom=self._room.bottom)
        switch = partial(self._hosting.set_tunnel, starts)
        self.add(
            Button("start" if starts else "stop", place, label, switch, "primary" if starts else "plain")
        )
        self.focus_on("start")

    def _add_link(self, invitation: Invitation) -> None:
        self._say(_("Point a phone's camera at the code, or send the link. There is nothing to install."))
        self._add_to_copy(invitation.link, _("Copy the link"))

    def _add_to_copy(self, words: str, label: str) -> None:
        well = self._row(36, gap=8)
        self.add(Drawing(well, lambda canvas, rect: canvas.box(rect, theme.WELL, border=theme.HAIRLINE)))
        self.add(Label(well.inflate(-20, 0), words, theme.SMALL_STRONG, align="centre", elide=True))
        self.add(Button("copy", self._row(42), label, partial(self.app.copy, words), icon="copy"))
        self.focus_on("copy")

    def _choose(self, index: int) -> None:
        self._chosen = index
        self.refresh()

    def _say(
        self, text: str, style: theme.Style = theme.BODY, colour: theme.Colour = theme.CREAM, gap: float = GAP
    ) -> None:
        height = self.app.canvas.measure(text, style, self._room.width)[1] + 1
        self.add(Label(self._row(min(height, self._room.height), gap), text, style, colour, wrap=True))

    def _row(self, height: float, gap: float = GAP) -> FRect:
        """Takes the top of the room that is left."""
        row = self._room.move_to(height=height)
        self._room = FRect(row.left, row.bottom + gap, row.width, self._room.height - height - gap)
        return row


def _draw_no_code(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.WELL, theme.PANEL_RADIUS, theme.HAIRLINE)
    canvas.icon("friends", rect.inflate(-320, -320), theme.FAINT)

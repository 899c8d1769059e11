"""The four seats, the invitation and the terms: before the first deal, and over the table after it."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from twentynine.i18n import _
from twentynine.presenter.company.choices import Term, main_terms
from twentynine.presenter.company.facts import Terms
from twentynine.presenter.company.gathering import Gathering
from twentynine.presenter.words import controls
from twentynine.remote.protocol.invitations import short_address
from twentynine.remote.protocol.requests import chosen
from twentynine.rules import Rules
from twentynine.ui.modes.friends import wording
from twentynine.ui.modes.friends.answers import button_for, button_for_note, send
from twentynine.ui.modes.friends.inviting.dialog import NETWORK_SECONDS, InvitePhones
from twentynine.ui.modes.friends.presence import INKS
from twentynine.ui.modes.friends.visit import Visit
from twentynine.ui.render import theme
from twentynine.ui.render.grid import cells
from twentynine.ui.screens.friends.rules_picker import RulesPicker, name_of_rules
from twentynine.ui.screens.friends.seats import add_seats
from twentynine.ui.widgets import Button, Choice, Confirm, Dialog, Drawing, Label
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import SIZE

SEATS_WIDTH, LABEL_WIDTH, ROW_STEP = 460, 112, 44
CODE = theme.Style("bold", 34)


class LobbyScene(Dialog):
    def __init__(self, app: App, visit: Visit, is_over_table: bool = False) -> None:
        super().__init__(app)
        self.visit, self._is_over_table = visit, is_over_table
        self._invitations, self._looked_at = visit.invitations(), app.time
        self._chosen: Terms | None = None

    @property
    def terms(self) -> Terms:
        """The opener's latest choice counts at once, or a second one would undo it over a slow link."""
        return self._chosen or self.visit.company.terms

    def build(self) -> None:
        visit, gathering = self.visit, self.visit.gathering
        if visit.guest.trouble is not None or not visit.directs or self._chosen == visit.company.terms:
            self._chosen = None  # Either the host has it, or may never have had it.
        room = self.frame(*SIZE, _("At this table") if self._is_over_table else gathering["title"])
        left = room.move_to(width=SEATS_WIDTH)
        shows_code = visit.guest.onlooker.is_keeper and visit.hosting is not None and visit.hosting.has_phones
        link = self._invitations[0].link if shows_code and self._invitations else None
        add_seats(self, visit, left.move_to(height=room.height - 50), link)
        self._add_below_seats(gathering, left.move_to(height=40, bottom=room.bottom))
        right = room.move_to(width=room.width - SEATS_WIDTH - 24, right=room.right)
        self._add_invitation(right.move_to(height=164))
        self._add_terms(right.move_to(top=right.top + 176, height=38))
        self._add_note(gathering, right.move_to(top=right.top + 352, height=72))
        self._add_footer(gathering, right.move_to(height=46, bottom=room.bottom))
        self.focus_on("copy")

    def back(self) -> None:
        if self._is_over_table:
            self.app.pop()
        elif self.visit.is_host:
            title, text = _("Close the table?"), _("Anyone who has joined will have to leave too.")
            self.app.push(Confirm(self.app, title, text, _("Leave"), self.visit.leave, "danger"))
        else:
            send(self.visit, self.visit.gathering["menu"][-1])

    def update(self, dt: float) -> bool:
        """The host may join a network, or leave one, while this is showing."""
        if self.app.time - self._looked_at >= NETWORK_SECONDS:
            self._looked_at = self.app.time
            if self.visit.invitations() != self._invitations:
                self.on_resume()
        self.app.wake_in(NETWORK_SECONDS)
        return False

    def on_resume(self) -> None:
        self._invitations = self.visit.invitations()
        self.refresh()

    def on_leave(self) -> None:
        self.visit.on_scene_left(self)

    def _add_below_seats(self, gathering: Gathering, row: FRect) -> None:
        visit = self.visit
        if visit.directs and visit.seat is not None and not visit.company.has_started:
            tip = _("It takes no seat, and shows only what all four may see. The phones hold the cards.")
            label = _("Use this screen as the table")
            self.add(Button("rise", row.inflate(-60, 0), label, self._rise, icon="eye", tooltip=tip))
        else:
            lines = [line for line in (gathering["tally"], gathering["watchers"]) if line]
            text = "\n".join(lines) or _("Partners sit opposite each other.")
            self.add(
                Label(
                    row.inflate(0, 6), text, theme.SMALL, theme.MUTED, "centre", wrap=True, elide=bool(lines)
                )
            )

    def _rise(self) -> None:
        self.visit.guest.ask("rise")
        self.app.push(InvitePhones(self.app, self.visit))

    def _add_invitation(self, box: FRect) -> None:
        app, visit = self.app, self.visit
        self.add(Drawing(box, lambda canvas, rect: canvas.box(rect, theme.WELL, 12, theme.GOLD_LINE)))
        room = box.inflate(-28, -22)
        self.add(Label(room.move_to(width=190, height=22), _("The table's code"), theme.SMALL, theme.MUTED))
        self.add(Label((room.left, room.top + 18, 200, 48), visit.code, CODE, theme.GOLD_BRIGHT))
        near, far = cells(room.move_to(height=42, bottom=room.bottom - 2), 2, 10)
        copy = far.move_to(top=room.top + 12)
        self.add(Button("copy", copy, _("Copy the invitation"), visit.copy_invitation, icon="copy"))
        line = room.move_to(top=room.top + 66, height=24)
        if self._invitations:
            addresses = ", ".join(short_address(invitation.url) for invitation in self._invitations)
            self.add(
                Label(line, _("Address: {address}", address=addresses), theme.SMALL, theme.MUTED, elide=True)
            )
        else:
            self.add(Label(line, _("No other computer can reach this table."), theme.SMALL, theme.BAD))
        invite = partial(InvitePhones, app, visit)
        self.add(Button("phones", near, _("Invite phones"), lambda: app.push(invite()), "primary"))
        if visit.is_host:
            self.add(Button("far", far, _("Invite from anywhere"), lambda: app.push(invite(is_far=True))))

    def _add_terms(self, first_row: FRect) -> None:
        rows = main_terms(self.terms, self.visit.directs, self.visit.company.has_started)
        for index, term in enumerate(rows):
            row = first_row.move(0, ROW_STEP * index)
            self.add(Label(row.move_to(width=LABEL_WIDTH - 6), term["title"], theme.STRONG))
            place = row.move_to(width=row.width - LABEL_WIDTH, right=row.right)
            if term["id"] == "preset":
                self._add_rules(term, place)
            elif term["buttons"]:
                labels = {press["send"]["value"]: press["label"] for press in term["buttons"]}
                value = next(press["send"]["value"] for press in term["buttons"] if press["chosen"])
                self.add(Choice(term["id"], place, labels, value, partial(self._choose, term["id"])))
            else:
                self.add(Label(place, term["value"]))

    def _add_rules(self, term: Term, row: FRect) -> None:
        """The window offers the player's own house rules too."""
        rules, place = self.terms.rules, row.move_to(width=row.width - 50)
        name = name_of_rules(rules, self.app.settings)
        if term["buttons"]:
            self.add(Button("rules", place, name, self._pick_rules, icon="list", elide=True))
        else:
            self.add(Label(place, name, elide=True))
        read, show = row.move_to(width=42, right=row.right), partial(self.app.navigator.show_rules, rules)
        self.add(Button("read", read, "", show, icon="book", tooltip=_("Read the rules")))

    def _add_note(self, gathering: Gathering, box: FRect) -> None:
        button, notes, trouble = None, gathering["notes"], self.visit.guest.trouble
        if trouble is not None:
            title, text, ink = wording.trouble(trouble)[0], _("The game keeps trying by itself."), theme.BAD
        elif notes:
            title, text, ink = notes[0]["title"], notes[0]["text"], INKS[notes[0]["tone"]]
            button = button_for_note(self.visit, notes[0])
        else:
            advice = _("Friends who have the game can paste the invitation under “Join a table”.")
            is_waiting = (
                self.visit.company.seats[self.visit.company.opener].is_person and not self.visit.directs
            )
            hint = gathering["hint"] if is_waiting and not self.visit.company.has_started else None
            self.add(Label(box, hint or advice, theme.BODY, theme.MUTED, wrap=True, elide=bool(hint)))
            return
        self.add(Drawing(box, lambda canvas, rect: canvas.box(rect, theme.WELL, 10, ink)))
        room = box.inflate(-20, -8)
        if button is not None:
            button.style = theme.SMALL_STRONG
            width = self.app.canvas.measure(button.label, button.style)[0] + 28
            button.rect = room.move_to(width=width, height=38, midright=room.midright)
            room.width -= width + 8
        self.add(Label(room.move_to(height=24), title, theme.STRONG, ink, elide=True))
        self.add(
            Label(
                room.move_to(top=room.top + 22, height=42),
                text,
                theme.SMALL,
                wrap=True,
                valign="top",
                elide=True,
            )
        )
        if button is not None:
            self.add(button)

    def _add_footer(self, gathering: Gathering, row: FRect) -> None:
        left, main = row.move_to(width=170), row.move_to(width=row.width - 182, right=row.right)
        if not self._is_over_table:
            self.add(Button("leave", left, _("Leave"), self.back))
            for press in gathering["main"] or gathering["menu"][:-1]:
                self.add(button_for(self.visit, press, main))
            return
        if not self.visit.is_host:  # The table runs on the host's computer, so the host cannot walk away.
            self.add(button_for(self.visit, gathering["menu"][0], left))
        self.add(Button("resume", main, _(controls.RESUME), self.back, "primary"))

    def _pick_rules(self) -> None:
        def use(rules: Rules) -> None:
            self._change(
                replace(self.terms, rules=replace(rules, match_points=self.terms.rules.match_points))
            )

        self.app.push(RulesPicker(self.app, self.terms.rules, use))

    def _choose(self, term: str, value: object) -> None:
        self._change(chosen(self.terms, term, value))

    def _change(self, terms: Terms) -> None:
        self._chosen = terms
        self.visit.guest.ask(
            "terms", **({"clock": terms.clock} if self.visit.company.has_started else terms.to_json())
        )
        self.refresh()

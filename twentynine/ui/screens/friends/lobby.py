"""Before the first deal: the four seats, the invitation, and the terms that the opener chooses."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from twentynine.ai.levels import LEVELS
from twentynine.i18n import _
from twentynine.presenter.company.facts import Terms
from twentynine.presenter.words.terms import level as level_name
from twentynine.remote.protocol.invitations import short_address
from twentynine.rules import Rules
from twentynine.rules.options import FULL_MATCH, SHORT_MATCH
from twentynine.ui.modes.friends import wording
from twentynine.ui.modes.friends.visit import Visit
from twentynine.ui.render import theme
from twentynine.ui.screens.friends.rules_picker import RulesPicker, name_of_rules
from twentynine.ui.screens.friends.seats import add_seats
from twentynine.ui.widgets import Button, Choice, Confirm, Dialog, Drawing, Label
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import SIZE

SEATS_WIDTH, LABEL_WIDTH = 460, 112
CODE = theme.Style("bold", 34)
CLOCKS = (30, 60, 120)


class LobbyScene(Dialog):
    def __init__(self, app: App, visit: Visit) -> None:
        super().__init__(app)
        self.visit = visit
        self.ends_visit = True
        self._invitations = visit.invitations()
        self._chosen: Terms | None = None

    @property
    def terms(self) -> Terms:
        """The opener's latest choice counts at once, or a second one would undo it over a slow link."""
        return self._chosen or self.visit.company.terms

    @property
    def is_opener(self) -> bool:
        return self.visit.company.opener is self.visit.seated.seat

    def build(self) -> None:
        if self.visit.guest.trouble is not None:
            self._chosen = None  # The host may never have had it.
        room = self.frame(*SIZE, _("Take your seats"))
        left = room.move_to(width=SEATS_WIDTH)
        add_seats(self, self.visit, left.move_to(height=room.height - 50))
        hint = _("Partners sit opposite each other.") + "\n" + _("Choose a character's seat to move there.")
        self.add(
            Label(left.move_to(height=42, bottom=room.bottom), hint, theme.SMALL, theme.MUTED, "centre", True)
        )
        right = room.move_to(width=room.width - SEATS_WIDTH - 24, right=room.right)
        self._add_invitation(right.move_to(height=154))
        self._add_terms(right.move_to(top=right.top + 170, height=38))
        self._add_footer(right.move_to(height=108, bottom=room.bottom))
        self.focus_on("copy")

    def back(self) -> None:
        if self.visit.is_host:
            title, text = _("Close the table?"), _("Anyone who has joined will have to leave too.")
        else:
            title, text = _("Leave the table?"), _("Your seat will be free for someone else.")
        self.app.push(Confirm(self.app, title, text, _("Leave"), self._leave, "danger"))

    def on_leave(self) -> None:
        if self.ends_visit:
            self.visit.end()

    def _leave(self) -> None:
        self.visit.end(gives_up_seat=True)
        self.app.pop()

    def _add_invitation(self, box: FRect) -> None:
        self.add(Drawing(box, lambda canvas, rect: canvas.box(rect, theme.WELL, 12, theme.GOLD_LINE)))
        room = box.inflate(-32, -24)
        self.add(Label(room.move_to(width=190, height=22), _("The table's code"), theme.SMALL, theme.MUTED))
        self.add(Label((room.left, room.top + 20, 200, 48), self.visit.seated.code, CODE, theme.GOLD_BRIGHT))
        copy = FRect(room.right - 216, room.top + 14, 216, 42)
        self.add(Button("copy", copy, _("Copy the invitation"), self.visit.copy_invitation, icon="copy"))
        line, below = room.move_to(top=room.top + 70, height=24), room.move_to(top=room.top + 94, height=40)
        if not self._invitations:
            self.add(Label(line.union(below), _("This computer is not on a network."), colour=theme.BAD))
            return
        first, *others = self._invitations
        self.add(Label(line, str(first), theme.STRONG, elide=True))
        advice = _("Send this line to your friends, to paste under “Join a table”.")
        if others:
            addresses = ", ".join(short_address(other.url) for other in others)
            advice += "\n" + _("Other addresses: {addresses}", addresses=addresses)
        self.add(Label(below, advice, theme.SMALL, theme.MUTED, wrap=True, valign="top", elide=bool(others)))

    def _add_terms(self, first_row: FRect) -> None:
        terms, rows = self.terms, iter(first_row.move(0, 48 * index) for index in range(4))

        def row(name: str) -> FRect:
            place = next(rows)
            self.add(Label(place.move_to(width=LABEL_WIDTH - 6), name, theme.STRONG))
            return place.move_to(width=place.width - LABEL_WIDTH, right=place.right)

        place = row(_("Rules"))
        read = place.move_to(width=42, right=place.right)
        place.width -= 50
        name = name_of_rules(terms.rules, self.app.settings)
        if self.is_opener:
            self.add(Button("rules", place, name, self._pick_rules, icon="list", elide=True))
        else:
            self.add(Label(place, name, elide=True))
        show = partial(self.app.navigator.show_rules, terms.rules)
        self.add(Button("read", read, "", show, icon="book", tooltip=_("Read the rules")))

        lengths = sorted({SHORT_MATCH, FULL_MATCH, terms.rules.match_points})
        clocks = {
            seconds: _("{seconds} s", seconds=seconds) for seconds in sorted({*CLOCKS, terms.clock} - {0})
        }
        choices: tuple[tuple[str, str, dict[Any, str], object], ...] = (
            (
                "match_points",
                _("Match"),
                {n: _("First to {points}", points=n) for n in lengths},
                terms.rules.match_points,
            ),
            ("level", _("Characters"), {level: level_name(level) for level in LEVELS}, terms.level),
            ("clock", _("Turn clock"), {0: _("No clock")} | clocks, terms.clock),
        )
        for id, title, labels, value in choices:
            if self.is_opener:
                self.add(Choice(id, row(title), labels, value, partial(self._change, id)))
            else:
                self.add(Label(row(title), labels[value]))

    def _add_footer(self, room: FRect) -> None:
        guest, company = self.visit.guest, self.visit.company
        if guest.trouble is not None:
            title, _advice = wording.trouble(guest.trouble)
            text = f"{title}\n{_('The game keeps trying by itself.')}"
            self.add(Label(room.move_to(height=56), text, theme.SMALL_STRONG, theme.BAD, wrap=True))
        last = room.move_to(height=46, bottom=room.bottom)
        self.add(Button("leave", last.move_to(width=150), _("Leave"), self.back))
        place = last.move_to(width=last.width - 162, right=last.right)
        if self.is_opener:
            start = partial(guest.ask, "start")
            self.add(
                Button(
                    "start",
                    place,
                    _("Start the match"),
                    start,
                    "primary",
                    icon="play",
                    enabled=guest.is_connected,
                )
            )
        else:
            text = _("{name} will start the match.", name=wording.name_of(company.seats[company.opener]))
            self.add(Label(place, text, theme.BODY, theme.MUTED, "right", wrap=True, elide=True))

    def _pick_rules(self) -> None:
        def use(rules: Rules) -> None:
            self._change("rules", replace(rules, match_points=self.terms.rules.match_points))

        self.app.push(RulesPicker(self.app, self.terms.rules, use))

    def _change(self, name: str, value: Any) -> None:
        terms = self.terms
        if name == "match_points":
            name, value = "rules", replace(terms.rules, match_points=value)
        self._chosen = replace(terms, **{name: value})
        self.visit.guest.ask("terms", **self._chosen.to_json())
        self.refresh()

"""The buttons in the corner, the menu behind the last of them, and the list of keys."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from twentynine.table import theme
from twentynine.table.grid import cells
from twentynine.table.i18n import N_, _
from twentynine.table.play.position import HUMAN
from twentynine.table.play.sheets import AuctionSheet, LastTrickSheet, ScoreSheet, Sheet
from twentynine.table.play.status import GLASS
from twentynine.table.scene import Scene
from twentynine.table.scenes.rules_in_force import RulesInForce
from twentynine.table.scenes.settings import SettingsScene
from twentynine.table.widgets import Button, Drawing

if TYPE_CHECKING:
    from twentynine.table.app import App
    from twentynine.table.play.scene import TableScene

KEYS = (
    (N_("Arrows, Tab"), N_("Move between cards and buttons")),
    (N_("Enter, Space"), N_("Play the card, press the button, or skip an animation")),
    (N_("1 to 8"), N_("Play that card, counting from the left")),
    ("P", N_("Pass")),
    ("H", N_("I'm in")),
    ("D", N_("Double or redouble")),
    ("G", N_("Declare a set")),
    ("A", N_("Ask for trump")),
    ("M", N_("Declare a marriage")),
    ("T", N_("Peek at your marker")),
    ("B", N_("The auction")),
    ("L", N_("Last trick")),
    ("S", N_("Score sheet")),
    ("R", N_("Rules in force")),
    ("Esc", N_("Menu")),
)


def add_toolbar(table: TableScene) -> None:
    app, layout = table.app, table.layout
    sheets = (
        (
            "auction",
            "speech",
            _("The auction"),
            pygame.K_b,
            lambda: AuctionSheet(app, table.match.view(HUMAN)),
        ),
        (
            "last_trick",
            "cards",
            _("Last trick"),
            pygame.K_l,
            lambda: LastTrickSheet(app, table.match.view(HUMAN)),
        ),
        ("score_sheet", "sheet", _("Score sheet"), pygame.K_s, lambda: ScoreSheet(app, table.match)),
        ("rules", "book", _("Rules in force"), pygame.K_r, lambda: RulesInForce(app, table.match.rules)),
        ("menu", "menu", _("Menu"), None, lambda: TableMenu(app)),
    )
    radius, style = 10 * layout.zoom, layout.style(theme.STRONG)
    table.add(Drawing(layout.toolbar, lambda canvas, rect: canvas.box(rect, GLASS, radius, theme.HAIRLINE)))
    for (id, icon, name, key, make), place in zip(sheets, cells(layout.toolbar, len(sheets), 0), strict=True):
        button = Button(
            id, place, "", partial(_open, app, make), "quiet", icon=icon, key=key, tooltip=name, style=style
        )
        table.add(button)


def _open(app: App, make: Callable[[], Scene]) -> None:
    app.push(make())


class TableMenu(Sheet):
    def build(self) -> None:
        from twentynine.table.scenes.keys import KeysScene  # which imports KEYS

        app = self.app
        entries = (
            ("resume", "play", _("Back to the game"), self.back),
            ("settings", "settings", _("Settings"), lambda: app.replace(SettingsScene(app))),
            ("keys", "keys", _("Keys"), lambda: app.replace(KeysScene(app))),
            ("home", "home", _("Home"), app.go_home),
        )
        room = self.frame(340, 78 + 52 * len(entries), _("Menu"))
        for index, (id, icon, label, on_press) in enumerate(entries):
            place = (room.left, room.top + 52 * index, room.width, 44)
            self.add(Button(id, place, label, on_press, "plain" if index else "primary", icon=icon))
        self.focus_on("resume")

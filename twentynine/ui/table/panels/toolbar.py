"""The buttons in the table's corners, and the menu behind one of them."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import pygame

from twentynine.i18n import _
from twentynine.storage import Settings
from twentynine.ui.render import theme
from twentynine.ui.render.grid import cells
from twentynine.ui.table.feature import Table
from twentynine.ui.table.panels.sheets import AuctionSheet, LastTrickSheet, ScoreSheet, Sheet
from twentynine.ui.table.panels.status import GLASS
from twentynine.ui.widgets import Button, Drawing
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.navigation import Page

SMALL_BUTTON_STEP, GAP = 44, 6

Shown = TypeVar("Shown")


def add_toolbar(table: Table) -> None:
    app, layout, latest = table.app, table.layout, table.playback.latest
    view = latest.view

    def opener(sheet: Callable[[App, Shown, Settings], Sheet], shown: Shown) -> Callable[[], None]:
        return lambda: app.push(sheet(app, shown, table.settings))

    entries = (
        ("auction", "speech", _("The auction"), pygame.K_b, opener(AuctionSheet, view)),
        ("last_trick", "cards", _("Last trick"), pygame.K_l, opener(LastTrickSheet, view)),
        ("score_sheet", "sheet", _("Score sheet"), pygame.K_s, opener(ScoreSheet, latest)),
        ("rules", "book", _("Rules in force"), pygame.K_r, lambda: app.navigator.show_rules(view.rules)),
        ("menu", "menu", _("Menu"), None, lambda: app.push(TableMenu(app))),
    )
    radius, style = 10 * layout.zoom, layout.style(theme.STRONG)
    table.add(Drawing(layout.toolbar, lambda canvas, rect: canvas.box(rect, GLASS, radius, theme.HAIRLINE)))
    for (id, icon, name, key, show), place in zip(
        entries, cells(layout.toolbar, len(entries), 0), strict=True
    ):
        table.add(Button(id, place, "", show, "quiet", icon=icon, key=key, tooltip=name, style=style))


def add_side_buttons(table: Table, buttons: Sequence[Button]) -> None:
    """Lays the features' buttons in a row beside the hand. The first gets the room that the icons leave."""
    row, step = table.layout.extra_buttons, SMALL_BUTTON_STEP * table.layout.zoom
    place = row.move_to(width=row.width - step * (len(buttons) - 1))
    for button in buttons:
        button.rect, button.style = place, table.layout.style(theme.STRONG)
        table.add(button)
        place = row.move_to(left=place.right + GAP, width=step - GAP)


class TableMenu(Sheet):
    def build(self) -> None:
        app = self.app
        entries = (
            ("resume", "play", _("Back to the game"), self.back),
            ("settings", "settings", _("Settings"), lambda: self._go_to(Page.SETTINGS)),
            ("keys", "keys", _("Keys"), lambda: self._go_to(Page.KEYS)),
            ("home", "home", _("Home"), app.go_home),
        )
        room = self.frame(340, 78 + 52 * len(entries), _("Menu"))
        for index, (id, icon, label, on_press) in enumerate(entries):
            place = (room.left, room.top + 52 * index, room.width, 44)
            self.add(Button(id, place, label, on_press, "plain" if index else "primary", icon=icon))
        self.focus_on("resume")

    def _go_to(self, page: Page) -> None:
        self.app.pop()
        self.app.navigator.show(page)

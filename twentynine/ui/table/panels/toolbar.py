"""The buttons in the table's corners, and the menu behind one of them."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from twentynine.i18n import _
from twentynine.presenter.words import controls
from twentynine.ui.render import theme
from twentynine.ui.render.grid import cells
from twentynine.ui.table.cards.order import HandOrder
from twentynine.ui.table.feature import Table
from twentynine.ui.table.panels.sheets import AuctionSheet, LastTrickSheet, ScoreSheet, Sheet, SortSheet
from twentynine.ui.table.panels.status import GLASS
from twentynine.ui.widgets import Button, Drawing
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.navigation import Page

SMALL_BUTTON_STEP, GAP = 44, 6


def add_toolbar(table: Table, order: HandOrder) -> None:
    app, layout, rules = table.app, table.layout, table.playback.view.rules
    model = table.model
    auction, trick, scores = model.auction, model.last_trick, model.score_sheet
    sort = partial(SortSheet, app, model.sorts, order.forget)
    sorting = (
        [("sort", "sort", _(controls.SORT), pygame.K_o, lambda: app.push(sort()))] if model.viewer else []
    )
    entries = (
        *sorting,
        ("auction", "speech", auction.title, pygame.K_b, lambda: app.push(AuctionSheet(app, auction))),
        ("last_trick", "cards", trick.title, pygame.K_l, lambda: app.push(LastTrickSheet(app, trick))),
        ("score_sheet", "sheet", scores.title, pygame.K_s, lambda: app.push(ScoreSheet(app, scores))),
        ("rules", "book", model.rules.label, pygame.K_r, lambda: app.navigator.show_rules(rules)),
        ("menu", "menu", _(controls.MENU), None, table.open_menu),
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
    def __init__(self, app: App, extras: Sequence[Button] = ()) -> None:
        super().__init__(app)
        self._extras = extras

    def build(self) -> None:
        app = self.app
        entries: tuple[tuple[str, str | None, str, Callable[[], object]], ...] = (
            ("resume", "play", _(controls.RESUME), self.back),
            *(
                (each.id, each.icon, each.label, partial(self._close_and, each.on_press))
                for each in self._extras
            ),
            ("settings", "settings", _(controls.SETTINGS), lambda: self._go_to(Page.SETTINGS)),
            ("keys", "keys", _(controls.KEYS), lambda: self._go_to(Page.KEYS)),
            ("home", "home", _(controls.HOME), app.go_home),
        )
        room = self.frame(340, 78 + 52 * len(entries), _(controls.MENU))
        for index, (id, icon, label, on_press) in enumerate(entries):
            place = (room.left, room.top + 52 * index, room.width, 44)
            self.add(Button(id, place, label, on_press, "plain" if index else "primary", icon=icon))
        self.focus_on("resume")

    def _close_and(self, carry_on: Callable[[], object]) -> None:
        self.app.pop()
        carry_on()

    def _go_to(self, page: Page) -> None:
        self.app.pop()
        self.app.navigator.show(page)

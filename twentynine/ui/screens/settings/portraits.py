"""The page on which the player chooses a portrait."""

from functools import partial

from pygame import FRect

from twentynine.characters.people import PORTRAITS, portrait_file
from twentynine.i18n import _
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells
from twentynine.ui.widgets import Button
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import Form

COLUMNS, GAP, FACE = 4, 8, 112


class PortraitButton(Button):
    radius = 12

    def __init__(self, app: App, rect: FRect, name: str) -> None:
        super().__init__(f"portrait:{name}", rect, "", partial(app.change_settings, portrait=name), "quiet")
        self._name, self._is_chosen = name, name == app.settings.portrait

    def draw_content(self, canvas: Canvas, room: FRect, ink: theme.Colour) -> None:
        face = FRect(0, 0, FACE, FACE).move_to(center=room.center)
        if self._is_chosen:
            canvas.circle(face.center, FACE / 2 + 5, theme.GOLD_BRIGHT)
        canvas.image(canvas.art.portrait(portrait_file(self._name), canvas.px(FACE)), face.center)
        if self._is_chosen:
            badge = FRect(0, 0, 30, 30).move_to(bottomright=face.bottomright)
            canvas.circle(badge.center, 15, theme.GOLD_BRIGHT, theme.INK)
            canvas.icon("check", badge.inflate(-10, -10), theme.INK)


def add_portraits(form: Form) -> None:
    dialog, app = form.dialog, form.dialog.app
    control = form.row(
        _("Your portrait"), _("It shows at your seat. Friends see it when you next join them.")
    )
    place, forget = control.move_to(width=200, right=control.right), partial(app.change_settings, portrait="")
    has_one = bool(app.settings.portrait)
    dialog.add(Button("no_portrait", place, _("No portrait"), forget, enabled=has_one, style=theme.BODY))
    room, rows = form.rest, len(PORTRAITS) // COLUMNS
    for index, name in enumerate(PORTRAITS):
        row = room.move_to(
            top=room.top + index // COLUMNS * room.height / rows, height=room.height / rows - 2
        )
        dialog.add(PortraitButton(app, cells(row, COLUMNS, GAP)[index % COLUMNS], name))

"""A note in the table's corner, with a title, a few words and perhaps a button."""

from pygame import FRect

from twentynine.ui.render import theme
from twentynine.ui.table.feature import Table
from twentynine.ui.widgets import Button, Drawing, Label

PADDING, BUTTON_HEIGHT = 10, 34


def add_note(table: Table, title: str, text: str, ink: theme.Colour, button: Button | None = None) -> None:
    layout, measure = table.layout, table.app.canvas.measure
    zoom, strong, small = layout.zoom, layout.style(theme.STRONG), layout.style(theme.SMALL)
    room = layout.note.inflate(-2 * PADDING * zoom, -2 * PADDING * zoom)
    heading = room.move_to(height=min(measure(title, strong, room.width)[1] + 2, 56 * zoom) if title else 0)
    below = (BUTTON_HEIGHT + 8) * zoom if button else 0
    needed = measure(text, small, room.width)[1] + 1 if text else 0
    body = room.move_to(top=heading.bottom, height=min(needed, room.height - heading.height - below))
    panel = layout.note.move_to(height=body.bottom + below + PADDING * zoom - layout.note.top)
    table.add(Drawing(panel, lambda canvas, rect: canvas.panel(rect, 10 * zoom)))
    if title:
        table.add(Label(heading, title, strong, ink, wrap=True, elide=button is not None))
    if text:
        table.add(Label(body, text, small, wrap=True, valign="top", elide=ink is theme.GOLD))
    if button is not None:
        button.rect = FRect(room.left, body.bottom + 8 * zoom, room.width, BUTTON_HEIGHT * zoom)
        button.style = layout.style(theme.SMALL_STRONG)
        table.add(button)

"""The panel in the middle of the table, on which a question is put."""

from pygame import FRect

from twentynine.ui.render import theme
from twentynine.ui.render.grid import cells
from twentynine.ui.table.feature import Table
from twentynine.ui.widgets import Drawing, Label

GAP = 6  # between answers


def add_panel(table: Table, height: float, title: str) -> FRect:
    """Adds a panel with a title, and gives the room under the title."""
    layout, zoom = table.layout, table.layout.zoom
    panel = layout.question.move_to(height=height * zoom, centery=layout.question.centery)
    table.add(Drawing(panel, lambda canvas, rect: canvas.panel(rect)))
    inside = panel.inflate(-32 * zoom, -28 * zoom)
    heading = FRect(inside.left, panel.top + 6 * zoom, inside.width, 38 * zoom)
    table.add(
        Label(heading, title, layout.style(theme.STRONG), align="centre", elide=bool(table.settings.names))
    )
    return FRect(heading.bottomleft, (inside.width, inside.bottom - heading.bottom))


def add_short_panel(table: Table, title: str, answers: int) -> list[FRect]:
    """Adds the panel of a question that has one row of answers, and gives their places."""
    zoom = table.layout.zoom
    return cells(add_panel(table, 102, title).inflate(-100 * zoom, 0), answers, GAP * zoom)

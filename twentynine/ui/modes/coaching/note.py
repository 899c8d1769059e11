"""The note in the table's corner, in which the coach speaks."""

from collections.abc import Callable

from pygame import FRect

from twentynine.i18n import _
from twentynine.ui.modes.coaching.panels import Column
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.feature import Feature
from twentynine.ui.table.layout import Layout
from twentynine.ui.widgets import Drawing

MARGINS = (24, 14)  # both sides together, and the top and bottom together


class CoachNote(Feature):
    """Shows the words of the first writer that has something to say. A writer may add buttons to the note."""

    def __init__(self, *writers: Callable[[Column], None]) -> None:
        self._writers = writers
        self.panel: FRect | None = None

    def build(self) -> None:
        room = note_room(self.table.layout)
        note = Column(self.table.app.canvas, room.width)

        def paint(canvas: Canvas, _room: FRect) -> None:
            if self.panel:
                canvas.panel(self.panel, 12)
                note.draw(canvas, room)

        self.table.add(Drawing(room, paint))  # This comes first, so that it lies under the buttons.
        for write in self._writers:
            if not note.height:
                write(note)
        self.panel = room.move_to(height=note.height).inflate(MARGINS) if note.height else None


def note_room(layout: Layout) -> FRect:
    """The most room that the note's words may take, if it is to cover nobody's cards or name."""
    return layout.note.inflate(-MARGINS[0], -MARGINS[1])


def write_thinking(note: Column) -> None:
    note.text(_("The coach is thinking…"), theme.SMALL_STRONG, theme.MUTED)

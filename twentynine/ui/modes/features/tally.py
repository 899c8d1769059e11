"""Shows the evening's red and black matches: on each side's mat, and in a note when a match ends."""

from collections.abc import Callable

from pygame import FRect

from twentynine.i18n import _
from twentynine.presenter.company.evening import Evening
from twentynine.ui.modes.features.corner_note import add_note
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.feature import Feature
from twentynine.ui.table.panels.plates import TAG
from twentynine.ui.widgets import Drawing

FILLS = {"red": theme.RED, "black": theme.INK}
EDGE = theme.with_alpha(theme.CREAM, 150)


class EveningTally(Feature):
    def __init__(
        self, evening: Callable[[], Evening], is_corner_free: Callable[[], bool] = lambda: True
    ) -> None:
        self._evening, self._is_corner_free = evening, is_corner_free
        self._shown: Evening | None = None

    def build(self) -> None:
        table = self.table
        finished = table.playback.latest.finished
        has_ended = finished.winner is not None and not table.playback.is_animating
        # A host may be ahead of the cards, and the tally must not tell how the match ended before they do.
        if self._shown is None or has_ended or not (finished.hands or table.playback.view.moves):
            self._shown = self._evening()
        if self._shown == Evening():
            return
        table.add(Drawing(table.layout.mats[table.layout.seat.team], self._draw_marks))
        if has_ended and self._is_corner_free():
            lines = (self._shown.line(side.team, side.name) for side in table.model.sides)
            add_note(table, _("This evening"), "\n".join(lines), theme.GOLD)

    def _draw_marks(self, canvas: Canvas, _room: FRect) -> None:
        layout, evening = self.table.layout, self._shown or Evening()
        zoom, style = layout.zoom, layout.style(TAG)
        for team, mat in layout.mats.items():
            marks = evening.marks(team)
            widths = [canvas.measure(text, style)[0] + 14 * zoom for text in marks.values()]
            row = sum(widths) + 3 * zoom * (len(widths) - 1)
            left = mat.left + 6 * zoom if team is layout.seat.team else mat.right - 6 * zoom - row
            for (colour, text), width in zip(marks.items(), widths, strict=True):
                tag = FRect(left, mat.top - 6 * zoom, width, 18 * zoom)
                canvas.box(tag, FILLS[colour], tag.height / 2, EDGE)
                canvas.text(text, tag, style, theme.WHITE, "centre")
                left += width + 3 * zoom

"""The list of keys."""

from collections.abc import Sequence

from pygame import FRect

from twentynine.table import coaching, theme
from twentynine.table.canvas import Canvas
from twentynine.table.i18n import N_, _
from twentynine.table.scenes.pages import SIZE
from twentynine.table.widgets import Dialog, Drawing, Label

EVERYWHERE = (
    ("Tab", N_("Next control")),
    ("Shift+Tab", N_("Previous control")),
    (N_("Arrows"), N_("Move, or change a value")),
    (N_("Enter, Space"), N_("Press")),
    ("Esc", N_("Go back")),
    ("F1", N_("This list")),
    ("F11", N_("Full screen")),
)
TALLEST_ROW = 34


class KeysScene(Dialog):
    def build(self) -> None:
        from twentynine.table.play import KEYS

        room = self.frame(*SIZE, _("Keys"))
        upper = room.move_to(width=340, height=room.height * 0.52)
        self._column(upper, _("Everywhere"), EVERYWHERE)
        lower = upper.move_to(height=room.height - upper.height - 8, bottom=room.bottom)
        self._column(lower, _(coaching.KEYS_HEADING), coaching.KEYS)
        self._column(room.move_to(width=570).move_to(right=room.right), _("At the table"), KEYS)

    def _column(self, room: FRect, heading: str, keys: Sequence[tuple[str, str]]) -> None:
        self.add(Label(room.move_to(height=28), heading, theme.STRONG, theme.GOLD))
        height = min(TALLEST_ROW, (room.height - 32) / len(keys))
        caps = max(self.app.canvas.measure(_(key), theme.SMALL_STRONG)[0] for key, _does in keys) + 20
        for index, (key, does) in enumerate(keys):
            row = FRect(room.left, room.top + 32 + index * height, room.width, height)
            cap = row.move_to(width=caps).inflate(0, -5)
            self.add(Drawing(cap, _draw_cap))
            self.add(Label(cap, _(key), theme.SMALL_STRONG, align="centre"))
            self.add(Label(row.move_to(left=cap.right + 14, width=room.width - caps - 14), _(does)))


def _draw_cap(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.CONTROL, 5, theme.HAIRLINE)

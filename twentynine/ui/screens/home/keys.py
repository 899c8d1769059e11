"""The list of keys."""

from collections.abc import Sequence

from pygame import FRect

from twentynine.i18n import N_, _
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.widgets import Dialog, Drawing, Label
from twentynine.ui.widgets.pages import SIZE

EVERYWHERE = (
    ("Tab", N_("Next control")),
    ("Shift+Tab", N_("Previous control")),
    (N_("Arrows"), N_("Move, or change a value")),
    (N_("Enter, Space"), N_("Press")),
    ("Esc", N_("Go back")),
    ("F1", N_("This list")),
    ("F11", N_("Full screen")),
)
AT_THE_TABLE = (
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
    ("K", N_("Skip to the result")),
    ("Y", N_("The rest are mine")),
    ("O", N_("Sort your cards")),
    ("B", N_("The auction")),
    ("L", N_("Last trick")),
    ("S", N_("Score sheet")),
    ("R", N_("Rules in force")),
    ("C", N_("Say to the table")),
    ("Esc", N_("Menu")),
)
WITH_THE_COACH = (
    ("I", N_("Hint, or the answer")),
    ("U", N_("Take back")),
    ("V", N_("Review")),
    ("N", N_("Next mistake")),
    ("T", N_("Try again")),
    ("F", N_("Show the hands")),
    ("C", N_("Compare the choices")),
    ("W", N_("Why did they do that?")),
)
TALLEST_ROW = 34


class KeysScene(Dialog):
    def build(self) -> None:
        room = self.frame(*SIZE, _("Keys"))
        upper = room.move_to(width=340, height=room.height * 0.47)
        self._column(upper, _("Everywhere"), EVERYWHERE)
        lower = upper.move_to(height=room.height - upper.height - 8, bottom=room.bottom)
        self._column(lower, _("With the coach"), WITH_THE_COACH)
        self._column(room.move_to(width=570).move_to(right=room.right), _("At the table"), AT_THE_TABLE)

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

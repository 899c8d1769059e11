"""The strip above the table in which a lesson or a puzzle speaks, and the correction of a wrong try."""

from pygame import FRect

from twentynine import i18n
from twentynine.coach.lessons import Text
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.layout import Layout

HEIGHT, WIDEST = 88, 1100
MARGIN = theme.RIM + 6
HEADING_WIDTH, GAP = 176, 16
BUTTON = (150, 44)
TABLE_OVERLAP = 12  # The table has a margin of its own, which the banner may cover.
DOT_RADIUS, DOT_STEP = 4, 14
CORRECTION = theme.Style("regular", 15)


def said(text: Text) -> str:
    return i18n.written(text.get(i18n.language(), text["en"]))


class Banner:
    def __init__(self, window: FRect) -> None:
        width = min(WIDEST, window.width - 2 * MARGIN)
        self.rect = FRect(0, 0, width, HEIGHT).move_to(midtop=(window.centerx, window.top + MARGIN))
        top = self.rect.bottom - TABLE_OVERLAP
        self.table_area = FRect(window.left, top, window.width, window.bottom - top - theme.RIM / 3)
        inside = self.rect.inflate(-2 * GAP, -12)
        self._heading = inside.move_to(width=HEADING_WIDTH)
        self.button = FRect((0, 0), BUTTON).move_to(midright=inside.midright)
        left = self._heading.right + GAP
        self._words = FRect(left, inside.top, self.button.left - GAP - left, inside.height)

    def draw(self, canvas: Canvas, place: str, title: str, colour: theme.Colour = theme.GOLD) -> None:
        room = self._heading
        canvas.panel(self.rect)
        canvas.text(place, room.move_to(top=room.top + 4, height=20), theme.SMALL, theme.MUTED)
        line = room.move_to(top=room.top + 24, height=28, width=room.width - 8)
        canvas.text(title, line, theme.Style("bold", 18), colour)
        canvas.box((room.right, room.top + 6, 1, room.height - 12), theme.HAIRLINE, 0)

    def draw_theme(self, canvas: Canvas, name: str) -> None:
        """Stands under the title, where a lesson has its dots."""
        line = self._heading.move_to(top=self._heading.top + 50, height=22, width=HEADING_WIDTH - 8)
        canvas.text(name, line, theme.SMALL_STRONG, theme.GOLD)

    def draw_dots(self, canvas: Canvas, count: int, current: int) -> None:
        room = self._heading
        for index in range(count):
            fill = theme.GOLD if index <= current else None
            centre = (room.left + DOT_RADIUS + 1 + index * DOT_STEP, room.bottom - 12)
            canvas.circle(centre, DOT_RADIUS, fill, fill or theme.FAINT)

    def draw_words(self, canvas: Canvas, text: str, colour: theme.Colour) -> None:
        canvas.text(text, self._words, theme.BODY, colour, wrap=True)

    def draw_badge(self, canvas: Canvas, icon: str, label: str, colour: theme.Colour) -> None:
        """Stands where the button would be, while the lesson waits for something else."""
        width = min(canvas.measure(label, theme.STRONG)[0], self.button.width - 26)
        mark = FRect(self.button.centerx - (width + 26) / 2, self.button.top, 20, self.button.height)
        canvas.icon(icon, mark, colour)
        canvas.text(label, mark.move_to(left=mark.left + 26, width=width), theme.STRONG, colour)


def draw_correction(canvas: Canvas, layout: Layout, text: str) -> None:
    """It stands in the coach's corner, widened as far as the sixes, where it covers no card or name."""
    left = layout.mats[layout.seat.team.other].right + 10
    box = layout.note.move_to(left=left, width=layout.note.right - left)
    height = canvas.measure(text, CORRECTION, box.width - 52)[1]
    box.height = min(box.height, height + 20)
    canvas.shadow(box, 10, blur=6)
    canvas.box(box, theme.with_alpha(theme.WARNING, 255), 10, theme.BAD)
    canvas.icon("warning", (box.left + 10, box.top + 10, 22, 22), theme.GOLD_BRIGHT)
    words = FRect(box.left + 42, box.top + 4, box.width - 52, box.height - 8)
    canvas.text(text, words, CORRECTION, theme.WHITE, wrap=True)

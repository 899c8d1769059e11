"""What the coach's screens share: a column of text and figures, and the marks of the grades."""

from collections.abc import Callable
from math import inf

from pygame import FRect
from pygame.typing import Point

from twentynine.coach.grades import Grade
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas

ORANGE = (255, 168, 84)
GRADE_COLOURS = {
    Grade.BEST: theme.GOOD,
    Grade.GOOD: theme.GOOD,
    Grade.DOUBTFUL: theme.GOLD_BRIGHT,
    Grade.MISTAKE: ORANGE,
    Grade.BLUNDER: (255, 112, 104),
}
GRADE_SIGNS = {Grade.DOUBTFUL: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}  # as in chess
SIGN = theme.Style("bold", 12)
ROW_HEIGHT, SCORE_WIDTH = 22, 48

Paint = Callable[[Canvas, FRect], None]


class Column:
    """Blocks, one under the other, each as tall as it needs to be."""

    def __init__(self, canvas: Canvas, width: float) -> None:
        self.width, self.height = width, 0.0
        self._measure = canvas.measure
        self._blocks: list[tuple[FRect, Paint]] = []

    def add(self, height: float, paint: Paint, gap: float = 0) -> None:
        self._blocks.append((FRect(0, self.height + gap, self.width, height), paint))
        self.height += gap + height

    def text(
        self,
        text: str,
        style: theme.Style = theme.SMALL,
        colour: theme.Colour = theme.CREAM,
        gap: float = 4,
        at_most: float = inf,
    ) -> None:
        """Text that needs more height than `at_most` is set smaller."""

        def paint(canvas: Canvas, rect: FRect) -> None:
            canvas.text(text, rect, style, colour, wrap=True)

        if text:
            self.add(
                min(self._measure(text, style, self.width)[1] + 1, at_most), paint, gap if self._blocks else 0
            )

    def figure(self, name: str, figure: str, style: theme.Style, colour: theme.Colour = theme.CREAM) -> None:
        def paint(canvas: Canvas, rect: FRect) -> None:
            canvas.text(name, rect.move_to(width=rect.width - SCORE_WIDTH), style, colour, elide=True)
            canvas.text(figure, rect, style, colour, "right")

        self.add(ROW_HEIGHT, paint)

    def rule(self, gap: float = 4) -> None:
        self.add(gap + 1, lambda canvas, rect: canvas.rule(rect.left, rect.top, rect.width), gap)

    def draw(self, canvas: Canvas, room: FRect) -> None:
        for rect, paint in self._blocks:
            paint(canvas, rect.move(room.topleft))


def draw_grade(canvas: Canvas, centre: Point, grade: Grade, radius: float = 10) -> None:
    canvas.circle(centre, radius, GRADE_COLOURS[grade], theme.INK)
    face = FRect(0, 0, 2 * radius, 2 * radius).move_to(center=centre)
    if grade.is_fault:
        canvas.text(GRADE_SIGNS[grade], face, SIGN, theme.INK, "centre")
    else:
        canvas.icon("check", face.scale_by(0.7), theme.INK)

"""The chances through a hand, with the player's faults marked. It is also the review's slider."""

from collections.abc import Callable
from itertools import pairwise

import pygame
from pygame import Event, FRect
from pygame.typing import Point, RectLike

from twentynine.coach.review import Review
from twentynine.i18n import percent
from twentynine.ui.modes.coaching.panels import draw_grade
from twentynine.ui.modes.review.stops import Stop
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.widgets import Widget

AXIS_WIDTH, MARGIN = 50, 13
SNAP = 13  # A click this near to a mark lands on it.
FILL = (52, 58, 42)
WELL = (10, 19, 18)


class Graph(Widget):
    def __init__(
        self,
        rect: RectLike,
        review: Review,
        stops: list[Stop],
        at: int,
        on_pick: Callable[[int, bool], object],
    ) -> None:
        """`on_pick` gets a stop's number, and whether it was clicked."""
        super().__init__("graph", rect)
        self.review, self.stops, self.at, self.on_pick = review, stops, at, on_pick
        self._numbers = {stop.step: number for number, stop in enumerate(stops)}
        left, top, width, height = self.rect
        self._plot = FRect(left + AXIS_WIDTH, top + MARGIN, width - AXIS_WIDTH - MARGIN, height - 2 * MARGIN)

    def place_of(self, step: int) -> tuple[float, float]:
        chance = self.review.chances.get(step, 0.5)
        return self._x(self._numbers[step]), self._plot.bottom - chance * self._plot.height

    def press(self, point: Point) -> None:
        self.on_pick(self._number_at(point[0]), True)

    def drag(self, point: Point) -> None:
        self.on_pick(self._number_at(point[0]), False)

    def key_down(self, event: Event) -> bool:
        if event.key not in (pygame.K_LEFT, pygame.K_RIGHT):
            return False
        self.on_pick(self.at + (1 if event.key == pygame.K_RIGHT else -1), False)
        return True

    def wheel(self, notches: float) -> bool:
        self.on_pick(self.at - round(notches), False)
        return True

    def draw(self, canvas: Canvas) -> None:
        plot, review = self._plot, self.review
        canvas.box(self.rect, WELL, self.radius)
        points = [self.place_of(step) for step in sorted(review.chances) if step in self._numbers]
        if points:
            points.insert(0, (plot.left, points[0][1]))
            canvas.polygon([(points[0][0], plot.bottom), *points, (points[-1][0], plot.bottom)], FILL)
        for share in (0, 0.5, 1):
            y = plot.bottom - share * plot.height
            canvas.rule(plot.left, y, plot.width)
            label = (self.rect.left, y - 9, AXIS_WIDTH - 12, 18)
            canvas.text(percent(share), label, theme.TINY, theme.MUTED, "right")
        for number, stop in enumerate(self.stops):
            if stop.shows_trick:
                canvas.box((self._x(number), plot.top, 1, plot.height), theme.HAIRLINE, 0)
        for start, end in pairwise(points):
            canvas.line(start, end, theme.GOLD, 2)
        canvas.box((self._x(self.at) - 1, self.rect.top + 3, 2, self.rect.height - 6), theme.CREAM, 1)
        for step, verdict in review.verdicts.items():
            if verdict.grade.is_fault:
                draw_grade(canvas, self.place_of(step), verdict.grade)
            else:
                canvas.circle(self.place_of(step), 4, theme.GOOD, WELL)

    def _number_at(self, x: float) -> int:
        marks = {abs(self.place_of(step)[0] - x): step for step in self.review.faults}
        if marks and min(marks) <= SNAP:
            return self._numbers[marks[min(marks)]]
        return round((x - self._plot.left) / self._plot.width * (len(self.stops) - 1))

    def _x(self, number: int) -> float:
        return self._plot.left + self._plot.width * number / max(1, len(self.stops) - 1)

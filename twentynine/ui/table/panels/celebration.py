"""A short shower of suits for a match that is won."""

import math
from random import Random

from twentynine.rules import Suit
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.layout import Layout

SECONDS = 3.5
PIECES = 70
COLOURS = (theme.GOLD, theme.GOLD_BRIGHT, theme.CREAM, theme.RED_BRIGHT)
SIZES = (14, 18, 24)


class Celebration:
    def __init__(self) -> None:
        self._time = SECONDS

    def start(self) -> None:
        self._time = 0

    def update(self, dt: float) -> bool:
        """Returns whether another frame is wanted."""
        was_running = self._time < SECONDS
        self._time = min(SECONDS, self._time + dt)
        return was_running

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        if self._time >= SECONDS:
            return
        area, rng = layout.area, Random(29)  # The seed keeps each piece on its course.
        for _piece in range(PIECES):
            fall = rng.uniform(0.5, 0.7) * SECONDS
            share = (self._time - rng.uniform(0, SECONDS - fall)) / fall
            size = rng.choice(SIZES) * layout.zoom
            x = area.left + area.width * rng.random() + size * math.sin(share * rng.uniform(4, 9))
            y = area.top - size + (area.height + size) * share
            suit, colour = rng.choice(list(Suit)), rng.choice(COLOURS)
            if 0 < share < 1:
                canvas.suit(suit, (x, y, size, size), colour)

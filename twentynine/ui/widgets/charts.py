"""The parts of a chart: a scale with its grid, bars, and a legend."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from twentynine.i18n import number
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas

AXIS_WIDTH = 46
LABELS_HEIGHT = 28
HEADROOM = 24  # This leaves room for the figure above the tallest bar.
WIDEST_BAR = 72
GRID_LINES = 4


class Bar(NamedTuple):
    label: str
    figure: str  # written above it
    parts: Sequence[tuple[float, theme.Colour]]  # stacked from the bottom


class Plot:
    """A scale from zero to a round number at or above `highest`."""

    def __init__(self, canvas: Canvas, room: FRect, highest: float, smallest_step: float = 1) -> None:
        self.canvas = canvas
        self.area = FRect(
            room.left + AXIS_WIDTH,
            room.top + HEADROOM,
            room.width - AXIS_WIDTH,
            room.height - HEADROOM - LABELS_HEIGHT,
        )
        self.step = round_step(max(highest / GRID_LINES, smallest_step))
        self.lines = max(1, math.ceil(highest / self.step))

    def y(self, value: float) -> float:
        return self.area.bottom - self.area.height * value / (self.lines * self.step)

    def slot(self, index: int, count: int) -> FRect:
        width = self.area.width / count
        return self.area.move_to(left=self.area.left + index * width, width=width)

    def draw_grid(self) -> None:
        places = max(0, -math.floor(math.log10(self.step)))
        for line in range(self.lines + 1):
            value = line * self.step
            self.canvas.rule(
                self.area.left, self.y(value), self.area.width, theme.HAIRLINE if line else theme.FAINT
            )
            label = (self.area.left - AXIS_WIDTH, self.y(value) - 10, AXIS_WIDTH - 8, 20)
            self.canvas.text(number(value, places), label, theme.TINY, theme.MUTED, "right")

    def draw_bars(self, bars: Sequence[Bar], figures_above: float = 0) -> None:
        for index, bar in enumerate(bars):
            slot, total = self.slot(index, len(bars)), 0.0
            width = min(WIDEST_BAR, slot.width * 0.66)
            for value, colour in bar.parts:
                if value > 0:
                    top = self.y(total + value)
                    height = self.y(total) - top + 0.6  # Overlap the part below, or rounding leaves a seam.
                    self.canvas.box((slot.centerx - width / 2, top, width, height), colour, 0)
                total += value
            above = slot.move_to(top=self.y(max(total, figures_above)) - HEADROOM, height=HEADROOM - 2)
            self.canvas.text(bar.figure, above, theme.SMALL_STRONG, align="centre")
            self.draw_label(slot, bar.label)

    def draw_label(self, slot: FRect, label: str) -> None:
        below = slot.move_to(top=slot.bottom + 4, height=LABELS_HEIGHT - 4)
        self.canvas.text(label, below, theme.SMALL, theme.CREAM, "centre")


def round_step(least: float) -> float:
    """The first of 1, 2, 5, 10, 20… (or their tenths) that is at least `least`."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)


def draw_bar_chart(canvas: Canvas, room: FRect, bars: Sequence[Bar], smallest_step: float = 1) -> None:
    plot = Plot(canvas, room, max(sum(value for value, _colour in bar.parts) for bar in bars), smallest_step)
    plot.draw_grid()
    plot.draw_bars(bars)


def draw_legend(canvas: Canvas, room: FRect, items: Sequence[tuple[str, theme.Colour]]) -> None:
    """Draws the entries in a centred row."""
    widths = [canvas.measure(label, theme.SMALL)[0] for label, _colour in items]
    left = room.centerx - (sum(widths) + 46 * len(items) - 24) / 2
    for (label, colour), width in zip(items, widths, strict=True):
        canvas.box((left, room.centery - 7, 14, 14), colour, 3)
        canvas.text(label, (left + 22, room.top, width, room.height), theme.SMALL, theme.MUTED)
        left += width + 46

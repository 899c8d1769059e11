"""Accuracy over time, inside its band of doubt, with the four levels as lines to pass."""

from collections.abc import Mapping
from itertools import pairwise

from pygame import FRect

from twentynine.coach.progress import Estimate
from twentynine.i18n import _, ngettext, number
from twentynine.presenter.words import terms
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas

AXIS_WIDTH, NAMES_WIDTH, LABEL_HEIGHT = 34, 104, 17
BAND = (62, 63, 43)  # gold on the panel; a polygon cannot be translucent
DASH = 6
GRID_STEP = 5
MOST_GRID_LINES = 6


def draw_trend(
    points: Mapping[int, Estimate], levels: Mapping[str, float], canvas: Canvas, room: FRect
) -> None:
    area = FRect(
        room.left + AXIS_WIDTH, room.top + 8, room.width - AXIS_WIDTH - NAMES_WIDTH, room.height - 32
    )
    # The first few points swing widely, and would squeeze the levels together.
    settled = [point.mean for point in points.values()][len(points) // 10 :]
    depth = 100 - min([*levels.values(), *settled]) + 3
    step = next(step for step in (GRID_STEP, 10, 20) if step * MOST_GRID_LINES >= depth)
    floor = max(0, 100 - step * int(-(-depth // step)))

    def y(accuracy: float) -> float:
        return area.bottom - area.height * (max(accuracy, floor) - floor) / (100 - floor)

    first, last = min(points, default=0), max(points, default=0)
    xs = {end: area.right - area.width * (last - end) / max(1, last - first) for end in points}
    if len(points) > 1:
        upper = [(xs[end], y(point.high)) for end, point in points.items()]
        lower = [(xs[end], y(point.low)) for end, point in points.items()]
        canvas.polygon([*upper, *reversed(lower)], BAND)
    for value in range(floor, 101, step):
        canvas.rule(area.left, y(value), area.width, theme.HAIRLINE)
        label = (room.left, y(value) - 10, AXIS_WIDTH - 8, 20)
        canvas.text(number(value), label, theme.TINY, theme.MUTED, "right")
    _draw_levels(canvas, area, {level: y(value) for level, value in levels.items()})
    line = [(xs[end], y(point.mean)) for end, point in points.items()]
    for start, end in pairwise(line):
        canvas.line(start, end, theme.GOLD_BRIGHT, 2.5)
    if line:
        canvas.circle(line[-1], 5, theme.GOLD_BRIGHT)
        below = FRect(area.left, area.bottom + 4, area.width, 20)
        canvas.text(_("Your true level is probably inside the band."), below, theme.TINY, theme.MUTED)
        canvas.text(ngettext("{n} hand", "{n} hands", last), below, theme.TINY, theme.MUTED, "right")


def _draw_levels(canvas: Canvas, area: FRect, heights: Mapping[str, float]) -> None:
    """Where two lines lie close, the weaker level's name moves down, and a stroke leads to it."""
    free = area.top
    strongest_first = reversed(list(heights.items()))
    for level, height in sorted(strongest_first, key=lambda item: item[1]):
        for left in range(0, int(area.width) - DASH, 2 * DASH):
            canvas.rule(area.left + left, height, DASH, theme.BLUE)
        middle = max(height, free)
        canvas.line((area.right, height), (area.right + 12, middle), theme.BLUE, 1)
        place = (area.right + 16, middle - 10, NAMES_WIDTH - 16, 20)
        canvas.text(terms.level(level), place, theme.SMALL, theme.BLUE)
        free = middle + LABEL_HEIGHT

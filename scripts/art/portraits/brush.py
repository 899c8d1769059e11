"""The scroll painter's marks: flat colour inside a lamp-black line, and strokes that swell and taper."""

import math

from scripts.art import svg

INK = "#24140f"
WHITE = "#fdf6e3"
SILVER = "#c9c2b8"
SHEEN = "#6b5a58"  # on black hair
RED = "#c8281e"
GOLD = "#f0b429"
OUTLINE = 2.4

Point = tuple[float, float]


def _points(curves: str) -> list[Point]:
    numbers = [float(number) for number in curves.split()]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _written(points: list[Point]) -> str:
    return " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points)


def symmetric(half: str) -> str:
    """A closed outline from its right half: a point on the middle line, then three for each cubic curve."""
    right = _points(half)
    left = [(-x, y) for x, y in reversed(right[:-1])]
    return f"M{_written(right[:1])}C{_written(right[1:] + left)}Z"


def shape(outline: str, colour: str, line: float = OUTLINE) -> str:
    return svg.path(outline, fill=colour, stroke=INK, stroke_width=line, stroke_linejoin="round")


def wash(outline: str, colour: str, opacity: float = 1) -> str:
    """Colour with no line round it."""
    return svg.path(outline, fill=colour, fill_opacity=opacity)


def line(outline: str, colour: str = INK, width: float = 1.6) -> str:
    return svg.lines(colour, width, svg.path(outline))


def dotted(outline: str, colour: str, size: float, gap: float) -> str:
    return svg.lines(colour, size, svg.path(outline), stroke_dasharray=f"0.1 {gap}")


def band(outline: str, colour: str, width: float) -> str:
    """A ribbon of even width with a line on both sides."""
    return line(outline, INK, width + 3.6) + line(outline, colour, width)


def bead(x: float, y: float, radius: float, colour: str, edge: float = 1.4) -> str:
    return svg.circle(x, y, radius, fill=colour, stroke=INK, stroke_width=edge)


def stroke(curve: str, width: float, colour: str = INK) -> str:
    """One cubic curve, pointed at both ends and `width` across its middle."""
    start, first, second, end = _points(curve)
    length = math.dist(start, end)
    across = ((start[1] - end[1]) / length * width * 2 / 3, (end[0] - start[0]) / length * width * 2 / 3)
    there = [(x + across[0], y + across[1]) for x, y in (first, second)]
    back = [(x - across[0], y - across[1]) for x, y in (second, first)]
    outline = f"M{_written([start])}C{_written([*there, end, *back, start])}Z"
    return svg.path(outline, fill=colour, stroke=colour, stroke_width=0.7, stroke_linejoin="round")


def strokes(width: float, colour: str, *curves: str) -> str:
    return "".join(stroke(curve, width, colour) for curve in curves)


def pair(*parts: str) -> str:
    """The parts, and their reflection on the other side of the face."""
    return "".join(parts) + svg.mirrored("".join(parts))


def mixed(colour: str, other: str, share: float) -> str:
    ours, theirs = bytes.fromhex(colour[1:]), bytes.fromhex(other[1:])
    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(ours, theirs, strict=True)).hex()

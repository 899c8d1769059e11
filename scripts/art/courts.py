"""The jack, queen and king. figures/ holds half of each figure, one layer of colour to a line."""

# fontTools ships no types.
# mypy: disable-error-code="import-untyped"

import re
from functools import cache
from pathlib import Path

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from scripts.art import svg
from scripts.art.suits import BLACK, RED

FIGURES = Path(__file__).parent / "figures"
FIGURE_WIDTH, FIGURE_HEIGHT = 1300, 2000
LINE = "#22305f"
# These are mirrored, so that every figure leaves room beside the index.
MIRRORED = frozenset(
    {
        "QS",
        "JH",
        "JD",
        "QD",
        "JC",
        "QC",
    }
)
RECOLOURING = {
    'fill="#FC4"': 'fill="#efb93f"',
    'fill="red"': f'fill="{RED}"',
    'fill="#44F"': 'fill="#2a4c9c"',
    'stroke="#44F"': f'stroke="{LINE}"',
    'stroke-width="6"': 'stroke-width="7"',
}


COMMANDS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "qCurveTo": "q", "closePath": "z", "endPath": ""}


def _in_whole_units(path: str) -> str:
    """A unit is a tenth of a pixel on a large card, and the decimals are most of what a phone would fetch."""
    pen = RecordingPen()
    parse_path(path, pen)
    text, here, start = "", (0, 0), (0, 0)
    for operation, exact in pen.value:
        # Each point is rounded before it is made relative, so that errors do not add up along the path.
        points = [(round(x), round(y)) for x, y in exact]
        text += COMMANDS[operation] + " ".join(f"{x - here[0]} {y - here[1]}" for x, y in points)
        here = points[-1] if points else start if operation == "closePath" else here
        start = here if operation == "moveTo" else start
    return text.replace(" -", "-")


@cache
def _layers(name: str) -> list[str]:
    source = (FIGURES / f"{name}.svg").read_text(encoding="utf-8")
    for old, new in RECOLOURING.items():
        source = source.replace(old, new)
    source = re.sub(r'(?<= d=")[^"]+', lambda path: _in_whole_units(path[0]), source)
    return re.findall(r"^<(?:path|g)\b.*$", source, flags=re.MULTILINE)


def figure(name: str, width: float, height: float) -> str:
    """The whole two-headed figure of a card such as JH, centred on the origin."""
    halves = (svg.place(layer, -FIGURE_WIDTH / 2, -FIGURE_HEIGHT / 2) for layer in _layers(name))
    across = width / FIGURE_WIDTH * (-1 if name in MIRRORED else 1)
    scale = f"scale({across:.5f} {height / FIGURE_HEIGHT:.5f})"
    return svg.group(*map(svg.both_ways, halves), transform=scale, fill=BLACK)

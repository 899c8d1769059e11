"""The part of SVG that pygame draws: shapes, groups and gradients, but no text, use or clipping."""

CARD_WIDTH, CARD_HEIGHT, CARD_RADIUS = 250, 350, 16
PAPER = "#fdfaf1"
PAPER_EDGE = "#b5ac98"
GOLD = "#c39532"

Value = str | float


def _attributes(values: dict[str, Value]) -> str:
    return "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else format(value, ".5g")}"'
        for name, value in values.items()
    )


def path(outline: str, **style: Value) -> str:
    return f'<path d="{outline}"{_attributes(style)}/>'


def circle(x: float, y: float, radius: float, **style: Value) -> str:
    return f"<circle{_attributes({'cx': x, 'cy': y, 'r': radius, **style})}/>"


def box(width: float, height: float, radius: float, **style: Value) -> str:
    """A rounded rectangle centred on the origin."""
    shape: dict[str, Value] = {"x": -width / 2, "y": -height / 2, "width": width, "height": height}
    return f"<rect{_attributes({**shape, 'rx': radius, **style})}/>"


def group(*parts: str, **style: Value) -> str:
    return f"<g{_attributes(style)}>{''.join(parts)}</g>"


def lines(colour: str, width: float, *parts: str, **style: Value) -> str:
    """The parts as unfilled outlines."""
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return group(*parts, fill="none", stroke=colour, stroke_width=width, **rounded, **style)


def place(part: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Scale the part, turn it clockwise by degrees, then move it."""
    steps = [
        f"translate({x:.5g} {y:.5g})" if x or y else "",
        f"rotate({turn:.5g})" if turn else "",
        f"scale({scale:.4g})" if scale != 1 else "",
    ]
    return group(part, transform="".join(steps)) if any(steps) else part


def ring(count: int, part: str, phase: float = 0) -> str:
    """Copies of the part round the origin, shifted by `phase` of the step between them."""
    return "".join(place(part, turn=360 * (step + phase) / count) for step in range(count))


def both_ways(*parts: str) -> str:
    """The parts and their half turn, so that a card has no upside down."""
    return ring(2, "".join(parts))


def mirrored(part: str) -> str:
    return group(part, transform="scale(-1 1)")


def document(width: float, height: float, *parts: str) -> str:
    """A whole file. Its parts are drawn with the origin at the centre."""
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    body = place("\n".join(parts), width / 2, height / 2)
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n{body}\n</svg>\n'


def card(*parts: str) -> str:
    blank = box(
        CARD_WIDTH - 1.5, CARD_HEIGHT - 1.5, CARD_RADIUS, fill=PAPER, stroke=PAPER_EDGE, stroke_width=1.5
    )
    return document(CARD_WIDTH, CARD_HEIGHT, blank, *parts)

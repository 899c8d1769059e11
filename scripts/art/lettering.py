"""Letters and digits as outlines, since pygame ignores text in an SVG."""

# fontTools ships no types.
# mypy: disable-error-code="import-untyped"

from functools import cache
from typing import Any

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from scripts.art import svg
from scripts.art.files import noto

CAP_HEIGHT = 714
EXTRA_WEIGHT = 26  # Thickens the hairlines, which would vanish on a small card.
GAP = 60

Glyph = tuple[str, float, float]  # The outline, its left edge and its right edge.

# The font's J hangs below the line and its 1 is too wide for a corner, so these two are our own.
OWN_GLYPHS: dict[str, Glyph] = {
    "J": (
        "M150 714H520V672Q430 672 430 600V220C430 60 350-10 205-10C80-10 0 50 0 145C0 205 35 240 85 240"
        "C135 240 165 205 165 160C165 115 135 100 135 75C135 55 160 42 190 42C250 42 272 90 272 190"
        "V600Q272 672 150 672Z",
        0,
        520,
    ),
    "1": ("M10 0V42Q75 42 75 110V590L0 560V620L150 714H225V110Q225 42 285 42V0Z", 0, 285),
}


@cache
def _font() -> Any:
    return TTFont(noto("NotoSerif-Bold"))


@cache
def _glyph(character: str) -> Glyph:
    if character in OWN_GLYPHS:
        return OWN_GLYPHS[character]
    glyphs = _font().getGlyphSet()
    glyph = glyphs[_font().getBestCmap()[ord(character)]]
    outline, bounds = SVGPathPen(glyphs), BoundsPen(glyphs)
    glyph.draw(outline)
    glyph.draw(bounds)
    return outline.getCommands(), bounds.bounds[0], bounds.bounds[2]


def letters(text: str, ink: str, height: float, widest: float) -> str:
    """The text centred on the origin with capitals of that height, condensed if it is too wide."""
    parts, width = [], 0.0
    for character in text:
        outline, left, right = _glyph(character)
        parts.append(svg.place(svg.path(outline), width - left))
        width += right - left + GAP
    width -= GAP
    upward = height / CAP_HEIGHT
    across = min(upward, widest / width)
    return svg.group(
        *parts,
        transform=f"scale({across:.4f} {-upward:.4f})translate({-width / 2:g} {-CAP_HEIGHT / 2:g})",
        fill=ink,
        stroke=ink,
        stroke_width=EXTRA_WEIGHT,
        stroke_linejoin="round",
    )

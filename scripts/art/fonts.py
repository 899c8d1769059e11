"""One font for each weight and Indic script. Each holds Latin too, since pygame has no fallback."""

# fontTools ships no types.
# mypy: disable-error-code="import-untyped"

import io
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fontTools import subset
from fontTools.merge import Merger
from fontTools.ttLib import TTFont

from scripts.art.files import ASSETS, noto, write
from twentynine.presenter.words import writing


def _code_points(ranges: str) -> set[int]:
    return set(map(ord, re.findall(f"[{ranges}]", "".join(map(chr, range(0x3000))))))


# The dandas, the joiners, the dotted circle and the minus sign come from each Indic font.
LATIN, SHARED = _code_points(writing.LATIN), _code_points(writing.SHARED)
LETTERS = {
    "Bengali": _code_points(writing.BENGALI.letters),
    "Devanagari": _code_points(writing.DEVANAGARI.letters),
}
ASCENT, DESCENT = 1000, 350  # In thousandths of the size: room for Indic marks above and below.

FONTS = {
    "regular": ("NotoSans", "Regular", "Twenty-Nine Sans"),
    "bold": ("NotoSans", "Bold", "Twenty-Nine Sans"),
    "display": ("NotoSerif", "Bold", "Twenty-Nine Serif"),
}
COPYRIGHT, FAMILY, STYLE, UNIQUE_NAME, FULL_NAME, POSTSCRIPT_NAME, LICENCE = 0, 1, 2, 3, 4, 6, 13


def _cut(source: Path, characters: set[int], features: list[str], target: Path) -> str:
    font = TTFont(source)
    cutter = subset.Subsetter(subset.Options(layout_features=features, hinting=False, notdef_outline=True))
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    font.save(target)
    return str(target)


def _rename(font: Any, family: str, style: str, sources: list[Path]) -> None:
    names = {
        COPYRIGHT: " ".join(TTFont(source)["name"].getDebugName(COPYRIGHT) for source in sources),
        FAMILY: family,
        STYLE: style,
        UNIQUE_NAME: f"{family} {style}",
        FULL_NAME: f"{family} {style}",
        POSTSCRIPT_NAME: f"{family.replace(' ', '').replace('-', '')}-{style}",
        LICENCE: "This Font Software is licensed under the SIL Open Font License, Version 1.1.",
    }
    font["name"].names = []
    for number, text in names.items():
        font["name"].setName(text, number, platformID=3, platEncID=1, langID=0x409)


def _set_line_height(font: Any) -> None:
    header, metrics = font["hhea"], font["OS/2"]
    header.ascent = metrics.sTypoAscender = metrics.usWinAscent = ASCENT
    header.descent = metrics.sTypoDescender = -DESCENT
    metrics.usWinDescent = DESCENT
    header.lineGap = metrics.sTypoLineGap = 0


def merged(source: str, style: str, family: str, script: str) -> bytes:
    latin, indic = noto(f"{source}-{style}"), noto(f"{source}{script}-{style}")
    with TemporaryDirectory() as folder:
        font = Merger().merge(
            [
                _cut(latin, LATIN, ["kern", "ccmp", "mark", "mkmk"], Path(folder, "latin.ttf")),
                _cut(indic, LETTERS[script] | SHARED, ["*"], Path(folder, "indic.ttf")),
            ]
        )
    _rename(font, family, style, [latin, indic])
    _set_line_height(font)
    # Keep the source's date, so that every run gives the same bytes.
    font.recalcTimestamp = False
    font["head"].created = font["head"].modified = TTFont(latin)["head"].modified
    output = io.BytesIO()
    font.save(output)
    return output.getvalue()


def make() -> None:
    for name, (source, style, family) in FONTS.items():
        write(ASSETS / "fonts" / f"{name}.ttf", merged(source, style, family, "Bengali"))
        devanagari = merged(source, style, f"{family} Devanagari", "Devanagari")
        write(ASSETS / "fonts" / f"{name}-devanagari.ttf", devanagari)

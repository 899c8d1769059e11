"""The one text renderer: shapes each script, wraps by word, fits a box, and caches. Lengths are in pixels."""

import unicodedata
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

from twentynine.presenter.words.writing import BENGALI, Script, clusters, drawable, runs
from twentynine.resources import ASSETS
from twentynine.ui.render.cache import SurfaceCache
from twentynine.ui.render.theme import LINE_HEIGHT, Colour

SMALLEST_SHARE = 0.8  # Text may shrink to this share of its size before it counts as overflowing.
MIDDLE_ABOVE_BASELINE = 0.34  # This is half the height of a capital or an Indic letter, in ems.


class Fit(NamedTuple):
    lines: tuple[str, ...]
    size: int
    whole: bool  # False if some was cut off


class Drawn(NamedTuple):
    text: str
    font: str
    is_cut: bool
    is_foreign: bool  # The player typed it or a file held it, so it may be cut short or be in any script.

    @property
    def overflows(self) -> bool:
        return self.is_cut and not self.is_foreign


watchers: list[Callable[[Drawn], None]] = []
"""Each watcher is told of every text drawn, so that tests can catch an overflow or a missing glyph."""

_rendered = SurfaceCache(megabytes=6)


def font_file(name: str, script: Script) -> Path:
    return ASSETS / "fonts" / f"{name}{script.suffix}.ttf"


@lru_cache(maxsize=48)
def font(name: str, size: int, script: Script) -> pygame.Font:
    """A font shapes one script, and Latin with it. Any other script would be silently garbled."""
    loaded = pygame.Font(font_file(name, script), max(size, 1))
    loaded.set_script(script.code)
    return loaded


def printable(text: str) -> str:
    """The text without the control characters and lone surrogates that a font cannot take."""
    if text.isprintable():
        return text
    return "".join(c if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs") else " " for c in text)


@lru_cache(maxsize=4096)
def width(line: str, name: str, size: int) -> int:
    return _measured(line, name, size)


def height(lines: int, size: int) -> float:
    """The height of a block of lines. The first line needs no space above it."""
    return size * (1 + (lines - 1) * LINE_HEIGHT)


@lru_cache(maxsize=1024)
def wrap(text: str, name: str, size: int, room: int) -> tuple[str, ...]:
    """Breaks between words, and within one only if it is wider than a whole line."""
    lines: list[str] = []
    for paragraph in printable(text).split("\n"):
        if width(paragraph, name, size) <= room:
            lines.append(paragraph)
            continue
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if width(longer, name, size) <= room:
                line = longer
                continue
            if line:
                lines.append(line)
            while len(head := _longest_start(word, "", name, size, room)) < len(word):
                lines.append(head)
                word = word[len(head) :]
            line = word
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=1024)
def fit(text: str, name: str, size: int, box: tuple[int, int], wraps: bool) -> Fit:
    """The largest size, up to `size`, at which the text fits. Failing that, it ends in an ellipsis."""
    room, depth = box
    smallest = max(1, round(size * SMALLEST_SHARE))
    for trial in range(max(size, 1), smallest - 1, -1):
        lines = wrap(text, name, trial, room) if wraps else tuple(printable(text).split("\n"))
        if height(len(lines), trial) <= depth and all(width(line, name, trial) <= room for line in lines):
            return Fit(lines, trial, whole=True)
    count = max(1, int((depth / smallest - 1) / LINE_HEIGHT) + 1)
    kept = [*lines[: count - 1], " ".join(lines[count - 1 :])][: len(lines)]
    return Fit(tuple(_elided(line, name, smallest, room) for line in kept), smallest, whole=False)


def render(line: str, name: str, size: int, colour: Colour) -> pygame.Surface:
    def make() -> pygame.Surface:
        if not width(line, name, size):
            return pygame.Surface((1, 1), pygame.SRCALPHA)
        parts = runs(drawable(line))
        pieces = [font(name, size, script).render(run, True, colour) for script, run in parts]
        return pieces[0] if len(pieces) == 1 else _side_by_side(pieces)

    return _rendered.get((line, name, size, colour), make)


def middle(name: str, size: int) -> float:
    """How far below the top of a rendered line its letters' middle lies."""
    return font(name, size, BENGALI).get_ascent() - MIDDLE_ABOVE_BASELINE * size


def forget() -> None:
    """Drops all that depends on pygame's font module, or on the window's scale."""
    _rendered.clear()
    for cached in (font, width, wrap, fit):
        cached.cache_clear()


def _measured(line: str, name: str, size: int) -> int:
    return sum(font(name, size, script).size(run)[0] for script, run in runs(drawable(line)))


def _side_by_side(pieces: list[pygame.Surface]) -> pygame.Surface:
    """All our fonts have the same ascent, so pieces whose tops are level share a baseline."""
    size = sum(piece.width for piece in pieces), max(piece.height for piece in pieces)
    whole, left = pygame.Surface(size, pygame.SRCALPHA), 0
    for piece in pieces:
        whole.blit(piece, (left, 0), special_flags=pygame.BLEND_RGBA_MAX)
        left += piece.width
    return whole


def _elided(line: str, name: str, size: int, room: int) -> str:
    if width(line, name, size) <= room:
        return line
    return _longest_start(line, "…", name, size, room).rstrip() + "…"


def _longest_start(line: str, ending: str, name: str, size: int, room: int) -> str:
    """Takes at least one syllable, so that wrapping always advances."""
    if not ending and width(line, name, size) <= room:
        return line
    parts = clusters(line)
    low, high = 1, len(parts)
    while low < high:
        trial = (low + high + 1) // 2
        if _measured("".join(parts[:trial]) + ending, name, size) <= room:
            low = trial
        else:
            high = trial - 1
    return "".join(parts[:low])

"""The card table: the only part of the project that uses pygame."""

import os
from pathlib import Path

from twentynine.rules import Deal

# Importing pygame reads these. The class ties the window to the desktop entry.
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "twentynine")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def run(
    *,
    deal: Deal | None = None,
    record: Path | None = None,
    lang: str | None = None,
    size: tuple[int, int] | None = None,
) -> int:
    """Opens the window, and gives the exit status when it is closed."""
    from twentynine.table.loop import open_table

    return open_table(deal, record, lang, size)

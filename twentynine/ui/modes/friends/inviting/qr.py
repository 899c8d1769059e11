"""A link as a QR code."""

from functools import lru_cache

import pygame
import segno
from pygame import FRect, Surface

from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas

QUIET_ZONE = 4  # The standard asks for this many white squares on every side.


def draw_qr(canvas: Canvas, rect: FRect, link: str) -> None:
    canvas.box(rect, theme.WHITE, theme.PANEL_RADIUS)
    canvas.image(_picture(link, canvas.px(rect.width)), rect.center)


@lru_cache(1)
def _picture(link: str, side: int) -> Surface:
    """Each square is a whole number of pixels, which a camera reads best."""
    rows = segno.make_qr(link, error="m").matrix
    square = max(1, side // (len(rows) + 2 * QUIET_ZONE))
    shades = bytes(0 if is_dark else 255 for row in rows for is_dark in row for _channel in "RGB")
    return pygame.transform.scale_by(pygame.image.frombytes(shades, (len(rows), len(rows)), "RGB"), square)

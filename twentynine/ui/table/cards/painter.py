"""Draws cards at any angle with their shadows, within a frame's budget."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import Surface

from twentynine.ui.render import theme
from twentynine.ui.render.art import Art
from twentynine.ui.render.cache import SurfaceCache
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.cards.motion import Sprite
from twentynine.ui.table.cards.spots import Tone

CACHE_MEGABYTES = 18
SMOOTH_PIXELS_PER_FRAME = 50_000  # That is one of the player's cards at 1920×1080, or three small ones.
MOVING_ANGLE_STEP = 2  # A moving back is turned in steps of this many degrees.
MOVING_WIDTH_STEP = 6  # A moving card is scaled in steps of this many pixels.
SUPERSAMPLED_BELOW = 140  # Turning blurs, so a card narrower than this is turned at twice its size.
CORNER = 16 / 250
MARGIN = 0.09  # This share of the width is left for the shadow or the glow.
DIM = (208, 213, 208, 255)  # This is light enough to leave a face easy to read.
DIM_BACK = (130, 138, 134, 255)
RINGS = {Tone.GLOW: theme.GOLD_BRIGHT, Tone.FOCUS: theme.FOCUS}


class CardPainter:
    """Smooth turning is slow, so past a budget cards are turned roughly and smoothed in later frames."""

    def __init__(self) -> None:
        self.is_rough = False
        self._cache = SurfaceCache(CACHE_MEGABYTES)
        self._look: object = None
        self._master_width = 0
        self._budget = 0

    def begin(self, look: object, widest: int, is_busy: bool) -> None:
        """Start a frame. `look` is whatever the pictures depend on, and `widest` is in pixels.

        A frame that `is_busy` with other work has no time for smooth turning.
        """
        if (look, widest) != self._look:
            self._cache.clear()
        self._look, self._master_width = (look, widest), widest * _supersampling(widest)
        self._budget, self.is_rough = 0 if is_busy else SMOOTH_PIXELS_PER_FRAME, False

    def prepare(self, art: Art, faces: Iterable[str]) -> None:
        """Has the faces rasterised before they are needed."""
        art.prepare(faces, self._master_width)

    def draw(self, canvas: Canvas, sprite: Sprite) -> None:
        spot, art = sprite.spot, canvas.art
        width, angle = max(2, canvas.px(spot.width)), round(spot.angle * 2) / 2
        if sprite.is_moving:
            # Nobody sees coarse steps on a moving card, and they let cached pictures be used again.
            step = MOVING_ANGLE_STEP if spot.face is None else 1
            angle = round(angle / step) * step
        full_width = max(width, canvas.px(sprite.full_width))
        if spot.face is None and width != full_width:
            width = max(2, full_width - (full_width - width) // MOVING_WIDTH_STEP * MOVING_WIDTH_STEP)
        name = spot.face or spot.back
        upright = self._upright(art, name, full_width, spot.tone)
        key = (name, width, spot.tone, angle)
        is_passing_size = spot.face is not None and width != full_width  # Such a size is not worth caching.
        if sprite.turned < 1:
            picture = _rough(upright, width / full_width, sprite.turned, angle)
        elif angle == 0 and width == full_width:
            picture = upright
        elif key in self._cache:
            picture = self._cache.get(key, lambda: upright)
        elif self._budget <= 0:
            rough = partial(_rough, upright, width / full_width, 1, angle)
            picture = rough() if is_passing_size else self._cache.get((*key, "rough"), rough)
            self.is_rough |= not sprite.is_moving
        elif is_passing_size:
            picture = self._smooth(upright, angle, width / full_width)
        else:
            source_width = max(full_width, min(full_width * _supersampling(full_width), self._master_width))
            source = self._upright(art, name, source_width, spot.tone)
            picture = self._cache.get(key, lambda: self._smooth(source, angle, width / source_width))
        canvas.image(picture, spot.centre)

    def _smooth(self, picture: Surface, angle: float, scale: float) -> Surface:
        turned = pygame.transform.rotozoom(picture, angle, scale)
        self._budget -= turned.width * turned.height
        return turned

    def _upright(self, art: Art, face: str | None, width: int, tone: Tone) -> Surface:
        return self._cache.get((face, width, tone), lambda: self._framed(art, face, width, tone))

    def _framed(self, art: Art, face: str | None, width: int, tone: Tone) -> Surface:
        # Rasterising takes many frames' time, so each face is done once, large, and then scaled.
        card = art.back(self._master_width) if face is None else art.card(face, self._master_width)
        if card.width != width:
            card = pygame.transform.smoothscale(card, (width, round(width * card.height / card.width)))
        if tone is Tone.DIM:
            card = card.copy()
            card.fill(DIM if face else DIM_BACK, special_flags=pygame.BLEND_RGBA_MULT)
        margin, corner = round(width * MARGIN) + 1, round(width * CORNER)
        picture = Surface((card.width + 2 * margin, card.height + 2 * margin), pygame.SRCALPHA)
        middle = picture.get_rect().center
        blur = max(1, margin // 3)
        shadow = art.shadow(card.size, corner, blur, 130)
        picture.blit(shadow, shadow.get_rect(center=middle).move(0, blur * 2 // 3))
        if tone in RINGS:
            line = max(2, round(width * 0.04))
            ring = art.box(
                (card.width + 2 * line, card.height + 2 * line), corner + line, RINGS[tone], None, 1
            )
            picture.blit(ring, (margin - line, margin - line))
        picture.blit(card, (margin, margin))
        self._budget -= picture.width * picture.height
        return picture


def _supersampling(width: int) -> int:
    return 2 if width < SUPERSAMPLED_BELOW else 1


def _rough(picture: Surface, scale: float, turned: float, angle: float) -> Surface:
    size = (max(1, round(picture.width * scale * turned)), max(1, round(picture.height * scale)))
    if size != picture.size:
        picture = pygame.transform.scale(picture, size)
    return pygame.transform.rotate(picture, angle) if angle else picture

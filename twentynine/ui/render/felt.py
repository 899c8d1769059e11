"""The table top: grained felt under a soft light, inside a wooden rim."""

import math

import pygame
from pygame import Rect, Surface

from twentynine.resources import ASSETS, asset_file
from twentynine.ui.render import shapes, theme

LIGHT_GRID = (48, 30)
CORNER_DARKNESS = 0.52
PATTERN = 72  # units from one repeat to the next


def table_top(size: tuple[int, int], scale: float, colour: theme.Colour, place: str | None = None) -> Surface:
    """A `place` on the ladder adds its pattern."""
    top = pygame.transform.smoothscale(_light(colour), size)
    if place:
        side = round(PATTERN * scale)
        pattern = asset_file(ASSETS / "places" / f"{place}-cloth.svg")
        _cover(top, pygame.image.load_sized_svg(pattern, (side, side)))
    _cover(top, pygame.image.load(ASSETS / "textures" / "felt.png").convert(), pygame.BLEND_RGB_MULT)
    _add_rim(top, round(theme.RIM * scale), max(1, round(scale)))
    return top


def _cover(top: Surface, tile: Surface, blend: int = 0) -> None:
    for x in range(0, top.width, tile.width):
        for y in range(0, top.height, tile.height):
            top.blit(tile, (x, y), special_flags=blend)


def _light(colour: theme.Colour) -> Surface:
    width, height = LIGHT_GRID
    light = Surface(LIGHT_GRID, depth=32)
    for x in range(width // 2):
        for y in range(height):
            distance = math.hypot(2 * x / (width - 1) - 1, 2 * y / (height - 1) - 0.95) / math.sqrt(2)
            share = 1 - CORNER_DARKNESS * distance**1.8
            shade = [round(part * share) for part in colour[:3]]
            light.set_at((x, y), shade)
            light.set_at((width - 1 - x, y), shade)
    return light.convert()


def _add_rim(top: Surface, rim: int, line: int) -> None:
    inner = top.get_rect().inflate(-2 * rim, -2 * rim)
    # The rim's shadow fades inwards, a pixel at a time.
    for depth in range(rim):
        kept = round(255 * (1 - 0.5 * (1 - depth / rim) ** 2))
        for edge in _edges(inner.inflate(-2 * depth, -2 * depth), 1):
            top.fill((kept, kept, kept), edge, special_flags=pygame.BLEND_RGB_MULT)
    wood = pygame.image.load(ASSETS / "textures" / "wood.png").convert()
    grain = wood.subsurface(0, 0, wood.width, wood.height // 6)
    for edge in _edges(top.get_rect(), rim):
        plank = pygame.transform.smoothscale(grain, (max(edge.size), rim))
        for depth in range(rim):
            kept = round(255 * (0.62 + 0.38 * math.sin(math.pi * (depth + 0.5) / rim)))
            plank.fill((kept, kept, kept), (0, depth, plank.width, 1), special_flags=pygame.BLEND_RGB_MULT)
        top.blit(plank if edge.width > edge.height else pygame.transform.rotate(plank, 90), edge)
    for edge in _edges(inner.inflate(2 * line, 2 * line), line):
        top.blit(shapes.rounded(edge.size, 0, theme.GOLD_LINE, None, 1), edge)


def _edges(rect: Rect, depth: int) -> list[Rect]:
    """Gives the top and bottom edges, and then the two sides between them."""
    side = rect.height - 2 * depth
    return [
        Rect(rect.left, rect.top, rect.width, depth),
        Rect(rect.left, rect.bottom - depth, rect.width, depth),
        Rect(rect.left, rect.top + depth, depth, side),
        Rect(rect.right - depth, rect.top + depth, depth, side),
    ]

"""Drawing in units, on a surface of any size."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface
from pygame.typing import Point, RectLike

from twentynine.rules import Card, Suit
from twentynine.table import text as typeset
from twentynine.table import theme
from twentynine.table.art import Art
from twentynine.table.theme import Colour, Style

Align = Literal["left", "centre", "right"]
VAlign = Literal["top", "middle", "bottom"]
_SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Canvas:
    def __init__(self, surface: Surface, scale: float, art: Art) -> None:
        self.surface, self.scale, self.art = surface, scale, art

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, rect: RectLike) -> Rect:
        """Its size does not depend on where it lies, so a moving shape keeps its cached picture."""
        x, y, width, height = FRect(rect)
        return Rect(self.px(x), self.px(y), max(1, self.px(width)), max(1, self.px(height)))

    @contextmanager
    def clipped(self, rect: RectLike) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.pixels(rect)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def table(self) -> None:
        """The felt and its wooden rim, over the whole surface."""
        self.surface.blit(self.art.table(self.surface.size), (0, 0))

    def box(
        self,
        rect: RectLike,
        fill: Colour | None,
        radius: float = theme.RADIUS,
        border: Colour | None = None,
        width: float = 1,
    ) -> None:
        area = self.pixels(rect)
        self.surface.blit(
            self.art.box(area.size, self.px(radius), fill, border, max(1, self.px(width))), area
        )

    def shadow(self, rect: RectLike, radius: float = theme.RADIUS, blur: float = 6, alpha: int = 110) -> None:
        area = self.pixels(rect).move(0, self.px(blur / 2))
        shade = self.art.shadow(area.size, self.px(radius), self.px(blur), alpha)
        self.surface.blit(shade, shade.get_rect(center=area.center))

    def panel(self, rect: RectLike, radius: float = theme.PANEL_RADIUS) -> None:
        self.shadow(rect, radius, blur=8)
        self.box(rect, theme.PANEL, radius, theme.GOLD_LINE)

    def focus_ring(self, rect: RectLike, radius: float = theme.RADIUS) -> None:
        self.box(FRect(rect).inflate(8, 8), None, radius + 4, theme.FOCUS, 2.5)

    def rule(self, x: float, y: float, length: float, colour: Colour = theme.HAIRLINE) -> None:
        """A thin level line, which may be translucent."""
        self.box((x, y, length, 1), colour, 0)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        ends = [pygame.Vector2(point) * self.scale for point in (start, end)]
        pygame.draw.aaline(self.surface, colour, ends[0], ends[1], max(1, self.px(width)))

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        border: Colour | None = None,
        width: float = 1,
    ) -> None:
        self.box(
            (centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius), fill, radius, border, width
        )

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        corners = [pygame.Vector2(point) * self.scale for point in points]
        pygame.draw.polygon(self.surface, colour, corners)
        pygame.draw.aalines(self.surface, colour, True, corners)

    def image(self, image: Surface, centre: Point, alpha: int = 255) -> None:
        """`image` is in pixels already."""
        before = image.get_alpha()
        if alpha < 255:
            image.set_alpha(alpha)
        self.surface.blit(image, image.get_rect(center=(self.px(centre[0]), self.px(centre[1]))))
        if alpha < 255:
            image.set_alpha(before)

    def icon(self, name: str, rect: RectLike, colour: Colour = theme.CREAM) -> None:
        area = FRect(rect)
        self.image(self.art.icon(name, self.px(min(area.size)), colour), area.center)

    def suit(self, suit: Suit, rect: RectLike, colour: Colour | None = None) -> None:
        area = FRect(rect)
        self.image(self.art.suit(suit, self.px(min(area.size)), colour), area.center)

    def card(self, card: Card | str | None, rect: RectLike) -> None:
        """A card as wide as `rect`, with its shadow; None is the back."""
        area = FRect(rect)
        width = self.px(area.width)
        picture = self.art.back(width) if card is None else self.art.card(card, width)
        outline = FRect(0, 0, area.width, picture.height / self.scale).move_to(center=area.center)
        self.shadow(outline, area.width / 15, blur=2)
        self.image(picture, area.center)

    def measure(
        self, text: str, style: Style = theme.BODY, width: float | None = None
    ) -> tuple[float, float]:
        """The box that the text needs, wrapped if a width is given."""
        size = self.px(style.size)
        room = 1 << 20 if width is None else self.px(width)
        lines = typeset.wrap(text, style.font, size, room)
        widest = max(typeset.width(line, style.font, size) for line in lines)
        return (widest + 1) / self.scale, len(lines) * size * theme.LINE_HEIGHT / self.scale

    def text(
        self,
        text: str,
        rect: RectLike,
        style: Style = theme.BODY,
        colour: Colour = theme.CREAM,
        align: Align = "left",
        valign: VAlign = "middle",
        wrap: bool = False,
        elide: bool = False,
        alpha: int = 255,
    ) -> None:
        """Text shrinks a little to fit. Beyond that it is cut short, which is a fault unless `elide`."""
        area = self.pixels(rect)
        lines, size, whole = typeset.fit(text, style.font, self.px(style.size), area.size, wrap)
        for watch in typeset.watchers:
            watch(typeset.Drawn(text, style.font, not whole, elide))
        step = size * theme.LINE_HEIGHT
        spare = area.height - len(lines) * step
        top = area.top + spare * (_SHARE[valign] if spare > 0 else 0.5)
        for index, line in enumerate(lines):
            picture = typeset.render(line, style.font, size, colour)
            x = area.left + (area.width - picture.width) * _SHARE[align]
            y = top + (index + 0.5) * step - typeset.middle(style.font, size)
            picture.set_alpha(alpha)
            self.surface.blit(picture, (round(x), round(y)))

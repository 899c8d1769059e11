"""Drawing in units, at any size. It only lists strokes, which `strokes.Screen` then paints."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from pygame import FRect, Rect, Surface
from pygame.typing import Point, RectLike

from twentynine.rules import Card, Suit
from twentynine.ui.platform import strokes
from twentynine.ui.render import text as typeset
from twentynine.ui.render import theme
from twentynine.ui.render.art import Art
from twentynine.ui.render.theme import Colour, Style

Align = Literal["left", "centre", "right"]
VAlign = Literal["top", "middle", "bottom"]
_SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Canvas:
    def __init__(self, size: tuple[int, int], scale: float, art: Art) -> None:
        """`size` is in pixels."""
        self.size, self.scale, self.art = size, scale, art
        self.strokes: list[strokes.Stroke] = []
        self._clip = Rect((0, 0), size)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, rect: RectLike) -> Rect:
        """The size in pixels does not depend on the place, so a moving shape keeps its cached picture."""
        x, y, width, height = FRect(rect)
        return Rect(self.px(x), self.px(y), max(1, self.px(width)), max(1, self.px(height)))

    @contextmanager
    def clipped(self, rect: RectLike) -> Iterator[None]:
        before, self._clip = self._clip, self._clip.clip(self.pixels(rect))
        try:
            yield
        finally:
            self._clip = before

    def table(self, place: str | None = None) -> None:
        """The felt, or the cloth of a place on the ladder, and the wooden rim, over the whole canvas."""
        self._place(self.art.table(self.size, place), (0, 0))

    def dim(self) -> None:
        """Darkens all that has been drawn."""
        self._add(self._clip, strokes.tint, theme.DIMMED)

    def box(
        self,
        rect: RectLike,
        fill: Colour | None,
        radius: float = theme.RADIUS,
        border: Colour | None = None,
        width: float = 1,
    ) -> None:
        area = self.pixels(rect)
        self._place(
            self.art.box(area.size, self.px(radius), fill, border, max(1, self.px(width))), area.topleft
        )

    def shadow(self, rect: RectLike, radius: float = theme.RADIUS, blur: float = 6, alpha: int = 110) -> None:
        area = self.pixels(rect).move(0, self.px(blur / 2))
        shade = self.art.shadow(area.size, self.px(radius), self.px(blur), alpha)
        self._place(shade, shade.get_rect(center=area.center).topleft)

    def panel(self, rect: RectLike, radius: float = theme.PANEL_RADIUS) -> None:
        self.shadow(rect, radius, blur=8)
        self.box(rect, theme.PANEL, radius, theme.GOLD_LINE)

    def focus_ring(self, rect: RectLike, radius: float = theme.RADIUS) -> None:
        self.box(FRect(rect).inflate(8, 8), None, radius + 4, theme.FOCUS, 2.5)

    def rule(self, x: float, y: float, length: float, colour: Colour = theme.HAIRLINE) -> None:
        """A thin level line, which may be translucent."""
        self.box((x, y, length, 1), colour, 0)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        ends, thickness = self._scaled((start, end)), max(1, self.px(width))
        self._add(_around(ends, thickness), strokes.line, colour, *ends, thickness)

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
        corners = self._scaled(points)
        self._add(_around(corners, 1), strokes.polygon, colour, corners)

    def image(self, image: Surface, centre: Point, alpha: int = 255) -> None:
        """`image` is in pixels already."""
        self._place(image, image.get_rect(center=(self.px(centre[0]), self.px(centre[1]))).topleft, alpha)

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
        """Text shrinks a little to fit, and is then cut short. Tests fail on a cut unless `elide` is set."""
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
            self._place(picture, (round(x), round(y)), alpha)

    def _scaled(self, points: Sequence[Point]) -> tuple[strokes.Point, ...]:
        return tuple((point[0] * self.scale, point[1] * self.scale) for point in points)

    def _place(self, image: Surface, corner: tuple[int, int], alpha: int = 255) -> None:
        self._add(Rect(corner, image.size), strokes.picture, image, corner, alpha)

    def _add(self, area: Rect, paint: Callable[..., None], *arguments: Hashable) -> None:
        x, y, width, height = area.clip(self._clip)
        if width and height:
            self.strokes.append(strokes.Stroke((x, y, width, height), paint, arguments))


def _around(points: Sequence[strokes.Point], thickness: int) -> Rect:
    across, down = zip(*points, strict=True)
    tight = Rect(min(across), min(down), max(across) - min(across), max(down) - min(down))
    margin = thickness + 3  # The margin allows for rounding and the smoothed edge.
    return tight.inflate(2 * margin, 2 * margin)

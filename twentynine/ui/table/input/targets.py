"""Cards as controls. The tabletop draws them; these say how each responds to the pointer and the focus."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.cards.spots import Layer, Spot, Tone
from twentynine.ui.table.layout import Layout
from twentynine.ui.widgets import Widget

HOVER_LIFT = 0.1  # in card widths
GLOW_LIFT = 0.1
INDEX_STRIP = 0.28  # This share of a card's width shows in any fan.
PLAYABLE_LIFT = 0.18
SLIDING_BAND = 0.4  # A card that is dragged no higher than this, and mostly sideways, is being arranged.
LONGEST_SLIP = 26  # A press that travels no farther than this is a click, as on a trackpad.


class CardTarget(Widget):
    """A card that can be picked. Its rectangle is a strip that no other card covers."""

    def __init__(
        self, id: str, key: Hashable, spot: Spot, on_pick: Callable[[], object], tooltip: str = ""
    ) -> None:
        outline = spot.rect
        super().__init__(id, outline.move_to(width=outline.width * INDEX_STRIP), tooltip=tooltip)
        self.key, self.spot, self.on_pick = key, spot, on_pick

    @property
    def adjusted(self) -> Spot:
        """Where and how the card is to be drawn now."""
        spot = self.spot
        if self.shows_focus:
            return spot.lifted(spot.width * HOVER_LIFT)._replace(tone=Tone.FOCUS)
        if self.is_hovered and spot.tone is not Tone.DIM and self.scene.pressed in (None, self):
            return spot.lifted(spot.width * HOVER_LIFT)
        return spot.lifted(spot.width * GLOW_LIFT) if spot.tone is Tone.GLOW else spot

    def contains(self, point: Point) -> bool:
        place = (point[0], point[1])
        return self.spot.covers(place) or self.spot.lifted(self.spot.width * HOVER_LIFT).covers(place)

    def activate(self) -> None:
        self.on_pick()

    def draw_focus(self, canvas: Canvas) -> None:
        """The ring is part of the card's picture, so that it turns with it."""


class _Grip(NamedTuple):
    start: Vector2
    offset: Vector2  # from the pointer to the card's centre
    pointer: Vector2
    has_travelled: bool = False
    is_lifted: bool = False
    has_reached_table: bool = False
    is_sliding: bool = False


class HandCard(CardTarget):
    """A card of the player's. It is carried only while it is the pressed widget, so it cannot stick."""

    def __init__(
        self,
        id: str,
        key: Hashable,
        spot: Spot,
        layout: Layout,
        on_lift: Callable[[], object],
        on_pick: Callable[[], object],
        on_fall_short: Callable[[], object],
        on_slide: Callable[[float], object],
        is_raised: bool,
    ) -> None:
        """`on_slide` is told where a card that is dragged sideways is."""
        super().__init__(id, key, spot.lifted(spot.width * PLAYABLE_LIFT * is_raised), on_pick)
        self.layout, self.on_lift, self.on_fall_short = layout, on_lift, on_fall_short
        self.on_slide, self._place_in_fan = on_slide, spot
        self.plays_on_click = True
        self._grip: _Grip | None = None

    @property
    def is_carried(self) -> bool:
        return self.is_pressed and self._grip is not None and self._grip.pointer != self._grip.start

    @property
    def adjusted(self) -> Spot:
        if self._grip is None or not self.is_carried:
            return super().adjusted
        x, y = self._grip.pointer + self._grip.offset
        tone = Tone.DIM if self.spot.tone is Tone.DIM else Tone.PLAIN
        return self.spot._replace(x=x, y=y, angle=0, layer=Layer.CARRIED, tone=tone)

    def contains(self, point: Point) -> bool:
        return super().contains(point) or self._place_in_fan.covers((point[0], point[1]))

    def inherit(self, old: HandCard) -> None:
        self._grip, self.plays_on_click = old._grip, old.plays_on_click

    def press(self, point: Point) -> None:
        self._grip, self.plays_on_click = None, True
        self._grip = _Grip(Vector2(point), self.adjusted.centre - Vector2(point), Vector2(point))

    def drag(self, point: Point) -> None:
        if (grip := self._grip) is None:
            return
        x, y = point + grip.offset
        way = point - grip.start
        has_travelled = grip.has_travelled or way.length() > LONGEST_SLIP
        is_sliding = abs(way.y) < min(abs(way.x) / 3, SLIDING_BAND * self.spot.width)
        self._grip = moved = grip._replace(
            pointer=Vector2(point),
            has_travelled=has_travelled,
            is_lifted=grip.is_lifted or (way.length() > LONGEST_SLIP and not is_sliding),
            is_sliding=is_sliding,
            has_reached_table=grip.has_reached_table or self.layout.plays_at((x, y)),
        )
        if moved.is_lifted and not grip.is_lifted:
            self.on_lift()
        elif has_travelled and is_sliding:
            self.on_slide(x)

    def release(self, point: Point) -> None:
        grip, self._grip = self._grip, None
        if grip is None or not self.scene.bounds.collidepoint(point):
            return
        x, y = point + grip.offset
        if not grip.has_travelled and grip.start.distance_to(point) <= LONGEST_SLIP:
            if self.plays_on_click:
                self.on_pick()
        elif self.layout.plays_at((x, y)):
            self.on_pick()
        elif not (grip.has_reached_table or grip.is_sliding):  # Such a card was put down here on purpose.
            self.on_fall_short()

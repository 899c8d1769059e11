"""A card's place on the table, and the shapes that cards are laid in."""

import math
from collections.abc import Hashable
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from pygame import FRect, Vector2

from twentynine.ui.render.art import CARD_ASPECT
from twentynine.ui.table.layout import Point


class Layer(IntEnum):
    UNDER = auto()
    TABLE = auto()
    HAND = auto()
    TRICK = auto()
    RAISED = auto()
    CARRIED = auto()


class Tone(Enum):
    PLAIN = auto()
    DIM = auto()
    GLOW = auto()
    FOCUS = auto()


class Spot(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0  # degrees anticlockwise
    face: str | None = None  # the picture's name, or None for the back
    layer: Layer = Layer.TABLE
    tone: Tone = Tone.PLAIN
    delay: float = 0  # seconds before a card sets off for this spot
    back: str | None = None  # the name of its back, if that is not the pack's

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def rect(self) -> FRect:
        """The card's outline, as if it lay upright."""
        return FRect(0, 0, self.width, self.width * CARD_ASPECT).move_to(center=self.centre)

    def covers(self, point: Point) -> bool:
        offset = (Vector2(point) - self.centre).rotate(self.angle)
        return abs(offset.x) <= self.width / 2 and abs(offset.y) <= self.width * CARD_ASPECT / 2

    def lifted(self, distance: float) -> "Spot":
        """The same card, pulled out of its fan along its own length."""
        step = Vector2(0, -distance).rotate(-self.angle)
        return self._replace(x=self.x + step.x, y=self.y + step.y)


Spots = dict[Hashable, Spot]
"""Every card on the table, each under a key that stays with it as it moves."""


def fan(centre: Point, count: int, width: float, step: float, turn: float) -> list[Spot]:
    """Cards from left to right along an arc, `step` widths and `turn` degrees apart."""
    spots = []
    for index in range(count):
        place = index - (count - 1) / 2
        across = place * step * width
        drop = across * math.radians(place * turn) / 2
        spots.append(Spot(centre[0] + across, centre[1] + drop, width, -place * turn, layer=Layer.HAND))
    return spots


def stacked(centre: Point, index: int, width: float, angle: float = 0) -> Spot:
    """A card in a squared pile. Four cards share each step of its height, so that few need drawing."""
    rise = index // 4 * width / 70
    return Spot(centre[0] - rise / 2, centre[1] - rise, width, angle)

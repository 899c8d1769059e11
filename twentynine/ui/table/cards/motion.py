"""Cards glide towards the spots that the position gives them."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from pygame.math import lerp

from twentynine.ui.table.cards.spots import Spot, Spots

GLIDE_SECONDS = 0.3
NUDGE_SECONDS = 0.12  # This is for a move of less than a third of the card's width, such as a lift.
SAME_PLACE = 0.6  # Spots that differ by less than this, in units and degrees, count as the same.


class Sprite(NamedTuple):
    """A card as it is to be drawn now."""

    spot: Spot
    turned: float = 1  # the share of its width that shows while it turns over
    is_moving: bool = False
    full_width: float = 0  # the widest that it gets on its way


@dataclass(slots=True)
class _Glide:
    start: Spot
    end: Spot
    seconds: float
    elapsed: float = 0

    @property
    def is_done(self) -> bool:
        return self.elapsed >= self.seconds

    @property
    def sprite(self) -> Sprite:
        start, end = self.start, self.end
        if self.is_done:
            return Sprite(end)
        if self.elapsed <= 0:
            return Sprite(start)
        time = self.elapsed / self.seconds
        eased = 1 - (1 - time) ** 3
        x, y, width, angle = (lerp(old, new, eased) for old, new in zip(start[:4], end[:4], strict=True))
        face, turned = end.face, 1.0
        if start.face != end.face:
            face, turned = start.face if eased < 0.6 else end.face, max(1 - eased / 0.6, (eased - 0.6) / 0.4)
        spot = Spot(x, y, width, angle, face, end.layer, end.tone, back=end.back)
        return Sprite(spot, turned, True, max(start.width, end.width))


class Motion:
    def __init__(self) -> None:
        self._glides: dict[Hashable, _Glide] = {}

    @property
    def is_moving(self) -> bool:
        return not all(glide.is_done for glide in self._glides.values())

    def aim(self, spots: Spots, held: Hashable = None) -> None:
        """Send every card towards its spot. The `held` one follows the pointer, so it is there at once."""
        glides = {}
        for key, spot in spots.items():
            glide = self._glides.get(key)
            if glide is None or key == held:
                glide = _Glide(spot, spot, 0)
            elif glide.end[:5] == spot[:5]:
                glide.end = spot
            else:
                start = glide.sprite.spot
                distance = abs(start.x - spot.x) + abs(start.y - spot.y)
                is_nudge = distance < spot.width / 3 and start.face == spot.face
                glide = _Glide(start, spot, NUDGE_SECONDS if is_nudge else GLIDE_SECONDS, -spot.delay)
            glides[key] = glide
        self._glides = glides

    def advance(self, seconds: float) -> None:
        for glide in self._glides.values():
            glide.elapsed = min(glide.elapsed + seconds, glide.seconds)

    def finish(self) -> None:
        for glide in self._glides.values():
            glide.elapsed = glide.seconds

    def sprites(self) -> Iterator[Sprite]:
        """Yields the cards from the bottom up, leaving out those that are hidden under others."""
        sprites = sorted((glide.sprite for glide in self._glides.values()), key=lambda s: s.spot.layer)
        # The halves of a split pack alternate, so the next card of a pile may be the next but one.
        for sprite, above, higher in zip_longest(sprites, sprites[1:], sprites[2:]):
            if not (above and _hides(above, sprite)) and not (higher and _hides(higher, sprite)):
                yield sprite


def _hides(above: Sprite, below: Sprite) -> bool:
    if above.turned < 1:
        return False
    # A moving pile is drawn as fewer cards, or their shadows would add up to black.
    slack = SAME_PLACE if above.is_moving else 0
    top, under = above.spot, below.spot
    return (
        abs(top.x - under.x) <= slack
        and abs(top.y - under.y) <= slack
        and abs(top.width - under.width) <= slack
        and abs(top.angle - under.angle) <= slack
    )

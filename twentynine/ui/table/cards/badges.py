"""What is pinned to a card: a star on the player's trumps, and tags on the led and the winning card."""

from collections import defaultdict
from typing import NamedTuple

from pygame import FRect, Vector2

from twentynine.presenter.model import Model
from twentynine.presenter.position import Stage
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.cards.spots import Spot

STAR_PLACE = Vector2(-0.36, 0.08)  # in card widths from the centre: under the index, which no fan covers
TAG = theme.Style("bold", 12)


class CardTag(NamedTuple):
    text: str
    fill: theme.Colour
    ink: theme.Colour


class Badges:
    """Cards are known by their faces, so that a badge is drawn with its card, and under any later card."""

    def __init__(self, model: Model) -> None:
        trick = model.trick
        self._trumps = {str(held.card) for held in model.hand.cards if held.trump}
        self._tags: dict[str | None, list[CardTag]] = defaultdict(list)
        for played in trick.cards if model.stage is not Stage.TRICK_WON else ():
            if played.seat is trick.winner and trick.winner_tag:
                self._tags[str(played.card)].append(CardTag(trick.winner_tag, theme.GOLD_BRIGHT, theme.INK))
            if played.seat is trick.leader:
                self._tags[str(played.card)].append(CardTag(trick.led_tag, theme.PANEL, theme.CREAM))

    def draw(self, canvas: Canvas, spot: Spot, is_moving: bool) -> None:
        if spot.face in self._trumps:
            _draw_star(canvas, spot)
        elif not is_moving:
            for row, tag in enumerate(self._tags.get(spot.face, ())):
                _draw_tag(canvas, spot, row, tag)


def _draw_star(canvas: Canvas, spot: Spot) -> None:
    x, y = spot.centre + (STAR_PLACE * spot.width).rotate(-spot.angle)
    radius = spot.width * 0.105
    canvas.circle((x, y), radius, theme.GOLD_BRIGHT, theme.INK, 1)
    canvas.icon("star", FRect(0, 0, radius * 1.5, radius * 1.5).move_to(center=(x, y)), theme.INK)


def _draw_tag(canvas: Canvas, spot: Spot, row: int, tag: CardTag) -> None:
    scale = spot.width / 74
    style, height = TAG._replace(size=TAG.size * scale), 18 * scale
    place = FRect(0, 0, canvas.measure(tag.text, style)[0] + 14 * scale, height)
    place.center = spot.x, spot.y + spot.width * 0.54 - row * (height + 2 * scale)
    canvas.box(place, tag.fill, height / 2, theme.GOLD_LINE)
    canvas.text(tag.text, place, style, tag.ink, "centre")

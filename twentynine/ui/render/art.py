"""Pictures, rasterised when first needed and then cached. Lengths are in pixels."""

from collections.abc import Container, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pygame
from pygame import Surface

from twentynine import pacing
from twentynine.resources import ASSETS, asset_file
from twentynine.rules import Card, Suit
from twentynine.storage import Settings
from twentynine.ui.platform.display import scale_for
from twentynine.ui.render import shapes, theme
from twentynine.ui.render.cache import SurfaceCache
from twentynine.ui.render.felt import table_top
from twentynine.ui.render.shapes import Size
from twentynine.ui.render.theme import Colour

CARD_ASPECT = 350 / 250
DECKS = {
    (False, False): "standard",
    (False, True): "large",
    (True, False): "four_colour",
    (True, True): "four_colour_large",
}

# These hold any one scene in a window of up to this many pixels, and grow with a larger one.
PICTURE_MEGABYTES, SHAPE_MEGABYTES, USUAL_PIXELS = 19, 27, 1920 * 1080

PictureKey = tuple[str, Size, Colour | None]

# Rasterising a court card takes most of a frame, but other threads can run meanwhile.
_rasteriser = ThreadPoolExecutor(1, thread_name_prefix="art")


class Art:
    """Follows the player's choice of deck, back and felt. Copy a surface before changing it."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._pictures, self._shapes = SurfaceCache(PICTURE_MEGABYTES), SurfaceCache(SHAPE_MEGABYTES)
        self._table: tuple[tuple[Size, str], Surface] | None = None
        self._coming: dict[PictureKey, Future[Surface]] = {}

    def forget(self) -> None:
        self._stop_preparing()
        self._pictures.clear()
        self._shapes.clear()
        self._table = None

    def forget_shapes(self) -> None:
        """A scene's panels and shadows are large, and of little use to the next."""
        self._shapes.clear()

    def card(self, card: Card | str, width: int) -> Surface:
        """The picture of a card. Other faces go by name: "2C", "joker", "reverse", "score/6H"."""
        return self.picture(*self._card_key(card, width))

    def prepare(self, cards: Iterable[Card | str], width: int) -> None:
        """Rasterises these faces in order on another thread, and drops any earlier ones that still wait."""
        keys = [self._card_key(card, width) for card in cards]
        self._stop_preparing(still_wanted=keys)
        self._rasterise_later(keys)

    def prepare_portraits(self, files: Iterable[Path], size: int) -> None:
        """Rasterises these on another thread, after the faces that `prepare` was last given."""
        self._rasterise_later((str(file), (size, size), None) for file in files)

    def _rasterise_later(self, keys: Iterable[PictureKey]) -> None:
        for key in keys:
            if key not in self._pictures and key not in self._coming:
                self._coming[key] = _rasteriser.submit(_rasterised, key[0], key[1])

    def back(self, width: int, name: str | None = None) -> Surface:
        return self.picture(f"backs/{name or self.settings.back}.svg", (width, round(width * CARD_ASPECT)))

    def suit_colour(self, suit: Suit) -> Colour:
        """The colour in which the suit is printed on a card."""
        return (theme.FOUR_COLOUR_INKS if self.settings.four_colour else theme.SUIT_INKS)[suit]

    def suit(self, suit: Suit, size: int, colour: Colour | None = None) -> Surface:
        return self.picture(f"suits/{suit}.svg", (size, size), colour or self.suit_colour(suit))

    def portrait(self, file: Path, size: int) -> Surface:
        return self.picture(str(file), (size, size))

    def alpona(self, size: int, colour: Colour) -> Surface:
        return self.picture("textures/alpona.svg", (size, size), colour)

    def picture(self, name: str, size: Size, tint: Colour | None = None) -> Surface:
        def make() -> Surface:
            coming = self._coming.pop((name, size, tint), None)
            raw = _rasterised(name, size) if coming is None or coming.cancel() else pacing.wait_for(coming)
            picture = raw.convert_alpha()
            if tint:
                picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
            return picture

        return self._pictures.get((name, size, tint), make)

    def tilted(self, card: Card | str | None, width: int, degrees: float) -> Surface:
        """A card or a back that lies still, turned anticlockwise over its shadow."""

        def make() -> Surface:
            # It is turned at twice the size, since rotation blurs.
            face = self.back(2 * width) if card is None else self.card(card, 2 * width)
            shaded = self.shadow(face.size, face.width // 15, face.width // 30).copy()
            shaded.blit(face, face.get_rect(center=shaded.get_rect().center))
            return pygame.transform.smoothscale_by(pygame.transform.rotozoom(shaded, degrees, 1), 0.5)

        settings = self.settings
        key = (card, width, degrees, settings.back, settings.four_colour, settings.large_indices)
        return self._pictures.get(key, make)

    def prepare_tilted(self, cards: Iterable[Card | str], width: int) -> None:
        self.prepare(cards, 2 * width)

    def shadow(self, size: Size, radius: int, blur: int, alpha: int = 110) -> Surface:
        """The shadow is larger than `size` by twice the blur on each side."""
        key = ("shadow", size, radius, blur, alpha)
        return self._shapes.get(key, lambda: shapes.shadow(size, radius, blur, alpha))

    def box(self, size: Size, radius: int, fill: Colour | None, border: Colour | None, line: int) -> Surface:
        key = ("box", size, radius, fill, border, line)
        return self._shapes.get(key, lambda: shapes.rounded(size, radius, fill, border, line))

    def icon(self, name: str, size: int, colour: Colour) -> Surface:
        return self._shapes.get(("icon", name, size, colour), lambda: shapes.icon(name, max(1, size), colour))

    def table(self, size: Size, place: str | None = None) -> Surface:
        key = (size, place or self.settings.felt)
        if self._table is None or self._table[0] != key:
            self._table, growth = None, max(1, size[0] * size[1] / USUAL_PIXELS)
            self._pictures.megabytes = PICTURE_MEGABYTES * growth
            self._shapes.megabytes = SHAPE_MEGABYTES * growth
            colour = theme.CLOTHS[place] if place else theme.FELTS[self.settings.felt]
            self._table = key, table_top(size, scale_for(size), colour, place)
        return self._table[1]

    def _card_key(self, card: Card | str, width: int) -> PictureKey:
        deck = DECKS[self.settings.four_colour, self.settings.large_indices]
        name = str(card) if "/" in str(card) else f"{deck}/{card}"
        return f"cards/{name}.svg", (width, round(width * CARD_ASPECT)), None

    def _stop_preparing(self, still_wanted: Container[PictureKey] = ()) -> None:
        """Faces that are already rasterised are kept."""
        begun = {key: coming for key, coming in self._coming.items() if not coming.cancel()}
        for key, coming in begun.items():
            if coming.done() and key not in still_wanted:
                self.picture(*key)
        self._coming = {key: coming for key, coming in begun.items() if key in still_wanted}


def _rasterised(name: str, size: Size) -> Surface:
    pacing.give_way()
    return pygame.image.load_sized_svg(asset_file(ASSETS / name), (max(1, size[0]), max(1, size[1])))

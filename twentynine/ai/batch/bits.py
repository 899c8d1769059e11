"""Sets of cards as bit masks: a byte for each suit, with the seven lowest and the jack highest."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from twentynine.rules import DECK, Card, Rank

Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]

CARD_INDEX = {card: index for index, card in enumerate(DECK)}
PACK = (1 << len(DECK)) - 1
SUIT = 0xFF
SUIT_SHIFTS = np.arange(0, 32, 8)[:, None]
_SUIT_MASKS = np.array([SUIT, SUIT << 8, SUIT << 16, SUIT << 24, 0, 0, 0])  # then no trump, reverse and −1


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << CARD_INDEX[card] for card in cards)


JACKS = mask_of(card for card in DECK if card.rank is Rank.JACK)
JACKS_AND_NINES = mask_of(card for card in DECK if card.rank in (Rank.JACK, Rank.NINE))
KING_AND_QUEEN = mask_of(card for card in DECK[:8] if card.rank in (Rank.KING, Rank.QUEEN))
_SCORING = [mask_of(card for card in DECK if card.points >= least) for least in (1, 2, 3)]

_HOLDINGS = range(SUIT + 1)
# Both are indexed by [is the order reversed, a suit's cards].
BEST = np.array(
    [[(1 << cards.bit_length()) >> 1 for cards in _HOLDINGS], [cards & -cards for cards in _HOLDINGS]]
)
BEATS_ALL = np.array([[SUIT & -(1 << cards.bit_length()) for cards in _HOLDINGS], (BEST[1] - 1) & SUIT])


def count(cards: Ints) -> Ints:
    return np.bitwise_count(cards).astype(np.int64)


def points(cards: Ints) -> Ints:
    return count(cards & _SCORING[0]) + count(cards & _SCORING[1]) + count(cards & _SCORING[2])


def suit_mask(suit: Ints) -> Ints:
    """All eight cards of a suit, and none for a number that is no suit."""
    return _SUIT_MASKS.take(suit)


def by_suit(cards: Ints, shifts: Ints = SUIT_SHIFTS) -> Ints:
    """Each suit's byte, as four rows."""
    return (cards >> shifts) & SUIT


def from_suits(holdings: Ints) -> Ints:
    cards: Ints = (holdings << SUIT_SHIFTS).sum(axis=0)
    return cards


def unpack(masks: Ints, width: int) -> Bools:
    """A row of `width` flags for each mask."""
    as_bytes = masks.astype("<i8").view(np.uint8).reshape(-1, 8)
    return np.unpackbits(as_bytes, axis=1, count=width, bitorder="little").view(np.bool_)

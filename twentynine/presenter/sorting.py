"""The ways in which a hand can be sorted."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise, permutations

from twentynine.i18n import N_
from twentynine.rules import Card, Suit
from twentynine.storage.settings.values import HAND_SORTS

RED_SUITS = (Suit.HEARTS, Suit.DIAMONDS)
_LABELS = N_("High cards first"), N_("Low cards first"), N_("Trumps first"), N_("As dealt")
SORTS = dict(zip(HAND_SORTS, _LABELS, strict=True))


def sorted_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    """By suit, in alternating colours where the suits allow it, and from the jack down."""
    return _by_suit(tuple(cards), None, -1)


@lru_cache(2048)
def places(dealt: tuple[Card, ...], trump: Suit | None) -> dict[Card, tuple[int, ...]]:
    """Each card's place under each of `SORTS`."""
    orders = (_by_suit(dealt, None, -1), _by_suit(dealt, None, 1), _by_suit(dealt, trump, -1), dealt)
    return {card: tuple(order.index(card) for order in orders) for card in dealt}


def _by_suit(cards: tuple[Card, ...], first: Suit | None, direction: int) -> tuple[Card, ...]:
    order = _suit_order(frozenset(card.suit for card in cards), first)
    return tuple(sorted(cards, key=lambda card: (order.index(card.suit), direction * card.strength)))


@cache
def _suit_order(suits: frozenset[Suit], first: Suit | None) -> tuple[Suit, ...]:
    def faults(order: tuple[Suit, ...]) -> tuple[bool, int]:
        clashes = sum((left in RED_SUITS) == (right in RED_SUITS) for left, right in pairwise(order))
        return first in order[1:], clashes

    return min(permutations([suit for suit in Suit if suit in suits]), key=faults)

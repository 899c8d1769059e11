"""The 32 cards, their order and their points."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


class Rank(StrEnum):
    """From low to high."""

    SEVEN = "7"
    EIGHT = "8"
    QUEEN = "Q"
    KING = "K"
    TEN = "T"
    ACE = "A"
    NINE = "9"
    JACK = "J"


_STRENGTH = {rank: strength for strength, rank in enumerate(Rank)}
_POINTS = {Rank.JACK: 3, Rank.NINE: 2, Rank.ACE: 1, Rank.TEN: 1}


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    @property
    def strength(self) -> int:
        """From 0 for a seven to 7 for a jack."""
        return _STRENGTH[self.rank]

    @property
    def points(self) -> int:
        return _POINTS.get(self.rank, 0)

    def __str__(self) -> str:
        return self.rank + self.suit

    def __repr__(self) -> str:
        return str(self)


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)


def points_in(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)

"""Who wins a trick, and which cards may be played to it."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from twentynine.rules.cards import Card, Rank, Suit
from twentynine.rules.deal import HAND_SIZE
from twentynine.rules.marker import Marker, NoSuit, trump_suit
from twentynine.rules.seats import Seat


class Trick(NamedTuple):
    """A completed trick: three cards in a set, else four. `seats` played `cards`, in that order."""

    seats: tuple[Seat, ...]
    cards: tuple[Card, ...]
    winner: Seat

    @property
    def leader(self) -> Seat:
        return self.seats[0]


def power(card: Card, shown: Marker | None) -> int:
    """A card's place in its suit: the higher wins."""
    return -card.strength if shown is NoSuit.REVERSE else card.strength


def winning_card(trick: Sequence[Card], shown: Marker | None) -> Card:
    """Once shown, the marker counts for the whole trick, earlier cards included."""
    contenders = of_suit(trick, trump_suit(shown)) or of_suit(trick, trick[0].suit)
    return max(contenders, key=lambda card: power(card, shown))


def of_suit(cards: Sequence[Card], suit: Suit | None) -> tuple[Card, ...]:
    return tuple([card for card in cards if card.suit is suit])


def wins_every_trick(cards: Sequence[Card]) -> bool:
    """Whether these are eight cards whose every suit runs from the top, however the others lie."""
    for suit in Suit:
        length = len(of_suit(cards, suit))
        from_the_top = [Card(rank, suit) for rank in reversed(Rank)]
        tops = len(list(takewhile(lambda card: card in cards, from_the_top)))
        if tops < min(length, len(Rank) - length):
            return False
    return len(cards) == HAND_SIZE

"""What can lie under the pile."""

from enum import StrEnum

from twentynine.rules.cards import Card, Rank, Suit

LOW_RANKS = "2345"  # of the cards in the pile, any of which can mark its suit


class NoSuit(StrEnum):
    """The choices of trump that make no suit trump."""

    NONE = "none"
    REVERSE = "reverse"


Marker = Suit | NoSuit | Card
"""A chosen suit, no trump, reverse, or the seventh card itself."""


def trump_suit(marker: Marker | None) -> Suit | None:
    if isinstance(marker, Card):
        return marker.suit
    return marker if isinstance(marker, Suit) else None


def marriage_cards(trump: Suit) -> tuple[Card, Card]:
    return Card(Rank.KING, trump), Card(Rank.QUEEN, trump)

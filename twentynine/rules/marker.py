"""What can lie under the pile."""

from enum import StrEnum

from twentynine.rules.cards import Card, Suit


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

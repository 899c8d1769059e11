"""What speaks for or against the first four cards."""

from collections.abc import Sequence

from twentynine.coach.reasons.kinds import Has, Holding
from twentynine.rules import Card, Rank, Suit, View
from twentynine.rules.board import MARRIAGE_POINTS
from twentynine.rules.cards import points_in
from twentynine.rules.tricks import of_suit

LONG_SUIT = 3
MANY_POINTS = 5  # The first four cards hold 3.5 on average.


def strength(view: View, call: int) -> Holding | None:
    """For playing that call."""
    cards, suit = view.cards, best_suit(view.cards)
    for each in Suit:
        if relief := marriage_relief(view, each, call):
            return Holding(Has.MARRIAGE, Card(Rank.KING, each), relief)
    if len(suit) >= LONG_SUIT:
        return Holding(Has.SUIT, top(suit), len(suit))
    if {card.rank for card in suit} == {Rank.JACK, Rank.NINE}:
        return Holding(Has.TOP_PAIR, top(suit))
    low = sum(card.rank in (Rank.SEVEN, Rank.EIGHT) for card in cards)
    if view.rules.reverse and low > 1 and not _jacks(cards):
        return Holding(Has.LOW_CARDS, number=low)
    if _jacks(cards) < 2 and len(suit) == 2 and top(suit).rank is Rank.JACK:
        return Holding(Has.SUIT, top(suit), len(suit))
    return defence(cards) or _little(cards)


def defence(cards: Sequence[Card]) -> Holding | None:
    """What wins points whichever suit is trump."""
    if (jacks := _jacks(cards)) > 1:
        return Holding(Has.JACKS, number=jacks)
    return Holding(Has.POINTS, number=points_in(cards)) if points_in(cards) >= MANY_POINTS else None


def weakness(cards: Sequence[Card]) -> Holding | None:
    suit, points = best_suit(cards), points_in(cards)
    if not _jacks(cards) and len(suit) < LONG_SUIT:
        return Holding(Has.NO_JACK, number=points)
    if len(suit) == 1:
        return Holding(Has.NO_SUIT)
    if len(suit) < LONG_SUIT:
        return Holding(Has.SHORT_SUIT, top(suit), len(suit))
    tops = (Card(rank, suit[0].suit) for rank in (Rank.JACK, Rank.NINE))
    if lacking := next((card for card in tops if card not in suit), None):
        return Holding(Has.NO_TOP, lacking, len(suit))
    return None


def marriage_relief(view: View, suit: Suit, call: int) -> int:
    """How many points the seat's marriage in that suit would take off a call."""
    rules = view.rules
    if rules.marriage == "off" or not {Card(Rank.KING, suit), Card(Rank.QUEEN, suit)} <= set(view.cards):
        return 0
    return min(MARRIAGE_POINTS, call - rules.min_bid) if rules.marriage_limits else MARRIAGE_POINTS


def best_suit(cards: Sequence[Card]) -> tuple[Card, ...]:
    """The longest, and of those the richest."""
    return max((of_suit(cards, suit) for suit in Suit), key=lambda each: (len(each), points_in(each)))


def top(cards: Sequence[Card]) -> Card:
    return max(cards, key=lambda card: card.strength)


def _little(cards: Sequence[Card]) -> Holding | None:
    if _jacks(cards) == 1:
        return Holding(Has.LONE_JACK, top(cards), points_in(cards))
    suit = best_suit(cards)
    return Holding(Has.SUIT, top(suit), len(suit)) if len(suit) > 1 and top(suit).points > 1 else None


def _jacks(cards: Sequence[Card]) -> int:
    return sum(card.rank is Rank.JACK for card in cards)

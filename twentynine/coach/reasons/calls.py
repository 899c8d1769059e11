"""Reasons in the auction, for trump, for doubling and for the set."""

from collections.abc import Sequence

from twentynine.coach.reasons.kinds import Reason, Why
from twentynine.rules import DECK, Action, Bid, Card, Phase, Rank, Say, Seventh, Suit, Trump, View
from twentynine.rules.cards import points_in
from twentynine.rules.tricks import of_suit

LONG_SUIT = 3  # of the first four cards
FEW_POINTS, MANY_POINTS = 3, 5  # the first four cards hold 3.5 on average


def call_reason(view: View, action: Action) -> Reason | None:
    cards, phase = view.cards, view.board.phase
    if phase is Phase.SINGLE:
        return _for_set(cards, action)
    if phase is Phase.TRUMP:
        return _for_trump(cards, action)
    if action is Say.PASS:
        return _for_passing(view)
    is_doubling = phase is Phase.DOUBLING or (isinstance(action, Bid) and action.double)
    return _for_strength(cards) if is_doubling else _for_suit(cards) or _for_strength(cards)


def _for_suit(cards: Sequence[Card]) -> Reason | None:
    suit = max((of_suit(cards, suit) for suit in Suit), key=lambda each: (len(each), points_in(each)))
    if len(suit) >= LONG_SUIT or (len(suit) == 2 and _top(suit).rank in (Rank.JACK, Rank.NINE)):
        return Reason(Why.TRUMP_SUIT, _top(suit), len(suit))
    return None


def _for_strength(cards: Sequence[Card]) -> Reason | None:
    if (jacks := _jacks(cards)) > 1:
        return Reason(Why.MANY_JACKS, number=jacks)
    return Reason(Why.MANY_POINTS, number=points_in(cards)) if points_in(cards) >= MANY_POINTS else None


def _for_passing(view: View) -> Reason | None:
    cards, auction = view.cards, view.board.auction
    if view.board.phase is Phase.AUCTION and view.seat.partner is (auction.challenger or auction.holder):
        return Reason(Why.PARTNER_HAS_CALL)
    if not _jacks(cards) and _longest(cards) < LONG_SUIT:
        return Reason(Why.NO_JACK)
    if _longest(cards) == 1 and view.board.phase is Phase.AUCTION:
        return Reason(Why.NO_SUIT)
    return Reason(Why.FEW_POINTS, number=points_in(cards)) if points_in(cards) <= FEW_POINTS else None


def _for_trump(cards: Sequence[Card], action: Action) -> Reason | None:
    if not isinstance(action, Trump) or not isinstance(action.choice, Suit):
        return Reason(Why.NO_SUIT) if isinstance(action, Seventh) and _longest(cards) == 1 else None
    chosen = of_suit(cards, action.choice)
    others = [of_suit(cards, suit) for suit in Suit if suit is not action.choice]
    if len(chosen) > max(map(len, others)):
        return Reason(Why.LONGEST_SUIT, _top(chosen), len(chosen))
    if points_in(chosen) > max(map(points_in, others)):
        return Reason(Why.RICHEST_SUIT, _top(chosen), points_in(chosen))
    return None


def _for_set(cards: Sequence[Card], action: Action) -> Reason | None:
    gaps = [
        card
        for card in DECK
        if card not in cards and any(own.strength < card.strength for own in of_suit(cards, card.suit))
    ]
    if action is Say.SINGLE:
        return None if gaps else Reason(Why.ALL_WINNERS)
    return Reason(Why.SET_HAS_GAP, _top(gaps)) if gaps else None


def _top(cards: Sequence[Card]) -> Card:
    return max(cards, key=lambda card: card.strength)


def _jacks(cards: Sequence[Card]) -> int:
    return sum(card.rank is Rank.JACK for card in cards)


def _longest(cards: Sequence[Card]) -> int:
    return max(len(of_suit(cards, suit)) for suit in Suit)

"""Before the first card: the auction, trump, doubling and the set."""

from collections.abc import Sequence
from random import Random

from twentynine.rules import Action, Bid, Card, NoSuit, Rank, Rules, Say, Seventh, Suit, Trump, View
from twentynine.rules.auction import REDOUBLED, Step
from twentynine.rules.tricks import of_suit

# The bid that four cards make about half the time: a base, plus what each card adds. Fitted in self-play.
BASE_WORTH = 10.2
TRUMP_WORTH = {Rank.JACK: 4.1, Rank.NINE: 3.4, Rank.ACE: 2.8}
LOW_TRUMP_WORTH = 2.1
SIDE_WORTH = {Rank.JACK: 1.5, Rank.NINE: 0.1}
MARRIAGE_WORTH = 2.4

# How far a hand's worth must exceed the bid.
OVER_PARTNER_MARGIN = 3
DOUBLE_MARGIN = 3
REDOUBLE_MARGIN = 4

# A defender doubles when the bid, plus this much for each of its own jacks, is out of the callers' reach.
DEFENDING_JACK_WORTH = 2.5
OUT_OF_REACH = 24.5

JACKS_FOR_NO_TRUMP = 3
LOW_CARDS_FOR_REVERSE = 3


def worth(cards: Sequence[Card], trump: Suit, rules: Rules) -> float:
    """How high these four cards can bid with that suit as trump."""
    total = BASE_WORTH + sum(
        TRUMP_WORTH.get(card.rank, LOW_TRUMP_WORTH) if card.suit is trump else SIDE_WORTH.get(card.rank, 0)
        for card in cards
    )
    is_married = Card(Rank.KING, trump) in cards and Card(Rank.QUEEN, trump) in cards
    return total + MARRIAGE_WORTH * (is_married and rules.marriage != "off")


def best_suit(view: View) -> Suit:
    return max(Suit, key=lambda suit: worth(view.cards, suit, view.rules))


def _limit(view: View) -> float:
    return worth(view.cards, best_suit(view), view.rules)


def choose_call(view: View) -> Action:
    """Bids the least that will do, and never more than the cards are worth."""
    auction, limit = view.board.auction, _limit(view)
    rival = auction.challenger if auction.step is Step.ANSWER else auction.holder
    if rival is view.seat.partner:
        limit -= OVER_PARTNER_MARGIN
    if Say.HOLD in view.legal:
        assert auction.bid is not None
        if Say.REDOUBLE in view.legal and limit >= auction.bid + REDOUBLE_MARGIN:
            return Say.REDOUBLE
        return Say.HOLD if limit >= auction.bid or Say.PASS not in view.legal else Say.PASS
    number = view.rules.min_bid if auction.bid is None else auction.bid + 1
    if limit >= number + DOUBLE_MARGIN and Bid(number, double=True) in view.legal:
        return Bid(number, double=True)
    return Bid(number) if limit >= number else Say.PASS


def choose_trump(view: View, rng: Random) -> Action:
    """The best suit, unless the four cards have no suit to speak of."""
    suit = best_suit(view)
    low_cards = sum(card.rank in (Rank.SEVEN, Rank.EIGHT) for card in view.cards)
    length = len(of_suit(view.cards, suit))
    if view.rules.reverse and low_cards >= LOW_CARDS_FOR_REVERSE and length <= 2:
        return Trump(NoSuit.REVERSE)
    if view.rules.no_trump and _jacks(view.cards) >= JACKS_FOR_NO_TRUMP and length == 1:
        return Trump(NoSuit.NONE)
    if view.rules.seventh_card and length == 1:
        return Seventh(rng.choice((6, 7)))
    return Trump(suit)


def choose_double(view: View) -> Action:
    """Doubling after trump is chosen. Only the caller knows enough to redouble."""
    bid = view.board.bid
    assert bid is not None
    if view.board.doubling == REDOUBLED:
        return Say.PASS  # A redouble says that the caller is far ahead.
    if Say.DOUBLE in view.legal:
        return Say.DOUBLE if bid + DEFENDING_JACK_WORTH * _jacks(view.cards) >= OUT_OF_REACH else Say.PASS
    is_far_ahead = view.seat is view.board.caller and _limit(view) >= bid + REDOUBLE_MARGIN
    return Say.REDOUBLE if is_far_ahead else Say.PASS


def _jacks(cards: Sequence[Card]) -> int:
    return sum(card.rank is Rank.JACK for card in cards)

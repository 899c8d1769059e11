"""Each reason is checked against the real, hidden cards, by code that shares nothing with its own."""

from collections import Counter
from random import Random

import pytest

from tests.rules.random_play import played_out, random_hand
from twentynine.coach.reasons import Reason, Why, reason_for
from twentynine.records import parse_action
from twentynine.rules import Card, Deal, Hand, NoSuit, Play, Rank, Rules, Say, Seat, Suit

ORDER = "78QKTA9J"
HANDS = 150


class Truth:
    """A position with every card in sight, and one action of the seat on turn."""

    def __init__(self, hand, action, reason):
        self.hand, self.board, self.action, self.seat = hand, hand.board, action, hand.turn
        self.card, self.n = reason.card, reason.number
        self.own = action.card if isinstance(action, Play) else None
        self.dealt, self.held = hand.dealt(self.seat), hand.held(self.seat)
        self.playable = [each.card for each in hand.legal if isinstance(each, Play)]
        others = (card for seat in Seat if seat is not self.seat for card in hand.deal.of(seat))
        self.out = [card for card in others if card not in self.board.played]

    def height(self, card):
        return ORDER.index(card.rank) * (-1 if self.board.shown is NoSuit.REVERSE else 1)

    def above(self, card):
        return [each for each in suited(self.out, card.suit) if self.height(each) > self.height(card)]

    def endings(self, hand=None):
        """The board at every way in which this trick can end."""
        hand = hand or self.hand.apply(self.action)
        if len(hand.board.tricks) > len(self.board.tricks):
            return [hand.board]
        return [board for action in hand.legal for board in self.endings(hand.apply(action))]

    def winners(self):
        return {board.tricks[-1].winner for board in self.endings()}

    def leads_after(self, action, hand=None):
        board = (hand or self.hand).apply(action).board
        return board.winning_seat if board.trick else board.tricks[-1].winner

    def card_is_winning_for(self, *seats):
        player = self.board.trick_seats[self.board.trick.index(self.card)]
        return player is self.board.winning_seat and player in seats

    @property
    def rivals(self):
        return self.seat.clockwise(1), self.seat.clockwise(3)

    @property
    def lengths(self):
        return Counter(card.suit for card in self.dealt)

    @property
    def trump(self):
        marker = self.hand.marker
        return marker.suit if isinstance(marker, Card) else marker

    def heads_its_suit(self):
        suit = suited(self.dealt, self.card.suit)
        return self.card == max(suit, key=self.height) and len(suit) == self.n

    def is_cheapest(self):
        return points([self.own]) == min(points([card]) for card in self.playable)


def suited(cards, suit):
    return [card for card in cards if card.suit == suit]


def points(cards):
    return sum({"J": 3, "9": 2, "A": 1, "T": 1}.get(card.rank, 0) for card in cards)


def jacks(cards):
    return sum(card.rank == "J" for card in cards)


def is_richest(t):
    others = (points(suited(t.dealt, suit)) for suit in Suit if suit != t.card.suit)
    return t.action.choice == t.card.suit and points(suited(t.dealt, t.card.suit)) == t.n > max(others)


def partner_bid_highest(t):
    return [move.seat for move in t.hand.moves if move.action is not Say.PASS][-1] is t.seat.partner


def reaches_target(t):
    team, target = t.seat.team, t.board.target
    needed = target if t.board.caller.team is team else t.board.rules.total_points - target + 1
    least = min(board.points.of(team) for board in t.endings())
    return t.winners() == {t.seat} and t.board.points.of(team) < t.n == needed <= least


def can_trump_after_asking(t):
    asked = t.hand.apply(Say.ASK)
    trumps = [each for each in asked.legal if isinstance(each, Play) and each.card.suit == t.trump]
    return any(t.leads_after(each, asked) is t.seat for each in trumps)


def needs_a_trump(t):
    asked = t.hand.apply(Say.ASK)
    plays = [each for each in asked.legal if isinstance(each, Play)]
    winning = [each.card for each in plays if t.leads_after(each, asked) is t.seat]
    return t.card_is_winning_for(*t.rivals) and all(card.suit == t.trump for card in winning)


def draws_trumps(t):
    return not t.board.trick and t.own.suit == t.board.trump and len(suited(t.out, t.trump)) == t.n > 0


CHECKS = {
    Why.TRUMP_SUIT: lambda t: t.heads_its_suit() and t.n > 1,
    Why.MANY_JACKS: lambda t: jacks(t.dealt) == t.n > 1,
    Why.MANY_POINTS: lambda t: points(t.dealt) == t.n and len(t.dealt) == 4,
    Why.PARTNER_HAS_CALL: partner_bid_highest,
    Why.NO_JACK: lambda t: not jacks(t.dealt) and max(t.lengths.values()) < 3,
    Why.NO_SUIT: lambda t: len(t.lengths) == len(t.dealt) == 4,
    Why.FEW_POINTS: lambda t: points(t.dealt) == t.n,
    Why.LONGEST_SUIT: lambda t: (
        t.heads_its_suit()
        and t.action.choice == t.card.suit
        and all(length < t.n for suit, length in t.lengths.items() if suit != t.card.suit)
    ),
    Why.RICHEST_SUIT: is_richest,
    Why.SET_HAS_GAP: lambda t: any(t.card in t.above(card) for card in t.dealt),
    Why.ALL_WINNERS: lambda t: not any(t.above(card) for card in t.dealt),
    Why.MARRIAGE: lambda t: t.hand.apply(t.action).board.target == t.n != t.board.target,
    Why.SETTLED: lambda t: len({played_out(t.hand, Random(seed)).change for seed in range(4)}) == 1,
    Why.ASK_AND_TRUMP: can_trump_after_asking,
    Why.ASK_AND_HOPE: needs_a_trump,
    Why.FEED_PARTNER: lambda t: (
        t.card_is_winning_for(t.seat.partner) and t.winners() == {t.seat.partner} and points([t.own])
    ),
    Why.LEAVE_TO_PARTNER: lambda t: t.card_is_winning_for(t.seat.partner) and t.winners() == {t.seat.partner},
    Why.PARTNER_AHEAD: lambda t: (
        t.card_is_winning_for(t.seat.partner) and t.leads_after(t.action) is t.seat.partner
    ),
    Why.BACK_PARTNER: lambda t: (
        t.card_is_winning_for(t.seat.partner)
        and t.leads_after(t.action) is t.seat.partner
        and points([t.own])
    ),
    Why.BEATS_CHEAPLY: lambda t: (
        t.card_is_winning_for(*t.rivals)
        and t.leads_after(t.action) is t.seat
        and max(suited(t.held, t.own.suit), key=t.height) != t.own
    ),
    Why.REACHES_TARGET: reaches_target,
    Why.SURE_POINTS: lambda t: (
        t.winners() == {t.seat} and min(points(board.tricks[-1].cards) for board in t.endings()) >= t.n > 0
    ),
    Why.SURE_TRICK: lambda t: t.winners() == {t.seat},
    Why.TRUMPS_IN: lambda t: (
        t.card_is_winning_for(*t.rivals) and t.own.suit == t.trump and t.leads_after(t.action) is t.seat
    ),
    Why.TOP_TRUMP: lambda t: draws_trumps(t) and not t.above(t.own),
    Why.DRAW_TRUMPS: draws_trumps,
    Why.TOP_OF_SUIT: lambda t: not t.above(t.own),
    Why.TRICK_LOST: lambda t: t.winners() <= set(t.rivals) and t.is_cheapest(),
    Why.CANNOT_BEAT: lambda t: (
        t.card_is_winning_for(*t.rivals)
        and t.is_cheapest()
        and all(t.leads_after(Play(card)) in t.rivals for card in t.playable)
    ),
    Why.PARTNER_IS_OUT: lambda t: not t.board.trick and not suited(t.hand.held(t.seat.partner), t.own.suit),
    Why.LAST_OF_SUIT: lambda t: (
        suited(t.held, t.own.suit) == [t.own] and t.own.suit != t.trump and suited(t.held, t.trump)
    ),
    Why.HIGHER_IS_OUT: lambda t: (
        t.card in t.above(max(suited(t.held, t.own.suit), key=t.height)) and not points([t.own])
    ),
}


def hand_with(south, actions):
    """S holds these cards, and the others the rest in the pack's order."""
    own = [Card(Rank(name[0]), Suit(name[1])) for name in south.split()]
    rest = [Card(rank, suit) for suit in Suit for rank in Rank if Card(rank, suit) not in own]
    hand = Hand.start(Rules(), Deal(Seat.S, (*own, *rest)))
    for action in actions.split(","):
        hand = hand.apply(parse_action(action))
    return hand


def test_every_reason_is_true_of_the_real_cards():
    unbeatable = hand_with("JH 9H AH TH JS 9S JD JC", "bid 16,pass,pass,pass,trump H")
    met = set()
    for hand in (unbeatable, *(each for seed in range(HANDS) for each in random_hand(seed).positions())):
        for action in hand.legal:
            if reason := reason_for(hand.view(hand.turn), action):
                assert CHECKS[reason.why](Truth(hand, action, reason)), (reason, action, hand)
                met.add(reason.why)
    assert met == set(Why)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("trump H", Reason(Why.LONGEST_SUIT, Card(Rank.JACK, Suit.HEARTS), 3)),
        ("trump C", None),
        ("seventh 7", None),
    ],
)
def test_a_reason_is_given_only_for_the_action_that_it_supports(action, reason):
    hand = hand_with("JH 9H 7H 7C 8S 9S JD JC", "bid 16,pass,pass,pass")
    assert reason_for(hand.view(Seat.S), parse_action(action)) == reason

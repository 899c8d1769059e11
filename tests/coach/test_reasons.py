from random import Random

import pytest

from scripts.measure.coach.truth import CATCH_ALLS, is_true
from tests.rules.random_play import random_hand
from twentynine.ai.levels import make_player
from twentynine.coach.advice import hint
from twentynine.coach.reasons import Reason, Why, reason_for
from twentynine.records import parse_action
from twentynine.rules import Bid, Card, Deal, Hand, Phase, Play, Rank, Rules, Say, Seat, Suit

HANDS, AUCTIONS = 150, 10  # A reason in the auction asks the network, and takes longer.
LEARNERS_HAND = "JH 9H 7S 8C AH KD QD 7C"


def hand_with(south, actions):
    """S holds these cards, and the others the rest in the pack's order."""
    own = [Card(Rank(name[0]), Suit(name[1])) for name in south.split()]
    rest = [Card(rank, suit) for suit in Suit for rank in Rank if Card(rank, suit) not in own]
    hand = Hand.start(Rules(), Deal(Seat.S, (*own, *rest)))
    for action in filter(None, actions.split(",")):
        hand = hand.apply(parse_action(action))
    return hand


def test_every_reason_is_true_of_the_real_cards():
    unbeatable = hand_with("JH 9H AH TH JS 9S JD JC", "bid 16,pass,pass,pass,trump H")
    met = set()
    hands = [(seed, each) for seed in range(HANDS) for each in random_hand(seed).positions()]
    openings = [hand_with(cards, "") for cards in (LEARNERS_HAND, "JH 7S 8C 7D AH KD QD 7C")]
    for seed, hand in (*((0, each) for each in (unbeatable, *openings)), *hands):
        if hand.board.phase is Phase.AUCTION and seed >= AUCTIONS:
            continue
        bids = [action for action in hand.legal if isinstance(action, Bid)]
        for action in [each for each in hand.legal if each not in bids] + bids[:1] + bids[-1:]:
            if reason := reason_for(hand.view(hand.turn), action):
                assert is_true(hand, action, reason), (reason, action, hand)
                met |= {reason.why, reason.moot or reason.why}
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


@pytest.mark.parametrize(
    "reason",
    [
        Reason(Why.TRUMP_SUIT, Card(Rank.JACK, Suit.HEARTS), 3, ceiling=18),
        Reason(Why.TOP_PAIR, Card(Rank.JACK, Suit.SPADES), ceiling=18),
        Reason(Why.TOP_PAIR, Card(Rank.JACK, Suit.HEARTS), ceiling=15),
        Reason(Why.TOP_PAIR, Card(Rank.JACK, Suit.HEARTS), price=16),
    ],
)
def test_the_check_refuses_a_false_reason(reason):
    assert not is_true(hand_with(LEARNERS_HAND, ""), Bid(16), reason)


def test_a_first_call_says_how_high_the_hand_can_go_and_why():
    reason = hint(hand_with(LEARNERS_HAND, "").view(Seat.S), effort=0.3).reason
    assert (reason.why, reason.card) == (Why.TOP_PAIR, Card(Rank.JACK, Suit.HEARTS))
    assert 17 <= reason.ceiling <= 20


def test_a_better_hand_goes_higher():
    hands = ("JH 7H 8S 7C", "JH 9H AH JS")
    views = [hand_with(f"{cards} KD QD 8D 7D", "").view(Seat.S) for cards in hands]
    modest, strong = (reason_for(view, Bid(16)).ceiling for view in views)
    assert modest + 2 <= strong


def test_a_pass_names_the_call_that_it_declines():
    hand = hand_with(LEARNERS_HAND, "bid 16,bid 23")
    reason = reason_for(hand.view(Seat.S), Say.PASS)
    assert 16 < reason.ceiling < reason.price == 23


def test_every_first_lead_of_a_learners_hand_has_a_purpose():
    hand = hand_with(LEARNERS_HAND, "bid 16,pass,pass,pass,trump H,pass,pass,pass,pass")
    purposes = {str(card): reason_for(hand.view(Seat.S), Play(card)).why for card in hand.held(Seat.S)}
    assert (purposes["JH"], purposes["7S"]) == (Why.HIDDEN_TRUMP, Why.LAST_OF_SUIT)
    assert not CATCH_ALLS & set(purposes.values())


def test_nine_in_ten_sound_actions_have_a_particular_reason():
    player, found = make_player("strong", 0), []
    for seed in range(8):
        hand = Hand.start(Rules(), Deal.shuffled(Seat.S, Random(seed)))
        while hand.turn:
            view = hand.view(hand.turn)
            action = player.choose(view)
            if len(view.legal) > 1 and Say.SINGLE not in view.legal:
                found.append(reason.why if (reason := reason_for(view, action)) else None)
            hand = hand.apply(action)
    assert sum(why is not None and why not in CATCH_ALLS for why in found) >= 0.9 * len(found) > 150

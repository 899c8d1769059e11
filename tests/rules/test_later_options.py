from itertools import combinations

import pytest

from twentynine.records import parse_action, parse_card, view_from_json, view_to_json
from twentynine.rules import DECK, Deal, Hand, IllegalAction, Phase, Rules, Say, Seat, Suit
from twentynine.rules.tricks import wins_every_trick

SURE = "JH 9H AH TH KH JS 9S JD"


def played(rules, actions, south=SURE):
    own = [parse_card(card) for card in south.split()]
    rest = [card for card in DECK if card not in own]
    hands = {Seat("S"): own, Seat("W"): rest[0::3], Seat("N"): rest[1::3], Seat("E"): rest[2::3]}
    hand = Hand.start(rules, Deal.from_hands(Seat("S"), hands))
    for action in actions.split(", "):
        hand = hand.apply(parse_action(action))
    return hand


@pytest.mark.parametrize(("bid", "stake"), [(20, 1), (21, 2)])
def test_a_high_call_counts_twice(bid, stake):
    board = played(Rules(high_bid_double=True), f"bid {bid}, pass, pass, pass").board
    assert (board.stake, board.doubling) == (stake, 1)


def test_a_high_bid_cannot_be_redoubled():
    assert Say.REDOUBLE in played(Rules(high_bid_double=True), "bid 16, bid 20 double").legal
    assert Say.REDOUBLE not in played(Rules(high_bid_double=True), "bid 16, bid 21 double").legal
    rules = Rules(high_bid_double=True, doubling="after_trump")
    board = played(rules, "bid 21, pass, pass, pass, trump H, double").board
    assert (board.phase, board.stake, board.doubling) == (Phase.SINGLE, 4, 2)


@pytest.mark.parametrize(("answers", "stake"), [("double", 6), ("pass, double", 6), ("pass, pass", 4)])
def test_either_defender_may_make_the_third_double(answers, stake):
    rules = Rules(third_double=True, doubling="after_trump")
    board = played(rules, f"bid 16, pass, pass, pass, trump H, double, redouble, {answers}").board
    assert (board.phase, board.stake) == (Phase.SINGLE, stake)


@pytest.mark.parametrize("trump", ["trump H", "seventh 6"])
def test_cards_that_cannot_lose_may_not_play_a_set(trump):
    hand = played(Rules(single_must_risk=True), f"bid 16, pass, pass, pass, {trump}")
    assert hand.legal == (Say.PASS,)
    assert view_from_json(view_to_json(hand.view(hand.turn))).legal == (Say.PASS,)
    with pytest.raises(IllegalAction, match="must risk"):
        hand.apply(Say.SINGLE)


def test_a_set_is_sure_only_if_no_opponent_can_stop_any_suit():
    hearts = sorted((card for card in DECK if card.suit is Suit.HEARTS), key=lambda card: -card.strength)
    winners = [parse_card(card) for card in ["JS", "9S", "AS", "TS", "KS", "QS", "8S", "7S"]]
    for length in range(1, 9):
        for held in combinations(hearts, length):
            best_missing, *guards = [card for card in hearts if card not in held] or [None]
            leads = held[: len(guards) + 1] if best_missing else ()
            is_stopped = any(card.strength < best_missing.strength for card in leads)
            assert wins_every_trick([*held, *winners[: 8 - length]]) is not is_stopped

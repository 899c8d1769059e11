"""The batched game against `rules`, action by action."""

from random import Random

import numpy as np
import pytest

from scripts.training.tables import house_rules
from twentynine.ai.batch import bits, choices, codes, flow, scoring
from twentynine.ai.batch.games import Games
from twentynine.records import parse_action
from twentynine.rules import Bid, Deal, Hand, Say


def batch_of(hands):
    games = Games.undealt([hand.board.rules for hand in hands])
    orders = [codes.seat_order(hand.board.rules, hand.deal.dealer) for hand in hands]
    packs = [
        [bits.CARD_INDEX[card] for seat in order for card in hand.deal.of(seat)]
        for hand, order in zip(hands, orders, strict=True)
    ]
    games.deal(np.array(packs))
    return games, orders


def likely_action(hand, rng):
    """Random, but with few enough jumps and sets that every rule comes up."""

    def weight(action):
        if isinstance(action, Bid):
            return 1 if action.number <= (hand.board.auction.bid or 15) + 1 else 0.03
        return {Say.SINGLE: 0.05, Say.PASS: 1.5}.get(action, 1)

    return rng.choices(hand.legal, [weight(action) for action in hand.legal])[0]


@pytest.mark.parametrize("seed", range(3))
def test_the_batch_agrees_with_the_rules_under_random_options(seed):
    rng = Random(seed)
    hands = [
        Hand.start(house_rules(rng), Deal.shuffled(rng.choice(list(codes.Seat)), rng)) for _ in range(500)
    ]
    games, orders = batch_of(hands)

    def decide(running, columns):
        actions = []
        offers = zip(columns, running.turn, flow.legal(running), choices.choices(running), strict=True)
        for column, turn, legal, considered in offers:
            hand = hands[column]
            assert orders[column][turn] is hand.turn
            assert legal == sum({1 << (codes.action_code(action) & codes.KIND) for action in hand.legal})
            assert considered and not considered & ~legal
            action = likely_action(hand, rng)
            hands[column] = hand.apply(action)
            actions.append(codes.action_code(action))
        return np.array(actions)

    flow.play_out(games, decide)
    change = scoring.score_change(games)
    for column, (hand, order) in enumerate(zip(hands, orders, strict=True)):
        assert codes.RESULTS[games.result[column]] is hand.board.result
        assert list(change[:, column]) == [hand.change.of(seat.team) for seat in order[:2]]
        assert list(games.points[:, column]) == [hand.board.points.of(seat.team) for seat in order[:2]]
    assert set(games.result) == {codes.MADE, codes.FAILED, codes.VOID, codes.REDEAL}


@pytest.mark.parametrize(
    ("cards", "chance"),
    [("JS 9S AS TS JH 9H JD JC", 1), ("JS 9S AS TS JH 9H JD 9C", 1 / 3), ("JS 9S AS TS KS QS 8S 7S", 1)],
)
def test_the_chance_of_a_set(cards, chance):
    mask = bits.mask_of(parse_action(f"play {card}").card for card in cards.split())
    assert choices.set_chance(np.array([mask]))[0] == pytest.approx(chance)

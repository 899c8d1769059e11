"""A claim is made only when it cannot fail."""

from random import Random

import pytest

from tests.rules.random_play import random_action, random_hand
from twentynine.rules import Deal, Hand, IllegalAction, Say
from twentynine.rules.certainty import claiming_action


def redealt(hand, rng):
    """The same moves, with the cards that the seat on turn has not seen lying elsewhere if they can."""
    view = hand.view(hand.turn)
    seen = {*view.cards, *view.board.played, view.marker}
    for _try in range(10):
        hidden = [card for card in hand.deal.cards if card not in seen]
        rng.shuffle(hidden)
        cards = tuple(card if card in seen else hidden.pop() for card in hand.deal.cards)
        other = Hand.start(view.rules, Deal(hand.deal.dealer, cards))
        try:
            for move in hand.moves:
                other = other.apply(move.action)
        except IllegalAction:
            continue
        if other.board == hand.board:
            return other
    return hand


@pytest.mark.parametrize("first_seed", [0, 1000])
def test_a_claim_wins_every_trick_however_the_cards_lie(first_seed):
    rng, claims = Random(first_seed), 0
    for seed in range(first_seed, first_seed + 150):
        for start in random_hand(seed).positions():
            seat = start.turn
            if not seat or len(start.held(seat)) < 2 or not claiming_action(start.view(seat)):
                continue
            claims += 1
            for hand in (start, redealt(start, rng), redealt(start, rng)):
                while not hand.is_over:
                    if hand.turn is not seat:
                        hand = hand.apply(random_action(rng, hand.legal))
                    else:
                        hand = hand.apply(claiming_action(hand.view(seat)) if hand.held(seat) else Say.ASK)
                assert {trick.winner for trick in hand.board.tricks[len(start.board.tricks) :]} == {seat}
    assert claims > 10

"""The solvers, held to a search of every line through the rules."""

from functools import reduce
from random import Random

import pytest

from scripts.puzzles.best_play import best_score, flawless_ending
from twentynine.coach.puzzles import SOLVER, all_puzzles
from twentynine.rules import Bid, Deal, Hand, Rules, Say, Seat, Seventh, Suit, Trump
from twentynine.rules.scoring import is_settled


def by_every_line(hand):
    if hand.is_over:
        return hand.change.NS - hand.change.EW
    scores = (by_every_line(hand.apply(action)) for action in hand.legal)
    return max(scores) if hand.turn.team is SOLVER.team else min(scores)


def late_position(seed):
    rng = Random(seed)
    start = Hand.start(Rules(asking=rng.choice(["must", "may"])), Deal.shuffled(rng.choice(list(Seat)), rng))
    calls = [Bid(16), *[Say.PASS] * 3, rng.choice([Trump(Suit.HEARTS), Seventh(7)]), *[Say.PASS] * 4]
    hand, cards = reduce(Hand.apply, calls, start), rng.randint(21, 25)
    while hand.turn and len(hand.board.played) < cards:
        hand = hand.apply(rng.choice(hand.legal))
    return hand


def test_a_call_is_solved_as_the_rules_would_have_it():
    hands = [hand for hand in map(late_position, range(150)) if hand.turn and not is_settled(hand.board)]
    scores = [by_every_line(hand) for hand in hands]
    assert list(map(best_score, hands)) == scores
    assert set(scores) == {-1, 0, 1}


def test_a_set_is_solved_as_the_rules_would_have_it():
    endings = (puzzle.ending(answer) for puzzle in all_puzzles() for answer in puzzle.sequels)
    sets = [ending for ending in endings if ending.board.soloist][:20]
    hands = [each for ending in sets for each in ending.positions() if len(each.board.played) in (15, 16, 17)]
    scores = [by_every_line(hand) for hand in hands]
    assert list(map(best_score, hands)) == scores
    assert set(scores) == {-6, 6}


@pytest.mark.parametrize("seed", range(10))
def test_nobody_blunders_in_a_flawless_ending(seed):
    hand = late_position(seed)
    score = by_every_line(hand)
    for action in flawless_ending(hand):
        hand = hand.apply(action)
        assert by_every_line(hand) == score

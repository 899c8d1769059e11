from random import Random

import pytest

from tests.rules.random_play import played_out, random_hand, random_match
from twentynine.rules import DECK, Card, Deal, Hand, IllegalAction, Play, Result, Say, Seat, Suit, Trump
from twentynine.rules.cards import points_in
from twentynine.rules.scoring import is_settled


@pytest.fixture(scope="module")
def hands():
    return [random_hand(seed) for seed in range(200)]


def test_every_hand_ends_and_the_sample_covers_each_ending(hands):
    assert all(hand.turn is None and hand.legal == () for hand in hands)
    assert {hand.board.result for hand in hands} == set(Result) - {Result.UNFINISHED}
    assert set(Say) <= {move.action for hand in hands for move in hand.moves}


def test_no_card_is_lost_or_doubled(hands):
    for hand in hands:
        for position in hand.positions():
            board = position.board
            held = [card for seat in Seat for card in position.held(seat)]
            under_the_pile = [position.marker] if board.seventh_is_down else []
            undealt = [] if board.fully_dealt else [card for seat in Seat for card in hand.deal.of(seat)[4:]]
            assert sorted([*held, *board.played, *under_the_pile, *undealt]) == sorted(DECK)


def test_the_points_are_those_of_the_tricks(hands):
    for board in (hand.board for hand in hands):
        last_trick = board.rules.last_trick_point and len(board.tricks) == 8
        assert sum(board.points) == points_in(board.played) + last_trick


def test_an_action_that_is_not_offered_is_refused_with_a_reason(hands):
    others = [*Say, *map(Play, DECK[::3]), Trump(Suit.HEARTS), Trump(None)]
    for hand in hands[:25]:
        for position in hand.positions():
            for action in set(others) - set(position.legal):
                with pytest.raises(IllegalAction, match=r"the hand is over|cannot .+: \w"):
                    position.apply(action)


def with_hidden_cards_swapped(position, seat, rng):
    """The same history on a deal in which two cards hidden from the seat have changed places."""
    known = {*position.dealt(seat), *position.board.played, position.view(seat).marker}
    hidden = [card for card in DECK if card not in known]
    if len(hidden) < 2:
        return None
    first, second = rng.sample(hidden, 2)
    cards = tuple({first: second, second: first}.get(card, card) for card in position.deal.cards)
    other = Hand.start(position.board.rules, Deal(position.deal.dealer, cards))
    try:
        for move in position.moves:
            is_secret = isinstance(move.action, Trump) and position.view(seat).marker is None
            other = other.apply(Trump(rng.choice(list(Suit))) if is_secret else move.action)
    except IllegalAction:
        return None  # What was played rules this deal out.
    return None if other.board.redeal or position.board.redeal else other


def test_a_view_does_not_change_when_hidden_cards_are_swapped(hands):
    rng, compared = Random(0), 0
    for hand in hands:
        for position in rng.choices(list(hand.positions()), k=4):
            seat = rng.choice(list(Seat))
            if other := with_hidden_cards_swapped(position, seat, rng):
                assert other.view(seat) == position.view(seat)
                compared += 1
    assert compared > 400


def test_a_seventh_card_is_unknown_even_to_the_caller_until_it_is_dealt(hands):
    waiting = [
        position
        for hand in hands
        for position in hand.positions()
        if isinstance(position.marker, Card) and not position.board.fully_dealt
    ]
    assert waiting
    assert all(position.view(seat).marker is None for position in waiting for seat in Seat)


def test_a_settled_hand_scores_the_same_however_it_is_played_out(hands):
    rng, settled = Random(0), 0
    for hand in hands:
        first = next((position for position in hand.positions() if is_settled(position.board)), None)
        if first:
            settled += 1
            assert {played_out(first, rng).change for _ in range(15)} == {hand.change}
    assert settled > 50


@pytest.mark.parametrize("seed", range(10))
def test_a_match_ends_when_a_score_reaches_six(seed):
    match = random_match(seed, most_actions=5000)
    assert max(map(abs, match.score)) <= 6
    assert (match.winner is not None) == (6 in map(abs, match.score))
    assert match.rewound(len(match.hands) - 1, len(match.hand.moves)) == match

from pathlib import Path

import pytest

from tests.coach.stand_in import known_search, played, sound  # noqa: F401
from tests.rules.random_play import random_hand
from twentynine.coach.explanation import explain, knowledge_of
from twentynine.coach.review import Review, review_hand
from twentynine.coach.story import Decider, story_of
from twentynine.presenter.words import terms
from twentynine.presenter.words.coach.story import tell
from twentynine.records import read_match
from twentynine.rules import Match, Phase, Play, Result, Say, Seat


def winners_cards(hand):
    caller = hand.board.caller
    seat = caller if hand.board.result is Result.MADE else caller.clockwise(1)
    return [*hand.deal.of(seat), *hand.deal.of(seat.partner)]


def took_its_trick(hand, turning):
    trick = hand.board.tricks[turning.trick - 1]
    return trick.winner is turning.seat and trick.cards[trick.seats.index(turning.seat)] == turning.card


def is_key_trick(hand, turning, is_ruff):
    cards = hand.board.tricks[turning.trick - 1].cards
    last = hand.board.rules.last_trick_point and turning.trick == 8
    facts = (sum(card.points for card in cards) + last, turning.card.suit != cards[0].suit)
    return (
        took_its_trick(hand, turning)
        and turning.card in winners_cards(hand)
        and facts == (turning.number, is_ruff)
    )


def callers_points(hand):
    return hand.board.points.of(hand.board.caller.team)


CLAIMS = {
    Decider.REDEAL: lambda hand, _: hand.board.result is Result.REDEAL,
    Decider.VOID: lambda hand, _: hand.board.result is Result.VOID and not hand.board.shown,
    Decider.SET_MADE: lambda hand, t: [trick.winner for trick in hand.board.tricks] == [t.seat] * 8,
    Decider.SET_BROKEN: lambda hand, t: took_its_trick(hand, t) and hand.board.soloist not in (None, t.seat),
    Decider.MARRIAGE: lambda hand, t: (
        t.seat is hand.board.married
        and (callers_points(hand) >= t.number) != (callers_points(hand) >= hand.board.bid)
    ),
    Decider.OVERBID: lambda hand, t: (
        t.seat is hand.board.caller and callers_points(hand) + t.number == hand.board.target
    ),
    Decider.TRUMPS: lambda hand, t: sum(c.suit is hand.board.trump for c in winners_cards(hand)) == t.number,
    Decider.JACKS: lambda hand, _: sum(card.rank == "J" for card in winners_cards(hand)) == 4,
    Decider.RUFF: lambda hand, t: is_key_trick(hand, t, True),
    Decider.TRICK: lambda hand, t: is_key_trick(hand, t, False),
}


def test_what_decided_a_hand_is_true_of_it():
    met = set()
    for hand in (*map(random_hand, range(150)), *(played(seed).hand for seed in range(100))):
        turning = story_of(Review(hand, Seat.W)).turning
        assert CLAIMS[turning.decider](hand, turning), (turning, hand)
        met.add(turning.decider)
    assert met >= set(CLAIMS) - {Decider.SET_MADE}


@pytest.mark.parametrize("seat", [Seat.S, Seat.E])
def test_the_lesson_is_the_fault_and_the_best_play_is_a_sound_choice(search, seat):
    def has_choice(match):
        return match.hand.board.phase is Phase.PLAY and len(match.view(seat).legal) > 2

    before = played(1, until=has_choice)
    view = before.view(seat)
    slip = next(action for action in view.legal if action != sound(view))
    match = before.apply(slip)
    while match.hand.turn:
        match = match.apply(sound(match.view(match.hand.turn)))
    story = story_of(review_hand(match, 0, seat))
    assert story.lesson == (len(before.hand.moves), view.board, slip, sound(view))
    assert match.hand.moves[story.best_play.step] == (seat, story.best_play.action)
    assert story.best_play.step != story.lesson.step
    assert (story.turning.decider is Decider.SLIP) == (not story.has_won)


def test_a_call_falls_short_of_its_target_and_not_of_its_bid():
    hand = read_match(Path(__file__).parent / "faults" / "marriage-short.json").hand
    assert (
        tell(Review(hand, Seat.S))[0] == "A call of 20 proved too high: your side fell 9 points short of 16."
    )


def test_the_story_names_the_fault_in_the_chance_of_the_hand_and_hides_the_answer(search):
    before = played(1, until=lambda match: match.hand.board.trick and len(match.view(Seat.S).legal) > 1)
    view = before.view(Seat.S)
    match = before.apply(next(action for action in view.legal if action != sound(view)))
    while match.hand.turn:
        match = match.apply(sound(match.view(match.hand.turn)))
    fault = tell(review_hand(match, 0))[-1]
    assert fault.endswith("It lowers the chance of the hand from 70% to 30%.")
    assert terms.card(sound(view).card) not in fault


def test_a_pass_is_never_the_best_move(search):
    def meekly(view):
        return Say.PASS if Say.PASS in view.legal else sound(view)

    matches = (played(seed, meekly) for seed in range(20))
    review = next(
        review_hand(match, 0) for match in matches if sound(match.rewound(0, 0).view(Seat.S)) is Say.PASS
    )
    assert review.verdicts and story_of(review).best_play is None


def test_nothing_is_praised_or_blamed_where_every_choice_was_close(search):
    search.first_loss = 0.01
    story = story_of(review_hand(played(1), 0))
    assert (story.best_play, story.lesson) == (None, None)


def test_a_hand_in_progress_gives_nothing_away(search):
    match = played(1, until=lambda match: len(match.hand.board.tricks) == 2)
    with pytest.raises(ValueError, match="not over"):
        story_of(review_hand(match, 0))
    with pytest.raises(ValueError, match="not over"):
        explain(match, 0, 1)


@pytest.mark.parametrize("seed", range(6))
def test_any_seats_action_is_explained_on_what_that_seat_knew(search, seed):
    hand = random_hand(seed)
    for step, (position, (seat, action)) in enumerate(zip(hand.positions(), hand.moves, strict=False)):
        view, verdict, _ = explain(Match(hand.board.rules, (hand,)), 0, step)
        knowledge = knowledge_of(view)
        assert view == position.view(seat)
        assert verdict.advice.option(action)
        assert knowledge.trumps_out is None or view.marker is not None
        if isinstance(action, Play) and position.board.trump:
            others = [card for other in Seat if other is not seat for card in position.held(other)]
            assert knowledge.trumps_out == sum(card.suit is position.board.trump for card in others)
        if not position.board.seventh:
            for other, suits in knowledge.shown_out.items():
                assert not any(card.suit in suits for card in position.held(other))

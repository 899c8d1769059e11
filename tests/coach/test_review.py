import pytest

from tests.coach.stand_in import known_search, played, sound  # noqa: F401
from twentynine.coach.figures import deal_worth
from twentynine.coach.review import has_won, review_hand, review_in_steps, turns_of
from twentynine.rules import DECK, PRESETS, Deal, Phase, Result, Seat


def careless(view):
    """S never bids and plays its last legal card."""
    if view.seat is not Seat.S or view.board.phase not in (Phase.AUCTION, Phase.PLAY):
        return sound(view)
    return view.legal[0 if view.board.phase is Phase.AUCTION else -1]


def test_only_real_choices_are_graded(search):
    match = played(1)
    review, turns = review_hand(match, 0), turns_of(match, 0, Seat.S)
    assert set(review.verdicts) == {step for step, view in turns.items() if len(view.legal) > 1} != set(turns)
    assert set(turns) < set(review.chances)
    assert review.chances[len(match.hand.moves)] == has_won(match.hand, Seat.S)


def test_the_deal_the_decisions_and_the_rest_add_up_to_the_result(search):
    match = played(1, careless)
    review, turns = review_hand(match, 0), turns_of(match, 0, Seat.S)
    slips = [turns[step].board.phase for step in review.faults]
    assert review.bidding_cost == 2 * slips.count(Phase.AUCTION) > 0
    assert review.play_cost == 2 * slips.count(Phase.PLAY) > 0
    assert review.deal_worth - review.cost + review.rest == pytest.approx(review.result)
    assert review.result == match.score.NS - match.score.EW


def test_progress_rises_to_one(search):
    progress = [review.progress for review in review_in_steps(played(1), 0)]
    assert progress == sorted(set(progress))
    assert progress[-1] == 1 > progress[-2]


def test_an_unfinished_hand_says_nothing_of_the_deal(search):
    review = review_hand(played(1, until=lambda match: len(match.hand.board.tricks) == 2), 0)
    assert review.is_complete
    assert review.verdicts
    assert (review.deal_worth, review.rest) == (None, None)


def test_a_decision_is_judged_at_the_score_of_its_time():
    first = played(1)
    match = played(2, match=first)
    assert any(first.score)
    assert {view.score for view in turns_of(match, 0, Seat.S).values()} == {(0, 0)}
    assert {view.score for view in turns_of(match, 1, Seat.S).values()} == {first.score}


def test_a_void_is_won_by_nobody():
    hand = next(hand for seed in range(200) if (hand := played(seed).hand).board.result is Result.VOID)
    assert not any(has_won(hand, seat) for seat in Seat)


@pytest.mark.parametrize("dealer", [Seat.S, Seat.W])
def test_a_deal_with_every_point_is_worth_much_to_its_holders(dealer):
    strong = [card for card in DECK if card.points]
    weak = [card for card in DECK if not card.points]
    hands = {Seat.S: strong[:8], Seat.N: strong[8:], Seat.W: weak[::2], Seat.E: weak[1::2]}
    deal = Deal.from_hands(dealer, hands)
    ours, theirs = (deal_worth(PRESETS["nepal"], deal, seat, 0) for seat in (Seat.N, Seat.E))
    assert ours == -theirs > 0.3

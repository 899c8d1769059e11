from dataclasses import replace
from random import Random

import pytest

from tests.coach.stand_in import forget_verdicts, known_search, played, sound  # noqa: F401
from tests.rules.random_play import random_hand, views_on_turn
from twentynine.ai.search import search as expert_search
from twentynine.ai.search.beliefs import NothingFits
from twentynine.coach.advice import hint
from twentynine.coach.grades import Grade, at_stake, grade_of
from twentynine.coach.review import review_hand
from twentynine.coach.verdicts import judge
from twentynine.rules import PRESETS, Bid, Board, Deal, Hand, Match, Phase, Rules, Say, Seat
from twentynine.rules.scoring import is_settled


def opening_view():
    return played(1, until=lambda match: True).view(Seat.S)


def other_than_best(view):
    return next(action for action in view.legal if action != sound(view))


@pytest.mark.parametrize(
    ("loss", "error", "stake", "grade"),
    [
        (0, 0, 1, "best"),
        (0.07, 0, 1, "good"),
        (0.08, 0.01, 1, "doubtful"),
        (0.2, 0.01, 1, "mistake"),
        (0.4, 0.01, 1, "blunder"),
        (0.6, 0.3, 1, "good"),
        (0.6, 0.25, 1, "mistake"),
        (0.4, 0.01, 2, "mistake"),
        (0.4, 0.01, 4, "doubtful"),
        (0.4, 0.01, 6, "good"),
    ],
)
def test_a_grade_weighs_the_loss_against_the_noise_and_the_stake(loss, error, stake, grade):
    assert grade_of(loss, error, stake) == grade


def test_what_is_at_stake():
    board = Board.start(Rules(), Seat.S)
    assert at_stake(board._replace(auction=board.auction._replace(stake=2))) == 2
    assert at_stake(board._replace(caller=Seat.W, stake=4)) == 4
    assert at_stake(board._replace(caller=Seat.W, stake=4, soloist=Seat.S)) == 6
    assert at_stake(board._replace(rules=PRESETS["bangladesh"], soloist=Seat.S)) == 3


@pytest.mark.parametrize(("second_loss", "grade"), [(-0.1, "best"), (0.03, "good"), (0.9, "blunder")])
def test_a_suspect_action_is_graded_on_a_second_look_under_another_seed(search, second_loss, grade):
    search.second_loss, view = second_loss, opening_view()
    verdict = judge(view, other_than_best(view), 7)
    assert verdict.grade == grade
    assert (verdict.advice.best == verdict.action) == (grade == "best")
    assert verdict.cost == (0.9 if grade == "blunder" else 0)
    assert len(set(search.seeds)) == 2


def test_the_best_action_needs_no_second_look(search):
    view = opening_view()
    assert judge(view, sound(view)).grade is Grade.BEST
    assert search.seeds == [0]


def test_a_hopeless_set_is_a_blunder():
    view = played(1, until=lambda match: Say.SINGLE in match.view(Seat.S).legal).view(Seat.S)
    verdict = judge(view, Say.SINGLE)
    assert (verdict.grade, verdict.advice.best) == (Grade.BLUNDER, Say.PASS)
    assert verdict.loss > 3
    assert verdict.advice.option(Say.SINGLE).chance < 0.05


def test_no_card_is_a_fault_once_the_hand_is_settled():
    """The table may play these cards for the human."""
    views = (view for seed in range(20) for view in views_on_turn(played(seed).hand))
    settled = [view for view in views if is_settled(view.board) and len(view.legal) > 2][:3]
    assert {judge(view, action).grade for view in settled for action in view.legal} == {Grade.BEST}


def test_a_jump_bid_is_judged_as_it_was_made():
    assert judge(opening_view(), Bid(27)).advice.option(Bid(27)).chance < 0.2


def test_hidden_cards_change_no_hint_and_no_grade():
    match = played(1, until=lambda match: match.hand.turn is Seat.S and len(match.hand.board.tricks) == 1)
    hand, cards = match.hand, list(match.hand.deal.cards)
    west, east = hand.held(Seat.W), hand.held(Seat.E)
    for one, other in ((a, b) for a in west for b in east if a.suit is b.suit and hand.marker not in (a, b)):
        here, there = cards.index(one), cards.index(other)
        cards[here], cards[there] = other, one
        break
    twin = Hand.start(match.rules, Deal(hand.deal.dealer, tuple(cards)))
    for move in hand.moves:
        twin = twin.apply(move.action)
    assert twin.deal != hand.deal

    found = []
    for each in (match, Match(match.rules, (twin,))):
        forget_verdicts()
        found.append((hint(each.view(Seat.S), 3, 0.2), replace(review_hand(each, 0, seed=3), hand=None)))
    assert found[0] == found[1]
    assert found[0][1].verdicts


@pytest.mark.parametrize("seed", range(8))
def test_a_hint_has_figures_for_any_decision_under_any_rules(seed):
    views = [view for view in views_on_turn(random_hand(seed)) if len(view.legal) > 1]
    for view in Random(seed).sample(views, min(3, len(views))):
        advice = hint(view, seed, 0.02)
        assert advice.best == advice.options[0].action
        assert {option.action for option in advice.options} <= set(view.legal)
        assert all(advice.option(action) for action in view.legal if not isinstance(action, Bid))
        assert all(-1e-6 <= option.chance <= 1 + 1e-6 for option in advice.options)


def test_nobody_is_blamed_when_no_guess_fits(monkeypatch):
    def nothing_fits(*_):
        raise NothingFits

    monkeypatch.setattr(expert_search, "guess", nothing_fits)
    view = played(2, until=lambda match: match.hand.board.phase is Phase.PLAY)
    view = view.view(view.hand.turn)
    assert hint(view).best in view.legal
    assert not any(judge(view, action, 99).grade.is_fault for action in view.legal)


def test_only_the_seat_on_turn_gets_a_hint():
    with pytest.raises(ValueError, match="not W's turn"):
        hint(played(1, until=lambda match: True).view(Seat.W))

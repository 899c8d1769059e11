from random import Random

import pytest

from tests.coach.stand_in import known_search, played, sound  # noqa: F401
from twentynine.coach.accuracy import accuracies, costs_by_theme, mean_accuracy
from twentynine.coach.progress import LEVEL_ACCURACY, RECENT_HANDS, Estimate, estimate, likeness, trend
from twentynine.coach.review import review_hand
from twentynine.rules import Bid, Match, Phase, Play, Rules, Say, Seat


def slipping(is_the_moment):
    """A player who goes wrong once, at South."""
    slips = []

    def choose(view):
        others = [action for action in view.legal if action != sound(view)]
        if view.seat is Seat.S and others and not slips and is_the_moment(view):
            slips.append(others[0])
            return others[0]
        return sound(view)

    return choose


def reviewed(is_the_moment):
    hands = (played(seed, slipping(is_the_moment)) for seed in range(50))
    reviews = (review_hand(match, 0) for match in hands if len(match.hand.board.tricks) == 8)
    return next(review for review in reviews if review.faults and review.hand.board.stake == 1)


def test_sound_play_scores_100_whatever_the_result(search):
    reviews = [review_hand(played(seed), 0) for seed in range(8)]
    assert len({review.result for review in reviews}) > 1
    assert {accuracies(review)[0] for review in reviews} == {100}


@pytest.mark.parametrize(("loss", "accuracy"), [(0.3, 70), (2.0, 50)])
def test_a_card_costs_its_loss_up_to_a_cap(search, loss, accuracy):
    search.first_loss = search.second_loss = loss
    review = reviewed(lambda view: isinstance(sound(view), Play) and not view.board.trick)
    assert accuracies(review) == (accuracy, 100, accuracy)
    assert costs_by_theme(review) == {"leading": 100 - accuracy}


def test_easy_cards_do_not_dilute_a_missed_call(search):
    search.first_loss = search.second_loss = 0.3
    review = reviewed(lambda view: isinstance(sound(view), Bid) and view.legal[0] is Say.PASS)
    assert accuracies(review) == (70, 70, 100)


def test_a_hand_is_judged_for_each_unit_at_stake(search):
    search.first_loss = search.second_loss = 0.4
    calls = iter([Bid(21), Say.PASS, Say.PASS, Say.PASS])
    slip = slipping(lambda view: view.board.phase is Phase.PLAY)
    high = played(1, lambda view: next(calls, None) or slip(view), match=Match(Rules(high_bid_double=True)))
    assert accuracies(review_hand(high, 0))[2] == 80


def test_a_hand_of_pointless_choices_has_no_accuracy(search):
    search.first_loss = search.second_loss = 0.0
    review = review_hand(played(1), 0)
    assert review.verdicts and accuracies(review) == (None, None, None)
    assert mean_accuracy([None, 50, 100]) == 75 and mean_accuracy([None]) is None


def test_a_few_even_hands_say_little():
    assert estimate([100, 100]).margin > 15 > 5 > estimate([100, 80] * 50).margin
    assert likeness(estimate([100] * 10)) is None


def test_the_band_holds_the_true_level_19_times_in_20():
    rng = Random(1)
    draws = [estimate(rng.choices([100, 90, 50], [6, 2, 2], k=40)) for _ in range(1000)]
    assert 0.92 < sum(each.low <= 88 <= each.high for each in draws) / len(draws) < 0.98


def test_a_likeness_needs_an_interval_that_tells_the_levels_apart():
    lines = {level: figures[0] for level, figures in LEVEL_ACCURACY.items()}
    assert [likeness(Estimate(line, 1, 100)) for line in lines.values()] == list(lines)
    assert [likeness(Estimate(line, 3, RECENT_HANDS)) for line in lines.values()] == list(lines)
    assert likeness(Estimate(lines["casual"], 10, 100)) is None
    assert likeness(Estimate(lines["beginner"] - 5, 1, 100)) is None


def test_the_trend_ends_at_the_recent_hands():
    points = trend([50] * 1000 + [90] * RECENT_HANDS)
    assert points[min(points)].mean == 50 and points[1000 + RECENT_HANDS].mean == 90

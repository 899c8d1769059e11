"""The lessons in strategy teach the rules that are measured, and tell the truth about their deals."""

from functools import reduce

import pytest

from scripts.measure.lessons import wilson_interval
from scripts.measure.rules_of_thumb import RULES
from scripts.puzzles.best_play import best_score, flawless_ending
from tests.support.check_lessons import every_stop
from twentynine.ai.levels import make_player
from twentynine.coach import themes
from twentynine.coach.lessons import PUPIL, Course, lessons_of
from twentynine.coach.reasons import counting
from twentynine.rules import Hand, Phase, Suit
from twentynine.rules.cards import points_in

LESSONS = {lesson.id: lesson for lesson in lessons_of(Course.STRATEGY)}


def questions(id):
    return [(stop.match.view(PUPIL), stop.step.right) for stop in every_stop(LESSONS[id]) if stop.step.right]


@pytest.mark.parametrize("id", RULES)
def test_the_right_answers_follow_the_rule_and_the_expert_gives_one(id):
    for rule, (view, right) in zip(RULES[id], questions(id), strict=True):
        if view.board.phase is Phase.AUCTION:
            assert set(right) <= set(rule(view))  # The lesson also asks for the cheapest way to stay in.
        else:
            assert set(right) == set(rule(view))
        assert make_player("expert", 1).choose(view) in right, rule.__name__


@pytest.mark.parametrize(
    ("id", "part", "call", "trump", "needed", "ours", "in_trick"),
    [
        ("calling", 0, "S 17", "H", 17, 0, 0),
        ("calling", 1, "S 16", "H", 16, 8, 3),
        ("calling", 2, "S 19", "D", 19, 8, 0),
        ("defending", 0, "E 17", None, 12, 4, 3),
        ("defending", 1, "E 17", None, 12, 0, 3),
        ("defending", 2, "W 17", None, 12, 0, 3),
        ("counting", 0, "W 17", "D", 12, 7, 4),
        ("counting", 1, "S 17", "H", 17, 14, 0),
        ("counting", 2, "E 16", "D", 13, 12, 0),
    ],
)
def test_the_figures_are_as_told(id, part, call, trump, needed, ours, in_trick):
    view, _right = questions(id)[part]
    board = view.board
    assert (f"{board.caller} {board.bid}", view.marker, counting.needed(view)) == (call, trump, needed)
    assert (board.points.of(PUPIL.team), points_in(board.trick)) == (ours, in_trick)


@pytest.mark.parametrize(
    ("id", "part", "out"), [("calling", 2, ["7D"]), ("counting", 1, []), ("counting", 2, [])]
)
def test_the_trumps_that_are_out_are_as_told(id, part, out):
    view, _right = questions(id)[part]
    assert list(map(str, counting.unseen(view, Suit(view.marker)))) == out


def test_the_last_trump_does_what_the_lesson_says_that_it_is_kept_for():
    stop = next(stop for stop in every_stop(LESSONS["counting"]) if stop.part_index == 1)
    hand = stop.match.hand
    for action in hand.legal:
        assert (best_score(hand.apply(action)) > 0) == (action in stop.step.right)
    after = hand.apply(stop.step.right[0])
    tricks = reduce(Hand.apply, flawless_ending(after), after).board.tricks[len(hand.board.tricks) :]
    assert tricks[0].winner.team is not PUPIL.team
    assert any(trick.winner is PUPIL and trick.cards[0].suit is not hand.board.trump for trick in tricks)


def test_just_the_right_answers_break_each_set():
    asked = [stop for stop in every_stop(LESSONS["guarding"]) if stop.step.right]
    assert len(asked) == 4
    for stop in asked:
        hand = stop.match.hand
        assert {action for action in hand.legal if best_score(hand.apply(action)) > 0} == set(stop.step.right)


def test_the_drill_counts_as_the_rules_do():
    def lacking(view):
        return counting.needed(view) - view.board.points.NS

    counts = [
        lambda view: points_in(view.board.tricks[-1].cards),
        lambda view: view.board.points.NS,
        lambda view: len(counting.unseen(view, Suit.HEARTS)),
        lacking,
        lambda view: 29 - view.board.target - view.board.points.EW,
        lacking,
        lacking,
        lambda view: view.board.points.EW,
    ]
    for count, (view, right) in zip(counts, questions("drill"), strict=True):
        assert (count(view),) == right


def test_every_theme_leads_to_a_lesson():
    assert {themes.LESSONS[theme] for theme in themes.Theme} <= set(LESSONS)


def test_the_interval_matches_a_published_one():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe, 1998

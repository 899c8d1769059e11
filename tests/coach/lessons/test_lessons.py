"""Each lesson is played through the rules, and what it claims is checked against them."""

import re
from itertools import product

import pytest

from tests.support.check_lessons import every_stop
from tests.ui.catalogue import TRANSLATED, missing_glyphs, strays
from twentynine.coach.lessons import PUPIL, Course, all_lessons, lessons_of
from twentynine.rules import DECK, Phase, Play, Result, Say, Seat, Seventh, Suit, Team, Trump
from twentynine.rules.cards import points_in

LESSONS = {lesson.id: lesson for lesson in all_lessons()}


def stops(id, step):
    """The step, counted from 1, in every position in which it can be shown."""
    found = [stop for stop in every_stop(LESSONS[id]) if stop.steps_done == step - 1]
    assert found
    return found


def boards(id, step):
    return [stop.match.hand.board for stop in stops(id, step)]


def test_the_ids_that_the_settings_keep_and_their_order():
    rules, strategy = (" ".join(lesson.id for lesson in lessons_of(course)) for course in Course)
    assert rules == "cards following auction trump sixes marriage doubling seventh set"
    assert strategy == "worth choosing stakes calling defending guarding counting drill"


@pytest.mark.parametrize("id", LESSONS)
def test_every_step_is_reached_and_the_player_has_something_to_do(id):
    reached = list(every_stop(LESSONS[id]))
    assert {stop.steps_done for stop in reached} == set(range(LESSONS[id].step_count))
    assert (
        sum(bool(step.wants_action or step.numbers) for part in LESSONS[id].parts for step in part.steps) >= 2
    )


@pytest.mark.parametrize("id", LESSONS)
def test_every_explanation_can_come_up_and_every_language_gives_the_same_numbers(id):
    for stop in every_stop(LESSONS[id]):
        step = stop.step
        explanations = [*step.wrong.values(), *([step.otherwise] if step.otherwise else [])]
        given = [stop.objection(answer) for answer in stop.choices]
        assert all(text in given for text in explanations)
        for text, code in product((step.say, *explanations), TRANSLATED):
            english, theirs = ({int(n) for n in re.findall(r"\d+", text[key])} for key in ("en", code))
            assert english <= theirs, text


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_text_is_in_the_languages_own_letters_and_digits(code):
    texts = [text for lesson in LESSONS.values() for text in (lesson.title, lesson.about)]
    for step in (step for lesson in LESSONS.values() for part in lesson.parts for step in part.steps):
        texts += [step.say, *step.wrong.values(), *([step.otherwise] if step.otherwise else [])]
    for words in (text[code] for text in texts):
        assert any(map(str.isalpha, words)) and not strays(words, code), words
        assert not missing_glyphs(words, "regular"), words


@pytest.mark.parametrize(
    ("id", "step"), [("cards", 3), ("following", 2), ("trump", 4), ("sixes", 3), ("seventh", 4)]
)
def test_told_to_win_a_trick_every_card_that_wins_it_is_right(id, step):
    for stop in stops(id, step):
        hand = stop.match.hand
        winners = {play for play in hand.legal if hand.apply(play).board.tricks[-1].winner is PUPIL}
        assert set(stop.step.right) == winners != set(hand.legal)


@pytest.mark.parametrize(("id", "step", "best"), [("cards", 5, max), ("following", 1, min)])
def test_cards_of_equal_points_are_equally_right(id, step, best):
    (stop,) = stops(id, step)
    points = best(play.card.points for play in stop.choices)
    assert set(stop.step.right) == {play for play in stop.choices if play.card.points == points}


@pytest.mark.parametrize(("id", "step"), [("following", 3), ("set", 4)])
def test_told_to_lead_any_card_every_card_is_right(id, step):
    (stop,) = stops(id, step)
    assert set(stop.step.right) == set(map(Play, stop.match.hand.held(PUPIL)))


def test_the_cards_are_shown_in_their_order_and_the_points_add_up():
    (stop,) = stops("cards", 2)
    assert [card.strength for card in stop.step.cards] == [7, 6, 5, 4, 3, 2, 1, 0]
    assert {board.points for board in boards("cards", 6)} == {(4, 0)}
    assert {board.points for board in boards("trump", 5)} == {(4, 0)}


def test_everyone_follows_whatever_is_led():
    for board in boards("following", 4):
        assert len({card.suit for card in board.tricks[-1].cards}) == 1


def test_the_auctions_end_as_told():
    def call(id, step):
        (board,) = boards(id, step)
        return board.caller, board.bid, board.stake

    assert call("auction", 4) == (Seat.S, 18, 1)
    assert call("auction", 6) == (Seat.N, 16, 1)
    assert points_in(stops("auction", 5)[0].match.hand.held(PUPIL)) == 0
    assert call("doubling", 3) == (Seat.S, 17, 2)
    assert call("doubling", 5) == (Seat.S, 17, 4)


def test_trump_is_the_longest_suit_and_either_middle_card_is_a_seventh():
    (stop,) = stops("trump", 1)
    assert [card.suit for card in stop.match.hand.held(PUPIL)].count(Suit.HEARTS) == 3
    assert stop.step.right == (Trump(Suit.HEARTS),)
    (stop,) = stops("seventh", 1)
    assert {card.suit for card in stop.match.hand.held(PUPIL)} == set(Suit)
    assert set(stop.step.right) == {Seventh(6), Seventh(7)}
    assert str(boards("seventh", 4)[0].shown) == "8C"


def test_the_sixes_move_from_two_to_three_and_the_other_card_would_lose_the_call():
    (stop,) = stops("sixes", 3)
    board = stop.match.hand.board
    assert (stop.match.score.of(Team.NS), board.target, board.points.of(Team.NS)) == (2, 17, 13)
    hand = stop.match.hand.apply(*stop.step.wrong)
    while not hand.is_over:
        hand = hand.apply(*hand.legal)
    assert hand.board.result is Result.FAILED
    assert boards("sixes", 4)[0].points.of(Team.NS) == 18
    assert stops("sixes", 5)[0].match.score == (3, -1)


def test_the_marriages_move_the_targets_as_told():
    assert [boards("marriage", step)[0].target for step in (1, 3, 4, 6)] == [19, 15, 17, 21]


@pytest.mark.parametrize(("step", "answer"), [(1, Say.PASS), (3, Say.SINGLE)])
def test_a_set_is_right_only_when_no_card_can_lose(step, answer):
    (stop,) = stops("set", step)
    held = stop.match.hand.held(PUPIL)
    outside = set(DECK) - set(held)
    can_lose = any(a.suit is b.suit and a.strength < b.strength for a in held for b in outside)
    assert stop.match.hand.board.phase is Phase.SINGLE
    assert stop.step.right == (answer,) and can_lose == (answer is Say.PASS)


def test_the_set_wins_the_match():
    assert {board.tricks[-1].winner for board in boards("set", 5)} == {PUPIL}
    assert stops("set", 7)[0].match.winner is Team.NS

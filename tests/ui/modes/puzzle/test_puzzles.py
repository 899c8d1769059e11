"""Puzzles at the real table. The fixtures fail a test on any text that overflows."""

from datetime import date, timedelta

import pygame
import pytest

from tests.ui.modes.lesson.pupil import try_answer
from tests.ui.table.helpers import feature_of, match_at, tab_to
from twentynine.coach.puzzles import SOLVER, Difficulty, all_puzzles, puzzles_of
from twentynine.coach.themes import LESSONS, Theme
from twentynine.languages import LANGUAGES
from twentynine.presenter.words.coach.flaws import flaw_text
from twentynine.presenter.words.coach.reasons import reason_text
from twentynine.rules import Bid, Phase, Say, Seat
from twentynine.storage.progress import puzzles as stored
from twentynine.ui.modes.lesson.banner import Banner
from twentynine.ui.modes.lesson.teacher import Teacher
from twentynine.ui.modes.puzzle import questions
from twentynine.ui.modes.puzzle.mode import puzzle_table
from twentynine.ui.modes.puzzle.questions import question
from twentynine.ui.modes.puzzle.setter import Setter, State
from twentynine.ui.screens.puzzles import listing
from twentynine.ui.screens.puzzles.listing import PuzzlesScene


def first_with(holds):
    return next(puzzle for puzzle in all_puzzles() if holds(puzzle.position.hand.board))


LATE = first_with(lambda board: len(board.tricks) == 5 and board.trick)
AUCTION = first_with(lambda board: board.phase is Phase.AUCTION)
TRUMP = first_with(lambda board: board.phase is Phase.TRUMP)


def setter_of(robot):
    return feature_of(robot.app.top, Setter)


def sit(robot, puzzle):
    robot.app.push(puzzle_table(robot.app, puzzle))
    robot.step(1)
    return setter_of(robot)


def answer(robot, action):
    robot.step(1)
    robot.answer(action)
    robot.step(1)


def until_the_result(robot):
    robot.until(lambda: robot.app.top.find("onward"), seconds=200)
    return match_at(robot.app.top).hand


def on_day(monkeypatch, later):
    class Day(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(later)

    for module in (stored, questions, listing):
        monkeypatch.setattr(module, "date", Day)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_question_and_explanation_fits_the_banner(start, lang):
    robot = start(lang)
    banner, canvas = Banner(robot.app.top.bounds), robot.app.canvas
    texts = {question(puzzle.position.view(SOLVER)) for puzzle in all_puzzles()}
    for puzzle in all_puzzles():
        texts |= {reason_text(puzzle.reasons[each], each) for each in puzzle.right}
        texts |= {flaw_text(puzzle.reasons[each]) for each in puzzle.wrong}
    assert all(text and "{" not in text for text in texts)
    for text in sorted(texts, key=len)[-40:]:
        banner.draw_words(canvas, text, (0, 0, 0))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_first_miss_is_explained_with_no_card_shown_and_a_second_is_played_out(start, lang):
    robot = start(lang, speed=4)
    sit(robot, LATE)
    right, wrong = LATE.right[0], LATE.wrong[0]
    explanation = reason_text(LATE.reasons[right], right)
    answer(robot, wrong)
    robot.step(5)
    assert any(flaw_text(LATE.reasons[wrong]) in text for text in robot.texts())
    assert explanation not in robot.texts()
    assert match_at(robot.app.top) == LATE.position and robot.app.top.highlighted is None
    robot.click("again")
    assert question(LATE.position.view(SOLVER)) in robot.texts()
    answer(robot, wrong)
    hand, ending = until_the_result(robot), LATE.ending(wrong)
    assert hand.moves[: len(ending.moves)] == ending.moves
    robot.click("again")
    answer(robot, right)
    assert explanation in robot.texts()
    assert robot.app.store.puzzles.all() == {LATE.id: False}


@pytest.mark.parametrize("puzzle", [LATE, AUCTION, TRUMP], ids=["late", "auction", "trump"])
def test_a_second_miss_marks_the_answer_and_a_solved_hand_can_be_played_out(start, puzzle):
    robot = start(speed=4)
    robot.draws = False
    sit(robot, puzzle)
    for _ in range(2):
        answer(robot, puzzle.wrong[0])
    if robot.app.top.find("skip"):
        robot.click("skip")
    missed = until_the_result(robot).change
    robot.click("again")
    assert robot.app.top.highlighted in puzzle.right
    answer(robot, puzzle.right[0])
    robot.click("play_on")
    solved = until_the_result(robot).change
    assert solved.NS - solved.EW > missed.NS - missed.EW


def test_a_jump_bid_is_turned_back_and_is_no_miss(start):
    robot = start()
    setter = sit(robot, AUCTION)
    answer(robot, Bid(28))
    assert setter.state is State.ASKING and not robot.app.store.puzzles.all()
    assert "This puzzle asks only whether to stay in, so do not jump." in robot.texts()


@pytest.mark.parametrize("skips", [False, True])
def test_the_hand_so_far_can_be_watched_and_leads_back_to_the_question(start, skips):
    robot = start(speed=4, names={Seat.W: "Rina"})
    setter = sit(robot, LATE)
    robot.click("recall")
    assert setter.state is State.RECALLING and len(match_at(robot.app.top).hand.moves) < 2
    if skips:
        robot.click("skip")
    robot.until(lambda: setter.state is State.ASKING, seconds=200)
    assert match_at(robot.app.top) == LATE.position
    answer(robot, LATE.right[0])
    assert robot.app.store.puzzles.all() == {LATE.id: True}


def test_a_missed_puzzle_comes_back_after_more_and_more_days(start, monkeypatch):
    robot, easy = start(speed=4, lessons_offered=True), puzzles_of(Difficulty.EASY)
    robot.draws = False
    days = [(0, 0, False), (0, 1, True), (1, 0, False), (3, 2, True), (4, 0, True)]
    for later, place, is_right in days:
        on_day(monkeypatch, later)
        robot.app.go_home()
        robot.click("puzzles")
        robot.click("start")
        assert setter_of(robot).exercise.id == easy[place].id
        answer(robot, easy[place].right[0] if is_right else easy[place].wrong[0])
    robot.key(pygame.K_ESCAPE)
    assert f"You have solved 3 of {len(easy)}." in robot.texts()
    assert robot.app.store.history() == []


def test_a_try_before_the_puzzle_is_due_does_not_count_and_says_so(start):
    robot = start()
    robot.app.store.puzzles.add(LATE.id, False)
    sit(robot, LATE)
    answer(robot, LATE.right[0])
    assert "This try does not count." in robot.texts()
    assert robot.app.store.puzzles.all() == {LATE.id: False}


def test_the_puzzle_of_the_day_stays_for_the_day_and_then_changes(start, monkeypatch):
    robot, met = start(), []
    for later in (0, 0, 1):
        on_day(monkeypatch, later)
        robot.app.go_home()
        robot.app.navigator.open_puzzles()
        robot.click("today")
        met.append(setter_of(robot).exercise.id)
        robot.app.store.puzzles.add(met[-1], True)
    assert met[0] == met[1] != met[2]


def test_a_theme_leads_through_its_own_puzzles_and_to_its_lesson(start):
    robot, (first, second, *_) = start(), puzzles_of(Theme.LEADING)
    robot.app.navigator.open_puzzles(Theme.LEADING)
    robot.click("start")
    answer(robot, first.right[0])
    robot.click("next")
    assert setter_of(robot).exercise.id == second.id
    robot.key(pygame.K_ESCAPE)
    robot.click("lesson")
    assert feature_of(robot.app.top, Teacher).progress.lesson.id == LESSONS[Theme.LEADING]


@pytest.mark.parametrize("action", [Say.PASS, Say.SINGLE])
def test_the_offer_of_a_set_is_answered_like_any_other_puzzle(start, action):
    robot, puzzle = (
        start(),
        next(
            each
            for each in all_puzzles()
            if each.right == (action,) and Say.SINGLE in each.wrong + each.right
        ),
    )
    setter = sit(robot, puzzle)
    robot.step(10)
    try_answer(robot, action)
    robot.step(1)
    assert setter.state is State.SOLVED


def test_the_keyboard_alone_solves_a_puzzle(start):
    robot = start()
    setter = sit(robot, LATE)
    tab_to(robot, str(LATE.right[0]))
    robot.key(pygame.K_RETURN)
    assert setter.state is State.SOLVED


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_list_has_every_puzzle_and_opens_on_the_first_unfinished_page(start, lang):
    robot, listed = start(lang), set()
    robot.app.store.puzzles.add(puzzles_of(Difficulty.HARD)[0].id, False)
    robot.click("puzzles")
    for difficulty in Difficulty:
        robot.choose("page", difficulty)
        listed |= {widget.id for widget in robot.scene.widgets}
        while (later := robot.scene.find("later")) and later.enabled:
            robot.click("later")
            listed |= {widget.id for widget in robot.scene.widgets}
    robot.choose("page", "themes")
    for theme in Theme:
        robot.choose("theme", theme)
    assert {f"puzzle {puzzle.id}" for puzzle in all_puzzles()} <= listed
    robot.app.store.puzzles.all = lambda: {puzzle.id: True for puzzle in puzzles_of(Difficulty.EASY)}
    assert PuzzlesScene(robot.app).page is Difficulty.MEDIUM

"""Puzzles at the real table. The fixtures fail a test on any text that overflows."""

import pygame
import pytest

from tests.ui.table.helpers import feature_of, match_at, tab_to
from twentynine.coach.puzzles import SOLVER, Difficulty, Idea, all_puzzles, puzzles_of
from twentynine.coach.puzzles.order import RETURNS_AFTER
from twentynine.languages import LANGUAGES
from twentynine.presenter.words.coach.explanations import EXPLANATIONS, THEMES, explained, theme_of
from twentynine.rules import Bid, Phase, Seat
from twentynine.ui.modes.lesson.banner import Banner
from twentynine.ui.modes.puzzle.mode import puzzle_table
from twentynine.ui.modes.puzzle.questions import question
from twentynine.ui.modes.puzzle.setter import Setter, State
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


def test_every_idea_has_words_and_one_theme():
    assert sorted(EXPLANATIONS) == sorted(idea for ideas in THEMES.values() for idea in ideas) == sorted(Idea)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_question_and_explanation_fits_the_banner(start, lang):
    robot = start(lang)
    banner, canvas = Banner(robot.app.top.bounds), robot.app.canvas
    for puzzle in all_puzzles():
        banner.draw_theme(canvas, theme_of(puzzle.explanation.idea))
        for text in (question(puzzle.position.view(SOLVER)), explained(puzzle.explanation)):
            assert "{" not in text
            banner.draw_words(canvas, text, (0, 0, 0))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_miss_is_shown_failing_and_the_right_answer_is_explained(start, lang):
    robot = start(lang, speed=4)
    sit(robot, LATE)
    explanation = explained(LATE.explanation)
    assert explanation not in robot.texts()
    answer(robot, LATE.wrong[0])
    assert explanation not in robot.texts()
    hand, ending = until_the_result(robot), LATE.ending(LATE.wrong[0])
    assert hand.moves[: len(ending.moves)] == ending.moves
    assert hand.change.NS <= hand.change.EW
    robot.click("again")
    assert match_at(robot.app.top) == LATE.position and robot.app.top.highlighted is None
    answer(robot, LATE.right[0])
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


def test_a_missed_puzzle_comes_back_and_nothing_joins_the_history(start):
    robot, easy = start(speed=4, lessons_offered=True), puzzles_of(Difficulty.EASY)
    robot.draws = False
    robot.click("puzzles")
    robot.key(pygame.K_RETURN)
    answer(robot, easy[0].wrong[0])
    until_the_result(robot)
    robot.click("onward")
    for puzzle in (*easy[1 : RETURNS_AFTER + 1], easy[0]):
        assert setter_of(robot).puzzle is puzzle
        answer(robot, puzzle.right[-1])
        robot.key(pygame.K_RETURN)
    robot.key(pygame.K_ESCAPE)
    assert f"You have solved {RETURNS_AFTER + 1} of {len(easy)}." in robot.texts()
    assert robot.app.store.history() == []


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
    assert {f"puzzle {puzzle.id}" for puzzle in all_puzzles()} <= listed
    robot.app.store.puzzles.all = lambda: {puzzle.id: True for puzzle in puzzles_of(Difficulty.EASY)}
    assert PuzzlesScene(robot.app).page is Difficulty.MEDIUM

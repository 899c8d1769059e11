"""Lessons at the real table. The fixtures fail a test on any text that overflows."""

import pygame
import pytest

from tests.ui.modes.lesson.pupil import (
    LESSONS,
    begin,
    by_keyboard,
    do_step,
    finish,
    teacher_at,
    try_answer,
    wait_for_step,
)
from tests.ui.table.helpers import match_at
from twentynine.coach.lessons import Course, lessons_of
from twentynine.i18n import written
from twentynine.languages import LANGUAGES
from twentynine.presenter.position import Stage
from twentynine.records import parse_action
from twentynine.rules import Say, Seat
from twentynine.ui.screens.lessons.listing import LessonsScene
from twentynine.ui.screens.puzzles.listing import PuzzlesScene


@pytest.fixture
def quick(start):
    """Draws only when asked what is on the screen."""

    def quick(**settings):
        robot = start(**{"speed": 4, "lessons_offered": True} | settings)
        robot.draws = False
        return robot

    return quick


def reach(robot, id, step):
    teacher = begin(robot, id)
    while teacher.progress.steps_done < step - 1:
        do_step(robot)
        wait_for_step(robot)
    return teacher


@pytest.mark.parametrize("course", Course)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_all_the_lessons_by_pointer_with_every_explanation(quick, lang, course):
    robot = quick(lang=lang)
    robot.click("learn")
    robot.choose("course", course)
    robot.texts()
    robot.click("start")
    for lesson in lessons_of(course):
        for index in range(lesson.step_count):
            progress = wait_for_step(robot).progress
            assert (progress.lesson, progress.steps_done) == (lesson, index)
            assert written(progress.step.say[lang]) in robot.texts()
            tries = {why[lang]: answer for answer in progress.choices if (why := progress.objection(answer))}
            for why, answer in tries.items():
                try_answer(robot, answer)
                assert written(why) in robot.texts()
                assert teacher_at(robot.app.top).progress == progress
            assert (lesson.id in robot.app.settings.lessons_done) == progress.is_last
            do_step(robot)
    if course is Course.STRATEGY:
        assert isinstance(robot.app.top, PuzzlesScene)
    else:
        assert match_at(robot.app.top) == robot.app.store.active.match


def test_the_keyboard_alone_finishes_every_lesson(quick):
    robot = quick()
    by_keyboard(robot, "learn")
    robot.key(pygame.K_RETURN)
    for id in (lesson.id for lesson in lessons_of(Course.RULES)):
        finish(robot, by_keyboard)
        assert robot.app.top.focused.id == "next"
        if id != "set":
            robot.key(pygame.K_RETURN)
    by_keyboard(robot, "lessons")
    assert "9 of 9 done" in robot.texts()


def test_the_saved_match_and_the_history_are_untouched(quick, tmp_path):
    def stored():
        files = (path for path in (tmp_path / "home").rglob("*") if path.is_file())
        return {
            path: path.read_bytes()
            for path in files
            if path.suffix == ".json" and "settings" not in path.name
        }

    robot = quick()
    robot.click("new")
    robot.app.go_home()
    store = robot.app.store
    statistics, saved = store.statistics(), store.to_continue()
    files = stored()
    for id in ("sixes", "set"):
        robot.app.go_home()
        begin(robot, id)
        finish(robot)
    assert files and stored() == files and store.statistics() == statistics
    robot.click("next")
    assert match_at(robot.app.top) == saved.match


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("id", ["trump", "sixes", "set"])
def test_the_comfort_settings_do_nothing_for_the_player(quick, id, reduced_motion):
    robot = quick(auto_play=True, auto_finish=True, trick_pause=0, reduced_motion=reduced_motion)
    begin(robot, id)
    for index in range(LESSONS[id].step_count):
        progress = wait_for_step(robot).progress
        robot.step(6)
        assert progress.steps_done == index and match_at(robot.app.top) == progress.match
        if not progress.is_last:
            do_step(robot)


def test_points_and_seats_are_shown_as_the_lesson_names_them(quick):
    robot = quick(show_points=False, names={Seat.W: "Rumi"})
    reach(robot, "sixes", 3)
    texts = robot.texts()
    assert "West" in texts and "Rumi" not in texts and "13 / 17" in texts
    assert not robot.app.settings.show_points


def test_a_trick_stays_while_it_is_read_about_and_the_table_sleeps(quick):
    robot = quick(trick_pause=0)
    reach(robot, "cards", 4)
    robot.step(20)
    assert robot.app.top.playback.position.stage is Stage.TRICK_WON
    assert not robot.app.is_moving


def test_a_card_cannot_be_played_while_there_is_something_to_read(quick):
    robot = quick()
    progress = reach(robot, "trump", 2).progress
    robot.click("play JH")
    assert match_at(robot.app.top) == progress.match
    assert "First see what the lesson says above" in robot.texts()


def test_a_second_wrong_try_marks_a_right_answer(quick):
    robot = quick()
    reach(robot, "auction", 2)
    try_answer(robot, Say.PASS)
    assert robot.app.top.highlighted is None
    try_answer(robot, parse_action("bid 18"))
    assert robot.app.top.highlighted is Say.HOLD


def test_a_double_click_on_next_passes_one_step(quick):
    robot = quick()
    teacher = begin(robot, "cards")
    robot.click("next")
    robot.click("next")
    assert teacher.progress.steps_done == 1


def test_a_lesson_left_early_is_not_ticked_and_starts_afresh(quick):
    robot = quick()
    reach(robot, "cards", 3)
    robot.click("lessons")
    assert isinstance(robot.app.top, LessonsScene) and not robot.app.settings.lessons_done
    robot.click("lesson cards")
    assert teacher_at(robot.app.top) and wait_for_step(robot).progress.steps_done == 0


def test_the_language_and_the_size_can_change_in_mid_lesson(quick):
    robot = quick()
    step = reach(robot, "sixes", 2).progress.step
    robot.app.change_settings(language="bn")
    robot.resize((1280, 1024))
    assert step.say["bn"] in robot.texts()
    finish(robot)


def test_a_click_on_a_card_in_hand_says_where_trump_is_chosen(quick):
    robot = quick()
    begin(robot, "trump")
    robot.click_at(robot.app.top.tabletop.spots[Seat.S, 2].rect.center)
    assert "Choose trump from the cards in the middle" in robot.texts()


def test_the_table_does_no_counting_in_the_drill(quick):
    robot = quick(show_points=True)
    reach(robot, "drill", 3)
    assert not [text for text in robot.texts() if "/" in text or "+" in text]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_loop_that_sleeps_until_it_is_asked_for_a_frame_reaches_every_step(quick, reduced_motion):
    robot = quick(reduced_motion=reduced_motion)
    app, teacher = robot.app, begin(robot, "set")
    robot.draws = True
    while not teacher.progress.is_last:
        do_step(robot)
        while not teacher.is_showing_step:
            sleep = 0 if app.is_moving or app.woken.is_set() else app.next_change()
            assert sleep < 5, "nothing would wake the table"
            robot.tick(max(sleep, 0.1))
        robot.step(1)

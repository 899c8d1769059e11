"""A player who goes through lessons at the real table."""

import pygame

from tests.ui.table.helpers import feature_of, tab_to
from twentynine.coach.lessons import all_lessons
from twentynine.rules import Bid, Say
from twentynine.ui.modes.lesson.exhibits import answer_id
from twentynine.ui.modes.lesson.teacher import Teacher
from twentynine.ui.table.input.slips import DOUBLE_CLICK_SECONDS

LESSONS = {lesson.id: lesson for lesson in all_lessons()}


def teacher_at(table):
    return feature_of(table, Teacher)


def begin(robot, id):
    robot.app.navigator.open_lesson(id)
    return wait_for_step(robot)


def wait_for_step(robot):
    teacher = teacher_at(robot.app.top)
    robot.until(lambda: teacher.is_showing_step, seconds=60)
    robot.step(DOUBLE_CLICK_SECONDS + 0.05)
    return teacher


def by_pointer(robot, id):
    robot.step(DOUBLE_CLICK_SECONDS + 0.05)
    robot.click(id)


def by_keyboard(robot, id):
    tab_to(robot, id)
    robot.key(pygame.K_RETURN)


def try_answer(robot, answer, press=by_pointer):
    table = robot.app.top
    if isinstance(answer, Bid) and answer.double != table.questions.is_doubling:
        press(robot, "doubling")
    press(robot, answer_id(answer) if isinstance(answer, int) else str(answer))
    if answer is Say.SINGLE:
        press(robot, "yes")


def do_step(robot, press=by_pointer):
    """The last of the right answers, or Next."""
    right = teacher_at(robot.app.top).progress.step.right
    if right:
        try_answer(robot, right[-1], press)
    else:
        press(robot, "next")


def finish(robot, press=by_pointer):
    """Stops at the lesson's last step."""
    while not wait_for_step(robot).progress.is_last:
        before = teacher_at(robot.app.top).progress.steps_done
        do_step(robot, press)
        assert teacher_at(robot.app.top).progress.steps_done == before + 1

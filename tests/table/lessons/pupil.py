"""A player who goes through lessons at the real table."""

import pygame

from tests.table.play.helpers import tab_to
from twentynine.coach.lessons import all_lessons
from twentynine.rules import Bid
from twentynine.table.lessons.exhibits import sixes_id
from twentynine.table.lessons.listing import open_lesson
from twentynine.table.play.scene import DOUBLE_CLICK_SECONDS

LESSONS = {lesson.id: lesson for lesson in all_lessons()}


def begin(robot, id):
    open_lesson(robot.app, LESSONS[id])
    return wait_for_step(robot)


def wait_for_step(robot):
    teacher = robot.app.top.teacher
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
    if isinstance(answer, Bid) and answer.double != table.is_doubling:
        press(robot, "doubling")
    press(robot, sixes_id(answer) if isinstance(answer, int) else str(answer))


def do_step(robot, press=by_pointer):
    """The last of the right answers, or Next."""
    right = robot.app.top.teacher.progress.step.right
    if right:
        try_answer(robot, right[-1], press)
    else:
        press(robot, "next")


def finish(robot, press=by_pointer):
    """Stops at the lesson's last step."""
    while not wait_for_step(robot).progress.is_last:
        before = robot.app.top.teacher.progress.steps_done
        do_step(robot, press)
        assert robot.app.top.teacher.progress.steps_done == before + 1

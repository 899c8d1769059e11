import pygame
import pytest

from tests.ui.modes.lesson.pupil import teacher_at
from twentynine.languages import LANGUAGES
from twentynine.ui.table.scene import TableScene


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_first_start_offers_the_lessons_and_the_second_does_not(start, lang):
    robot = start(lang=lang)
    offer = robot.find("start_lessons").rect.union(robot.find("no_lessons").rect)
    covered = {w.id for w in robot.app.top.widgets if w.focusable and w.rect.colliderect(offer)}
    assert covered == {"start_lessons", "no_lessons"}
    home = start(lang=lang).app.top
    assert home.find("start_lessons") is None and home.find("learn")


@pytest.mark.parametrize("act", [lambda robot: robot.click("new"), lambda robot: robot.key(pygame.K_RETURN)])
def test_one_click_or_one_key_still_reaches_the_cards(driver, act):
    driver.find("start_lessons")
    act(driver)
    assert isinstance(driver.app.top, TableScene) and not teacher_at(driver.app.top)


def test_accepting_opens_the_first_lesson(driver):
    driver.click("start_lessons")
    assert teacher_at(driver.app.top).progress.lesson.id == "cards"
    driver.app.go_home()
    assert driver.app.top.find("start_lessons") is None


def test_declining_takes_the_offer_away(driver):
    driver.click("no_lessons")
    assert driver.app.top.find("start_lessons") is None


def test_the_list_remembers_what_is_done_and_goes_on_from_there(start):
    robot = start(lessons_done=frozenset({"cards", "auction", "from a later release"}))
    robot.click("learn")
    assert "2 of 9 done" in robot.texts()
    assert robot.find("lesson auction").is_done and not robot.find("lesson following").is_done
    robot.click("start")
    assert teacher_at(robot.app.top).progress.lesson.id == "following"

"""Closing the game asks first if something cannot be saved."""

import pygame
import pytest

from tests.storage.playing import positions
from tests.storage.test_faults import full_disk, read_only
from twentynine.i18n import LANGUAGES
from twentynine.storage import Store
from twentynine.ui.screens.home.unsaved import UnsavedQuestion


def close_the_window(robot):
    robot.send(pygame.WINDOWCLOSE)
    robot.send(pygame.QUIT)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("fault", [full_disk, read_only])
def test_the_match_is_saved_once_there_is_room(start, lang, fault):
    robot = start(lang)
    with fault():
        robot.app.store.start(positions()[9])
        close_the_window(robot)
        robot.key(pygame.K_RETURN)
    assert robot.app.is_running and [type(each) for each in robot.app.scenes[1:]] == [UnsavedQuestion]
    robot.click("again")
    assert not robot.app.is_running
    assert [entry.hands for entry in Store().history()] == [len(positions()[9].hands)]


def test_the_player_may_stay_or_quit_anyway(driver):
    with full_disk():
        driver.app.store.start(positions()[9])
        driver.click("quit")
        driver.click("no")
        assert driver.app.is_running
        close_the_window(driver)
        driver.click("quit")
        assert not driver.app.is_running


def test_nothing_is_asked_if_the_disk_has_come_back(driver):
    with full_disk():
        driver.app.store.start(positions()[9])
    close_the_window(driver)
    assert not driver.app.is_running and driver.app.store.unsaved is None

"""Every field for a code takes a whole chat, and shows what it found before anything is done with it."""

import pygame
import pytest

from tests.records.test_finder import DAY, DEAL, RESULT
from twentynine import i18n
from twentynine.records import deal_code
from twentynine.ui.platform import clipboard
from twentynine.ui.screens.friends import join, journey

CHAT = "so much talk\n" * 200
PRINT = "0123456789ABCDEFGHJK"


@pytest.fixture
def paste(monkeypatch):
    def paste(robot, text):
        monkeypatch.setattr(clipboard, "paste", lambda: text)
        robot.key(pygame.K_v, pygame.KMOD_CTRL)

    return paste


@pytest.fixture
def joining(driver, monkeypatch):
    """Opens Join, and gives the list of the tables that it calls."""
    calls = []
    monkeypatch.setattr(join, "Nearby", lambda _changed: type("Nobody", (), {"tables": [], "close": int}))
    monkeypatch.setattr(journey, "join", lambda _app, *where: calls.append(where))
    driver.app.push(join.JoinScene(driver.app))
    return calls


def test_enter_a_code_takes_a_newer_code_over_an_older_result(driver, paste):
    driver.click("daily")
    driver.click("enter")
    paste(driver, f"{RESULT.code}\n{CHAT}Now try {DAY}.")
    assert driver.find("text").text == DAY
    driver.key(pygame.K_RETURN)
    assert driver.scene.challenge.code == DAY


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_a_paste_with_no_code_or_with_two_meanings_says_so(start, paste, lang):
    robot = start(lang)
    robot.click("daily")
    robot.click("enter")
    paste(robot, CHAT)
    assert i18n._("There is no whole code in this text. Copy the message again.") in robot.texts()
    paste(robot, "AADBE-ABCDE-AJBFA")
    robot.key(pygame.K_RETURN)
    question = "Is it {first} or {second}? Enter only that one."
    assert i18n._(question, first="AADBE-ABCDE", second="ABCDE-AJBFA") in robot.texts()


def test_a_deals_code_is_found_in_a_chat(driver, paste):
    driver.click("setup")
    driver.scene._ask_for_code()
    paste(driver, f"{CHAT}Try this: {DEAL}. 😀")
    driver.key(pygame.K_RETURN)
    assert deal_code(driver.app.store.active.match.hand.deal) == DEAL


def test_a_pasted_invitation_does_not_run_into_the_address_that_was_there(driver, paste, joining):
    driver.type("1")
    paste(driver, f"0.0.0.2#AAAAAA {CHAT} Game night #friday http://10.0.0.2:3000/#K7M2Q0-{PRINT}")
    assert (driver.find("address").text, joining) == ("10.0.0.2:3000", [])
    driver.key(pygame.K_RETURN)
    assert joining == [("ws://10.0.0.2:3000", "K7M2Q0", PRINT)]


@pytest.mark.parametrize(("before", "presses"), [("", 1), ("at ", 2)])
def test_an_invitation_typed_key_by_key_keeps_its_fingerprint(driver, joining, before, presses):
    for char in f"{before}10.0.0.2#K7M2Q0-{PRINT}":
        driver.type(char)
    for _press in range(presses):
        assert joining == []
        driver.key(pygame.K_RETURN)
    assert joining == [("ws://10.0.0.2:2929", "K7M2Q0", PRINT)]

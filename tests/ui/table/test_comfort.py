"""The settings that change the table, and what a feature can change."""

from zlib import crc32

import pygame
import pytest

from tests.ui.table.helpers import SEAT, find_position, match_at, session_at, sit
from twentynine.languages import LANGUAGES
from twentynine.presenter.position import Stage
from twentynine.rules import Match, Play, Rules, Seat
from twentynine.rules.scoring import is_settled
from twentynine.ui.table.feature import Feature


def ends_a_trick(view, _match):
    is_choice = len(view.legal) > 1 and isinstance(view.legal[0], Play)
    return is_choice and len(view.board.trick) == 3 and len(view.board.tricks) == 2 and view.board.shown


@pytest.fixture
def match():
    return find_position(ends_a_trick, Rules())


@pytest.mark.parametrize("speed", [0.5, 4.0])
def test_a_trick_stays_for_its_pause_at_any_speed(start, match, speed):
    robot = start(speed=speed, trick_pause=2.0)
    table = sit(robot, match)
    table.commit(table.playback.legal[0])
    robot.until(lambda: table.playback.position.stage is Stage.TRICK_WON)
    shown_at = robot.app.time
    robot.until(lambda: table.playback.position.stage is not Stage.TRICK_WON)
    assert robot.app.time - shown_at == pytest.approx(2, abs=0.11)


@pytest.mark.parametrize("skip", [lambda r: r.click_at((300, 200)), lambda r: r.key(pygame.K_SPACE)])
def test_the_deal_can_be_skipped(driver, skip):
    table = sit(driver, Match(Rules()).deal())
    session_at(table).restart_from(match_at(table))
    driver.step(0.5)
    assert table.playback.is_animating
    skip(driver)
    assert not table.playback.is_animating and not match_at(table).hand.moves


def test_with_reduced_motion_no_card_glides(start, match):
    robot = start(reduced_motion=True)
    table = sit(robot, match)
    robot.click(str(table.playback.legal[0]))
    assert table.playback.position.stage is Stage.TRICK_WON
    for _frame in range(40):
        assert not any(sprite.is_moving for sprite in table.tabletop.sprites())
        robot.app.step(0.05, [])


@pytest.mark.parametrize("auto_play", [False, True])
def test_a_forced_card_is_played_only_if_wanted(start, auto_play):
    robot = start(auto_play=auto_play)
    match = find_position(lambda view, _: [type(action) for action in view.legal] == [Play], Rules())
    table = sit(robot, match)
    robot.step(1)
    assert (match_at(table) is not match) == auto_play


@pytest.mark.parametrize("auto_finish", [False, True])
def test_a_settled_hand_is_finished_only_if_wanted(start, auto_finish):
    def settles(view, match):
        return len(view.board.trick) == 3 and view.legal and is_settled(match.apply(view.legal[0]).hand.board)

    table = sit(start(auto_finish=auto_finish), find_position(settles, Rules()))
    table.commit(table.playback.legal[0])
    assert match_at(table).hand.is_over == auto_finish


def test_the_running_points_can_be_hidden(driver, match):
    sit(driver, match)
    board = match.hand.board
    running = f"{board.points.of(board.caller.team)} / {board.target}"
    assert running in driver.texts()
    driver.app.change_settings(show_points=False)
    assert running not in driver.texts() and f"need {board.target}" in driver.texts()


@pytest.mark.parametrize(
    "change",
    [
        {"four_colour": True},
        {"large_indices": True},
        {"back": "indigo"},
        {"names": {Seat.W: "রহিম " * 7 + "ভাই"}},
    ],
)
def test_a_change_of_look_shows_at_once(driver, match, change):
    def picture():
        for _frame in range(20):  # the cards are smoothed a few at a time
            driver.app.redraw()
            driver.tick(0)
        return crc32(driver.app.display.surface.get_buffer())

    sit(driver, match)
    before = picture()
    assert picture() == before
    driver.app.change_settings(**change)
    assert picture() != before


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("key", [pygame.K_b, pygame.K_l, pygame.K_s, pygame.K_ESCAPE])
def test_a_sheet_keeps_clear_of_the_hand(start, match, key, lang):
    robot = start(lang)
    table = sit(robot, match)
    robot.key(key)
    assert robot.app.top.panel.bottom <= min(card.spot.rect.top for card in table.hand.targets)
    robot.key(pygame.K_ESCAPE)
    assert robot.app.top is table and match_at(table) is match


def test_a_feature_can_hold_an_action_and_take_it_later(driver, match):
    class Wary(Feature):
        def allows(self, action):
            return False

    table = sit(driver, match, Wary())
    action = table.playback.legal[0]
    driver.click(str(action))
    assert match_at(table) is match
    table.commit(action)
    assert match_at(table).hand.moves[-1] == (SEAT, action)


def test_a_feature_can_hold_a_finished_trick_on_the_table(driver, match):
    class Reading(Feature):
        holds_table = False

    table = sit(driver, match, reading := Reading())
    table.commit(table.playback.legal[0])
    reading.holds_table = True
    driver.click_at((300, 200))
    driver.step(10)
    assert table.playback.position.stage is Stage.TRICK_WON
    reading.holds_table = False
    driver.step(0.1)
    assert table.playback.position.stage is Stage.REST

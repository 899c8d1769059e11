"""Who sits at the table, what they say, and the short cut to a settled hand's result."""

from random import Random
from zlib import crc32

import pygame
import pytest

from tests.ui.table.helpers import SEAT, find_position, match_at, positions, session_at, sit
from tests.ui.table.test_secrecy import disguised
from twentynine import characters
from twentynine.characters import Expression, Moment, cast, table_talk
from twentynine.rules import Bid, Deal, Match, Rules, Say, Seat
from twentynine.rules.scoring import is_settled
from twentynine.ui.table.panels.plates import draw_talk
from twentynine.ui.table.sitters import Sitter
from twentynine.ui.table.tabletop import REMARK_SECONDS
from twentynine.ui.table.talk import TableTalk

SEATING = {Seat.W: cast()["harun"], Seat.N: cast()["shefali"], Seat.E: cast()["jassi"]}
SITTERS = {seat: Sitter(character=character) for seat, character in SEATING.items()}


def picture(robot):
    for _frame in range(20):  # The cards are smoothed a few at a time.
        robot.app.redraw()
        robot.tick(0)
    return crc32(robot.app.display.surface.get_buffer())


def about_to_be_doubled():
    return Match(Rules()).deal(Deal.shuffled(SEAT, Random(1))).apply(Bid(16))


def take(table, action):
    """Whoever is on turn takes the action, and its animation is skipped."""
    session = session_at(table)
    session.act(session.match.hand.turn, session.step, action)
    table.playback.receive()
    table.skip()


def lines_at(match, lang="en"):
    due = [each for each in table_talk(match.hands, SEATING) if each.step == len(match.hand.moves)]
    return {characters.words(lang).say(each.line) for each in due if each.line}


def test_every_text_uses_the_sitters_names(start):
    robot = start(names={Seat.N: "Typed", Seat.E: "Kept"})
    match = about_to_be_doubled().apply(Bid(17))
    table = sit(robot, match, sitters={**SITTERS, Seat.N: Sitter("Rina")})
    assert {"Harun Chacha", "Beginner", "Rina", "Kept", "Harun Chacha bids 17. Are you in?"} <= set(
        robot.texts()
    )
    table.seat({**table.sitters, Seat.N: Sitter("Rina", is_away=True)})
    assert "Away" in robot.texts()
    robot.click("auction")
    assert "Harun Chacha" in robot.texts() and "Typed" not in robot.texts()


@pytest.mark.parametrize("lang", ["en", "bn"])
def test_a_double_brings_a_line_and_a_face_for_a_while(start, lang):
    robot = start(lang)
    table = sit(robot, about_to_be_doubled(), TableTalk(), sitters=SITTERS)
    take(table, Bid(17, double=True))
    robot.step(0.5)
    (line,) = lines_at(match_at(table), lang)
    assert line in robot.texts() and table.tabletop.remarks[Seat.W].expression is Expression.SLY
    assert table.playback.legal, "play does not wait for it"
    robot.step(REMARK_SECONDS)
    assert line not in robot.texts() and not table.tabletop.remarks


def test_an_expression_changes_the_portrait(driver):
    table = sit(driver, about_to_be_doubled().apply(Bid(17)), sitters=SITTERS)
    calm = picture(driver)
    table.say(Seat.W, "", Expression.DISMAYED)
    assert picture(driver) != calm
    driver.step(REMARK_SECONDS + 0.1)
    assert picture(driver) == calm


def test_one_setting_turns_the_talk_off(start):
    table = sit(start(table_talk=False), about_to_be_doubled(), TableTalk(), sitters=SITTERS)
    take(table, Bid(17, double=True))
    assert not table.tabletop.remarks


def test_a_new_match_opens_with_a_greeting_and_nothing_is_said_twice(driver):
    new = Match(Rules()).deal(Deal.shuffled(SEAT, Random(1)))
    table = sit(driver, new, TableTalk(), sitters=SITTERS)
    (greeting,) = lines_at(new)
    assert greeting in driver.texts()
    driver.step(REMARK_SECONDS + 0.1)
    session_at(table).restart_from(new)
    table.playback.receive()
    table.skip()
    assert greeting not in driver.texts()
    continued = sit(driver, about_to_be_doubled().apply(Bid(17, double=True)), TableTalk(), sitters=SITTERS)
    assert not continued.tabletop.remarks


def test_swapping_hidden_cards_changes_no_frame_of_the_talk(driver):
    def frame(match):
        table = sit(driver, match.rewound(0, len(match.hand.moves) - 1), TableTalk(), sitters=SITTERS)
        take(table, match.hand.moves[-1].action)
        assert any(remark.text for remark in table.tabletop.remarks.values())
        return picture(driver)

    rng, kinds = Random(5), set()
    for _hand in range(12):
        for match in list(positions(rng, Rules()))[2:-1]:
            kind = match.hand.board.phase, type(match.hand.moves[-1].action)
            if match.hand.moves[-1].action is Say.SINGLE:
                continue  # A table that is opened during the offer of a set answers it by itself.
            if kind not in kinds and lines_at(match) and (other := disguised(match, rng)):
                kinds.add(kind)
                assert frame(other) == frame(match)
    assert len(kinds) >= 3


@pytest.mark.parametrize("lang", ["en", "bn", "hi", "ne"])
def test_every_line_fits_the_smallest_bubble(start, drawn, lang):
    robot = start(lang)
    table, words = sit(robot, about_to_be_doubled(), sitters=SITTERS), characters.words(lang)
    lines = {
        line for each in (*cast().values(), None) for moment in Moment for line in words.sayings(each, moment)
    }
    for line in lines:
        draw_talk(robot.app.canvas, table.layout, Seat.N, line)
    assert lines <= {text.text for text in drawn if not text.is_cut}


def is_open(view):
    return len(view.legal) > 1 and Say.MARRIAGE not in view.legal and view.board.shown


@pytest.mark.parametrize("skip", [lambda r: r.click("finish"), lambda r: r.key(pygame.K_k)])
def test_one_click_skips_to_the_result_of_a_settled_hand(driver, skip):
    table = sit(driver, find_position(lambda view, _: is_open(view) and not is_settled(view.board), Rules()))
    assert table.find("finish") is None
    table = sit(driver, find_position(lambda view, _: is_open(view) and is_settled(view.board), Rules()))
    skip(driver)
    assert match_at(table).hand.is_over
    driver.until(lambda: table.find("next_hand"), seconds=2)
    assert table.find("finish") is None

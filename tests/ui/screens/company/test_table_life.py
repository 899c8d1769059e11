"""A solo table's phrases, portrait, cloth and tally."""

import re
from dataclasses import replace
from datetime import timedelta
from random import Random

import pygame
import pytest

from scripts.art.places import PLACES
from tests.ui.screens.company.test_company import TEA_STALL, won_by
from twentynine.characters import Moment, cast, ladder
from twentynine.characters.people import PORTRAITS
from twentynine.i18n import _
from twentynine.languages import LANGUAGES
from twentynine.presenter.company.evening import Evening
from twentynine.presenter.talk import ANSWER_SECONDS
from twentynine.resources import ASSETS
from twentynine.rules import Deal, Match, Rules, Seat, Tally, Team
from twentynine.storage import Origin, Players
from twentynine.storage.matches.summary import entry_of
from twentynine.ui.modes.ending.portraits import their_words
from twentynine.ui.modes.solo.earlier import evening_before, matches_before
from twentynine.ui.render import theme
from twentynine.ui.render.felt import table_top
from twentynine.ui.table.tabletop import REMARK_SECONDS


def sit_down(robot, players=TEA_STALL, match=None):
    """The player is the first to bid, so the table stands still."""
    match = match or Match(Rules()).deal(Deal.shuffled(Seat.S, Random(1)))
    robot.app.navigator.resume(robot.app.store.start(match, players=players).info.id)
    robot.tick(0)
    robot.scene.skip()
    return robot.scene


def words_shown(table):
    return {seat: remark.text for seat, remark in table.tabletop.remarks.items() if remark.text}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_character_answers_a_phrase_after_a_moment(start, lang):
    robot = start(lang)
    table = sit_down(robot)
    robot.step(REMARK_SECONDS + 0.1)
    robot.click("say")
    assert not robot.scene.find("slow_link") and not robot.scene.find("mute")
    robot.click("thanks")
    assert words_shown(table) == {Seat.S: _("Thank you")}
    robot.step(ANSWER_SECONDS + 0.1)
    (answer,) = (text for seat, text in words_shown(table).items() if seat is not Seat.S)
    assert answer in their_words().sayings(None, Moment.ANSWER_THANKS) and answer in robot.texts()


def test_with_the_talk_off_there_is_nobody_to_speak_to(start):
    assert not sit_down(start(table_talk=False)).find("say")


def test_a_rematch_has_other_last_words_and_adds_to_the_tally(driver):
    match, heard = won_by(Team.NS), []
    for count in (1, 2):
        sit_down(driver, match=match)
        evening = Evening().after(match) if count == 1 else Evening().after(match).after(match)
        marks = {text for team in Team for text in evening.marks(team).values()}
        assert marks and all(text.startswith(str(count)) for text in marks)
        assert {*marks, "This evening"} <= set(driver.texts())
        driver.click("match_end")
        heard.append({word.line for word in driver.scene._last_words})
    assert not heard[0] & heard[1]
    driver.click("play_again")
    assert marks <= set(driver.texts()) and "This evening" not in driver.texts()


def test_an_evening_ends_with_other_players_or_a_long_break(driver):
    stored = driver.app.store.start(Match(Rules()).deal(), players=TEA_STALL)

    def played(hours_ago, score, **changes):
        began = stored.info.started - timedelta(hours=hours_ago)
        info = replace(stored.info, started=began, updated=began + timedelta(minutes=30), **changes)
        return replace(entry_of(stored), info=info, score=Tally(*score))

    def evening(*history):
        return evening_before(stored.info, matches_before(stored.info, history))

    red, black, left = played(1, (6, 2)), played(4, (1, -6)), played(2, (5, -5))
    assert evening(black, left, red) == Evening(red=Tally(1, 0), black=Tally(0, 1))
    assert evening(red, played(5, (6, 0))) == evening(red, played(-1, (6, 0))) == evening(red)
    assert evening(red, played(2, (6, 0), players=Players()), black) == evening(red)
    assert evening(red, played(2, (6, 0), origin=Origin.FRIENDS)) == evening(red)


def test_a_chosen_portrait_is_kept_and_replaces_the_letter(start):
    robot = start(names={Seat.S: "Rina"}, portrait="from-a-later-release")
    sit_down(robot)
    assert "R" in robot.texts()
    robot.app.go_home()
    robot.click("settings")
    robot.choose("page", "portrait")
    assert all(robot.find(f"portrait:{name}") for name in PORTRAITS)
    robot.click("portrait:dupatta")
    robot = start()
    sit_down(robot)
    assert robot.app.settings.portrait == "dupatta" and "R" not in robot.texts()


def test_each_place_has_its_own_table_unless_the_player_keeps_the_felt(start):
    def corner(opponents):
        partner = next(id for id in cast() if id not in opponents)
        sit_down(robot, Players(characters={Seat.W: opponents[0], Seat.E: opponents[1], Seat.N: partner}))
        robot.tick(0)
        return pygame.image.tobytes(robot.app.display.surface.subsurface(840, 90, 140, 120), "RGB")

    robot, pairs = start(table_talk=False), [[who.id for who in rung.pair] for rung in ladder()]
    felt = corner(["montu", "kabir"])
    assert len({felt, *map(corner, pairs)}) == 7
    robot.app.change_settings(ladder_cloths=False)
    assert corner(pairs[0]) == felt


def brightest(surface):
    """By the luminance from which contrast is reckoned."""
    middle = pygame.surfarray.array3d(surface)[40:-40, 40:-40] / 255
    return (((middle + 0.055) / 1.055) ** 2.4 @ (0.2126, 0.7152, 0.0722)).max()


def test_no_cloth_is_lighter_than_the_felt_and_the_page_has_the_same(driver):
    felt = brightest(table_top((512, 300), 1, theme.FELTS["green"]))
    styles = (ASSETS / "web/styles/places.css").read_text(encoding="utf-8")
    on_page = dict(re.findall(r'"(\w+)"\] \{\s*--cloth: #(\w+)', styles))
    assert list(PLACES) == list(theme.CLOTHS) == [rung.id for rung in ladder()]
    for place, colour in theme.CLOTHS.items():
        assert brightest(table_top((512, 300), 1, colour, place)) <= felt, place
        assert on_page[place] == bytes(colour).hex()

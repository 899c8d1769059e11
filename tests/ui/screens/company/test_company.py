"""Choosing characters, the ladder, the match's length, the first question and the end of a match."""

from dataclasses import replace
from random import Random

import pygame
import pytest

from tests.coach.stand_in import known_search  # noqa: F401
from tests.ui.table.helpers import Seeded, match_at
from twentynine.ai.levels import LEVELS
from twentynine.characters import cast, ladder
from twentynine.coach.match_story import running_scores, search_for_best_decision, turning_point
from twentynine.i18n import _
from twentynine.languages import LANGUAGES
from twentynine.presenter.words import terms
from twentynine.rules import PRESETS, Deal, Match, Rules, Seat, Team
from twentynine.session.solo import seat_company
from twentynine.storage import Origin, Players, Settings
from twentynine.storage.progress.company import CompanyRecords, Record
from twentynine.ui.modes.coaching.reviewer import reviewer_of
from twentynine.ui.modes.ending.match_end import MatchEndScene
from twentynine.ui.modes.ending.portraits import their_words
from twentynine.ui.modes.review.scene import ReviewScene

TEA_STALL = Players("expert", "beginner", {}, {Seat.W: "montu", Seat.N: "thamma", Seat.E: "tuli"})


def short_match(seed):
    match, rng = Match(Rules(match_points=3)), Random(seed)
    while match.winner is None:
        match = match.deal(Deal.shuffled(match.next_dealer, rng))
        while seat := match.hand.turn:
            match = match.apply(Seeded().choose(match.view(seat)))
    return match


def won_by(team):
    return next(match for match in map(short_match, range(20)) if match.winner is team)


def seated(robot):
    return {seat: sitter.character.id for seat, sitter in robot.app.top.sitters.items()}


@pytest.mark.parametrize("levels", [("expert", "casual"), ("strong", "strong")])
def test_the_game_picks_three_different_characters_of_the_chosen_levels(levels):
    settings = Settings(partner_level=levels[0], opponent_level=levels[1], characters={Seat.W: "from later"})
    tables = {tuple(seat_company(settings).characters.values()) for _try in range(60)}
    assert len(tables) > 1
    for west, north, east in tables:
        assert len({west, north, east}) == 3
        assert [cast()[name].level for name in (north, west, east)] == [levels[0], levels[1], levels[1]]


def test_chosen_characters_sit_where_they_were_put_and_are_there_after_a_restart(start):
    robot = start()
    for id in ("characters", "character:thamma", "character:meera", "character:montu", "start"):
        robot.click(id)
    chosen = {Seat.N: "thamma", Seat.W: "meera", Seat.E: "montu"}
    assert seated(robot) == chosen
    assert robot.app.store.active.info.players.opponent_level == "beginner"
    robot = start()
    robot.click("continue")
    assert seated(robot) == chosen


def test_a_character_has_one_seat_and_a_level_gives_seats_back_to_the_game(driver):
    for id in ("characters", "character:pema", "character:pema", "character:kabir", "character:nitai"):
        driver.click(id)
    assert driver.app.settings.characters == {Seat.W: "pema", Seat.E: "kabir", Seat.N: "nitai"}
    driver.click("close")
    driver.click("setup")
    driver.choose("page", "players")
    before = driver.app.settings
    assert any(text.startswith("You have chosen Pema") for text in driver.texts())
    driver.choose("opponent_level", "beginner")
    assert any("this unseats Pema" in text for text in driver.texts())
    driver.click("no")
    assert driver.app.settings == before
    driver.choose("opponent_level", "beginner")
    driver.click("yes")
    assert driver.app.settings.characters == {Seat.N: "nitai"}
    assert driver.app.settings.opponent_level == "beginner"
    driver.choose("partner_level", cast()["nitai"].level)
    assert driver.app.settings.characters == {Seat.N: "nitai"}, "a character of that level stays"


def test_a_typed_name_stays_and_a_match_without_characters_gets_none(start):
    robot = start(names={Seat.W: "Rumi"})
    robot.click("new")
    assert "Rumi" in robot.texts()
    robot.app.store.start(Match(Rules()).deal())
    robot.app.navigator.resume()
    assert not any(sitter.character for sitter in robot.app.top.sitters.values())


def test_the_ladder_moves_on_when_a_pair_is_beaten_and_every_pair_can_be_played(start):
    robot = start(characters={Seat.N: "nitai"})
    store = robot.app.store
    store.start(won_by(Team.EW), players=TEA_STALL)
    store.start(won_by(Team.NS), players=TEA_STALL)
    store.start(won_by(Team.NS), Origin.FILE, TEA_STALL)
    records = CompanyRecords(store.history())
    assert records.as_partner["thamma"] == records.as_opponent["tuli"] == Record(won=1, lost=1)
    assert records.as_opponent["thamma"] == Record()
    for button, rung in (("start", ladder()[1]), ("rung:club", ladder()[-1])):
        robot.app.go_home()
        robot.click("characters")
        robot.choose("page", "ladder")
        assert "Won 1, lost 1" in robot.texts()
        robot.click(button)
        table = seated(robot)
        assert (table[Seat.W], table[Seat.E]) == tuple(who.id for who in rung.pair)
        assert len(set(table.values())) == 3


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_free_seat_says_which_level_the_game_picks(start, lang):
    robot = start(lang)
    for level in LEVELS:
        robot.app.change_settings(partner_level=level, opponent_level=level)
        robot.click("characters")
        assert robot.texts().count(_("The game picks: {level}", level=terms.level(level))) == 3
        robot.click("close")


def test_the_review_calls_the_characters_by_their_names(start):
    robot = start()
    match = won_by(Team.NS)
    robot.app.store.start(Match(match.rules, match.hands[:1]), players=TEA_STALL)
    robot.app.navigator.resume()
    robot.step(1)
    robot.key(pygame.K_v)
    assert isinstance(robot.scene, ReviewScene)
    assert {their_words().name(cast()[id]) for id in TEA_STALL.characters.values()} <= set(robot.texts())


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_character_and_rung_fits(start, lang):
    robot = start(lang)
    robot.click("characters")
    for who in cast().values():
        robot.move(robot.find(f"character:{who.id}").rect.center)
        assert their_words().about(who) in robot.texts()
    robot.choose("page", "ladder")
    assert set(map(their_words().place, ladder())) <= set(robot.texts())


def test_the_length_outlasts_a_change_of_preset_and_reaches_the_table(driver):
    driver.click("setup")
    driver.choose("length", 3)
    driver.click("preset:nepal")
    assert driver.find("preset:nepal").is_chosen
    driver.click("start")
    assert match_at(driver.app.top).rules == replace(PRESETS["nepal"], match_points=3)


@pytest.mark.parametrize("answers", ["classic", "bangladesh", "never standard", "never nepal"])
def test_the_first_start_asks_about_doubling_once(start, answers):
    robot = start()
    for answer in answers.split():
        robot.click(f"at_home:{answer}")
    assert robot.app.settings.rules == PRESETS[answer]
    assert robot.app.top.find("skip_question") is None and start().app.top.find("skip_question") is None


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_question_can_be_skipped(start, lang):
    robot = start(lang)
    robot.click("at_home:never")
    robot.click("skip_question")
    assert robot.app.top.find("at_home:nepal") is None and robot.app.settings.rules == Rules()


@pytest.mark.parametrize("seed", range(8))
def test_no_hand_gave_the_winners_more_than_the_turning_point(seed):
    match = short_match(seed)
    leads = [score.of(match.winner) - score.of(match.winner.other) for score in running_scores(match)]
    gains = [leads[hand + 1] - leads[hand] for hand in range(len(match.hands))]
    assert running_scores(match)[-1] == match.score
    assert gains[turning_point(match)] == max(gains) > 0


def test_the_best_decision_needs_no_second_review_of_a_hand(driver, search, monkeypatch):
    monkeypatch.setattr("twentynine.ui.modes.coaching.reviewer.MOST_BREATHERS", 0)
    match, store, reviewer = won_by(Team.NS), driver.app.store, reviewer_of(driver.app)
    store.start(match.rewound(0, 0))
    for index, hand in enumerate(match.hands):
        reviewer.catch_up(replace(store.active, match=match.rewound(index, len(hand.moves))))
        driver.until(lambda: not reviewer.is_busy)
    *_steps, afresh = search_for_best_decision(match, Seat.S, {})
    assert afresh.best is not None
    assert list(search_for_best_decision(match, Seat.S, reviewer.best_decisions)) == [afresh]


@pytest.mark.parametrize(("lang", "winners"), [("en", Team.EW), *((lang, Team.NS) for lang in LANGUAGES)])
def test_the_end_of_a_match_has_a_word_from_everyone_and_a_rematch(start, search, lang, winners):
    robot, match = start(lang), won_by(winners)
    robot.app.navigator.resume(robot.app.store.start(match, players=TEA_STALL).info.id)
    robot.tick(0)
    robot.click("match_end")
    scene = robot.app.top
    assert isinstance(scene, MatchEndScene)
    robot.until(lambda: scene.search.is_complete)
    best = scene.search.best
    assert match.hands[best.hand].moves[best.moment.step] == (Seat.S, best.moment.action)
    assert len({their_words().say(word.line) for word in scene._last_words} & set(robot.texts())) == 3
    robot.click("play_again")
    assert seated(robot) == TEA_STALL.characters
    assert match_at(robot.app.top).rules == match.rules and len(match_at(robot.app.top).hands) == 1


def test_past_matches_name_their_characters_and_saved_rules(start):
    rules, seated = Rules(min_bid=17), {Seat.W: "pema", Seat.N: "thamma", Seat.E: "kabir"}
    robot = start(rule_sets={"Dadu's rules": rules})
    for length in (3, 6):
        match = Match(Rules(min_bid=17, match_points=length)).deal()
        robot.app.store.start(match.apply(match.hand.legal[0]), players=Players(characters=seated))
    robot = start()
    robot.click("history")
    texts = robot.texts()
    assert texts.count("Pema, Kabir") == 2 and any(text.endswith("partner: Thamma") for text in texts)
    assert {"Dadu's rules", "Dadu's rules, short"} <= set(texts)

import time
from dataclasses import replace
from datetime import date, timedelta

import pygame
import pytest

from tests.storage.challenging import finished, tries
from tests.ui.table.helpers import match_at, wait_for_question
from twentynine import i18n
from twentynine.ai.beginner import Beginner
from twentynine.ai.version import AI_VERSION
from twentynine.records import parse_action
from twentynine.records.challenges import Challenge
from twentynine.records.results import results_in
from twentynine.rules import Say
from twentynine.storage import Scorecard, Try
from twentynine.storage.write_behind import BackgroundStore
from twentynine.ui.modes.coaching.reviewer import Reviewer
from twentynine.ui.modes.daily import wording
from twentynine.ui.platform import clipboard
from twentynine.ui.screens.daily import calendar, scene
from twentynine.ui.screens.daily.scene import DailyScene
from twentynine.ui.screens.daily.sheet import met_another_ai
from twentynine.ui.screens.home import scene as home

TODAY = date(2026, 12, 26)
DAY = Challenge.of_day(TODAY)
QUICK = {"reduced_motion": True, "speed": 4, "trick_pause": 0, "auto_finish": True}


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    class Clock(date):
        now = TODAY

        @classmethod
        def today(cls):
            return cls.now

    for module in (calendar, scene, wording, home):
        monkeypatch.setattr(module, "date", Clock)
    return Clock


@pytest.fixture(autouse=True)
def quick_players(monkeypatch):
    monkeypatch.setattr("twentynine.session.challenge.make_player", lambda level, seed: Beginner(0))


@pytest.fixture(autouse=True)
def copied(monkeypatch):
    texts = [""]
    monkeypatch.setattr(clipboard, "copy", lambda text: texts.append(text) or True)
    monkeypatch.setattr(clipboard, "paste", lambda: texts[-1])
    return texts


def click(robot, id):
    robot.step(0.5)
    robot.click(id)


def open_daily(robot, *cards):
    for card in cards:
        robot.app.store.scorecards.add(card)
    click(robot, "daily")
    return robot


def play(robot, actions=99):
    """Plays as the stand-in for the expert does."""
    table = robot.app.top
    for _action in range(actions):
        wait_for_question(robot)
        if table.playback.latest.is_hand_over:
            return
        table.commit(Beginner(0).choose(table.playback.view))


def name_it(robot, name):
    robot.type(name)
    robot.key(pygame.K_RETURN)


def card_of(robot, challenge=DAY):
    return robot.app.store.scorecards.of(challenge)


def test_the_last_two_deals_of_a_day_and_the_result(start, copied, no_unasked_reviews):
    robot = open_daily(start(**QUICK), finished(DAY, 4, AI_VERSION))
    click(robot, "main")
    assert "Deal 5 of 6" in robot.texts() and robot.scene.find("hint") is None
    for _deal in range(2):
        play(robot)
        robot.until(lambda: robot.scene.find("expert"))
        assert "Level with the expert" in robot.texts()
        click(robot, "next_hand")
    card = card_of(robot)
    assert card.own[5] == card.expert[5] == tries(DAY, 5)[-1]
    assert wording.against_expert(card.total_lead) in robot.texts() and "1 day in a row" in robot.texts()
    click(robot, "main")
    assert results_in(copied[-1]) == [card.result] and Challenge.from_message(copied[-1]) == DAY
    click(robot, "close")
    assert wording.against_expert(card.total_lead) in robot.texts()
    assert robot.app.store.history() == [] and robot.scene.find("continue") is None


def test_a_hand_is_carried_on_after_closing_and_after_midnight(start, clock):
    robot = open_daily(start(**QUICK))
    click(robot, "main")
    play(robot, 2)
    clock.now, left = TODAY + timedelta(1), match_at(robot.app.top)
    robot = open_daily(start())
    assert "Deals of 27 Dec 2026" in robot.texts()
    click(robot, "2026-12-26")
    assert card_of(robot).own == {0: Try.of(left)} and "In progress" in robot.texts()
    click(robot, "main")
    assert left.hand.moves and Try.of(match_at(robot.app.top)).continues(Try.of(left))


def test_a_set_declared_after_passing_counts_and_wins_no_match(start):
    match = DAY.start(0)
    for action in ("bid 16", "pass", "pass", "pass", "trump D", "pass", "pass", "pass", "pass"):
        match = match.apply(parse_action(action))
    robot = open_daily(start(**QUICK), Scorecard(DAY, {0: Try.of(match)}))
    click(robot, "main")
    wait_for_question(robot)
    robot.answer(Say.SINGLE)
    play(robot)
    assert card_of(robot).score(0) == -6
    assert "Set failed" in robot.texts() and "Match to 6" not in robot.texts()


def test_a_day_to_come_is_shut_unless_the_clock_was_set_back(driver, clock):
    clock.now = TODAY - timedelta(3)
    open_daily(driver, finished(DAY))
    assert [driver.find(f"2026-12-{day:02}").enabled for day in (1, 23, 24, 26)] == [True, True, False, True]
    click(driver, "later")
    assert "January 2027" in driver.texts()


def test_another_try_has_hints_and_changes_nothing(start):
    card = finished(DAY, 1)
    robot = open_daily(start(**QUICK), replace(card, own=card.expert))
    before = card_of(robot)
    click(robot, "again 0")
    wait_for_question(robot)
    assert robot.scene.find("hint")
    play(robot)
    assert "This try does not count." in robot.texts() and card_of(robot) == before


def test_the_expert_catches_up_on_a_hand_that_it_had_not_finished(driver):
    open_daily(driver, Scorecard(DAY, {0: tries(DAY, 0, 1)[-1]}))
    driver.until(lambda: driver.find("expert 0").enabled)
    assert card_of(driver).expert == {0: tries(DAY, 0)[-1]}


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_the_experts_play_opens_at_the_first_difference(start, lang):
    robot = open_daily(start(lang, reduced_motion=True), finished(DAY, 1))
    click(robot, "expert 0")
    shown = robot.scene
    assert shown.at == shown.parting == 0
    assert i18n._("Up to here, the two hands were the same.") in robot.texts()
    for _stop in shown.stops:
        robot.key(pygame.K_RIGHT)
    assert shown.stops[shown.at].hand.is_over
    click(robot, "parting")
    assert shown.at == 0


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_a_friends_result_stands_beside_the_hands_played(start, copied, lang):
    challenge = Challenge(987654321012)
    own = finished(challenge)
    friend = replace(own.result, scores=(-5, 5, -5, 5, 3, -4))
    i18n.set_language("bn")
    copied.append(wording.shared(friend))
    robot = open_daily(start(lang))
    click(robot, "paste")
    name_it(robot, "Rina")
    assert robot.scene.challenge == challenge and i18n.signed(-5) not in robot.texts()
    robot.app.store.scorecards.add(own)
    copied.append(copied[-1] + "\n" + wording.shared(own.result))
    robot.key(pygame.K_v, pygame.KMOD_CTRL)
    click(robot, "offered Rina")
    texts = robot.texts()
    assert texts.count(i18n.signed(-5)) >= 2
    assert any(wording.against_friend(sum(own.result.scores) + 1, "Rina") in text for text in texts)

    copied.append(wording.shared(replace(friend, ai_version=2)))
    click(robot, "paste")
    name_it(robot, "Rina")
    assert f"{i18n.signed(-5)} ({i18n.signed(friend.expert_scores[0])})" in robot.texts()
    assert lang != "en" or any("different versions of the AI" in text for text in robot.texts())


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_a_fresh_challenge_is_listed_and_its_code_opens_it(start, copied, lang):
    robot = open_daily(start(lang))
    robot.step(0.5)
    robot.choose("page", "challenges")
    click(robot, "fresh")
    challenge = robot.scene.challenge
    click(robot, "invite")
    robot = open_daily(start(lang))
    click(robot, "enter")
    click(robot, "paste")
    click(robot, "yes")
    assert challenge.day is None and robot.scene.challenge == challenge
    assert challenge.code in robot.texts()


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("A5HRB-CP6WS", "A character of this code is mistyped. Please check it."),
        ("A5HRB-CP6W", "A code has {length} letters and digits. This one has {count}."),
        (
            "55E18-FAG1Q-1T13F-H976H-XN451",
            "This looks like the code of one deal. Enter it under “Rules and levels”.",
        ),
        (
            "29QX-0000EK-9AS533",
            "The last line of this result is cut short or changed. Copy the whole message again.",
        ),
    ],
)
def test_a_mistyped_code_says_what_is_wrong(start, lang, typed, message):
    robot = open_daily(start(lang))
    click(robot, "enter")
    robot.type(typed)
    robot.key(pygame.K_RETURN)
    assert i18n._(message, length=10, count=9) in robot.texts()


def test_another_expert_is_noticed_by_its_scores_too():
    card = finished(DAY)
    assert not met_another_ai(card, card.result)
    assert met_another_ai(card, replace(card.result, expert_scores=(5,) * 6))


def test_pasting_other_text_changes_nothing(driver, copied):
    copied.append("good morning")
    click(open_daily(driver), "paste")
    assert "There is no result here. Copy your friend's whole message first." in driver.texts()
    click(driver, "ok")
    assert isinstance(driver.app.top, DailyScene) and not (driver.app.store.home / "challenges").exists()


def test_a_review_stays_out_of_the_statistics(driver):
    index = min(range(6), key=lambda index: len(tries(DAY, index)))
    click(open_daily(driver, finished(DAY)), f"review {index}")
    driver.until(lambda: driver.scene.review.is_complete)
    assert not (driver.app.store.home / "reviews").exists()


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_a_family_compares_its_results_and_ones_own_is_refused(start, copied, lang):
    own = finished(DAY)
    robot = open_daily(start(lang), own)
    for name, score in (("মা", 6), ("W" * 40, -6)):
        copied.append(wording.shared(replace(own.result, scores=(score,) * 6, ai_version=1 + (score < 0))))
        click(robot, "paste")
        name_it(robot, name)
    texts = robot.texts()
    assert texts.index("মা") < texts.index(i18n._("You")) < texts.index(i18n.signed(-36) + "*")
    click(robot, "close")
    friends = card_of(robot).friends
    click(robot, "main")
    click(robot, "paste")
    assert robot.scene.title == i18n._("Paste a result") and card_of(robot).friends == friends
    assert lang != "en" or robot.scene.text.startswith("This is your own result.")
    for button in ("no", "standings", "remove মা", "yes"):
        click(robot, button)
    assert list(card_of(robot).friends) == ["W" * 40] and "মা" not in robot.texts()


def test_a_friend_who_tied_on_every_deal_is_kept(driver, copied):
    own = finished(DAY)
    click(open_daily(driver, own), "main")
    click(driver, "paste")
    assert driver.scene.focused.id == "no"
    click(driver, "yes")
    name_it(driver, "Rina")
    assert card_of(driver).friends == {"Rina": own.result}


def test_the_standings_hide_deals_not_played_and_turn_pages(driver):
    friends = {
        f"Friend {index}": replace(finished(DAY).result, scores=(index % 6, 6, 6, 6, 6, 6))
        for index in range(12)
    }
    click(open_daily(driver, replace(finished(DAY, 1), friends=friends)), "standings")
    first = driver.texts()
    click(driver, "next")
    assert set(friends) <= {*first, *driver.texts()} and "+6" not in first


def test_after_midnight_the_tile_the_calendar_and_play_are_the_new_days(driver, clock):
    click(open_daily(driver, finished(DAY, 2)), "close")
    assert "2 of 6 played" in driver.texts()
    clock.now += timedelta(1)
    driver.step(5)
    assert "2 of 6 played" not in driver.texts()
    open_daily(driver)
    clock.now += timedelta(5)
    driver.step(5)
    assert driver.find("2027-01-01").is_today
    click(driver, "main")
    assert (
        card_of(driver, Challenge.of_day(clock.now)).own and not card_of(driver, Challenge(DAY.seed + 1)).own
    )


def test_midnight_does_not_take_a_player_from_the_deals_in_hand(driver, clock):
    click(open_daily(driver), "main")
    clock.now += timedelta(1)
    driver.app.pop()
    driver.step(5)
    assert driver.scene.challenge == DAY and driver.find("2026-12-27").is_today


def test_the_experts_play_has_words_for_a_decision(start):
    robot = open_daily(start(reduced_motion=True), finished(DAY, 1))
    click(robot, "expert 0")
    thinking, before = "The coach is thinking…", set(robot.texts())
    assert thinking in before
    robot.until(lambda: thinking not in robot.texts())
    (words,) = set(robot.texts()) - before
    assert words.endswith(".")


def test_a_finished_hand_is_reviewed_however_slow_the_disk(start, monkeypatch):
    robot, tasks, add = start(**QUICK), [], BackgroundStore._add_scorecard
    monkeypatch.setattr(BackgroundStore, "_add_scorecard", lambda *given: (time.sleep(0.05), add(*given)))
    monkeypatch.setattr(Reviewer, "take_on", lambda _reviewer, new: tasks.extend(new))
    with BackgroundStore() as robot.app.store:
        click(open_daily(robot), "main")
        play(robot)
        assert [task.hand for task in tasks] == [0]

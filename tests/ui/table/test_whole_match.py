"""The table as a player meets it: from the home scene, with the real store and AI."""

from random import Random

import pytest

from tests.support.robot import Robot
from tests.ui.table.helpers import (
    SEAT,
    by_keyboard,
    find_position,
    match_at,
    random_rules,
    sit,
    wait_for_question,
)
from twentynine.ai.beginner import Beginner
from twentynine.languages import LANGUAGES
from twentynine.rules import Bid, Deal, Match, Play, Rules, Say, Seat, Seventh, Trump
from twentynine.ui.table.scene import TableScene

SEED = 7  # gives a short match
QUICK = {"speed": 4.0, "trick_pause": 0.0, "partner_level": "beginner", "opponent_level": "beginner"}


@pytest.fixture(autouse=True)
def seeded(monkeypatch, no_unasked_reviews):
    rng = Random(SEED)
    monkeypatch.setattr("twentynine.rules.deal.SystemRandom", lambda: rng)
    monkeypatch.setattr("twentynine.session.solo.player_for", lambda level: Beginner(0))


def take_a_turn(robot):
    table = robot.app.top
    wait_for_question(robot)
    if match_at(table).hand.is_over:
        if match_at(table).winner is None:
            robot.click("next_hand")
        return
    action = Beginner(0).choose(match_at(table).view(SEAT))
    if table.playback.is_offering_set:
        robot.until(lambda: not table.playback.is_offering_set)
    elif isinstance(action, Play) and len(match_at(table).hand.moves) % 2:
        robot.drag(robot.find(str(action)).rect.center, table.layout.centre)
    else:
        robot.answer(action)


@pytest.mark.ai_thread
def test_a_whole_match_is_played_with_the_pointer(start):
    robot = start(**QUICK)
    robot.draws = False
    robot.click(robot.app.top.focused.id)
    table = robot.app.top
    assert isinstance(table, TableScene)
    for _turn in range(3000):
        if match_at(table).winner is not None:
            break
        take_a_turn(robot)
    wait_for_question(robot)
    assert {"You win the match!", "They win the match"} & set(robot.texts())
    assert [entry.winner for entry in robot.app.store.history()] == [match_at(table).winner]
    robot.click("score_sheet")
    assert "Score sheet" in robot.texts()
    robot.click("close")
    robot.click("play_again")
    assert robot.app.top is not table and len(match_at(robot.app.top).hands) == 1


def test_closing_and_continuing_bring_back_the_very_position(start):
    robot = start(**QUICK)
    robot.app.navigator.new_match()
    while len(match_at(robot.app.top).hand.board.tricks) < 2:
        take_a_turn(robot)
    wait_for_question(robot)
    before, spots = match_at(robot.app.top), robot.app.top.tabletop.spots

    robot = start()
    robot.click("continue")
    assert match_at(robot.app.top) == before
    assert sorted(spot[:4] for spot in robot.app.top.tabletop.spots.values()) == sorted(
        spot[:4] for spot in spots.values()
    )


def kind(action, view):
    """Actions that the table offers in the same way."""
    match action:
        case Bid():
            return "double at" if action.double else f"bid in step {view.board.auction.step}"
        case Play():
            return "follow" if view.board.trick else "lead"
        case Trump() | Seventh():
            return str(action)
    return f"{action} in {view.board.phase}"


KINDS = [
    *(f"bid in step {step}" for step in ("opening", "challenge", "answer", "inherited")),
    *(f"{word} in auction" for word in ("pass", "hold", "redouble")),
    *(f"{word} in doubling" for word in ("pass", "double", "redouble")),
    *(f"trump {choice}" for choice in ("S", "H", "D", "C", "none", "reverse")),
    *("double at", "seventh 6", "seventh 7", "single in single"),
    *("ask in play", "marriage in play", "lead", "follow"),
]


@pytest.mark.parametrize("take", [Robot.answer, by_keyboard])
def test_every_kind_of_action_can_be_taken(driver, take):
    driver.draws = False
    for seed, wanted in enumerate(KINDS):

        def options(view, _match=None, wanted=wanted):
            return [action for action in view.legal if len(view.legal) > 1 and kind(action, view) == wanted]

        match = find_position(options, seed=seed)
        action = Random(seed).choice(options(match.view(SEAT)))
        table = sit(driver, match)
        driver.app.draw()
        take(driver, action)
        if match_at(table) is match and Say.MARRIAGE in match.hand.legal:
            driver.step(0.5)
            take(driver, action)
        assert match_at(table) == match.apply(action), wanted


@pytest.mark.parametrize("lang", LANGUAGES)
def test_hands_under_random_options_are_played_to_their_end(start, lang):
    robot, rng = start(lang, **QUICK), Random(lang)
    robot.draws = False
    for _hand in range(3):
        table = sit(robot, Match(random_rules(rng)).deal(Deal.shuffled(rng.choice(list(Seat)), rng)))
        while wait_for_question(robot) or not match_at(table).hand.is_over:
            robot.app.draw()
            choices = [a for a in table.playback.legal if not isinstance(a, Bid) or a.number < 20] or [
                Say.HOLD
            ]
            action = rng.choice(choices)
            if table.playback.is_offering_set:
                table.commit(Say.PASS)
            elif action in table.playback.legal:
                robot.answer(action)
        robot.app.draw()
        assert table.find("copy") is not None


def test_a_forced_ask_needs_no_question(driver):
    match = find_position(lambda view, _: view.legal == (Say.ASK,), Rules())
    table = sit(driver, match)
    assert table.find("ask") is None
    driver.step(1)
    assert match_at(table) == match.apply(Say.ASK)

"""The offer of a set, alone and with other people."""

from types import SimpleNamespace

import pygame
import pytest

from tests.ui.table.helpers import SEAT, Seeded, match_at, sit
from twentynine.presenter.parts.sets import what_is_at_stake
from twentynine.rules import DECK, Bid, Card, Deal, Match, Phase, Rank, Rules, Say, Seat, Suit, Trump
from twentynine.rules.sets import chance_of_a_set
from twentynine.session.session import Session
from twentynine.storage import Try
from twentynine.ui.table.scene import TableScene
from twentynine.ui.table.set_offer import (
    LATE_SECONDS,
    PLAUSIBLE_CHANCE,
    SECONDS_WITH_PEOPLE,
    THINKING_SECONDS,
)

STRONG, HOPELESS = "JS 9S AS JH 9H JD AD JC", "7S 8S 7H QH 8D KD 7C JC"


def cards(names):
    return [Card(Rank(name[0]), Suit(name[1])) for name in names.split()]


def offered(names, caller=SEAT, rules=None):
    """The eight cards are dealt, and the caller is the first to be asked."""
    rest = [card for card in DECK if card not in cards(names)]
    hands = {seat: rest[n::3] for n, seat in enumerate((Seat.W, Seat.N, Seat.E))} | {SEAT: cards(names)}
    match = Match(rules or Rules()).deal(Deal.from_hands(caller, hands))
    for action in (Bid(16), Say.PASS, Say.PASS, Say.PASS, Trump(Suit.SPADES)):
        match = match.apply(action)
    return match


def sit_with_people(robot, match, **more):
    """Through a connection with no controls."""
    session = Session(match, {})
    local, names = session.connect(SEAT), ("receive", "act", "next_hand", "think_ahead", "close")
    connection = SimpleNamespace(**{name: getattr(local, name) for name in names} | more)
    robot.app.go_home(then=(table := TableScene(robot.app, connection)))
    robot.tick(0)
    return session, table


@pytest.mark.parametrize(
    ("names", "chance"),
    [
        ("JS 9S AS TS JH 9H JD JC", 1),
        ("JS 9S AS TS JH 9H JD 9C", 1 / 3),  # The jack of clubs has to be the partner's.
        ("JS 9S AS 7S JH 9H JD JC", 79 / 81),
    ],
)
def test_the_chance_of_a_set(names, chance):
    assert chance_of_a_set(cards(names)) == pytest.approx(chance)
    assert chance_of_a_set(cards(HOPELESS)) < PLAUSIBLE_CHANCE < chance_of_a_set(cards(STRONG))


def test_the_offer_of_a_set_passes_by_itself(driver):
    table = sit(driver, match := offered(STRONG))
    driver.step(THINKING_SECONDS - 0.5)
    assert match_at(table) is match
    driver.step(0.6)
    assert match_at(table).hand.moves[len(match.hand.moves)] == (SEAT, Say.PASS)


@pytest.mark.parametrize("names", [STRONG, HOPELESS])
@pytest.mark.parametrize("is_aimed", [True, False])
def test_only_a_pointer_that_is_moved_to_the_button_holds_the_table(driver, names, is_aimed):
    table = sit(driver, offered(names, Seat.E))
    driver.move((0, 0))
    place = table.find("single").rect.center
    if not is_aimed:
        driver.move(place)
    table = sit(driver, offered(names, Seat.E))
    if is_aimed:
        driver.move(place)
    before = match_at(table)
    driver.step(THINKING_SECONDS + 3)
    assert table.set_offer.is_considered == is_aimed
    if is_aimed:
        assert match_at(table) is before
        driver.move((0, 0))
    driver.until(lambda: match_at(table).hand.board.played, seconds=2 * THINKING_SECONDS)


def test_a_hopeless_hand_passes_at_once(driver):
    table = sit(driver, match := offered(HOPELESS))
    assert match_at(table).hand.moves[len(match.hand.moves)] == (SEAT, Say.PASS)


@pytest.mark.parametrize("names", [STRONG, HOPELESS])
def test_leading_a_card_passes_the_offer_of_a_set(driver, names):
    table, card = sit(driver, offered(names)), cards(names)[0]
    driver.until(lambda: table.playback.legal)
    driver.click(f"play {card}")
    driver.until(lambda: match_at(table).hand.board.trick, seconds=SECONDS_WITH_PEOPLE)
    assert match_at(table).hand.board.trick == (card,)
    assert table.find("single") is None


@pytest.mark.parametrize("ask", [lambda r: r.click("single"), lambda r: r.key(pygame.K_g)])
def test_a_set_is_declared_only_after_a_question(driver, ask):
    table = sit(driver, match := offered(STRONG))
    ask(driver)
    assert "\n".join(what_is_at_stake(match.rules)) in driver.texts()
    driver.step(2 * THINKING_SECONDS)
    driver.key(pygame.K_RETURN)
    assert driver.app.top is table and match_at(table) is match
    driver.answer(Say.SINGLE)
    assert match_at(table) == match.apply(Say.SINGLE)


def test_the_question_says_who_scores_what():
    assert "\n".join(what_is_at_stake(Rules())).endswith(
        "your side scores +6.\nLose one, and their side scores +6."
    )
    assert "\n".join(what_is_at_stake(Rules(single_hand="three"))).endswith(
        "+3.\nLose one, and your side scores −3."
    )


@pytest.mark.parametrize("caller", [SEAT, Seat.E])
def test_a_late_set_undoes_the_passes_and_is_no_help(driver, monkeypatch, caller):
    monkeypatch.setattr(
        "twentynine.session.solo.ai_players", lambda *_: dict.fromkeys(map(Seat, "WNE"), Seeded())
    )
    app, match = driver.app, offered(HOPELESS, caller)
    app.navigator.new_match()
    table = app.top
    table.playback._connection._session.restart_from(match)
    driver.until(lambda: table.playback.view.board.phase is Phase.PLAY)
    driver.answer(Say.SINGLE)
    expected = match if caller is SEAT else match.apply(Say.PASS)
    assert match_at(table) == app.store.active.match == expected.apply(Say.SINGLE)
    assert not app.store.active.info.helped


def test_a_daily_deal_keeps_a_late_set_but_no_other_second_thought():
    asked = offered(HOPELESS)
    passed, declared = asked.apply(Say.PASS).apply(Say.PASS), asked.apply(Say.SINGLE)
    assert Try.of(declared).continues(Try.of(passed))
    assert not Try.of(passed).continues(Try.of(declared))
    leading = passed.apply(Say.PASS).apply(Say.PASS)
    assert not Try.of(declared).continues(Try.of(leading.apply(leading.hand.legal[0])))


@pytest.mark.parametrize("speed", [0.5, 3.0])
@pytest.mark.parametrize("names", [STRONG, HOPELESS])
def test_with_people_the_answer_takes_the_same_time_whatever_is_held_or_done(start, names, speed):
    robot, match = start(speed=speed), offered(names)
    session, _table = sit_with_people(robot, match)
    began = robot.app.time
    robot.click(f"play {cards(names)[0]}")
    robot.move(robot.find("single").rect.center)
    robot.until(lambda: session.match is not match)
    assert session.match == match.apply(Say.PASS)
    assert robot.app.time - began == pytest.approx(SECONDS_WITH_PEOPLE, abs=0.11)


def test_with_people_the_waits_run_side_by_side(driver):
    session, _table = sit_with_people(driver, match := offered(STRONG, Seat.E))
    driver.step(SECONDS_WITH_PEOPLE + 0.1)
    session.act(Seat.E, session.step, Say.PASS)
    driver.app.wake()
    driver.step(0.15)
    assert session.match == match.apply(Say.PASS).apply(Say.PASS)


def test_a_set_can_be_declared_before_the_players_turn(driver):
    session, _table = sit_with_people(driver, match := offered(STRONG, Seat.E))
    driver.answer(Say.SINGLE)
    session.act(Seat.E, session.step, Say.PASS)
    driver.app.wake()
    driver.step(0.15)
    assert session.match == match.apply(Say.PASS).apply(Say.SINGLE)


def test_nobody_is_shown_as_thinking_about_a_set(driver):
    match, pictures = offered(STRONG, Seat.W), []
    for position in (match, match.apply(Say.PASS), match.apply(Say.PASS).apply(Say.PASS)):
        _session, table = sit_with_people(driver, position)
        driver.app.canvas.strokes = []
        table.tabletop.draw_labels(driver.app.canvas)
        surface = pygame.Surface(driver.app.canvas.size)
        for stroke in driver.app.canvas.strokes:
            stroke.paint(surface, *stroke.arguments)
        pictures.append(pygame.image.tobytes(surface, "RGB"))
    assert len(set(pictures)) == 1 and any(pictures[0])


@pytest.mark.parametrize("speed", [1, 4])
def test_another_seats_first_lead_leaves_time_for_a_late_set(start, speed):
    robot = start(speed=speed)
    table = sit(robot, offered(HOPELESS, Seat.E))
    robot.until(lambda: table.playback.view.board.phase is Phase.PLAY)
    began = robot.app.time
    assert table.playback.view.board.turn is Seat.E and table.find("single")
    robot.until(lambda: not table.find("single"))
    assert robot.app.time - began >= LATE_SECONDS > 1 and match_at(table).hand.board.played


def test_with_people_a_barred_hand_passes_at_the_same_time_as_any_other(driver):
    match = offered("JS 9S AS TS JH 9H JD JC", Seat.E, Rules(single_must_risk=True))
    session, table = sit_with_people(driver, match)
    began = driver.app.time
    driver.step(1)
    session.act(Seat.E, session.step, Say.PASS)
    driver.app.wake()
    assert session.match.hand.legal == (Say.PASS,) and table.find("single") is None
    driver.until(lambda: session.match.hand.turn is not SEAT)
    assert driver.app.time - began == pytest.approx(SECONDS_WITH_PEOPLE, abs=0.11)


@pytest.mark.parametrize("caller", [SEAT, Seat.E])
def test_a_host_that_times_the_offer_hears_of_a_set_at_once_and_of_no_pass(driver, caller):
    sent = []
    _session, table = sit_with_people(
        driver, offered(STRONG, caller), set_seconds_left=5.0, act=lambda step, action: sent.append(action)
    )
    driver.step(2 * THINKING_SECONDS)
    assert not sent and table.set_offer.seconds_left == 5
    driver.answer(Say.SINGLE)
    driver.step(1)
    assert sent == [Say.SINGLE] and table.find("single") is None

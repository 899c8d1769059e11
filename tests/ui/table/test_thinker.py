import logging
import threading
import time
from unittest.mock import Mock

import pytest

from tests.ui.table.helpers import find_position, match_at, session_at, sit, table_for
from twentynine.presenter.position import Stage
from twentynine.rules import Play, Rules, Say, Seat
from twentynine.session.thinker import Thinker
from twentynine.storage import error_log_path, start_error_log

pytestmark = pytest.mark.ai_thread


def west_to_follow(_view, match):
    hand = match.hand
    return hand.turn is Seat.W and hand.board.trick and len(hand.legal) > 1 and len(hand.board.tricks) == 5


class Answering:
    def __init__(self, answer):
        self.choose = answer


@pytest.fixture(autouse=True)
def error_log(monkeypatch, tmp_path):
    """As the real loop sets it up."""
    monkeypatch.setenv("TWENTYNINE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(logging.getLogger("twentynine"), "handlers", [])
    start_error_log()


def fail(view):
    raise RuntimeError("no idea")


@pytest.mark.parametrize("answer", [fail, lambda view: Say.HOLD, lambda view: None])
def test_the_hand_goes_on_when_a_player_fails(driver, answer, caplog):
    match = find_position(west_to_follow, Rules())
    table = sit(driver, match, player=Answering(answer))
    driver.until(lambda: match_at(table) is not match)
    assert match_at(table).hand.moves[-1].action in match.hand.legal
    assert "The AI player at W failed" in caplog.text
    assert "Traceback" in error_log_path().read_text(encoding="utf-8")


def test_a_stuck_player_is_waited_for_once_and_the_hand_is_scored(start, caplog, monkeypatch):
    robot, release, asked = start(auto_play=True), threading.Event(), []

    def stuck(view):
        asked.append(view.seat)
        release.wait()

    monkeypatch.setattr("twentynine.session.thinker.PATIENCE_SECONDS", 0.05)
    table = sit(robot, find_position(west_to_follow, Rules()), player=Answering(stuck))
    while not match_at(table).hand.is_over:
        robot.until(lambda: table.playback.legal or match_at(table).hand.is_over)
        if table.playback.legal:
            table.commit(table.playback.legal[0])
    release.set()
    assert sorted(asked) == sorted(set(asked))
    assert "took more than" in caplog.text


def test_an_answer_to_a_position_that_is_gone_is_dropped(driver):
    release, threads = threading.Event(), []

    def slow(view):
        threads.append(threading.current_thread())
        release.wait()
        return view.legal[0]

    table = sit(driver, find_position(west_to_follow, Rules()), player=Answering(slow))
    driver.until(lambda: threads)
    other = find_position(lambda view, _: len(view.legal) > 1 and view.board.trick, Rules())
    session_at(table).restart_from(other)
    release.set()
    threads[0].join()
    driver.step(3)
    assert match_at(table) is other
    assert threads[0] is not threading.main_thread()


def test_a_forced_card_comes_no_sooner_than_a_considered_one():
    def choose(view):
        time.sleep(0.1 if len(view.legal) > 1 else 0)
        return view.legal[0]

    def is_forced(_view, match):
        return match.hand.turn is Seat.W and [type(action) for action in match.hand.legal] == [Play]

    answered = threading.Event()
    thinker = Thinker(answered.set)
    for wanted in (west_to_follow, is_forced):
        view = find_position(wanted, Rules()).view(Seat.W)
        answered.clear()
        started = time.monotonic()
        thinker.ask(Answering(choose), view)
        assert answered.wait(5)
        assert time.monotonic() - started >= 0.1
        assert thinker.answer() == view.legal[0]


def test_a_failure_is_logged_once():
    answered = threading.Event()
    Thinker(answered.set).ask(Answering(fail), find_position(west_to_follow, Rules()).view(Seat.W))
    assert answered.wait(30)
    assert error_log_path().read_text(encoding="utf-8").count("RuntimeError: no idea") == 1


def test_the_first_bidder_is_asked_once_and_not_while_the_cards_are_gathered(driver):
    match, stages = (
        find_position(lambda view, match: not view.moves and match.hand.turn is Seat.W, Rules()),
        [],
    )
    table = table_for(driver, match)
    ask = session_at(table).thinker.ask
    session_at(table).thinker.ask = lambda player, view: (
        stages.append((view.seat, table.playback.position.stage)),
        ask(player, view),
    )
    driver.app.push(table)
    driver.until(lambda: match_at(table) is not match)
    assert [stage for seat, stage in stages if seat is Seat.W] == [Stage.SPLIT]


def test_time_in_which_the_computer_slept_does_not_use_up_the_patience(monkeypatch):
    clock, release, answered = [0.0], threading.Event(), threading.Event()
    monkeypatch.setattr("twentynine.session.thinker.time", Mock(monotonic=lambda: clock[0]))
    view, thinker = find_position(west_to_follow, Rules()).view(Seat.W), Thinker(answered.set)
    thinker.ask(Answering(lambda view: release.wait() and view.legal[-1]), view)
    clock[0] += 3600
    assert thinker.answer() is None
    release.set()
    assert answered.wait(30) and thinker.answer() == view.legal[-1]

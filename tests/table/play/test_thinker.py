import logging
import threading
import time

import pytest

from tests.table.play.helpers import Unsaved, find_position, sit
from twentynine.rules import Play, Rules, Say, Seat
from twentynine.storage import error_log_path
from twentynine.table.loop import ErrorLog
from twentynine.table.play import TableScene
from twentynine.table.play.position import Stage
from twentynine.table.play.thinker import Thinker


def west_to_follow(_view, match):
    hand = match.hand
    return hand.turn is Seat.W and hand.board.trick and len(hand.legal) > 1 and len(hand.board.tricks) == 5


class Answering(Unsaved):
    def __init__(self, answer):
        super().__init__()
        self.choose = answer


@pytest.fixture(autouse=True)
def error_log(monkeypatch, tmp_path):
    """As the real loop sets it up."""
    monkeypatch.setenv("TWENTYNINE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(logging.getLogger("twentynine"), "handlers", [ErrorLog()])


def fail(view):
    raise RuntimeError("no idea")


@pytest.mark.parametrize("answer", [fail, lambda view: Say.HOLD, lambda view: None])
def test_the_hand_goes_on_when_a_player_fails(driver, answer, caplog):
    match = find_position(west_to_follow, Rules())
    table = sit(driver, match, Answering(answer))
    driver.until(lambda: table.match is not match)
    assert table.match.hand.moves[-1].action in match.hand.legal
    assert "The AI player at W failed" in caplog.text
    assert "Traceback" in error_log_path().read_text(encoding="utf-8")


def test_a_stuck_player_is_waited_for_once_and_the_hand_is_scored(start, caplog):
    robot, release, asked = start(auto_play=True), threading.Event(), []

    def stuck(view):
        asked.append(view.seat)
        release.wait()

    table = sit(robot, find_position(west_to_follow, Rules()), Answering(stuck))
    table.game.thinker.patience = 0.05
    while not table.match.hand.is_over:
        robot.until(lambda: table.game.legal or table.match.hand.is_over)
        if table.game.legal:
            table.commit(table.game.legal[0])
    release.set()
    assert sorted(asked) == sorted(set(asked))
    assert "took more than" in caplog.text


def test_an_answer_to_a_position_that_is_gone_is_dropped(driver):
    release, threads = threading.Event(), []

    def slow(view):
        threads.append(threading.current_thread())
        release.wait()
        return view.legal[0]

    table = sit(driver, find_position(west_to_follow, Rules()), Answering(slow))
    driver.until(lambda: threads)
    other = find_position(lambda view, _: len(view.legal) > 1 and view.board.trick, Rules())
    table.jump(other)
    release.set()
    threads[0].join()
    driver.step(3)
    assert table.match is other
    assert threads[0] is not threading.main_thread()


def test_a_forced_card_comes_no_sooner_than_a_considered_one():
    def choose(view):
        time.sleep(0.1 if len(view.legal) > 1 else 0)
        return view.legal[0]

    def is_forced(_view, match):
        return match.hand.turn is Seat.W and [type(action) for action in match.hand.legal] == [Play]

    answered = threading.Event()
    thinker = Thinker(choose, answered.set)
    for wanted in (west_to_follow, is_forced):
        view = find_position(wanted, Rules()).view(Seat.W)
        answered.clear()
        started = time.monotonic()
        thinker.ask(view)
        assert answered.wait(5)
        assert time.monotonic() - started >= 0.1
        assert thinker.answer() == view.legal[0]


def test_a_failure_is_logged_once():
    answered = threading.Event()
    Thinker(fail, answered.set).ask(find_position(west_to_follow, Rules()).view(Seat.W))
    assert answered.wait(30)
    assert error_log_path().read_text(encoding="utf-8").count("RuntimeError: no idea") == 1


def test_the_first_bidder_is_asked_once_and_not_while_the_cards_are_gathered(driver):
    match, stages = (
        find_position(lambda view, match: not view.moves and match.hand.turn is Seat.W, Rules()),
        [],
    )
    table = TableScene(driver.app, match, Unsaved())
    ask = table.game.thinker.ask
    table.game.thinker.ask = lambda view: (stages.append((view.seat, table.game.position.stage)), ask(view))
    driver.app.push(table)
    driver.until(lambda: table.match is not match)
    assert [stage for seat, stage in stages if seat is Seat.W] == [Stage.SPLIT]

"""The table from each of the four seats, and over a connection that answers late."""

from collections import deque
from random import Random

import pytest

from tests.ui.table.helpers import Seeded, find_position, match_at, sit, wait_for_question
from twentynine.rules import Deal, Match, Play, Rules, Seat, Trump
from twentynine.session.session import Session
from twentynine.ui.table.scene import TableScene

DIRECTIONS = ["clockwise", "anticlockwise"]


def turned(match, steps):
    """The same hand, with everybody moved that many seats clockwise."""
    deal = match.hand.deal
    hands = {seat.clockwise(steps): deal.of(seat) for seat in Seat}
    moved = Match(match.rules).deal(Deal.from_hands(deal.dealer.clockwise(steps), hands))
    for _seat, action in match.hand.moves:
        moved = moved.apply(action)
    return moved


def cards_in_sight(table):
    """Each team has its own pair of sixes, so only their places are compared."""
    spots = table.tabletop.spots.values()
    return sorted((*spot[:4], "" if "score" in (face := spot.face or "") else face) for spot in spots)


MOMENTS = {
    "bidding": lambda view, _: view.legal and view.board.auction.bid and view.board.caller is None,
    "choosing trump": lambda view, _: view.legal and isinstance(view.legal[0], Trump),
    "following": lambda view, _: len(view.legal) > 1 and view.board.trick and view.board.points.NS,
    "result": lambda view, _: view.board.turn is None and view.board.married,
}


@pytest.mark.parametrize("direction", DIRECTIONS)
@pytest.mark.parametrize("moment", MOMENTS)
def test_every_seat_sees_the_table_that_south_would(driver, moment, direction):
    match, pictures = find_position(MOMENTS[moment], Rules(direction=direction)), []
    for steps, seat in enumerate(Seat):
        table = sit(driver, turned(match, steps), seat=seat)
        words = sorted(text for text in driver.texts() if not text.startswith("Deal code"))
        pictures.append((cards_in_sight(table), words))
    assert pictures[1:] == [pictures[0]] * 3


@pytest.mark.parametrize("direction", DIRECTIONS)
@pytest.mark.parametrize("seat", Seat)
def test_a_hand_is_played_by_pointer_from_any_seat(start, seat, direction):
    robot = start(speed=4.0, trick_pause=0.0)
    robot.draws = False
    match = Match(Rules(direction=direction, all_pass="forced")).deal(Deal.shuffled(Seat.W, Random(4)))
    table = sit(robot, match, seat=seat)
    while wait_for_question(robot) or not match_at(table).hand.is_over:
        if table.playback.is_offering_set:
            robot.until(lambda: not table.playback.is_offering_set)
        else:
            robot.answer(Seeded().choose(table.playback.view))
    while not match.hand.is_over:
        match = match.apply(Seeded().choose(match.view(match.hand.turn)))
    assert match_at(table).hand.board.tricks == match.hand.board.tricks != ()
    robot.click("next_hand")
    assert len(match_at(table).hands) == 2


class SlowLink:
    """Stands in for a network: actions wait until the test delivers them."""

    def __init__(self, connection):
        self.sent = deque()
        self.receive, self.think_ahead, self.close = connection.receive, lambda: None, connection.close

    def act(self, step, action):
        self.sent.append((step, action))


def test_the_table_waits_for_a_late_reply_and_shows_a_burst_one_action_at_a_time(driver):
    match = find_position(lambda view, _: len(view.legal) == 8 and isinstance(view.legal[0], Play), Rules())
    session = Session(match, {})
    driver.app.push(table := TableScene(driver.app, link := SlowLink(session.connect(Seat.S))))
    for action in match.hand.legal[:2]:
        driver.step(1)
        driver.click(str(action))
    assert list(link.sent) == [(session.step, match.hand.legal[0])] and not table.playback.legal

    session.act(Seat.S, *link.sent.pop())
    for _reply in range(2):
        session.act(session.match.hand.turn, session.step, session.match.hand.legal[0])
    driver.app.wake()
    shown = []
    for _frame in range(60):
        driver.step(0.05)
        shown.append(table.playback.latest.step)
    assert sorted(set(shown)) == [session.step - 2, session.step - 1, session.step]
    assert shown.count(session.step - 1) >= 10

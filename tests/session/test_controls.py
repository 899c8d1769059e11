"""What a person may do to a match that is theirs alone, and the scripted player."""

import threading
from functools import reduce
from random import Random

import pytest

from twentynine.ai.beginner import Beginner
from twentynine.rules import Bid, Deal, Match, Phase, Rules, Say, Seat, Suit, Trump
from twentynine.rules.scoring import is_settled
from twentynine.session.connection import Controls
from twentynine.session.scripted import ScriptedPlayer
from twentynine.session.session import Session

DEALT = Match(Rules()).deal(Deal.shuffled(Seat.S, Random(1)))
CALL = (Bid(16), Say.PASS, Say.PASS, Say.PASS, Trump(Suit.SPADES))
OFFERED = reduce(Match.apply, CALL, DEALT)
TO_LEAD = reduce(Match.apply, [Say.PASS] * 4, OFFERED)


def sitting(match):
    session, steps = Session(match, {}), []
    connection = session.connect(Seat.S)
    connection.receive()
    connection.watch(steps.append)
    return session, connection, steps


def test_a_script_plays_every_seat_one_move_for_each_update_and_on_no_thread(monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", lambda thread: pytest.fail("a thread was started"))
    session, connection, _ = sitting(DEALT)
    connection.follow(ScriptedPlayer([*CALL, lambda view: view.legal[0]]))
    assert session.match is DEALT
    assert [len(update.view.moves) for update in iter(connection.receive, None)] == [1, 2, 3, 4, 5, 6]
    assert session.match == OFFERED.apply(OFFERED.hand.legal[0])


def test_a_script_waits_for_the_move_before_its_first_line():
    session, connection, _ = sitting(DEALT)
    connection.follow(ScriptedPlayer(CALL[1:], first=1))
    assert connection.receive() is None
    connection.act(session.step, CALL[0])
    assert len(list(iter(connection.receive, None))) == len(CALL) and session.match == OFFERED


def test_a_script_ends_with_its_hand():
    _, connection, _ = sitting(DEALT)
    connection.follow(ScriptedPlayer([Say.PASS] * 4))
    assert list(iter(connection.receive, None))[-1].is_hand_over
    connection.next_hand()
    assert [update.view.moves for update in iter(connection.receive, None)] == [()]


def test_the_table_is_told_where_a_control_has_taken_the_match():
    session, connection, steps = sitting(DEALT)
    assert isinstance(connection, Controls) and not connection.can_take_back
    connection.follow(ScriptedPlayer(), TO_LEAD)
    assert TO_LEAD.hand.board.phase is Phase.PLAY
    connection.reopen_set_offer()
    assert session.match == OFFERED
    connection.take_back()
    assert session.match == reduce(Match.apply, CALL[:-1], DEALT)
    assert steps == [update.step for update in iter(connection.receive, None)] and len(steps) == 3


@pytest.mark.parametrize(
    "match", [DEALT, OFFERED, OFFERED.apply(Say.SINGLE), TO_LEAD.apply(TO_LEAD.hand.legal[0])]
)
def test_a_set_is_offered_again_only_after_nothing_but_passes(match):
    session, connection, steps = sitting(match)
    connection.reopen_set_offer()
    connection.finish_hand()
    assert session.match is match and not steps


def test_a_settled_hand_is_finished_and_cannot_be_taken_back():
    match = DEALT
    while not is_settled(match.hand.board):
        match = match.apply(Beginner(0).choose(match.view(match.hand.turn)))
    session, connection, steps = sitting(match)
    connection.finish_hand()
    connection.take_back()
    assert session.match.hand.is_over and steps == [session.step]

"""Whole matches with one to four people, and no window."""

import subprocess
import sys
import threading
from random import Random

import pytest

from twentynine.ai.beginner import Beginner
from twentynine.rules import PRESETS, Deal, IllegalAction, Match, Rules, Say, Seat
from twentynine.rules.scoring import is_settled
from twentynine.session.session import Session, StaleStep
from twentynine.session.solo import SOLO_SEAT, solo_session
from twentynine.storage import Players, Store


class Party:
    """People who play as beginners do, each through a connection of their own."""

    def __init__(self, people, rules=None, seed=1):
        rng, self.saved, self.woken = Random(seed), [], threading.Event()
        self.session = Session(
            Match(rules or Rules()),
            {seat: Beginner(seed) for seat in Seat if seat not in people},
            deals=lambda match: Deal.shuffled(match.next_dealer, rng),
            save=self.saved.append,
            wake=self.woken.set,
        )
        self.connections = {seat: self.session.connect(seat) for seat in map(Seat, people)}
        self.updates = {seat: [] for seat in self.connections}

    def play_until(self, done):
        while not done(self.session.match):
            self.woken.clear()
            heard = [self.respond(seat, done) for seat in self.connections]
            assert any(heard) or self.woken.wait(30)

    def respond(self, seat, done=lambda match: False):
        connection = self.connections[seat]
        if done(self.session.match) or (update := connection.receive()) is None:
            return False
        self.updates[seat].append(update)
        if done(self.session.match):
            return True
        if update.view.legal:
            connection.act(update.step, Beginner(0).choose(update.view))
        elif update.is_hand_over:
            connection.next_hand()
        return True


@pytest.mark.parametrize("preset", ["classic", "nepal"])
@pytest.mark.parametrize("people", ["E", "SN", "WN", "SWE", "SWNE"])
def test_a_whole_match_is_played_and_each_seat_hears_only_its_own_view(people, preset):
    party = Party(people, PRESETS[preset])
    party.play_until(lambda match: match.winner)
    for seat, updates in party.updates.items():
        while party.respond(seat):
            pass
        assert [update.step for update in updates] == list(range(1, len(party.saved) + 1))
        assert updates[-1].finished == party.session.match
        for update, match in zip(updates, party.saved, strict=True):
            assert update.view == match.view(seat)
            assert update.finished.hands == tuple(hand for hand in match.hands if hand.is_over)
            assert update.finished.score == match.score


def test_a_stale_illegal_or_out_of_turn_action_changes_nothing():
    session = Party("SWNE").session
    before, step, seat = session.match, session.step, session.match.hand.turn
    with pytest.raises(StaleStep):
        session.act(seat, step - 1, Say.PASS)
    with pytest.raises(IllegalAction, match="turn"):
        session.act(seat.partner, step, Say.PASS)
    with pytest.raises(IllegalAction):
        session.act(seat, step, Say.ASK)
    assert (session.match, session.step) == (before, step)


def test_an_action_that_is_sent_twice_is_taken_once():
    party = Party("SWNE")
    connection, step = party.connections[party.session.match.hand.turn], party.session.step
    connection.act(step, Say.PASS)
    connection.act(step, Say.PASS)
    assert len(party.session.match.hand.moves) == 1


def test_nobody_hears_of_an_action_that_could_not_be_saved():
    session = Session(Match(Rules()).deal(), {}, save=lambda match: 1 / 0)
    connection = session.connect(Seat.S)
    with pytest.raises(ZeroDivisionError):
        connection.act(connection.receive().step, Say.PASS)
    assert connection.receive() is None and not session.match.hand.moves


def test_the_next_hand_waits_for_everyone_who_is_still_connected():
    party = Party("SWN")
    party.play_until(lambda match: match.hand.is_over)
    south, west, north = party.connections.values()
    south.next_hand()
    south.next_hand()
    west.next_hand()
    assert len(party.session.match.hands) == 1
    north.close()
    assert len(party.session.match.hands) == 2


def test_a_second_connection_replaces_the_first_and_an_ai_seat_has_none():
    party = Party("SW")
    first, second = party.connections[Seat.S], party.session.connect(Seat.S)
    first.close()
    second.act(second.receive().step, Say.PASS)
    assert second.receive().view.moves == ((Seat.S, Say.PASS),)
    with pytest.raises(ValueError, match="AI player"):
        party.session.connect(Seat.N)


def test_a_step_is_not_used_again_after_a_take_back():
    party = Party("S")
    party.play_until(lambda match: len(match.hands) == 2 and len(match.hand.moves) == 3)
    session, step = party.session, party.session.step
    session.restart_from(session.match.rewound(1, 1))
    update = session.connect(Seat.S).receive()
    assert update.step > step and len(update.view.moves) == 1
    assert update.finished.hands == session.match.hands[:1]
    assert party.saved[-1] is session.match


def test_only_a_settled_hand_is_finished_early():
    party = Party("S")
    assert not party.session.finish_settled_hand()
    party.play_until(lambda match: is_settled(match.hand.board))
    connection = party.session.connect(Seat.S)
    connection.receive()
    assert party.session.finish_settled_hand()
    update = connection.receive()
    assert update.is_hand_over and update.was_cut_short


def test_a_solo_session_deals_an_empty_record_and_saves_every_action(tmp_path):
    with Store(tmp_path) as store:
        stored = store.start(Match(Rules()), players=Players("beginner", "beginner"))
        connection = solo_session(store, stored, lambda: None).connect(SOLO_SEAT)
        connection.act(connection.receive().step, Say.PASS)
    with Store(tmp_path) as store:
        assert store.to_continue().match.hand.moves == ((SOLO_SEAT, Say.PASS),)


def test_a_session_loads_no_pygame():
    program = "import sys, twentynine.session.solo; assert 'pygame' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], check=True, timeout=60)


def test_a_seat_passes_to_an_ai_and_back_and_its_unfinished_thought_is_dropped():
    party = Party("SWNE")
    session = party.session
    with pytest.raises(ValueError, match="connected"):
        session.hand_to_ai(Seat.S, Beginner(0))
    party.connections[Seat.S].close()
    party.woken.clear()
    session.hand_to_ai(Seat.S, Beginner(0))
    session.think_ahead()
    assert party.woken.wait(30)
    session.hand_to_person(Seat.S)
    assert not session.advance()
    assert session.connect(Seat.S).receive().view.legal

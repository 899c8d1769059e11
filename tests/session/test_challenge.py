from datetime import date
from functools import partial
from threading import Event

import pytest

from twentynine.ai.expert import Expert
from twentynine.ai.search.effort import EXPERT_EFFORT
from twentynine.records import match_from_record, record_from_match
from twentynine.records.challenges import Challenge
from twentynine.rules import Say, Seat
from twentynine.session.challenge import challenge_session, played_by_expert

DAY = Challenge.of_day(date(2026, 12, 26))


def test_a_player_who_does_as_the_expert_did_meets_the_same_play(monkeypatch):
    monkeypatch.setattr("twentynine.session.thinker.LONGEST_PRETENCE_SECONDS", 0)
    monkeypatch.setattr("twentynine.ai.expert.Expert", partial(Expert, effort=EXPERT_EFFORT.scaled(0.1)))
    *_, expert = played_by_expert(DAY, 1)
    woken = Event()
    session = challenge_session(DAY.start(1), lambda match: None, woken.set)
    while (seat := session.match.hand.turn) is not None:
        woken.clear()
        if seat is Seat.S:
            session.act(seat, session.step, expert.hand.moves[len(session.match.hand.moves)].action)
        elif not session.advance():
            assert woken.wait(120)
    assert session.match == expert and len(expert.hand.moves) > 30


@pytest.fixture
def lost_set():
    match = DAY.start(0)
    while not match.hand.is_over:
        legal = match.hand.legal
        match = match.apply(next((a for a in legal if str(a) in ("bid 16", Say.SINGLE)), legal[0]))
    return match


def test_a_set_scores_six_and_wins_no_match(lost_set):
    finished = challenge_session(lost_set, print, print).connect(Seat.S).receive().finished
    assert match_from_record(record_from_match(lost_set)).winner is not None and max(finished.score) == 6
    assert finished.winner is None and finished.rewound(0, len(lost_set.hand.moves)).winner is None

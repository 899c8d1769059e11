"""Both ends read whatever they are sent, and give a value or their own error."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.records.test_fuzz import damaged
from tests.remote.bench import Bench
from tests.rules.random_play import random_rules
from twentynine.presenter.company.facts import Terms
from twentynine.records import RecordError
from twentynine.remote.protocol.reports import State, read_report
from twentynine.remote.protocol.requests import Create, read_request
from twentynine.remote.protocol.vocabulary import Refusal
from twentynine.rules import Match, Rules, Seat

REQUESTS = [
    {"type": "create", "protocol": 1, "name": "A", **Terms(Rules()).to_json()},
    {"type": "join", "protocol": 1, "name": "A", "table": "ABC123", "token": "f" * 32},
    {"type": "act", "step": 1, "action": "bid 16"},
    {"type": "terms", **Terms(Rules()).to_json()},
    {"type": "say", "phrase": "hello"},
    *({"type": type, "seat": "W"} for type in ("sit", "remove", "stand_in", "start", "next", "again")),
    {"type": "swap", "seats": ["N", "W"]},
    {"type": "admit", "id": 1, "seat": "W"},
    {"type": "choose", "term": "min_bid", "value": 15},
    {"type": "language", "language": "bn"},
]
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=6,
)


def played(seed, steps):
    """Each message of a match under random rules, with its seat and the match as it then stood."""
    rng = Random(seed)
    bench = Bench(rules=random_rules(rng))
    bench.join(watch=True)
    bench.people[0].send("say", phrase="hello")
    bench.start()
    for step in range(1, steps):
        for line in bench.lines:
            yield from ((line.seat, frame, bench.saved.match) for frame in line.frames)
            line.frames.clear()
        if bench.saved.has_ended:
            return
        bench.play(lambda bench, step=step: bench.step > step, rng.random())


@pytest.mark.parametrize("seed", range(12))
def test_a_guest_reads_back_exactly_its_seats_view(seed):
    finished, states = None, 0
    for seat, frame, match in played(seed, 50):
        if isinstance(report := read_report(frame, finished), State):
            finished, states = report.update.finished, states + 1
            assert report.update.view == (match.view(seat) if seat else match.view(Seat.S).public())
            assert finished.hands == tuple(hand for hand in match.hands if hand.is_over)
    assert states


def test_a_guest_survives_damaged_reports():
    rng, refused, tried = Random(1), 0, 0
    for _, frame, match in played(3, 60):
        for _ in range(5):
            tried += 1
            try:
                read_report(json.dumps(damaged(json.loads(frame), rng)), Match(match.rules))
            except RecordError:
                refused += 1
    assert tried / 2 < refused < tried


def test_a_guest_refuses_a_state_that_breaks_the_rules():
    state = next(json.loads(frame) for _, frame, _ in played(1, 2) if '"state"' in frame)
    view = state["view"]
    read_report(json.dumps(state), None)
    for change in (
        {"turn": None},
        {"turn": Seat(state["turn"]).partner},
        {"record": None},
        {"step": -1},
        {"seconds_left": 10**9},
        {"view": view | {"cards": ["JH"] * 4}},
        {"view": view | {"score": {"NS": 1, "EW": 0}}},
        {"view": view | {"seat": state["turn"], "legal": ["play JH"]}},
    ):
        with pytest.raises(RecordError):
            read_report(json.dumps(state | change), None)


@pytest.mark.parametrize("has_started", [False, True])
def test_a_damaged_request_is_refused_with_no_change_or_is_carried_out(has_started):
    rng, outcomes = Random(2), set()
    for _ in range(600):
        bench = Bench(rules=Rules())
        before = (bench.start() if has_started else bench).saved
        try:
            request = read_request(json.dumps(damaged(rng.choice(REQUESTS), rng)))
            if not isinstance(request, Create):
                bench.referee.handle(rng.choice(bench.people), request)
                bench.settle()
            outcomes.add("done")
        except Refusal as refusal:
            assert bench.saved is before and len(str(refusal)) < 300
            outcomes.add(refusal.reason)
    assert {"done", "bad_message", "not_allowed", "illegal_action"} <= outcomes


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from(
        [*REQUESTS, *({"type": type} for type in ("seated", "state", "table", "said", "clock", "ending"))]
    ),
    st.data(),
)
def test_any_value_in_any_field_gives_only_the_readers_own_error(message, data):
    field = data.draw(st.sampled_from([*message, "view", "record", "seats", "token", "kind"]))
    frame = data.draw(st.just(json.dumps(message | {field: data.draw(ANY_JSON)})) | st.text() | st.binary())
    with suppress(Refusal):
        read_request(frame)
    with suppress(RecordError):
        read_report(frame, Match(Rules()))


@pytest.mark.parametrize("frame", ["[" * 16000, '{"type":"act","step":' + "9" * 9000 + "}", "", "null"])
def test_extreme_frames_are_refused(frame):
    with pytest.raises(Refusal):
        read_request(frame)
    with pytest.raises(RecordError):
        read_report(frame, None)

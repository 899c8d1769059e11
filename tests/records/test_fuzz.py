"""Damaged input gives a value or a RecordError, and nothing else."""

import io
import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.random_play import random_hand, random_match, views_on_turn
from twentynine.ai.beginner import Beginner
from twentynine.records import (
    RecordError,
    deal_code,
    deal_from_code,
    match_from_record,
    read_matches,
    record_from_match,
    view_from_json,
    view_to_json,
)
from twentynine.rules import Match

ODD_VALUES = [None, True, 0, -1, 1.5, 10**50, float("inf"), "", "\ud800", [], [[]], {}, {"S": {}}]
NEAR_MISSES = [
    "S",
    "JH",
    "none",
    "ask",
    "W ask",
    "N marriage",
    "E seventh 9",
    "S seventh 7",
    "S trump ?",
    "N play 7C",
]


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from slots(value[key])


def damaged(value, rng):
    value = json.loads(json.dumps(value))
    holder, key = rng.choice(list(slots(value)) if rng.random() < 0.8 else [(value, key) for key in value])
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(ODD_VALUES + NEAR_MISSES)
    return value


def outcome(reader, value):
    try:
        return reader(value)
    except RecordError as error:
        assert str(error).isprintable()
        return None


def test_damaged_records():
    rng, refused = Random(0), 0
    for seed in range(50):
        record = record_from_match(random_match(seed, most_actions=60))
        for _ in range(20):
            match = outcome(match_from_record, damaged(record, rng))
            refused += match is None
            assert match is None or match_from_record(record_from_match(match)) == match
    assert refused > 700


def test_damaged_bytes(record):
    rng = Random(0)
    for _ in range(300):
        data = bytearray(
            json.dumps(record, indent=rng.choice([None, 1])).encode(rng.choice(["utf-8", "utf-16"]))
        )
        start = rng.randrange(len(data))
        data[start : start + rng.choice([0, 1, 50, len(data)])] = rng.randbytes(rng.randrange(3))
        found = list(read_matches(io.BytesIO(data)))
        assert found
        assert all(isinstance(item, Match | RecordError) for item in found)


def test_a_damaged_view_is_refused_or_can_be_played():
    rng, accepted = Random(0), 0
    for seed in range(50):
        for view in views_on_turn(random_hand(seed)):
            if found := outcome(view_from_json, damaged(view_to_json(view), rng)):
                assert Beginner(0).choose(found) in found.legal
                accepted += 1
    assert accepted > 50


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.text(max_size=40) | st.text("0189AZOIlß²৭ﬅ -", min_size=25, max_size=27))
def test_any_text_as_a_deal_code(text):
    deal = outcome(deal_from_code, text)
    assert deal is None or deal_from_code(deal_code(deal)) == deal

import json
import pickle

import pytest

from tests.rules.random_play import random_match
from twentynine.records import (
    Fault,
    RecordError,
    match_from_record,
    record_from_match,
    rules_from_json,
    rules_to_json,
)
from twentynine.rules import PRESETS, Rules, Tally
from twentynine.rules.options import OPTION_VALUES


def refusal(record):
    with pytest.raises(RecordError) as caught:
        match_from_record(record)
    return caught.value


@pytest.mark.parametrize("seed", range(40))
def test_a_record_replays_to_the_same_state(seed):
    match = random_match(seed)
    assert match_from_record(json.loads(json.dumps(record_from_match(match)))) == match


def test_the_format_1_sample_opens_whole(record):
    match = match_from_record(record)
    assert match.rules == Rules(asking="may")
    assert [hand.board.result for hand in match.hands] == ["made", "failed", "unfinished"]
    assert match.score == Tally(NS=1, EW=-1)
    assert record_from_match(match)["hands"] == record["hands"]


@pytest.mark.parametrize("preset", PRESETS)
def test_written_rules_spell_out_every_option_and_name_their_preset(preset):
    written = rules_to_json(PRESETS[preset])
    assert list(written) == ["preset", *list(OPTION_VALUES)[:20]]
    assert written["preset"] == preset
    assert rules_from_json(written | {"preset": "classic"}) == PRESETS[preset]


@pytest.mark.parametrize("name", list(OPTION_VALUES)[20:])
def test_a_later_option_is_written_only_where_it_is_in_use(name):
    rules = Rules(**{name: True})
    assert rules_to_json(rules).keys() - rules_to_json(Rules()).keys() == {name}
    assert rules_from_json(rules_to_json(rules)) == rules


def test_rules_default_to_classic_and_ignore_case():
    assert rules_from_json(None) == rules_from_json({}) == PRESETS["classic"]
    assert rules_to_json(rules_from_json({"min_bid": 17.0, "asking": "ｍａｙ"})) == rules_to_json(
        Rules(min_bid=17, asking="may")
    )
    assert rules_from_json({"preset": "NEPAL"}) == PRESETS["nepal"]
    assert rules_from_json({"asking": " May", "redeals": ["Four_Jacks"]}) == Rules(
        asking="may", redeals={"four_jacks"}
    )


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"askng": "may"}, "did you mean asking"),
        ({"preset": "dhaka"}, 'preset cannot be "dhaka"'),
        ({"min_bid": 13}, "min_bid cannot be 13"),
        ({"min_bid": "16"}, 'min_bid cannot be "16"'),
        ({"reverse": 1}, "reverse cannot be 1"),
        ({"reverse": None}, "reverse cannot be null"),
        ({"redeals": "no_points"}, "must be a list"),
        ({"redeals": [[]]}, "redeals cannot be a list"),
        ({"auction": "open"}, "cannot be combined"),
        ("classic", "must be a JSON object"),
    ],
)
def test_bad_rules(record, rules, words):
    error = refusal(record | {"rules": rules})
    assert error.kind is Fault.BAD_RULES
    assert words in str(error)


def test_an_illegal_action_names_the_hand_the_action_and_the_reason(record):
    record["hands"][1]["actions"][0] = "W bid 15"
    error = pickle.loads(pickle.dumps(refusal(record)))
    assert (error.kind, error.hand, error.action) == (Fault.ILLEGAL, 2, 1)
    assert str(error) == 'hand 2, action 1 ("W bid 15"): W cannot bid 15: a bid here must be from 16 to 29'


def test_a_card_dealt_twice(record):
    deal = record["hands"][0]["deal"]
    deal["S"][0] = deal["W"][0]
    error = refusal(record)
    assert error.kind is Fault.BAD_DEAL
    assert str(error) == f"hand 1: in the deal, {deal['W'][0]} is dealt more than once"


def test_only_the_last_hand_may_be_unfinished(record):
    record["hands"][0]["actions"].pop()
    assert str(refusal(record)) == "hand 2: the hand before it is unfinished"


def test_no_hand_may_follow_the_end_of_the_match(record):
    record["hands"] = [record["hands"][0]] * 7
    assert str(refusal(record)) == "hand 7: the match is over"


def test_a_newer_format_is_refused_before_anything_else_is_read():
    error = refusal({"format": 2, "rules": 7})
    assert error.kind is Fault.NEWER_FORMAT
    assert "newer" in str(error)


@pytest.mark.parametrize("number", [0, "1", True, float("nan"), float("inf"), [1]])
def test_a_format_that_is_no_version(record, number):
    assert refusal(record | {"format": number}).kind is Fault.MALFORMED


def test_the_limit_of_hands(record):
    passed_out = record["hands"][0] | {"actions": [f"{seat} pass" for seat in "SWNE"]}
    assert len(match_from_record({"hands": [passed_out] * 2000}).hands) == 2000
    assert refusal({"hands": [passed_out] * 2001}).kind is Fault.TOO_LARGE


def test_unknown_fields_are_ignored(record):
    clean = match_from_record(record)
    record["note"] = record["hands"][0]["note"] = record["hands"][0]["deal"]["note"] = {"any": ["thing"]}
    assert match_from_record(record) == clean

"""Records with the answers of a separately written referee."""

import json
from pathlib import Path

import pytest

from twentynine.cli.replay_output import match_as_json
from twentynine.records import Fault, RecordError, match_from_record

MORE_CASES = Path(__file__).parents[3] / "shared" / "cases"
needs_more_cases = pytest.mark.skipif(
    not MORE_CASES.is_dir(), reason="no ../shared/cases beside the checkout"
)


def records(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def assert_agrees(found, expected, place):
    """Only the fields that are expected count, and the order within `legal` is free."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_agrees(found[key], value, f"{place}.{key}")
    elif place.endswith(".legal"):
        assert sorted(found) == sorted(expected), place
    elif isinstance(expected, list):
        assert len(found) == len(expected), place
        for index, pair in enumerate(zip(found, expected, strict=True)):
            assert_agrees(*pair, f"{place}[{index}]")
    else:
        assert found == expected, place


@pytest.mark.parametrize(
    "record", records(Path(__file__).with_name("named.jsonl")), ids=lambda record: record["name"]
)
def test_named_rule(record):
    assert_agrees(match_as_json(match_from_record(record)), record["expect"], "record")


@needs_more_cases
@pytest.mark.parametrize("name", ["named", "generated", "contest", "../later-options"])
def test_more_cases(name):
    for line, record in enumerate(records(MORE_CASES / f"{name}.jsonl"), 1):
        assert_agrees(match_as_json(match_from_record(record)), record["expect"], f"line {line}")


@needs_more_cases
def test_an_illegal_last_action_is_refused_there():
    for record in records(MORE_CASES / "refused.jsonl"):
        with pytest.raises(RecordError) as caught:
            match_from_record(record)
        last = (Fault.ILLEGAL, len(record["hands"]), len(record["hands"][-1]["actions"]))
        assert (caught.value.kind, caught.value.hand, caught.value.action) == last

import json

from tests.rules.random_play import random_match
from twentynine.cli.replay_output import WIDTH, match_as_text


def test_a_record_for_a_person(run, sample):
    status, output, _ = run("replay", sample)
    assert status == 0
    assert "classic, asking may" in output
    assert "Hand 3, dealt by N" in output
    assert "The match is unfinished." in output


def test_an_indented_record_on_standard_input(run, sample):
    status, output, _ = run("replay", "-", "--json", stdin=sample.read_text(encoding="utf-8"))
    assert (status, output) == run("replay", sample, "--json")[:2]
    assert len(json.loads(output)["hands"]) == 3


def test_a_bad_record_gets_its_line_and_the_others_still_run(run):
    status, output, _ = run("replay", "-", "--json", stdin='{"hands": [7]}\n{"hands": []}\n')
    assert status == 1
    assert [json.loads(line) for line in output.splitlines()] == [
        {"error": "hand 1: a hand must be a JSON object, not 7"},
        {"hands": [], "score": {"NS": 0, "EW": 0}, "winner": None},
    ]


def test_a_missing_file(run):
    status, output, errors = run("replay", "no such file.json")
    assert (status, output) == (1, "")
    assert "cannot read no such file.json" in errors


def test_any_match_prints_each_result_in_plain_ascii():
    for match in map(random_match, range(40)):
        text = match_as_text(match, 1)
        results = [line.split()[1].rstrip(":") for line in text.splitlines() if line.startswith("  Result")]
        assert results == [hand.board.result for hand in match.hands]
        assert text.isascii()
        assert max(map(len, text.splitlines())) <= WIDTH

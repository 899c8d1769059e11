"""The pages that other programs rely on say what the code does."""

import json
import re
from importlib import import_module
from pathlib import Path

from twentynine.records import match_from_record, view_from_json
from twentynine.rules import PRESETS
from twentynine.rules.options import OPTION_VALUES


def page(name):
    return (Path(__file__).parents[1] / "docs" / name).read_text(encoding="utf-8")


def examples(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def test_the_example_that_seats_your_own_bot(capsys):
    exec(examples("reference/api.md", "python")[0], {})
    assert re.fullmatch(r"edge -0\.\d\d \+/- 0\.\d\d over 100 deals\n", capsys.readouterr().out)


def test_the_example_that_plays_a_match(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    exec(examples("reference/api.md", "python")[1], {})
    assert capsys.readouterr().out in ("NS won\n", "EW won\n")


def test_every_documented_name_exists_and_no_other_is_exported():
    sections = re.findall(
        r"^## `([\w.]+)`\n(.*?)(?=^## |\Z)", page("reference/api.md"), re.DOTALL | re.MULTILINE
    )
    assert len(sections) == 5
    for module, text in sections:
        names = re.findall(r"\w+", " ".join(re.findall(r"^\| (`.*?) \|", text, re.MULTILINE)))
        assert names
        assert [name for name in names if not hasattr(import_module(module), name)] == []
        assert set(getattr(import_module(module), "__all__", names)) == set(names)


def test_the_example_record_and_view_can_be_read():
    shown = [json.loads(text) for text in examples("reference/formats.md", "json")]
    assert match_from_record(shown[0]).hand.board.bid == 17
    assert view_from_json(next(value for value in shown if "seat" in value)).seat == "W"


def test_the_table_of_options_matches_the_presets():
    rows = [
        line.strip("| ").split(" | ")
        for line in page("playing/rules.md").splitlines()
        if line.count("|") == 7
    ]
    table = {row[0].strip("`"): row[2:] for row in rows}
    never_on = page("playing/rules.md").split("false in every preset:")[1].splitlines()[0]
    table |= dict.fromkeys(re.findall(r"\w+", never_on), ["false"] * len(PRESETS))
    for option in OPTION_VALUES.keys() - {"redeals"}:
        assert table[option] == [str(getattr(rules, option)).lower() for rules in PRESETS.values()]

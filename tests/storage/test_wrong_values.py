"""A wrong value is reported, a wrong shape is damage, and a bug of ours is neither."""

import json
from contextlib import suppress
from copy import deepcopy

import pytest

from tests.storage.playing import kinds, positions, stored_match
from tests.storage.test_releases import everything, stored  # noqa: F401
from twentynine.records import RecordError
from twentynine.remote.host.table_format import read_table
from twentynine.storage import Blunder, HandReview, Problem, tickets
from twentynine.storage.matches import reviews, summary
from twentynine.storage.progress import friends_results, puzzles, scorecards
from twentynine.storage.settings import settings_file

JUNK = (None, True, -1, 1e999, 10**400, "", "x", [], [[]], {}, {"x": []})


def edit(path, **changes):
    path.write_text(text := json.dumps(json.loads(path.read_bytes()) | changes))
    return text


@pytest.mark.parametrize("place", [-1, 9], ids=["finished", "in progress"])
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("opponent_level", "exprt"),
        ("partner_level", 3),
        ("origin", "old"),
        ("helped", "perhaps"),
        ("started", "yesterday"),
        ("updated", "0001-01-01"),
        ("names", ["Rina"]),
        ("chosen_deals", "0"),
        ("seat", "X"),
    ],
)
def test_a_wrong_value_in_a_match_is_told_once_and_the_file_is_kept(home, launch, place, name, value):
    text = edit(stored_match(home, positions()[place]), **{name: value})
    store = launch()
    store.resume()
    (entry,), (notice,) = store.history(), store.take_notices()
    assert (notice.kind, notice.detail, notice.path.read_text()) == (Problem.BAD_SETTING, name, text)
    again = launch()
    assert (again.load(entry.info.id).match, len(again.history()), kinds(again)) == (
        positions()[place],
        1,
        [],
    )


def test_values_as_people_type_them_are_not_wrong(home, launch):
    edit(
        stored_match(home, positions()[9]),
        opponent_level=" Expert",
        helped="TRUE",
        started="2026-12-01t10:00z",
    )
    store = launch()
    info = store.to_continue().info
    assert (info.players.opponent_level, info.helped, info.started.hour, kinds(store)) == (
        "expert",
        True,
        10,
        [],
    )


@pytest.mark.parametrize("wrong", [{"action": "play 2H"}, {"best": 7}, {"step": -1}, {"solved": "maybe"}])
def test_a_wrong_blunder_is_told_and_spares_the_others(home, launch, wrong):
    good = Blunder(9, "play 7H", "play JH", 1)
    launch().save_review("match", 0, HandReview(0, 2, (good, good)))
    path = home / "reviews" / "match.json"
    (row,) = json.loads(path.read_bytes())["reviews"]
    row["blunders"][0] |= wrong
    text, store = edit(path, reviews=[row]), launch()
    assert store.reviews("match") == {0: HandReview(0, 2, (good,))}
    (notice,) = store.take_notices()
    assert (notice.kind, notice.path.read_text()) == (Problem.BAD_SETTING, text)


@pytest.mark.parametrize("bug", [TypeError, AttributeError, KeyError, IndexError, ValueError])
@pytest.mark.parametrize(
    ("module", "name"),
    [
        (summary, "match_from_record"),
        (settings_file, "setting_from_json"),
        (reviews, "_cost"),
        (puzzles, "one_of"),
    ],
)
def test_a_bug_of_ours_sets_nothing_aside(home, stored, monkeypatch, bug, module, name):  # noqa: F811
    def broken(*_arguments):
        raise bug

    monkeypatch.setattr(module, name, broken)
    with pytest.raises(bug):
        everything(home)
    assert sorted(home.rglob("*.json")) == stored


def spoiled(value):
    """Each way to put junk in the place of one value. Of a list, only the first item is tried."""
    yield from JUNK
    keys = value if isinstance(value, dict) else range(len(value[:1])) if isinstance(value, list) else ()
    for key in keys:
        for junk in spoiled(value[key]):
            copy = value.copy()
            copy[key] = junk
            yield copy
        if isinstance(value, dict):
            yield {name: item for name, item in value.items() if name != key}


PARSERS = {
    "settings.json": lambda _name, document: settings_file._parse(document),
    "playing/*": lambda name, document: summary.entry_from_row(summary.index_row(document, name, 1e9)),
    "reviews/*": lambda _name, document: reviews._from_json(document),
    "challenges/V*": scorecards._checked,
    "results/*": friends_results._from_json,
    "puzzles.json": puzzles._results_from_json,
    "puzzle-days.json": puzzles._days_from_json,
    "friends/seats/*": tickets._from_json,
    "tables/*": lambda _name, document: read_table(document),
}


@pytest.mark.parametrize("pattern", PARSERS)
def test_no_shape_of_a_file_passes_for_a_bug(home, stored, pattern):  # noqa: F811
    (path,) = home.glob(pattern)
    document, refused = json.loads(path.read_bytes()), 0
    if "hands" in document:  # Replaying whole hands would only be slow.
        document["hands"] = [document["hands"][0] | {"actions": document["hands"][0]["actions"][:1]}]
    PARSERS[pattern](path.stem, deepcopy(document))
    for variant in filter(lambda each: isinstance(each, dict), spoiled(document)):
        refused += 1
        with suppress(RecordError):
            PARSERS[pattern](path.stem, variant)
            refused -= 1
    assert refused or pattern == "settings.json"

"""Going back to an older release, and forward again, loses nothing and needs no moving of files."""

import json
import shutil
from dataclasses import replace
from datetime import date

import pytest

from tests.storage.challenging import tries
from tests.storage.playing import kinds, positions
from tests.storage.test_samples import SAMPLES
from twentynine.records.challenges import Challenge
from twentynine.remote.host.saved import Shelf
from twentynine.storage import HandReview, Problem, Scorecard, Store

DAY, FRESH = Challenge.of_day(date(2026, 12, 29)), Challenge(987654321012)
STAMP = "20261231-120000-0a1b2c"


@pytest.fixture
def stored(home):
    """Every kind of file that this release reads."""
    shutil.copytree(SAMPLES / "home-e232d10", home, ignore=shutil.ignore_patterns("set-aside", "cache"))
    with Store(home) as store:
        store.puzzles.add("missed", False)
        store.scorecards.add(
            Scorecard(DAY, friends={"Rina": replace(store.scorecards.of(DAY).result, scores=(1,) * 6)})
        )
    return sorted(home.rglob("*.json"))


def everything(home):
    with Store(home) as store:
        tables = [each.code for name in ("tables", "friends/hosted") for each in Shelf(home, name).listings()]
        cards = [store.scorecards.of(challenge) for challenge in (DAY, FRESH)]
        matches = store.history(), store.to_continue(), store.practice_pile(), store.tickets.all(), tables
        return store.settings, matches, cards, store.puzzles.all(), store.puzzles.days(), kinds(store)


def play_a_little(store, reviewed):
    store.update_settings(back="indigo")
    store.puzzles.add("later", True)
    store.save_review(reviewed, 1, HandReview(2, 2))
    store.scorecards.add(Scorecard(FRESH, {1: tries(FRESH, 1)[3]}))
    store.start(positions(2)[0])


def assert_both_are_kept(home, before, reviewed):
    settings, (history, *_), (day, fresh), puzzles, days, notices = everything(home)
    assert (settings, day, days["missed"], notices) == (
        replace(before[0], back="indigo"),
        before[2][0],
        before[4]["missed"],
        [],
    )
    assert (puzzles, set(fresh.own)) == (before[3] | {"later": True}, {0, 1})
    assert (len(history), set(Store(home).reviews(reviewed))) == (len(before[1][0]) + 1, {0, 1})
    assert sorted(home.glob("set-aside/**/*.json")) == sorted(home.glob("format-1/**/*.json")) == []


def test_a_newer_releases_files_stay_where_they_are_and_later_play_joins_them(home, stored):
    before, reviewed = everything(home), next(home.glob("reviews/*")).stem
    ours = {path: path.read_bytes() for path in stored}
    newer = {path: json.dumps(json.loads(data) | {"format": 2}).encode() for path, data in ours.items()}
    for path in stored:
        path.write_bytes(newer[path])
    with Store(home) as store:
        play_a_little(store, reviewed)
        assert kinds(store) == [Problem.NEWER] and store.unsaved is None
    settings, (history, *_), _cards, puzzles, *_ = everything(home)
    assert (settings.back, len(history), puzzles) == ("indigo", 1, {"later": True})
    assert {path: path.read_bytes() for path in stored} == newer
    for path in stored:  # Now this release plays the newer one, which can read them.
        path.write_bytes(ours[path])
    assert_both_are_kept(home, before, reviewed)


@pytest.mark.parametrize("place", ["set-aside", "."], ids=["left there", "moved back by hand"])
def test_files_that_were_set_aside_come_back(home, stored, place):
    before = everything(home)
    for path in stored:
        target = home / place / path.relative_to(home).with_suffix(f".{STAMP}.json")
        target.parent.mkdir(parents=True, exist_ok=True)
        path.rename(target)
    assert everything(home) == before
    assert sorted(home.rglob("*.json")) == stored


def test_files_that_were_set_aside_join_those_written_since(home, stored, tmp_path):
    before, reviewed = everything(home), next(home.glob("reviews/*")).stem
    for path in stored:
        target = tmp_path / "set-aside" / path.relative_to(home).with_suffix(f".{STAMP}.json")
        target.parent.mkdir(parents=True, exist_ok=True)
        path.rename(target)
    with Store(home) as store:
        play_a_little(store, reviewed)
    (tmp_path / "set-aside").rename(home / "set-aside")
    assert_both_are_kept(home, before, reviewed)


def test_a_rule_and_a_language_that_the_first_release_refused_come_back(home, launch):
    shutil.copytree(SAMPLES / "home-e232d10-then-cb25cc3", home)
    store = launch()
    assert (store.settings.rules.match_points, store.settings.language, store.settings.felt) == (
        3,
        "ne",
        "red",
    )
    assert [entry.match_points for entry in store.history() if entry.winner] == [3, 6]
    store.update_settings(language=None)
    assert (launch().settings.language, kinds(store)) == (None, [])


@pytest.mark.parametrize("change", [{"rules": {"jokers": 2}}, {"opponent_level": "master"}])
def test_a_newer_releases_rule_or_level_is_not_taken_for_damage(home, launch, stored, change):
    (path,) = home.glob("playing/*")
    path.write_text(text := json.dumps(json.loads(path.read_bytes()) | change | {"written_by": "10.0.0"}))
    store = launch()
    store.start(positions()[0])
    assert (kinds(store), path.read_text()) == ([Problem.NEWER], text)


def test_a_damaged_file_stays_set_aside(home, launch, stored):
    path = home / "challenges" / f"{DAY.code}.json"
    path.write_bytes(path.read_bytes().replace(b" play J", b" play 7", 1))
    assert everything(home)[-1] == [Problem.DAMAGED]
    assert everything(home)[-1] == [] and not path.exists()

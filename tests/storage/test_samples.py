"""What a player stored opens, whole, in every later release. Add samples; never change one."""

import json
import os
import shutil
from pathlib import Path

import pytest

from twentynine.remote.host.saved import Shelf
from twentynine.rules import PRESETS, Seat, Team
from twentynine.storage import Blunder, HandReview, Origin, Players

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def store(launch, home):
    shutil.copytree(SAMPLES / "home-1", home)
    store = launch()
    yield store
    assert store.take_notices() == []


def test_settings_of_format_1(store):
    settings = store.settings
    assert (settings.language, settings.felt, settings.speed, settings.mute) == ("bn", "teal", 1.5, True)
    assert (settings.names, settings.rules) == ({Seat.S: "আমি", Seat.N: "Partner"}, PRESETS["nepal"])
    assert (settings.rule_sets["বাড়ির নিয়ম"].min_bid, settings.window_size) == (17, (1280, 720))
    assert settings.lessons_done == {"auction"}


def test_a_match_in_progress_of_format_1(store):
    stored = store.resume()
    assert (len(stored.match.hand.moves), stored.info.origin, stored.info.helped) == (12, Origin.CODE, True)
    assert stored.info.players == Players("expert", "strong", {Seat.S: "আমি", Seat.N: "Partner"})


def test_a_finished_match_and_its_review_of_format_1(store):
    entry = store.history()[1]
    assert (entry.winner, entry.score, entry.hands) == (Team.NS, (-5, -6), 11)
    assert store.load(entry.info.id).match.score == entry.score
    assert store.reviews(entry.info.id) == {
        0: HandReview(0.75, 0.1, (Blunder(12, "play KD", "play TD", 0.75, solved=True),))
    }


@pytest.mark.parametrize("indexes_are_current", [True, False])
def test_a_whole_folder_of_format_1(launch, home, indexes_are_current):
    """The figures are those that the release which wrote the folder showed for it."""
    shutil.copytree(SAMPLES / "home-1-whole", home)
    # An index trusts a file's time of change, which git does not keep.
    for index in home.glob("cache/*.index") if indexes_are_current else ():
        for name, (changed, *_rest) in json.loads(index.read_bytes().splitlines()[1]).items():
            os.utime(home / index.stem / f"{name}.json", ns=(changed, changed))
    before = {path: path.read_bytes() for path in home.rglob("*.json")}
    store = launch()
    assert (store.settings.back, store.settings.lessons_done) == ("indigo", {"cards", "auction"})
    assert [(entry.info.origin, entry.score, entry.winner) for entry in store.history()] == [
        (Origin.NEW, (1, -1), None),
        (Origin.FILE, (1, 1), None),
        (Origin.CODE, (0, 1), None),
        (Origin.NEW, (2, 5), None),
        (Origin.NEW, (2, 6), Team.EW),
        (Origin.NEW, (6, 3), Team.NS),
    ]
    assert all(store.load(entry.info.id).match.score == entry.score for entry in store.history())
    assert store.to_continue().match.score == (1, -1)
    figures = store.statistics()
    assert (figures.wins["casual"], figures.wins["strong"]) == ((1, 0, 0, 0), (1, 1, 1, 1))
    assert (figures.calls, figures.deals) == ({16: (1, 1), 17: (2, 2), 18: (1, 1)}, 32)
    assert [cost.play for cost in figures.costs] == [0, 0, 0, 0, 0, 0.087, 0, 0.328]
    pile = [
        (position.hand, position.blunder.best, position.blunder.solved) for position in store.practice_pile()
    ]
    assert pile == [(1, "bid 17", True), (7, "play 8S", False), (7, "play TH", False)]
    store.close()
    assert store.take_notices() == []
    assert {path: path.read_bytes() for path in home.rglob("*.json")} == before


NEW, FILE, CODE, FRIENDS = Origin.NEW, Origin.FILE, Origin.CODE, Origin.FRIENDS
FIRST_MATCHES = [(FILE, (0, 0)), (CODE, (0, -1)), (NEW, (6, 1))]
RELEASES = {
    "cb25cc3": ("bn", [(NEW, (-1, 0)), *FIRST_MATCHES], {16: (1, 1), 17: (1, 1)}, 12),
    "e232d10": (
        "ne",
        [(NEW, (-1, 0)), (FRIENDS, (0, 1)), (NEW, (-3, 2)), *FIRST_MATCHES],
        {16: (1, 1), 17: (2, 1), 18: (1, 0)},
        17,
    ),
}


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_folder_opens_whole_and_unchanged(launch, home, release):
    """That release's own code wrote every kind of file that it had, and gave these figures."""
    shutil.copytree(SAMPLES / f"home-{release}", home)
    before = {path: path.read_bytes() for path in home.rglob("*.json")}
    store = launch()
    settings, history, figures = store.settings, store.history(), store.statistics()
    matches = [(entry.info.origin, entry.score) for entry in history]
    assert (settings.language, matches, figures.calls, figures.deals) == RELEASES[release]
    assert (settings.felt, settings.names, settings.rule_sets["বাড়ি"].min_bid) == ("teal", {Seat.S: "আশা"}, 17)
    assert all(store.load(entry.info.id).match.score == entry.score for entry in history)
    assert (store.to_continue().match.score, figures.wins["strong"]) == ((-1, 0), (1, 1, 0, 0))
    assert [each.blunder for each in store.practice_pile()] == [Blunder(8, "play QH", "play KH", 0.75, True)]
    store.close()
    assert store.take_notices() == []
    assert {path: path.read_bytes() for path in home.rglob("*.json")} == before


def test_the_days_puzzles_and_tables_of_e232d10(launch, home):
    shutil.copytree(SAMPLES / "home-e232d10", home)
    store = launch()
    day, fresh = map(store.scorecards.of, store.scorecards.known())
    assert (day.result.code, day.friends[""].scores) == (
        "29QX-0000EK-9CQ7G9-PMCJXV-2RQ5P4",
        (1, -1, 0, 2, 1, 1),
    )
    assert (fresh.challenge.code, len(fresh.own[0].actions)) == ("V80QF-0YR2W", 7)
    assert store.puzzles.all() == {"d8ab093b": True, "ec51ccba": False}
    assert [(ticket.code, ticket.friends) for ticket in store.tickets.all()] == [("K7M2Q0", ("Bimal",))]
    for place, code in (("tables", "R4T8WX"), ("friends/hosted", "K7M2Q0")):
        table = Shelf(home, place).file(code).load()
        assert (table.people[Seat.N].name, table.terms.clock, len(table.match.hands)) == ("Bimal", 60, 2)
    assert store.take_notices() == []

"""What a player stored opens, whole, in every later release. Add samples; never change one."""

import shutil
from pathlib import Path

import pytest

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

"""The levels under the rarer rules."""

from dataclasses import replace

import numpy as np
import pytest

from scripts.training.gauge import dealt
from tests.ai.search.test_search import hand_with
from twentynine.ai.batch import codes, flow, scoring
from twentynine.ai.instinct import Instinct
from twentynine.ai.levels import make_player
from twentynine.ai.network.policy import WEIGHTS, Network, trained_network
from twentynine.rules import PRESETS, Rules, Say, Seat

MARKERS = Rules(reverse=True, no_trump=True)


def test_the_layers_of_a_reverse_beat_the_common_ones():
    games, common = dealt(MARKERS, 300), Network.load(WEIGHTS / "policy.npz")
    games = games.take(np.tile(games.columns, 2))
    our_team = np.repeat([0, 1], 300)

    def decide(running, columns):
        if not flow.in_play(running):
            return np.where(
                running.phase == codes.TRUMP, codes.CHOOSE + codes.REVERSED, common.favourites(running)
            )
        is_ours = running.turn & 1 == our_team[columns]
        return np.where(is_ours, trained_network().favourites(running), common.favourites(running))

    flow.play_out(games, decide)
    change = scoring.score_change(games)
    assert ((change[0] - change[1]) * (1 - 2 * our_team)).mean() > 0.3


def test_without_those_markers_only_the_common_layers_are_used():
    common = Network.load(WEIGHTS / "policy.npz")

    def decide(running, _):
        actions = trained_network().favourites(running)
        assert (actions == common.favourites(running)).all()
        return actions

    flow.play_out(dealt(Rules(single_hand="off"), 50), decide)


@pytest.mark.parametrize(("cards", "answer"), [("JS JH JD 9C", Say.DOUBLE), ("JS 9S KD 8C", Say.PASS)])
def test_a_third_double_needs_more_than_a_first(cards, answer):
    rules = replace(PRESETS["bangladesh"], third_double=True)
    calls = ["bid 19", "pass", "pass", "pass", "trump S", "pass", "double", "redouble", "pass"]
    view = hand_with(cards, calls, rules).view(Seat.S)
    assert Instinct(view, trained_network()).choice() is answer


@pytest.mark.parametrize("level", ["casual", "strong", "expert"])
@pytest.mark.parametrize(
    ("cards", "rules", "choice"),
    [
        ("7S 7H 8H 7D", MARKERS, "trump reverse"),
        ("JS 9S AS 7H", MARKERS, "trump S"),
        ("JS JH JD 8C", replace(PRESETS["bangladesh"], opener="dealer"), "trump none"),
    ],
)
def test_a_level_chooses_the_marker_that_suits_its_cards(level, cards, rules, choice):
    calls = ["bid 16", "pass", "pass", "pass"]
    view = hand_with(cards, calls, rules).view(Seat.S)
    assert str(make_player(level, 0).choose(view)) == choice

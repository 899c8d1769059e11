import json

import pytest

from tests.rules.random_play import random_hand, views_on_turn
from twentynine.records import RecordError, view_from_json, view_to_json

AUCTION = ["S bid 16", "W pass", "N pass", "E pass"]
TRUMP = [*AUCTION, "S trump ?"]
EIGHT = ["JS", "9S", "7H", "8D", "AS", "KC", "QC", "7D"]
WEST = {
    "rules": {"single_hand": "off"},
    "seat": "W",
    "dealer": "S",
    "cards": EIGHT[:4],
    "actions": ["S bid 16"],
}
TWO_HEARTS = [*TRUMP, "S play JH", "W play 7H", "N ask", "N play 8S", "E play 8H"]


@pytest.mark.parametrize("seed", range(60))
def test_every_view_survives_the_protocol(seed):
    for view in views_on_turn(random_hand(seed)):
        assert view_from_json(json.loads(json.dumps(view_to_json(view)))) == view


def test_optional_fields_may_be_left_out():
    view = view_from_json({"seat": "s", "dealer": "s", "cards": EIGHT[:4]})
    assert view_to_json(view)["legal"][:2] == ["pass", "bid 16"]
    assert view.score == (0, 0)


@pytest.mark.parametrize(("choice", "marker"), [("trump H", "H"), ("seventh 6", "KC"), ("seventh 7", "QC")])
def test_the_callers_marker_follows_from_its_choice(choice, marker):
    view = view_from_json(WEST | {"seat": "S", "cards": EIGHT, "actions": [*AUCTION, f"S {choice}"]})
    assert str(view.marker) == marker


def test_a_view_may_offer_less_than_the_rules_allow():
    assert view_to_json(view_from_json(WEST | {"legal": ["bid 18", "pass"]}))["legal"] == ["pass", "bid 18"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 2}, "newer"),
        ({"seat": "N"}, "it is W's turn"),
        ({"cards": EIGHT}, "dealt 4 cards by now"),
        ({"cards": EIGHT[:3]}, "4 or 8"),
        ({"cards": ["JS"] * 4}, "JS is dealt more than once"),
        ({"legal": ["bid 16"]}, "offers bid 16, but"),
        ({"legal": []}, "no action"),
        ({"marker": "H"}, "cannot know the marker"),
        ({"score": {"NS": 9}}, "from -5 to 5"),
        ({"actions": ["S bid 3"]}, "action 1"),
        ({"actions": [*AUCTION, "S trump H"]}, "must read"),
        ({"cards": EIGHT, "actions": [*TRUMP, "S play JS"]}, "JS is dealt more than once"),
        ({"cards": EIGHT, "actions": [*TRUMP, "S ask"], "marker": "H"}, "when leading"),
        ({"cards": EIGHT, "actions": [*TWO_HEARTS, "S play 9H"]}, 'no "marker"'),
        ({"cards": EIGHT, "actions": [*TWO_HEARTS, "S play 9H"], "marker": "none"}, "cannot have made none"),
        (
            {"cards": EIGHT, "actions": [*TWO_HEARTS, "S play 9H", "W play 7D", "N play AH"], "marker": "C"},
            "N ask.*only a player who cannot follow",
        ),
    ],
)
def test_a_view_that_cannot_be_true(change, words):
    with pytest.raises(RecordError, match=words):
        view_from_json(WEST | change)

"""Holds the Hindi to the grammar in docs/developing/glossary.md."""

import json
import re
from pathlib import Path

import pytest

from tests.ui.catalogue import catalogue
from twentynine.presenter.words import terms
from twentynine.rules import Card, Rank, Suit

LESSONS = Path(__file__).parents[2] / "assets" / "lessons"
# Python's \b falls inside a Hindi word, at every vowel sign.
START, END = "(?<![\u0900-\u0963])", "(?![\u0900-\u0963])"
CARD = r"\{(card|rank|own)\}"


def game_text():
    """Each message and each line of a lesson, apart from the two that name a card."""
    entries = catalogue("hi").items()
    lines = [
        form for (_context, english), forms in entries if english != "{rank} of {suit}" for form in forms
    ]

    def collect(entry):
        if "hi" in entry:
            lines.append(entry["hi"])
        return entry

    for path in LESSONS.glob("*.json"):
        json.loads(path.read_bytes(), object_hook=collect)
    assert len(lines) > 1000
    return lines


def test_only_the_queen_is_feminine(start):
    start("hi")
    assert terms.card(Card(Rank.QUEEN, Suit.HEARTS)) == "पान की बेगम"
    assert terms.card(Card(Rank.JACK, Suit.CLUBS)) == "चिड़ी का गुलाम"


@pytest.mark.parametrize(
    ("pattern", "example"),
    [
        (f"{START}(तुम\\S*|तू|तेर[ाीे]|करो|चलो|देखो|खेलो|डालो|बोलो){END}", "अब तुम्हारी बारी"),
        (f"{START}आप [^।,:?]*(ते|ती|रहे|रही|चुके|चुकी) हैं", "आप तुरुप चुन सकते हैं"),
        (f"{START}आप [^।,:?]*ें(गे|गी){END}", "आप क्या बोलेंगे?"),
        (f"{CARD} (का|की|के|को|से|ने|पर|में){END}", "{own} से काटिए"),
        (f"(का|की|अपना|अपनी) {CARD}", "आपका {card}"),
        (f"{CARD} (\\S+ )?(था|थी|रहा|रही|गया|गई){END}", "{card} जीत रहा है"),
    ],
    ids=["familiar", "present", "future", "postposition", "possessive", "verb"],
)
def test_no_line_has_a_form_that_is_wrong_for_some_player_or_card(pattern, example):
    assert re.search(pattern, example)
    assert [line for line in game_text() if re.search(pattern, line)] == []

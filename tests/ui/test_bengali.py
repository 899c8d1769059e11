"""Holds all the Bengali to docs/developing/glossary.md."""

import json
import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path

import pytest

from tests.ui.catalogue import catalogue

ASSETS = Path(__file__).parents[2] / "assets"
# Python's \b falls inside a Bengali word, at every vowel sign.
START, END = "(?<![\u0980-\u09ff])", "(?![\u0980-\u09ff])"
FAMILIAR = (
    "(তুমি|তোমা|তোমরা|তুই|তোদের|তোকে|তোরা)"
    f"|(তোর|করো|কোরো|দেখো|দেখাও|দাও|যাও|বলো|খেলো|এসো|বোসো|চলো|রাখো|বাঁটো|আনো|পরো){END}"
    f"|\\S+(েছ|েছিস|চ্ছ|ছিলে){END}"
)
COLOUR = "র[ংঙ]|কালার"
REJECTED = {
    "কলদাতা": "কলার",
    "কল": "ডাক|ডেকে|বিড|নিলাম",
    "গেম পয়েন্ট": "বাজি",
    "ট্রাম": "তুরুপ|ট্রাম্প",
    "ট্রাম রাখা": "ট্রাম কর",
    "পিট": "পিঠ|ট্রিক",
    "স্পেড, হার্টস, ডায়মন্ড, ক্লাবস": f"ইস্কাপন|হরতন|রুইতন|চিড়|হার্ট{END}|ক্লাব(ের)?{END}",
    "গোলাম, সাহেব, বিবি": "জ্যাক|রাজা|রানি",
    "খেলুড়ে": "চরিত্র",
    "সিট": "আসন",
    "একটা, এটা": f"(এক|দু|এ|সে|প্রতি|\\S*\\}})টি(ই|ও|র|তে)?{END}",
}


def found(pattern, words):
    """Whether a word begins with the pattern. য় and ড় each have two encodings."""
    pattern, words = (unicodedata.normalize("NFC", text) for text in (pattern, words))
    return re.search(f"{START}(?:{pattern})", words)


@cache
def game_text():
    """Each message and each line of a lesson, as its English and its Bengali."""
    pairs = [(english, form) for (_context, english), forms in catalogue("bn").items() for form in forms]

    def collect(entry):
        if "bn" in entry:
            pairs.append((entry["en"], entry["bn"]))
        return entry

    for path in (ASSETS / "lessons").glob("*.json"):
        json.loads(path.read_bytes(), object_hook=collect)
    assert len(pairs) > 1000
    return pairs


@cache
def talk():
    """The characters' words are written afresh, so each comes with its key, such as `trump_shown`."""
    tables = tomllib.loads((ASSETS / "characters" / "bn.toml").read_text(encoding="utf-8"))
    entries = [entry for table in tables.values() for entry in table.items()]
    return [(key, line) for key, lines in entries for line in ([lines] if isinstance(lines, str) else lines)]


def test_the_player_is_always_addressed_as_apni():
    assert [words for _english, words in game_text() + talk() if found(FAMILIAR, words)] == []
    assert all(found(FAMILIAR, words) for words in ("পথটা তুমিই", "ট্রাম দেখাও", "বেশ খেলেছ।"))


def test_rong_means_only_trump():
    for english, words in game_text() + talk():
        if found(COLOUR, words):
            assert "trump" in english.lower(), words
            # Where the English speaks of a suit too, the word could stand for either.
            assert "suit" not in english or found("ট্রামকে রংও বলে", words), words


@pytest.mark.parametrize("word", REJECTED, ids=map(str, range(len(REJECTED))))
def test_no_synonym_stands_in_for_the_glossarys_word(word):
    """The characters are left out, since a postman's ডাক is the post."""
    assert [words for _english, words in game_text() if found(REJECTED[word], words)] == []


@pytest.mark.parametrize(
    ("english", "word"),
    [
        ("^twenty-nine$|new to twenty-nine", "টোয়েন্টি নাইন"),
        ("target", "টার্গেট"),
        ("marriage", "ম্যারেজ"),
        ("review", "রিভিউ"),
        ("seventh card", "সেভেন কার্ড"),
        (r"\bcaller\b", "কলদাতা"),
        (r"\bstake(?!\?)", "গেম পয়েন্ট"),
    ],
    ids=["name", "target", "marriage", "review", "seventh", "caller", "stake"],
)
def test_a_message_has_the_glossarys_word_wherever_the_english_has_the_term(english, word):
    entries = catalogue("bn").items()
    uses = [
        forms[-1] for (_, key), forms in entries if re.search(english, re.sub(r"\{\w+\}", "", key).lower())
    ]
    assert uses and [use for use in uses if not found(word, use)] == []

"""What can be checked of the page without a browser."""

import re

import pytest
from fontTools.ttLib import TTFont

from twentynine.languages import LANGUAGES
from twentynine.presenter.words.page import page_words
from twentynine.resources import ASSETS

WEB = ASSETS / "web"
SCRIPTS = {path: path.read_text(encoding="utf-8") for path in WEB.rglob("*.js")}
CODE = re.sub(r"/\*.*?\*/|(?<![:\w}])//[^\n]*", "", "\n".join(SCRIPTS.values()), flags=re.DOTALL)


def test_every_word_that_the_page_asks_for_is_served_and_none_is_spare():
    served = set(page_words("en")["text"])
    assert set(re.findall(r'\b(?:word|tool|toggle)\("(\w+)"', CODE)) <= served
    named = set(re.findall(r'"(\w+)"', CODE)) | set(re.findall(r"\btext\.(\w+)", CODE))
    assert {key for key in served if key not in named and key.removesuffix("_text") not in named} == set()


@pytest.mark.parametrize("language", ["bn", "hi", "ne"])
def test_every_word_is_translated(language):
    english, translated = page_words("en")["text"], page_words(language)["text"]
    assert [key for key in english if translated[key] == english[key]] == []


def test_the_page_knows_each_of_the_games_languages():
    listed = re.search(r"const LANGUAGES = \[(.*?)\]", CODE)[1]
    assert re.findall(r"\w+", listed) == list(LANGUAGES)


def test_the_page_holds_no_sentence_and_never_writes_markup():
    assert re.findall(r'"[A-Z][a-z]+ [a-z]+[^"]*"', CODE) == []
    assert re.findall(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|\beval\(", CODE) == []


def test_each_sound_has_its_light_copy():
    names = [{path.stem for path in folder.iterdir()} for folder in (ASSETS / "sounds", WEB / "sounds")]
    assert names[0] == names[1]


@pytest.mark.parametrize(("source", "cut"), [("bold", "bengali"), ("bold-devanagari", "devanagari")])
def test_the_cut_fonts_lack_only_rare_accents(source, cut):
    letters = set(TTFont(ASSETS / "fonts" / f"{source}.ttf").getBestCmap())
    for name in ("bold", f"bold-{cut}"):
        letters -= set(TTFont(WEB / "fonts" / f"{name}.woff2").getBestCmap())
    assert letters <= set(range(0x100, 0x2000))

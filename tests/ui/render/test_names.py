"""No name is drawn as boxes."""

import re
import unicodedata

import pygame
import pytest

from tests.ui.catalogue import missing_glyphs
from twentynine.presenter.words.writing import LATIN, SHARED, drawable, runs
from twentynine.ui.render import text

FONTS = ("regular", "bold", "display")


@pytest.mark.parametrize(
    "name", ["Ṭhākur", "Kr̥ṣṇa", "Nguyễn", "Ștefan", "Əliyev", "Ɗanjuma", "Keʻala", "রিনা Ṛ राम"]
)
def test_latin_as_names_are_written_is_drawn_as_it_is(name):
    assert drawable(name) == drawable(unicodedata.normalize("NFD", name)) == name
    assert not any(missing_glyphs(name, font) for font in FONTS)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("ਗੁਰਪ੍ਰੀਤ", "gurprit"),
        ("李明", "LiMing"),
        ("Муса K", "Musa K"),
        ("𝓡𝓲𝓷𝓪", "Rina"),
        ("\u200eমা ❤️😀👨‍👩‍👧", "মা •"),
    ],
)
def test_what_the_fonts_lack_is_spelled_out(driver, name, shown):
    assert drawable(name) == shown
    typed, spelled = (text.render(each, "bold", 20, (0, 0, 0)) for each in (name, shown))
    assert pygame.image.tobytes(typed, "RGBA") == pygame.image.tobytes(spelled, "RGBA")


@pytest.mark.parametrize("font", FONTS)
@pytest.mark.parametrize("script", ["ক", "क"])
def test_the_fonts_have_all_that_is_not_spelled_out(font, script):
    kept = re.findall(f"[{LATIN}{SHARED}]", "".join(map(chr, range(0x3000))))
    assert missing_glyphs(script + "".join(kept), font) == set()


@pytest.mark.parametrize("line", ["Zoë Ṭhākur", "Kr̥ṣṇa", "রিনা José", "José राम"])
def test_an_accent_is_shaped_with_its_letter_and_as_latin(line):
    (latin,) = (run for script, run in runs(line) if script.code == "Latn")
    assert re.search(r"[A-Za-z][^ -~]", line)[0] in latin

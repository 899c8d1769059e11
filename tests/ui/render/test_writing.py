"""Text in Latin, Bengali and Devanagari letters, alone or mixed."""

import pygame
import pytest

from twentynine.presenter.words.writing import BENGALI, DEVANAGARI, clusters, runs
from twentynine.rules import Seat
from twentynine.ui.render import text, theme

FONTS = ["regular", "bold", "display"]
MIXED = "Ravi लक्ष्मी লক্ষ্মী"


def ink(line, font, size):
    picture = text.render(line, font, size, theme.WHITE)
    return pygame.mask.from_surface(picture)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", [(BENGALI, "")]),
        ("Pass", [(BENGALI, "Pass")]),
        ("F11 दबाइए। 16", [(DEVANAGARI, "F11 दबाइए। 16")]),
        ("ঠিক। হ্যাঁ", [(BENGALI, "ঠিক। হ্যাঁ")]),
        ("A राम ১৯। B सीता", [(DEVANAGARI, "A राम "), (BENGALI, "১৯। B "), (DEVANAGARI, "सीता")]),
    ],
)
def test_a_run_ends_only_where_the_other_script_begins(line, expected):
    assert runs(line) == expected


@pytest.mark.parametrize(
    "syllables", ["ल|क्ष्मी", "ग|र्\u200dयो", "क्\u200c|ष", "র\u200d্যা|ব", "बा|ज़ी", "न्|ম|R", "स्| |क"]
)
def test_syllables_are_kept_whole(syllables):
    assert clusters(syllables.replace("|", "")) == syllables.split("|")


@pytest.mark.parametrize("font", FONTS)
@pytest.mark.parametrize("conjunct", ["क्ष", "ज्ञ", "त्र", "द्ध", "श्र", "ক্ষ"])
def test_a_conjunct_joins_whatever_stands_beside_it(driver, font, conjunct):
    apart = text.width(conjunct[0] + conjunct[-1], font, 40)
    for before in ("", "A ", "ক ", "क "):
        assert text.width(before + conjunct, font, 40) - text.width(before, font, 40) < 0.85 * apart


@pytest.mark.parametrize(("font", "size"), [("regular", 12), ("regular", 29), ("bold", 16), ("display", 28)])
def test_every_run_stands_on_one_baseline_even_with_tall_and_deep_letters(driver, font, size):
    feet = set()
    for line in ("H H", "H কৌঁ দৃষ্টি H", "H र्थीं ट्टू हूँ H", "H র্কী र्कैं ट्टू H", "H र्कैं র্কী H"):
        mask = ink(line, font, size)
        assert mask.get_size()[0] == text.width(line, font, size)
        letters = sorted(mask.get_bounding_rects(), key=lambda rect: rect.left)
        feet |= {letters[0].bottom, max(letters, key=lambda rect: rect.right).bottom}
    assert len(feet) == 1


def test_the_caret_steps_over_the_syllables_of_a_mixed_name(driver):
    driver.click("settings")
    driver.choose("page", "players")
    driver.click("name:S")
    driver.type(MIXED)
    for _syllable in range(4):
        driver.key(pygame.K_LEFT)
    driver.type("-")
    assert driver.app.settings.names[Seat.S] == "Ravi ल-क्ष्मी লক্ষ্মী"
    field = driver.find("name:S")
    driver.click_at((field.rect.left + 10 + text.width("Ravi ल-क्ष्मी ল", "regular", 16), field.rect.centery))
    driver.key(pygame.K_DELETE)
    assert driver.app.settings.names[Seat.S] == "Ravi ल-क्ष्मी ল"


def test_a_mixed_name_is_cut_short_between_syllables(driver):
    starts = {"".join(clusters(MIXED)[:count]).rstrip() + "…" for count in range(1, 11)}
    for room in range(25, text.width(MIXED, "regular", 13)):
        (line,), size, _whole = text.fit(MIXED, "regular", 16, (room, 20), False)
        assert line in starts and text.width(line, "regular", size) <= room

"""The cast, its words and its portraits."""

import re
import subprocess
import sys
from collections import Counter
from itertools import pairwise
from random import Random

import numpy as np
import pygame
import pytest

from scripts.art.portraits import PLAYERS, SITTERS
from scripts.art.portraits.sitter import portrait
from tests.ui.catalogue import TRANSLATED, missing_glyphs, strays
from twentynine.ai.levels import LEVELS
from twentynine.ai.styles import HABITS
from twentynine.characters import Expression, Moment, cast, ladder, pick_table, words
from twentynine.characters.lines import lines_in_match
from twentynine.characters.people import PORTRAITS, portrait_file
from twentynine.characters.talk import ENDINGS
from twentynine.languages import LANGUAGES
from twentynine.rules import Seat
from twentynine.ui.render import text as typeset

CAST = list(cast().values())
LONGEST_LINE = 270  # pixels at size 14, which is two rows of a small bubble
TABLE_SIZE = 64


def sayings(language):
    return [
        text for each in (*CAST, None) for moment in Moment for text in words(language).sayings(each, moment)
    ]


def everything(language):
    text = words(language)
    labels = [label for each in CAST for label in (text.name(each), text.about(each), *text.habits(each))]
    return [*labels, *map(text.place, ladder()), *sayings(language)]


def drawn(character, expression):
    return pygame.image.load_sized_svg(character.portrait(expression), (TABLE_SIZE, TABLE_SIZE))


def unlike(first, second):
    """The number of pixels that plainly differ."""
    first, second = (pygame.surfarray.array3d(each).astype(int) for each in (first, second))
    return (np.abs(first - second).max(axis=2) > 40).sum()


def test_each_level_has_three_characters_and_each_habit_is_someones_best_known():
    assert Counter(each.level for each in CAST) == dict.fromkeys(LEVELS, 3)
    assert {each.style[0] for each in CAST} == {habit for each in CAST for habit in each.style} == set(HABITS)


def test_the_ladder_holds_everyone_once_and_never_gets_easier():
    climbed = [each for rung in ladder() for each in rung.pair]
    levels = [LEVELS.index(each.level) for each in climbed]
    assert climbed == CAST
    assert levels == sorted(levels)


@pytest.mark.parametrize("level", LEVELS)
def test_a_table_is_picked_from_its_level_with_anyone_as_the_partner(level):
    tables = [pick_table(level, Random(seed)) for seed in range(20)]
    company = {each for each in CAST if each.level == level}
    assert all(set(table) == {Seat.W, Seat.N, Seat.E} and set(table.values()) == company for table in tables)
    assert {table[Seat.N] for table in tables} == company
    assert Seat.E not in pick_table(level, Random(0), person=Seat.E)


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="'master'"):
        pick_table("master", Random(0))


def test_the_cast_is_read_without_numpy_or_pygame():
    code = "import sys, twentynine.characters as c; c.cast(); print({'numpy', 'pygame'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_its_own_line_for_every_english_one(language):
    for each in (*CAST, None):
        for moment in Moment:
            assert len(words(language).sayings(each, moment)) == len(words("en").sayings(each, moment))
    assert [text for text, count in Counter(sayings(language)).items() if count > 1] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_listed_language_keeps_to_its_own_letters_and_spells_its_numbers_out(language):
    assert [text for text in everything(language) if strays(text, language) or re.search(r"\d", text)] == []


def test_everyone_has_lines_for_every_moment_and_none_that_anyone_had_in_the_match_before():
    for moment in Moment:
        matches = [[lines_in_match(each, moment, number) for each in CAST] for number in range(5)]
        assert min(len(lines) for match in matches for lines in match) >= 1 + (moment in ENDINGS)
        for before, after in pairwise(matches):
            assert not set().union(*before) & set().union(*after)


def test_a_language_without_a_file_has_the_english():
    assert everything("fr") == everything("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_font_has_every_letter_and_every_line_fits_a_bubble(language):
    assert missing_glyphs("".join(everything(language)), "regular") == set()
    pygame.font.init()
    typeset.forget()
    assert [text for text in sayings(language) if typeset.width(text, "regular", 14) > LONGEST_LINE] == []


@pytest.mark.parametrize("character", CAST, ids=cast())
def test_a_portrait_is_round_and_its_expressions_differ_at_the_tables_size(character):
    faces = [drawn(character, expression) for expression in Expression]
    distance = np.hypot(*(np.indices((TABLE_SIZE, TABLE_SIZE)) - (TABLE_SIZE - 1) / 2))
    for place, face in enumerate(faces):
        alpha = pygame.surfarray.array_alpha(face)
        assert alpha[distance < TABLE_SIZE / 2 - 2].min() > 240
        assert alpha[distance > TABLE_SIZE / 2 + 1].max() == 0
        assert all(unlike(face, other) > 100 for other in faces[:place])


def test_no_two_people_look_alike():
    files = [portrait_file(name) for name in (*cast(), *PORTRAITS)]
    faces = [pygame.image.load_sized_svg(file, (TABLE_SIZE, TABLE_SIZE)) for file in files]
    assert len(set(files)) == 24
    assert min(unlike(face, other) for place, face in enumerate(faces) for other in faces[:place]) > 1500


def test_the_portraits_are_what_the_script_draws():
    for each in CAST:
        for expression in Expression:
            drawing = portrait(SITTERS[each.id](), expression)
            assert each.portrait(expression).read_text(encoding="utf-8") == drawing
    for name in PORTRAITS:
        assert portrait_file(name).read_text(encoding="utf-8") == portrait(PLAYERS[name](), Expression.CALM)

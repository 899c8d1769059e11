"""A slip in a character's or a lesson's file is shown with its file, its line and its cause."""

import shutil

import pytest

from twentynine import i18n
from twentynine.characters import lines
from twentynine.coach.lessons import reading
from twentynine.resources import ASSETS
from twentynine.text_files import TextFileError
from twentynine.ui import launch
from twentynine.ui.widgets.navigation import Page

HINDI, LESSON = "characters/hi.toml", "lessons/01-cards.json"


@pytest.fixture
def spoil(tmp_path, monkeypatch):
    """Edits a copy of one of the game's files, and gives the line of the edit."""
    for folder in ("characters", "lessons"):
        shutil.copytree(ASSETS / folder, tmp_path / folder)
    monkeypatch.setattr(lines, "FOLDER", tmp_path / "characters")
    monkeypatch.setattr(reading, "ASSETS", tmp_path)

    def forget():
        lines.words.cache_clear()
        reading.all_lessons.cache_clear()

    def spoil(name, old, new):
        before, found, after = (tmp_path / name).read_bytes().partition(old)
        assert found
        (tmp_path / name).write_bytes(before + new + after)
        forget()
        return before.count(b"\n") + 1

    yield spoil
    forget()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'hello = ["', b'hello = [""', "straight quotes"),
        (b'name = "', "name = “".encode(), "straight quotes"),
        (b'hello = ["', b'hello = ["\xe9', "not UTF-8"),
        (b'hello = ["', b'hello = ["one more", "', r"hello to be a list of \d"),
        (b"hello =", b"helo =", "needs hello"),
        (b"[montu]", b"[Montu]", r"\[montu\] is missing"),
    ],
)
def test_a_slip_in_the_characters_words(spoil, old, new, cause):
    line = spoil(HINDI, old, new)
    with pytest.raises(TextFileError, match=rf"hi\.toml, line {line}: .*{cause}"):
        lines.words("hi")


def test_a_lesson_that_lacks_a_language_names_the_texts_line(spoil):
    line = spoil(LESSON, b'"en":', b'"em":')
    with pytest.raises(TextFileError, match=rf'01-cards\.json, line {line}: .* no "en"'):
        reading.all_lessons()


def test_a_backup_of_a_lesson_is_not_another_lesson(spoil, tmp_path):
    spoil(LESSON, b"{", b"{")
    shutil.copy(tmp_path / LESSON, tmp_path / "lessons" / "01-cards_old.json")
    with pytest.raises(TextFileError, match=r"01-cards_old\.json, line \d: 01-cards\.json has this id"):
        reading.all_lessons()


@pytest.mark.parametrize(
    ("page", "name", "old"), [(Page.CHARACTERS, HINDI, b'name = "'), (Page.LESSONS, LESSON, b'"hi": "')]
)
def test_the_window_says_where_a_stray_quote_is(start, spoil, page, name, old):
    app = start("hi").app
    line = spoil(name, old, old + b'a"b')
    app.post(lambda: app.navigator.show(page))
    assert not launch.frame(app, 0, [])
    assert app.top.title == i18n._("A text file has a mistake") and launch.frame(app, 0, [])
    assert name.split("/")[1] in app.top.detail and f"line {line}" in app.top.detail

"""The stand-in for the system keeps the strictest of SDL 2.32's rules for Windows and macOS."""

import ctypes
from types import SimpleNamespace

import pygame
import pytest

from twentynine.rules import Seat
from twentynine.ui.platform import sdl


class InputMethod:
    def __init__(self):
        self.has_focus, self.is_on, self.place, self.word = False, True, None, ""

    def start(self):
        self.is_on |= self.has_focus

    def stop(self):
        if self.has_focus:
            self.is_on, self.place, self.word = False, None, ""

    def put(self, place):
        self.place = place if self.is_on else None

    def give_focus(self, driver):
        self.has_focus, self.place = True, None
        driver.send(pygame.WINDOWFOCUSGAINED)

    def compose(self, driver, word):
        self.word = word
        driver.send(pygame.TEXTEDITING, text=word, start=len(word), length=0)


@pytest.fixture
def method(monkeypatch):
    method = InputMethod()
    monkeypatch.setattr(pygame.key, "start_text_input", method.start)
    monkeypatch.setattr(pygame.key, "stop_text_input", method.stop)
    monkeypatch.setattr(pygame.key, "set_text_input_rect", method.put)
    return method


@pytest.fixture
def typist(method, start):
    driver = start(size=(2048, 1200))
    method.give_focus(driver)
    driver.click("settings")
    driver.choose("page", "players")
    driver.click("name:S")
    return driver


def test_it_is_off_from_the_start(method, start):
    method.give_focus(start())
    assert not method.is_on


def test_it_runs_only_in_a_field_and_shows_its_candidates_there(method, typist):
    field = pytest.approx([2 * length for length in typist.find("name:S").rect], abs=1)
    assert method.is_on and method.place == field
    method.give_focus(typist)
    assert method.is_on and method.place == field
    typist.key(pygame.K_ESCAPE)
    assert not method.is_on


def test_its_place_is_in_points_on_a_retina_screen(method, typist, monkeypatch):
    monkeypatch.setattr(type(typist.app.display), "density", 2)
    method.give_focus(typist)
    assert method.place == pytest.approx(list(typist.find("name:S").rect), abs=1)


def test_a_click_elsewhere_keeps_the_open_word_in_its_own_field(method, typist):
    method.compose(typist, "রিমা")
    typist.click("name:N")
    assert typist.app.settings.names == {Seat.S: "রিমা"}
    assert method.is_on and not method.word and not typist.find("name:S").composing


def test_escape_drops_the_open_word_and_leaves_the_dialog_open(method, typist):
    method.compose(typist, "রিমা")
    typist.key(pygame.K_ESCAPE)
    assert typist.find("name:S").text == method.word == "" and "রিমা" not in typist.texts()


def test_a_long_word_that_comes_in_pieces_is_shown_whole(typist):
    word = "বন্দ্যোপাধ্যায়"
    for _again in range(2):
        for start in (0, 10):
            piece = word[start : start + 10]
            typist.send(pygame.TEXTEDITING, text=piece, start=start, length=len(piece))
        assert word in typist.texts()


def test_a_space_that_overtakes_its_word_still_comes_after_it(method, typist):
    """These are the events that Fcitx 5 sends for "raam ji"."""
    for text, is_open in (("रा", 0), ("म्", 1), (" ", 0), ("म", 0), ("", 1), ("ज्", 1), ("जि", 0)):
        method.compose(typist, text) if is_open else typist.type(text)
    assert typist.app.settings.names == {Seat.S: "राम जि"}


def test_a_long_open_word_comes_whole_through_sdl_and_a_click_keeps_it(typist, monkeypatch):
    monkeypatch.setattr(sdl, "IS_KEPT_BY_DRAGGING", True)  # as on Windows and macOS
    library, word = sdl._library(), "বন্দ্যোপাধ্যায়"
    duplicate = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)(("SDL_strdup", library))
    typist.send(pygame.TEXTEDITING, text=word[:10], start=10, length=0)
    for length in (12, len(word)):
        event = sdl.LongEditingEvent()
        event.fields.type, event.fields.text = sdl.LONG_EDITING, duplicate(word[:length].encode())
        assert library.SDL_PushEvent(ctypes.byref(event)) == 1
    typist.app.step(0, sdl.take_events())
    assert word in typist.texts()
    typist.click("name:N")
    assert typist.app.settings.names == {Seat.S: word}


@pytest.mark.parametrize(("system", "is_set"), [("win32", 1), ("darwin", 1), ("linux", 0)])
def test_sdl_is_asked_for_long_words_where_it_would_cut_them(driver, monkeypatch, system, is_set):
    library, hint = sdl._library(), b"SDL_IME_SUPPORT_EXTENDED_TEXT"
    library.SDL_ResetHint(hint)
    monkeypatch.setattr(sdl, "sys", SimpleNamespace(platform=system))
    sdl.allow_long_words()
    assert library.SDL_GetHintBoolean(hint, 0) == is_set

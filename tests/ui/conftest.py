"""`driver` works a real app, off screen, and fails its test on any text that overflows or lacks a glyph."""

import gc
from contextlib import ExitStack

import pytest

from tests.support.instant_thinker import InstantThinker
from tests.support.memo import remember_pictures
from tests.support.robot import Robot
from tests.ui.catalogue import every_message, missing_glyphs
from twentynine import i18n
from twentynine.storage import Store
from twentynine.ui.platform.display import Display
from twentynine.ui.render import text
from twentynine.ui.screens.navigator import Navigator
from twentynine.ui.widgets.app import App


@pytest.fixture(scope="session")
def remembered_pictures():
    with pytest.MonkeyPatch.context() as patch:
        remember_pictures(patch)
        yield


@pytest.fixture
def drawn():
    """Every text drawn so far."""
    seen = set()
    text.watchers.append(seen.add)
    yield seen
    text.watchers.remove(seen.add)
    assert not [item.text for item in seen if item.overflows], "text overflows its box"
    # A box that may cut a typed name short must still hold our own words.
    messages = every_message()
    assert not [item.text for item in seen if item.is_cut and item.text in messages], "a message is cut short"
    ours = [item for item in seen if not item.is_foreign]
    assert not [item.text for item in ours if missing_glyphs(item.text, item.font)], "text lacks a glyph"


@pytest.fixture
def start(request, tmp_path, monkeypatch, drawn, remembered_pictures):
    """Starts the game and gives its driver. Starting again closes it first, and keeps what it stored."""
    if not request.node.get_closest_marker("ai_thread"):
        monkeypatch.setattr("twentynine.session.session.Thinker", InstantThinker)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("TWENTYNINE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("os.fsync", lambda _descriptor: None)  # The tests of storage wait for the disk.
    # The real one is slow among pytest's objects. The monkey's test runs it.
    monkeypatch.setattr("twentynine.ui.widgets.app.give_memory_back", lambda: gc.collect(1))
    with ExitStack() as running:

        def start(lang="en", size=(1024, 600), **settings):
            running.close()
            store = running.enter_context(Store())
            if settings:
                store.update_settings(**settings)
            display = Display(size)
            running.callback(display.close)
            app = App(display, store, Navigator, lang)
            running.callback(app.close)
            driver = Robot(app)
            driver.tick(0)
            driver.tick(0)  # the home scene's picture comes in the second frame
            return driver

        yield start
    i18n.set_language("en")


@pytest.fixture
def no_unasked_reviews(monkeypatch):
    """For a test of many hands. Reviewing each has its own tests, and takes as long as all the rest."""
    monkeypatch.setattr("twentynine.ui.modes.coaching.reviewer.Reviewer.take_on", lambda *_: None)


@pytest.fixture
def driver(start):
    return start()

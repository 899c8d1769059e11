"""Puts the window, the store and the screens together, and keeps an error from losing the match."""

import os
import sys
from collections.abc import Iterable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pygame

from twentynine.i18n import _
from twentynine.rules import Deal
from twentynine.storage import Store, start_error_log
from twentynine.storage.write_behind import BackgroundStore
from twentynine.ui.platform import loop
from twentynine.ui.platform.display import Display
from twentynine.ui.platform.memory import share_one_heap
from twentynine.ui.platform.placement import Placement
from twentynine.ui.screens.navigator import Navigator
from twentynine.ui.screens.warming import warm_up
from twentynine.ui.widgets import Message
from twentynine.ui.widgets.app import App

PLACEMENT = ("window_size", "window_place", "window_maximised")  # The settings that hold a Placement.


def open_window(
    deal: Deal | None, record: Path | None, lang: str | None, size: tuple[int, int] | None
) -> int:
    share_one_heap()
    start_error_log()
    with BackgroundStore() as store:
        try:
            display = Display(size, Placement(*(getattr(store.settings, name) for name in PLACEMENT)))
        except pygame.error as error:
            return _give_up(store, error)
        try:
            if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("there is no display")
            app = App(display, store, Navigator, lang)
            app.post(lambda: app.post(lambda: warm_up(app)))  # Posted twice, it runs in the second frame.
            if record is not None:
                app.post(partial(app.navigator.open_record, record))
            elif deal is not None:
                app.post(partial(app.navigator.new_match, deal))
            elif ticket := store.tickets.interrupted():
                app.post(partial(app.navigator.come_back, ticket))
            play(app)
        except Exception as error:
            return _give_up(store, error)
        finally:
            display.close()
    return 0


def play(app: App) -> None:
    """Runs until the player quits, and then remembers where the window was."""
    opened = app.display.placement
    with closing(app):
        loop.run(app, partial(frame, app))
    # Only what the player changed is stored, so that a size from the command line lasts for one run.
    changes = zip(PLACEMENT, opened, app.display.placement, strict=True)
    app.store.update_settings(**{name: now for name, before, now in changes if now != before})


def frame(app: App, dt: float, events: Iterable[pygame.Event]) -> bool:
    """One turn of the loop. Returns False if it met an unexpected error, which is logged and shown."""
    try:
        with loop.uninterrupted():
            app.step(dt, events)
            has_drawn = app.draw()
        if has_drawn:
            app.display.flip()
    except Exception as error:
        _recover(app, error)
        return False
    return True


def _recover(app: App, error: Exception) -> None:
    """Goes home, since the scene that failed cannot be trusted. The match is saved already."""
    log = app.store.log_error(error)
    while len(app.scenes) > 1:
        with suppress(Exception):
            app.pop()
    app.push(Message(app, _("Something went wrong"), _error_text(log), str(log or error)))


def _error_text(log: Path | None) -> str:
    if log is None:
        return _("The game met an unexpected error, and could not write a log.")
    return _("The game met an unexpected error. Your match is kept. The details are in this file:")


def _give_up(store: Store, error: Exception) -> int:
    log = store.log_error(error)
    if sys.stderr:
        print(f"twentynine: cannot show the table: {error}", f"(log: {log})" if log else "", file=sys.stderr)
    if pygame.display.get_init() and pygame.display.get_driver() not in ("dummy", "offscreen"):
        with suppress(pygame.error):
            pygame.display.message_box(_("Twenty-Nine"), f"{_error_text(log)}\n{log or error}", "error")
    return 1

"""Opens the window and runs its frames, and keeps an error from losing the match."""

import os
import sys
from collections.abc import Iterable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pygame

from twentynine.i18n import _
from twentynine.storage import Settings, Store
from twentynine.text_files import TextFileError
from twentynine.ui.platform import loop
from twentynine.ui.platform.display import Display
from twentynine.ui.platform.placement import Placement
from twentynine.ui.widgets import Message
from twentynine.ui.widgets.app import App

PLACEMENT = ("window_size", "window_place", "window_maximised")  # The settings that hold a Placement.


def open_display(size: tuple[int, int] | None, settings: Settings) -> Display:
    """Raises pygame.error if there is no screen to show it on."""
    display = Display(size, Placement(*(getattr(settings, name) for name in PLACEMENT)))
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        display.close()
        raise pygame.error("there is no display")
    return display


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
    title = _("A text file has a mistake") if isinstance(error, TextFileError) else _("Something went wrong")
    app.push(Message(app, title, *_explained(error, log)))


def _explained(error: Exception, log: Path | None) -> tuple[str, str]:
    if isinstance(error, TextFileError):
        return _("Correct this file, and start the game again. Your match is kept."), str(error)
    return _error_text(log), str(log or error)


def _error_text(log: Path | None) -> str:
    if log is None:
        return _("The game met an unexpected error, and could not write a log.")
    return _("The game met an unexpected error. Your match is kept. The details are in this file:")


def give_up(store: Store, error: Exception) -> int:
    log = store.log_error(error)
    if sys.stderr:
        print(f"twentynine: cannot show the table: {error}", f"(log: {log})" if log else "", file=sys.stderr)
    if pygame.display.get_init() and pygame.display.get_driver() not in ("dummy", "offscreen"):
        with suppress(pygame.error):
            pygame.display.message_box(_("Twenty-Nine"), "\n".join(_explained(error, log)), "error")
    return 1

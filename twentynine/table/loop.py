"""Runs the app in real time: 60 frames a second while something moves, and asleep otherwise."""

import logging
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from twentynine.rules import Deal
from twentynine.storage import Store, log_error
from twentynine.storage.background import BackgroundStore
from twentynine.table import theme
from twentynine.table.app import App
from twentynine.table.display import Display, fitted_size
from twentynine.table.i18n import _
from twentynine.table.memory import share_one_heap
from twentynine.table.scenes import routes, starting
from twentynine.table.warming import warm_up
from twentynine.table.widgets import Message

FRAME = 1 / 60
LONGEST_FRAME = 0.1  # a stall slows an animation down rather than skipping it
# pygame's own wait polls every millisecond, which costs more than we allow. So we look less often.
POLL_IN_USE, POLL_IDLE, POLL_MINIMISED = 0.004, 0.03, 0.2
IN_USE_SECONDS = 0.5
LONGEST_SLEEP = 5.0
# A thinking AI hands the interpreter back promptly, and does not take it away in the middle of a frame.
SWITCH_INTERVAL, SWITCH_INTERVAL_IN_A_FRAME = 0.0005, 0.005
MOST_ERRORS_IN_A_ROW = 3


class ErrorLog(logging.Handler):
    """Keeps the errors that the game plays through, such as an AI player's, from any thread."""

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        log_error(error or RuntimeError(record.getMessage()))


def open_table(deal: Deal | None, record: Path | None, lang: str | None, size: tuple[int, int] | None) -> int:
    share_one_heap()
    sys.setswitchinterval(SWITCH_INTERVAL)
    logging.getLogger("twentynine").handlers = [ErrorLog(logging.ERROR)]
    with BackgroundStore() as store:
        try:
            display = Display(size or fitted_size(store.settings.window_size))
        except pygame.error as error:
            return _give_up(store, error)
        try:
            if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("there is no display")
            app = App(display, store, routes, lang)
            app.post(lambda: app.post(lambda: warm_up(app)))  # in the second frame
            if record is not None:
                app.post(lambda: starting.open_record(app, record))
            elif deal is not None:
                app.post(lambda: starting.new_match(app, deal))
            if log := os.environ.get("TWENTYNINE_PROBE"):
                _play_probed(app, Path(log))
            else:
                _play(app)
        except Exception as error:
            return _give_up(store, error)
        finally:
            display.close()
    return 0


def frame(app: App, dt: float, events: Iterable[pygame.Event]) -> bool:
    """One turn of the loop. False if it met an unexpected error, which is logged and shown."""
    try:
        with _uninterrupted():
            app.step(dt, events)
            has_drawn = app.draw()
        if has_drawn:
            app.display.flip()
    except Exception as error:
        _recover(app, error)
        return False
    return True


@contextmanager
def _uninterrupted() -> Iterator[None]:
    sys.setswitchinterval(SWITCH_INTERVAL_IN_A_FRAME)
    try:
        yield
    finally:
        sys.setswitchinterval(SWITCH_INTERVAL)


def _play_probed(app: App, log: Path) -> None:
    from twentynine.table import probe

    probe.play_matches(app, int(os.environ.get("TWENTYNINE_PROBE_MATCHES", 0)), log)
    _play(app, probe.logged(frame, log))


def _play(app: App, turn: Callable[[App, float, Iterable[pygame.Event]], bool] | None = None) -> None:
    opened_at = app.display.window.size
    last = due = last_input = time.perf_counter()
    errors = 0
    try:
        while app.is_running:
            events = pygame.event.get() if app.is_moving else _sleep(app, last_input)
            now = time.perf_counter()
            last_input = now if events else last_input
            dt = min(now - last, LONGEST_FRAME) if app.is_moving else now - last
            errors = 0 if (turn or frame)(app, dt, events) else errors + 1
            if errors >= MOST_ERRORS_IN_A_ROW:
                raise RuntimeError("the same error keeps coming back")
            last, due = now, max(due, now - FRAME / 2) + FRAME
            time.sleep(max(0, due - time.perf_counter()))
    except KeyboardInterrupt:
        pass
    finally:
        app.close()
    size = app.display.window.size
    if size != opened_at and not app.settings.full_screen and min(size) >= min(theme.MIN_SIZE):
        app.store.update_settings(window_size=size)


def _sleep(app: App, last_input: float) -> list[pygame.Event]:
    """Until there is input, a call from another thread, or something due."""
    until = time.perf_counter() + min(app.next_change(), LONGEST_SLEEP)
    while not (events := pygame.event.get()) and (now := time.perf_counter()) < until:
        poll = POLL_MINIMISED if app.is_minimised else POLL_IDLE
        if app.woken.wait(min(POLL_IN_USE if now - last_input < IN_USE_SECONDS else poll, until - now)):
            break
    return events


def _recover(app: App, error: Exception) -> None:
    """Back to the home scene, since the one that failed cannot be trusted. The match is saved already."""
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

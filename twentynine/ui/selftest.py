"""Shows that an installation is whole: loads every module and asset, hosts a table, and plays a hand."""

import importlib
import json
import logging
import os
import pkgutil
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import ExitStack, closing
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

import twentynine
from twentynine import i18n
from twentynine.ai.levels import make_player
from twentynine.coach.lessons import all_lessons
from twentynine.languages import LANGUAGES
from twentynine.presenter.words.writing import drawable
from twentynine.remote.rehearsal import rehearse
from twentynine.resources import ASSETS, asset_bytes, asset_file, every_asset
from twentynine.rules import DECK, Deal, Result, Seat, Suit
from twentynine.session import thinker
from twentynine.storage import BACKS, Store
from twentynine.ui.platform import sdl
from twentynine.ui.platform.display import MIN_SIZE, Display
from twentynine.ui.platform.sound import SOUNDS
from twentynine.ui.render import theme
from twentynine.ui.render.art import DECKS
from twentynine.ui.screens.navigator import Navigator
from twentynine.ui.table.scene import TableScene
from twentynine.ui.widgets.app import App

MOST_DEALS = 10  # A hand may be redealt, and then another is tried.
PATIENCE = 300.0  # The real seconds that a hand may take. A slow machine is not a broken one.
TICK = 0.4  # It is longer than a double click.
NAP = 0.05
# macOS reads its own version with these, and truststore fails without it. Any build can show their lack.
NEEDED_ELSEWHERE = ("plistlib", "pyexpat")
LOADERS: dict[str, Callable[[Path], object]] = {
    ".svg": lambda path: pygame.image.load_sized_svg(asset_file(path), (50, 70)),
    ".png": lambda path: pygame.image.load(asset_file(path)),
    ".ttf": lambda path: pygame.Font(path, 16).render("29 ২৯", True, theme.INK),
    ".wav": lambda path: pygame.mixer.Sound(asset_file(path)),
    ".json": lambda path: json.loads(asset_bytes(path)),
}


class Failure(Exception):
    pass


def run() -> int:
    """Returns 0 if all is well. It needs no display or sound device, and leaves the player's files alone."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    try:
        with ExitStack() as stack:
            display = stack.enter_context(closing(Display(MIN_SIZE)))
            if not sdl.shares_the_window():
                raise Failure("a second copy of SDL has been loaded")
            count = load_assets()
            load_modules()
            rehearse(Path(stack.enter_context(TemporaryDirectory())))
            stack.callback(setattr, thinker, "PATIENCE_SECONDS", thinker.PATIENCE_SECONDS)
            thinker.PATIENCE_SECONDS = PATIENCE
            store = stack.enter_context(Store(Path(stack.enter_context(TemporaryDirectory()))))
            store.update_settings(partner_level="expert", opponent_level="expert", speed=4, trick_pause=0)
            app = stack.enter_context(closing(App(display, store, Navigator, "bn")))
            result = play_a_hand(app)
    except Exception:
        if sys.stderr:
            print(f"{traceback.format_exc()}Self-test failed.", file=sys.stderr)
        return 1
    if sys.stdout:
        print(f"Self-test passed: {count} assets loaded, a table hosted, and a hand played ({result}).")
    return 0


def load_modules() -> None:
    """Many are imported only when they are needed, and a build may have left out what they need."""
    found = pkgutil.walk_packages(twentynine.__path__, "twentynine.")
    for name in (*(module.name for module in found), *NEEDED_ELSEWHERE):
        if not name.endswith("__main__"):
            importlib.import_module(name)
    if drawable("Муса") != "Musa":
        raise Failure("the tables for spelling names in Latin letters are missing")


def load_assets() -> int:
    needed = [
        *(f"cards/{deck}/{card}.svg" for deck in DECKS.values() for card in (*DECK, "joker", "reverse")),
        *(f"backs/{name}.svg" for name in BACKS),
        *(f"suits/{suit}.svg" for suit in Suit),
        *(f"sounds/{name}.wav" for name in SOUNDS),
        "CREDITS.md",
        "licences",
    ]
    files = every_asset()
    if missing := [name for name in needed if ASSETS / name not in files and not (ASSETS / name).is_dir()]:
        raise Failure(f"missing from {ASSETS}: {', '.join(missing)}")
    if untranslated := [code for code in LANGUAGES if code != "en" and not i18n.compiled(code).info()]:
        raise Failure(f"these translations are not compiled: {', '.join(untranslated)}")
    if not all_lessons():
        raise Failure(f"there are no lessons in {ASSETS}")
    pygame.mixer.init()
    for path in files:
        try:
            LOADERS.get(path.suffix, asset_bytes)(path)
        except (pygame.error, OSError, ValueError) as error:
            raise Failure(f"cannot load {path}") from error
    return len(files)


def play_a_hand(app: App) -> Result:
    # The table carries on when an AI player fails, so only its log can tell.
    errors, logger = BufferingHandler(capacity=1000), logging.getLogger("twentynine")
    errors.setLevel(logging.ERROR)
    logger.addHandler(errors)
    try:
        for seed in range(MOST_DEALS):
            result = _play_out(app, Deal.shuffled(Seat.S, Random(seed)))
            if errors.buffer:
                raise Failure(errors.format(errors.buffer[0]))
            if result is not Result.REDEAL:
                return result
    finally:
        logger.removeHandler(errors)
    raise Failure("every hand was thrown in")


def _play_out(app: App, deal: Deal) -> Result:
    app.navigator.new_match(deal)
    table, player = app.top, make_player("beginner", seed=0)
    assert isinstance(table, TableScene)
    playback, deadline = table.playback, time.monotonic() + PATIENCE
    while playback.is_animating or not playback.latest.is_hand_over:
        if time.monotonic() > deadline:
            raise Failure("the hand did not end")
        before = playback.latest
        app.step(TICK, pygame.event.get())
        if playback.latest is not before:
            app.draw()
        elif playback.legal and playback.automatic is None:
            _click(table, str(player.choose(playback.view)).removesuffix(" double"))
        elif playback.seconds_to_wait is None:
            app.woken.wait(NAP)
    app.draw()
    saved = app.store.active
    if saved is None or app.store.unsaved or saved.match != playback.latest.finished:
        raise Failure("the match was not saved")
    return playback.view.board.result


def _click(table: TableScene, id: str) -> None:
    if (control := table.find(id)) is None:
        raise Failure(f"the table has no control for {id}")
    place = pygame.Vector2(control.rect.center) * table.app.scale / table.app.display.density
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=place, button=pygame.BUTTON_LEFT))

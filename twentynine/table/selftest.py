"""Shows that an installation is whole: loads every asset, and plays a hand off screen with the expert."""

import json
import logging
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import ExitStack, closing
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from twentynine.ai.levels import make_player
from twentynine.coach.lessons import all_lessons
from twentynine.resources import ASSETS
from twentynine.rules import DECK, Deal, Result, Seat, Suit
from twentynine.storage import BACKS, Store
from twentynine.table import i18n, theme
from twentynine.table.app import App
from twentynine.table.art import DECKS
from twentynine.table.display import Display
from twentynine.table.play import HUMAN, TableScene
from twentynine.table.robot import THREAD_PATIENCE, Robot
from twentynine.table.scenes import routes, starting
from twentynine.table.sound import SOUNDS

MOST_DEALS = 10  # a hand may be thrown in
PATIENCE = 120.0  # real seconds for a decision: a slow machine is not a broken one
BETWEEN_CLICKS = 0.4  # longer than a double click
LOADERS: dict[str, Callable[[Path], object]] = {
    ".svg": lambda path: pygame.image.load_sized_svg(path, (50, 70)),
    ".png": pygame.image.load,
    ".ttf": lambda path: pygame.Font(path, 16).render("29 ২৯", True, theme.INK),
    ".wav": pygame.mixer.Sound,
    ".json": lambda path: json.loads(path.read_bytes()),
    ".po": lambda path: i18n.parse_catalogue(path.read_text(encoding="utf-8-sig")),
}


class Failure(Exception):
    pass


def run() -> int:
    """0 if all is well. It needs no display or sound device, and leaves the player's files alone."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    try:
        with ExitStack() as stack:
            display = stack.enter_context(closing(Display(theme.MIN_SIZE)))
            count = load_assets()
            store = stack.enter_context(Store(Path(stack.enter_context(TemporaryDirectory()))))
            store.update_settings(partner_level="expert", opponent_level="expert", speed=4, trick_pause=0)
            app = stack.enter_context(closing(App(display, store, routes, "bn")))
            result = play_a_hand(Robot(app, tick=BETWEEN_CLICKS))
    except Exception:
        if sys.stderr:
            print(f"{traceback.format_exc()}Self-test failed.", file=sys.stderr)
        return 1
    if sys.stdout:
        print(f"Self-test passed: {count} assets loaded, and a hand played ({result}).")
    return 0


def load_assets() -> int:
    needed = [
        *(f"cards/{deck}/{card}.svg" for deck in DECKS.values() for card in (*DECK, "joker", "reverse")),
        *(f"backs/{name}.svg" for name in BACKS),
        *(f"suits/{suit}.svg" for suit in Suit),
        *(f"sounds/{name}.wav" for name in SOUNDS),
        *(f"locale/{code}/twentynine.po" for code in i18n.LANGUAGES if code != "en"),
        "CREDITS.md",
        "licences",
    ]
    if missing := [name for name in needed if not (ASSETS / name).exists()]:
        raise Failure(f"missing from {ASSETS}: {', '.join(missing)}")
    if not all_lessons():
        raise Failure(f"there are no lessons in {ASSETS}")
    pygame.mixer.init()
    files = [path for path in ASSETS.rglob("*") if path.is_file()]
    for path in files:
        try:
            LOADERS.get(path.suffix, Path.read_bytes)(path)
        except (pygame.error, OSError, ValueError) as error:
            raise Failure(f"cannot load {path}") from error
    return len(files)


def play_a_hand(robot: Robot) -> Result:
    # The table carries on when an AI player fails, so only its log can tell.
    errors, logger = BufferingHandler(capacity=1000), logging.getLogger("twentynine")
    errors.setLevel(logging.ERROR)
    logger.addHandler(errors)
    try:
        for seed in range(MOST_DEALS):
            result = _play_out(robot, Deal.shuffled(Seat.S, Random(seed)))
            if errors.buffer:
                raise Failure(errors.format(errors.buffer[0]))
            if result is not Result.REDEAL:
                return result
    finally:
        logger.removeHandler(errors)
    raise Failure("every hand was thrown in")


def _play_out(robot: Robot, deal: Deal) -> Result:
    starting.new_match(robot.app, deal)
    table, expert = robot.app.top, make_player("expert", seed=0)
    assert isinstance(table, TableScene)
    game = table.game
    game.thinker.patience = PATIENCE

    def is_waiting() -> bool:
        is_asking = bool(game.legal) and game.automatic is None
        return is_asking or (game.match.hand.is_over and not game.is_animating)

    while True:
        robot.until(is_waiting, seconds=PATIENCE / THREAD_PATIENCE * BETWEEN_CLICKS)
        robot.step(BETWEEN_CLICKS)
        if (before := game.match).hand.is_over:
            break
        robot.answer(action := expert.choose(before.view(HUMAN)))
        if game.match is before:
            raise Failure(f"the table did not take {action}")
    saved = robot.app.store.active
    if saved is None or robot.app.store.unsaved or saved.match != game.match:
        raise Failure("the match was not saved")
    return game.match.hand.board.result

"""What scripts/benchmark needs inside the packaged game. It is loaded only if TWENTYNINE_PROBE names a file.

Each line of that file is a JSON object. Times are on the monotonic clock, and places are in pixels.
"""

import json
import os
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from twentynine.table.app import App

if TYPE_CHECKING:
    from twentynine.table.play import TableScene

Turn = Callable[[App, float, Iterable[pygame.Event]], bool]
ANIMATED_TICK, SKIPPING_TICK = 1 / 30, 1.0
LONGEST_WAIT = 1e6  # in the game's time, which races while an expert thinks


def logged(turn: Turn, log: Path) -> Turn:
    """`turn`, with a line for each frame."""

    def logged_turn(app: App, dt: float, events: Iterable[pygame.Event]) -> bool:
        start, processor = time.monotonic(), time.thread_time()
        is_well = turn(app, dt, events)
        end, main = time.monotonic(), time.thread_time()
        times = {"start": start, "end": end, "processor": main - processor}
        _write(log, times | {"other_threads": time.process_time() - main, "is_well": is_well} | _state(app))
        return is_well

    return logged_turn


def play_matches(app: App, count: int, log: Path) -> None:
    """As fast as it can. Only the first and the last are animated, and have experts for beginners."""
    from twentynine.table.scenes.starting import new_match

    for number in range(1, count + 1):
        is_in_full = number in (1, count)
        level = "expert" if is_in_full else "beginner"
        app.change_settings(partner_level=level, opponent_level=level)
        new_match(app)
        hands = _play_out(app, is_in_full)
        _write(log, {"pid": os.getpid(), "hands": hands})


def _play_out(app: App, is_animated: bool) -> int:
    from twentynine.rules import Bid
    from twentynine.table.robot import Robot

    robot, table = Robot(app, draws=False, tick=ANIMATED_TICK if is_animated else SKIPPING_TICK), _table(app)
    assert table is not None
    game = table.game

    def show() -> None:
        if app.draw():
            app.display.flip()

    def is_waiting() -> bool:
        if is_animated:
            show()
        if not app.is_running:
            raise SystemExit
        return bool(game.legal) or (game.match.hand.is_over and not game.is_animating)

    while True:
        robot.until(is_waiting, LONGEST_WAIT)
        show()
        if game.match.winner is not None:
            return len(game.match.hands)
        if game.match.hand.is_over:
            table.deal()
        else:
            # Outbidding everyone keeps a match short.
            bids = [action for action in game.legal if isinstance(action, Bid) and not action.double]
            table.commit(bids[-1] if bids else game.thinker.sensible(game.position.view))


def _table(app: App) -> "TableScene | None":
    if len(app.scenes) == 1:
        return None  # The first frame must not wait for the import.
    from twentynine.table.play import TableScene

    return app.top if isinstance(app.top, TableScene) else None


def _state(app: App) -> dict[str, Any]:
    controls = {w.id: app.canvas.pixels(w.rect).center for w in app.top.widgets if w.focusable}
    state = {"pid": os.getpid(), "moving": app.is_moving, "minimised": app.is_minimised, "controls": controls}
    if (table := _table(app)) is None:
        return state
    from twentynine.table.play.spots import Layer

    game = table.game
    carried = [sprite.spot for sprite in table.tabletop.sprites() if sprite.spot.layer is Layer.CARRIED]
    return state | {
        "stage": game.position.stage.name,
        "animating": game.is_animating,
        "legal": list(map(str, game.legal)),
        "pointer": app.pointer and [length * app.scale for length in app.pointer],
        "carried": [carried[0].x * app.scale, carried[0].y * app.scale] if carried else None,
    }


def _write(log: Path, line: dict[str, Any]) -> None:
    with log.open("a", encoding="utf-8") as file:
        file.write(json.dumps(line) + "\n")

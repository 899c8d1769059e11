"""What the benchmark adds to its own build of the game: a log of every frame, and a player of whole matches.

Each line of the log is a JSON object. Times are on the monotonic clock, and places are in pixels.
"""

import json
import os
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from twentynine.ui import launch
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.scene import Scene

if TYPE_CHECKING:
    from twentynine.ui.table.scene import TableScene

Turn = Callable[[App, float, Iterable[Any]], bool]
ANIMATED_TICK, SKIPPING_TICK = 1 / 30, 1.0
LONGEST_WAIT = 1e6  # in the game's time, which races while an expert thinks


def install(log: Path, matches: int) -> None:
    """Has the game play that many matches by itself as it opens, and then log its frames."""
    play = launch.play

    def play_probed(app: App) -> None:
        play_matches(app, matches, log)
        play(app)

    launch.play, launch.frame = play_probed, logged(launch.frame, log)  # type: ignore[assignment]


def logged(turn: Turn, log: Path) -> Turn:
    """`turn`, with a line for each frame."""

    def logged_turn(app: App, dt: float, events: Iterable[Any]) -> bool:
        start, processor = time.monotonic(), time.thread_time()
        is_well = turn(app, dt, events)
        end, main = time.monotonic(), time.thread_time()
        times = {"start": start, "end": end, "processor": main - processor}
        _write(log, times | {"other_threads": time.process_time() - main, "is_well": is_well} | _state(app))
        return is_well

    return logged_turn


def play_matches(app: App, count: int, log: Path) -> None:
    """As fast as it can. Only the first and the last are animated, and have experts for beginners."""
    for number in range(1, count + 1):
        is_in_full = number in (1, count)
        level = "expert" if is_in_full else "beginner"
        app.change_settings(partner_level=level, opponent_level=level)
        app.navigator.new_match()
        hands = play_out(app, is_in_full)
        _write(log, {"pid": os.getpid(), "hands": hands})


def play_out(app: App, is_animated: bool) -> int:
    from tests.support.robot import Robot
    from twentynine.rules import Bid
    from twentynine.session.thinker import rule_of_thumb

    robot, table = Robot(app, draws=False, tick=ANIMATED_TICK if is_animated else SKIPPING_TICK), _table(app)
    assert table is not None
    playback = table.playback

    def show() -> None:
        if app.draw():
            app.display.flip()

    def is_waiting() -> bool:
        if is_animated:
            show()
        if not app.is_running:
            raise SystemExit
        return bool(playback.legal) or (playback.latest.is_hand_over and not playback.is_animating)

    while True:
        robot.until(is_waiting, LONGEST_WAIT)
        show()
        if playback.latest.finished.winner is not None:
            return len(playback.latest.finished.hands)
        if playback.latest.is_hand_over:
            playback.next_hand()
        elif playback.legal:  # The table may just have passed the set by itself.
            # Outbidding everyone keeps a match short.
            bids = [action for action in playback.legal if isinstance(action, Bid) and not action.double]
            table.commit(bids[-1] if bids else rule_of_thumb(playback.view))


def _table(app: App) -> "TableScene | None":
    if len(app.scenes) == 1:
        return None  # The first frame must not wait for the import.
    from twentynine.ui.table.scene import TableScene

    return app.top if isinstance(app.top, TableScene) else None


def _state(app: App) -> dict[str, Any]:
    assert isinstance(app.top, Scene)
    controls = {w.id: app.canvas.pixels(w.rect).center for w in app.top.widgets if w.focusable}
    state = {"pid": os.getpid(), "moving": app.is_moving, "minimised": app.is_minimised, "controls": controls}
    if (table := _table(app)) is None:
        return state
    from twentynine.ui.table.cards.spots import Layer

    playback = table.playback
    carried = [sprite.spot for sprite in table.tabletop.sprites() if sprite.spot.layer is Layer.CARRIED]
    return state | {
        "stage": playback.position.stage.name,
        "animating": playback.is_animating,
        "legal": list(map(str, playback.legal)),
        "pointer": app.pointer and [length * app.scale for length in app.pointer],
        "carried": [carried[0].x * app.scale, carried[0].y * app.scale] if carried else None,
    }


def _write(log: Path, line: dict[str, Any]) -> None:
    with log.open("a", encoding="utf-8") as file:
        file.write(json.dumps(line) + "\n")

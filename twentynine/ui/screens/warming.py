"""Loads the table and the AI while the player looks at the home scene, so that the first deal is smooth."""

import gc
import threading
from contextlib import suppress

from pygame import FRect

from twentynine.ai.levels import make_player
from twentynine.rules import Match, Seat
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.widgets.app import App


def warm_up(app: App) -> None:
    """Call it once the first frame is on the screen."""
    import twentynine.ui.modes.solo.match
    import twentynine.ui.screens.menus  # noqa: F401

    threading.Thread(target=_load_the_ai, args=(app,), name="warming", daemon=True).start()


def _load_the_ai(app: App) -> None:
    import filelock  # noqa: F401  (for the first save)

    with suppress(Exception):  # The table reports it, if it ever needs this player.
        make_player("expert")
    app.post(lambda: _settle(app))


def _settle(app: App) -> None:
    """Freezes what has loaded, since collecting it costs two frames. An open table must not be frozen."""
    if len(app.scenes) == 1:
        gc.collect()
        gc.freeze()
        _rehearse(app)


def _rehearse(app: App) -> None:
    """Draws a table that is never shown, for the sake of the pictures that it caches."""
    from twentynine.presenter.position import Position, Stage
    from twentynine.ui.table.tabletop import Tabletop

    match = Match(app.settings.rules).deal()
    position = Position(match.view(Seat.S), match.score, Stage.GATHERED)
    Tabletop(app, FRect((0, 0), app.size), position).draw(Canvas(app.canvas.size, app.scale, app.art))

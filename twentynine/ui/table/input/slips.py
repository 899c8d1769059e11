"""Tells a decision from a slip: the second half of a double click, or a press that was meant to skip."""

import math

from twentynine.ui.table.input.targets import LONGEST_SLIP
from twentynine.ui.table.layout import Point
from twentynine.ui.widgets.app import App, Press

DOUBLE_CLICK_SECONDS = 0.35
REACTION_SECONDS = 0.25  # Nobody answers a question this fast, so the press was meant to skip the animation.


class Slips:
    def __init__(self, app: App) -> None:
        self._app = app
        self._last_press = Press()  # The latest press that skipped an animation or took an action.
        self._key_skipped_at = -math.inf
        self._asked_at = -math.inf

    @property
    def is_too_soon(self) -> bool:
        return self._app.time - self._asked_at < REACTION_SECONDS

    @property
    def repeats_key(self) -> bool:
        return self._app.time - self._key_skipped_at < DOUBLE_CLICK_SECONDS

    def repeats_press(self, point: Point) -> bool:
        return Press(point, self._app.time).repeats(self._last_press, DOUBLE_CLICK_SECONDS, LONGEST_SLIP / 2)

    def note_question(self) -> None:
        """An animation has ended, or the turn has come, by itself."""
        self._asked_at = self._app.time

    def note_skipping_key(self) -> None:
        self._key_skipped_at = self._app.time

    def note_press(self, point: Point) -> None:
        self._last_press = Press(point, self._app.time)

    def note_decision(self) -> None:
        if self._app.pointer is not None and not self._app.keyboard_used:
            self.note_press(self._app.pointer)

"""The button that takes back the player's last decision, if that setting is on."""

from collections.abc import Callable

import pygame
from pygame import FRect

from twentynine.i18n import _
from twentynine.session.connection import Controls
from twentynine.ui.table.feature import Feature
from twentynine.ui.widgets import Button


class TakeBack(Feature):
    def __init__(self, controls: Controls, on_take_back: Callable[[], object]) -> None:
        self._controls, self._on_take_back = controls, on_take_back

    def buttons(self) -> list[Button]:
        if not self.table.settings.take_back or self.table.playback.latest.is_hand_over:
            return []
        button = Button("take_back", FRect(), "", self._take_back, icon="undo", key=pygame.K_u)
        button.tooltip, button.enabled = _("Take back"), self._controls.can_take_back
        return [button]

    def _take_back(self) -> None:
        if self._controls.can_take_back:
            self._on_take_back()
            self._controls.take_back()
            self.table.playback.skip()  # Going back to the hand's first action would show the shuffle again.

"""Skips the rest of a hand whose score can no longer change: at a click, or by itself if that is set."""

import pygame

from twentynine.i18n import _
from twentynine.rules import Say
from twentynine.rules.scoring import is_settled
from twentynine.session.connection import Controls
from twentynine.ui.render import theme
from twentynine.ui.table.feature import Feature
from twentynine.ui.widgets import Button


class AutoFinish(Feature):
    def __init__(self, controls: Controls) -> None:
        self._controls = controls

    def on_update(self) -> None:
        table = self.table
        if table.settings.auto_finish and not table.waits_for_player and not table.playback.view.board.trick:
            self._controls.finish_hand()

    def build(self) -> None:
        table, layout, view = self.table, self.table.layout, self.table.playback.view
        # The button for a marriage needs the same place.
        if not is_settled(view.board) or Say.MARRIAGE in view.legal or table.waits_for_player:
            return
        place, style = layout.offers.inflate(0, -14 * layout.zoom), layout.style(theme.STRONG)
        button = Button("finish", place, _("Skip to the result"), self._skip, icon="last", style=style)
        button.shortcut, button.tooltip = pygame.K_k, _("The rest cannot change the score")
        table.add(button)

    def _skip(self) -> None:
        self.table.playback.skip()
        self._controls.finish_hand()

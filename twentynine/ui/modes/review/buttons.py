"""The ways from the table to the review of a finished hand."""

from collections.abc import Callable

import pygame
from pygame import FRect

from twentynine.i18n import _
from twentynine.ui.table.feature import Feature, Offer, Table
from twentynine.ui.widgets import Button


class ReviewButtons(Feature):
    def __init__(self, on_review: Callable[[Table], object], on_hand_over: Callable[[], object]) -> None:
        self._on_review, self._on_hand_over = on_review, on_hand_over

    def on_update(self) -> None:
        if self.table.playback.latest.is_hand_over:
            self._on_hand_over()

    def buttons(self) -> list[Button]:
        latest, tooltip = self.table.playback.latest, _("Review the last hand")
        if latest.is_hand_over or not latest.finished.hands:
            return []
        return [Button("review", FRect(), "", self._review, icon="chart", key=pygame.K_v, tooltip=tooltip)]

    def offers(self) -> list[Offer]:
        return [Offer("review", _("Review"), self._review, pygame.K_v)]

    def _review(self) -> None:
        self._on_review(self.table)

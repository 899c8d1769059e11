"""The ways from the table to the review of a finished hand."""

import pygame
from pygame import FRect

from twentynine.i18n import _
from twentynine.ui.modes.coaching.reviewer import reviewer_of
from twentynine.ui.modes.review.scene import ReviewScene
from twentynine.ui.table.feature import Feature, Offer
from twentynine.ui.widgets import Button


class ReviewButtons(Feature):
    """It also has each hand reviewed in the background as the hand ends."""

    def on_update(self) -> None:
        app = self.table.app
        if self.table.playback.latest.is_hand_over and (stored := app.store.active):
            reviewer_of(app).catch_up(stored)

    def buttons(self) -> list[Button]:
        latest, tooltip = self.table.playback.latest, _("Review the last hand")
        if latest.is_hand_over or not latest.finished.hands:
            return []
        return [Button("review", FRect(), "", self._review, icon="chart", key=pygame.K_v, tooltip=tooltip)]

    def offers(self) -> list[Offer]:
        return [Offer("review", _("Review"), self._review, pygame.K_v)]

    def _review(self) -> None:
        app = self.table.app
        if stored := app.store.active:
            app.push(ReviewScene(app, stored, self.table.playback.view.seat, self.table.sitters))

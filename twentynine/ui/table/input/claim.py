"""The button that says "the rest are mine", and then plays the hand out."""

from dataclasses import replace

import pygame
from pygame import FRect

from twentynine.storage import Settings
from twentynine.ui.render import theme
from twentynine.ui.table.feature import Feature
from twentynine.ui.widgets import Button

CLAIM_BUTTON = "claim"
HURRY = 3.0
TRICK_PAUSE = 0.3


class ClaimTheRest(Feature):
    """Every table has this. The cards are played one by one, so the others follow as they always do."""

    _moves_made: int | None = None  # None unless the rest has been claimed

    def settings(self, settings: Settings) -> Settings:
        if self._moves_made is None:
            return settings
        return replace(
            settings, speed=max(settings.speed, HURRY), trick_pause=min(settings.trick_pause, TRICK_PAUSE)
        )

    def on_update(self) -> None:
        """A take-back or the end of the hand ends the claim."""
        latest = self.table.playback.latest
        if self._moves_made is not None:
            goes_on = len(latest.view.moves) > self._moves_made and not latest.is_hand_over
            self._moves_made = len(latest.view.moves) if goes_on else None

    def on_rest(self) -> None:
        table = self.table
        if self._moves_made is None or not table.playback.legal or table.model.forced:
            return
        if claim := table.model.claim:
            table.commit(claim.action)
        else:
            self._moves_made = None

    def build(self) -> None:
        table, layout, claim = self.table, self.table.layout, self.table.model.claim
        is_open = table.playback.legal and self._moves_made is None and not table.waits_for_player
        if claim and claim.label and is_open:
            # The player is on lead, so the middle of the table is empty.
            place = FRect(0, 0, 210 * layout.zoom, 44 * layout.zoom).move_to(center=layout.centre)
            style = layout.style(theme.STRONG)
            table.add(
                Button(CLAIM_BUTTON, place, claim.label, self._claim, "primary", key=pygame.K_y, style=style)
            ).tooltip = claim.note

    def _claim(self) -> None:
        self._moves_made = len(self.table.playback.view.moves)
        self.on_rest()

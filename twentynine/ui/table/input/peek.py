"""The caller's look at the marker."""

from __future__ import annotations

from collections.abc import Hashable

import pygame

from twentynine.ui.table.cards.pile import marker_key, raised_marker
from twentynine.ui.table.cards.spots import Spot, Tone
from twentynine.ui.table.feature import Table
from twentynine.ui.table.input.targets import CardTarget
from twentynine.ui.table.tabletop import Tabletop

PEEK_SECONDS = 1.6


class MarkerTarget(CardTarget):
    """Turns up for a moment when it is picked."""

    def __init__(self, key: Hashable, spot: Spot, raised: Spot, mat: pygame.FRect, label: str) -> None:
        super().__init__("marker", key, spot, self._peek, label)
        self.rect, self.shortcut = mat, pygame.K_t
        self._raised, self._until = raised, 0.0

    @property
    def adjusted(self) -> Spot:
        app = self.scene.app
        if app.time < self._until:
            app.wake_in(self._until - app.time)
            return self._raised
        if self.shows_focus or self.is_hovered:
            tone = Tone.FOCUS if self.shows_focus else self.spot.tone
            return self.spot._replace(x=self.spot.x + self.spot.width * 0.2, tone=tone)
        return self.spot

    def contains(self, point: pygame.typing.Point) -> bool:
        return self.rect.collidepoint(point)

    def inherit(self, old: MarkerTarget) -> None:
        self._until = old._until

    def _peek(self) -> None:
        self._until = self.scene.app.time + PEEK_SECONDS
        self.scene.app.sound.play("flip")


def add_peek(table: Table, tabletop: Tabletop) -> None:
    marker, peek = table.model.pile.marker, table.model.pile.peek
    if marker is None or peek is None:
        return
    key = marker_key(marker)
    spot = tabletop.spots[key]
    raised = raised_marker(table.layout, peek.face)._replace(back=spot.back)
    table.add(MarkerTarget(key, spot, raised, table.layout.pile_mat, peek.label))

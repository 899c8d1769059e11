"""The offer of a set: its button, and the question that comes before the set is declared."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from twentynine.presenter.parts.sets import set_offer
from twentynine.rules import Phase, Say
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.feature import Feature, Table
from twentynine.ui.table.panels.status import GLASS
from twentynine.ui.widgets import Button, Confirm, Drawing

SET_BUTTON = str(Say.SINGLE)


class SetOffer(Feature):
    """Every table has this. The set can be declared ahead, while the seats before the player are asked."""

    _is_declared = False

    def on_update(self) -> None:
        self._is_declared &= self.table.playback.may_declare_set

    def on_rest(self) -> None:
        if self._is_declared and self.table.playback.is_offering_set:
            self._is_declared = False
            self.table.attempt(Say.SINGLE)

    def build(self) -> None:
        table, playback = self.table, self.table.playback
        if not playback.may_declare_set or playback.is_animating or self._is_declared:
            return
        if not table.waits_for_player:
            button = add_set_button(table, self._declare)
            if playback.set_terms.seconds:
                track = FRect(button.rect.left + 4, button.rect.bottom + 4, button.rect.width - 8, 4)
                table.add(Drawing(track, self._draw_time_left))
        elif playback.is_offering_set:
            button, room = add_set_button(table, self._declare), table.layout.offers
            place = button.rect.move_to(left=room.left, width=button.rect.left - room.left - 6)
            decline, label = partial(table.attempt, Say.PASS), set_offer(playback.view).decline.label
            table.add(Button(str(Say.PASS), place, label, decline, key=pygame.K_p, style=button.style))

    def _declare(self) -> None:
        self._is_declared = self.table.playback.view.board.phase is Phase.SINGLE
        self.on_rest()
        self.table.refresh()

    def _draw_time_left(self, canvas: Canvas, track: FRect) -> None:
        playback = self.table.playback
        canvas.box(track, GLASS, track.height / 2)
        if share := playback.set_seconds_left / playback.set_terms.seconds:
            with canvas.clipped(track.move_to(width=track.width * share)):
                canvas.box(track, theme.GOLD, track.height / 2)


def add_set_button(table: Table, declare: Callable[[], object]) -> Button:
    """`declare` is called only once the player has read what is at stake, and has agreed."""
    app, layout, offer = table.app, table.layout, set_offer(table.playback.view)

    def ask() -> None:
        title, lines, yes, _no = offer.confirm
        app.push(Confirm(app, title, "\n".join(lines), yes, declare, "danger"))

    place = FRect(0, 0, 126 * layout.zoom, 36 * layout.zoom).move_to(midright=layout.offers.midright)
    button = Button(
        SET_BUTTON, place, offer.label, ask, key=pygame.K_g, style=layout.style(theme.SMALL_STRONG)
    )
    button.tooltip = offer.note
    return table.add(button)

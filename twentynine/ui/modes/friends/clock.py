"""Shows the host's turn clock, when the table has one."""

import math
import time

from pygame import FRect

from twentynine.i18n import _, number
from twentynine.rules import Phase
from twentynine.ui.modes.friends.visit import Visit
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.feature import Feature

URGENT_SECONDS = 10
BADGE = (38, 22)


class TurnClock(Feature):
    def __init__(self, visit: Visit) -> None:
        self._guest = visit.guest

    def on_update(self) -> None:
        if self.table.playback.latest.step == self._guest.missed_step:
            self.table.app.toast(_("Your time ran out, so a move was made for you."))

    def draw(self, canvas: Canvas) -> None:
        guest, playback, layout = self._guest, self.table.playback, self.table.layout
        ends, state, board = guest.clock_ends, guest.state, playback.view.board
        is_up_to_date = guest.is_connected and state is not None and state.update.step == playback.latest.step
        # Nobody is shown as thinking about a set.
        if ends is None or not is_up_to_date or playback.is_animating or board.phase is Phase.SINGLE:
            return
        left = max(0, ends - time.monotonic())
        if left:
            self.table.app.wake_in(left % 1)
        badge = FRect(0, 0, BADGE[0] * layout.zoom, BADGE[1] * layout.zoom)
        if board.turn is None:
            badge.center = layout.question.right - badge.width, layout.question.top + badge.height
        else:
            badge.center = layout.portraits[board.turn].midtop
        fill, ink = (theme.RED, theme.WHITE) if left <= URGENT_SECONDS else (theme.PANEL, theme.CREAM)
        canvas.box(badge, fill, badge.height / 2, theme.GOLD)
        canvas.text(number(math.ceil(left)), badge, layout.style(theme.SMALL_STRONG), ink, "centre")

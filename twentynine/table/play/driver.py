"""The parts of a game that a lesson or a coach may do differently."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from twentynine.ai.levels import make_player
from twentynine.ai.player import Player
from twentynine.rules import Action, Match, Seat, View
from twentynine.storage import Players, Settings
from twentynine.table.i18n import _
from twentynine.table.play.position import HUMAN
from twentynine.table.scenes.starting import new_match

if TYPE_CHECKING:
    from twentynine.table.play.scene import TableScene


class Offer(NamedTuple):
    """A button under the result of a hand."""

    id: str
    label: str
    on_press: Callable[[], object]


class Driver:
    """Drives an ordinary, saved match. Subclass it to change a part."""

    table: TableScene  # set by the scene, before it calls anything here

    waits_for_player = False
    """Whether even a forced action, or passing the offer of a set, is left to the human."""

    def __init__(self, players: Players) -> None:
        self.levels = {seat: players.opponent_level for seat in Seat if seat is not HUMAN}
        self.levels[HUMAN.partner] = players.partner_level
        self._idle: dict[Seat, Player] = {}

    @property
    def holds_table(self) -> bool:
        """While this is true nobody moves, and a finished trick stays on the table."""
        return False

    def settings(self, settings: Settings) -> Settings:
        """The player's settings, as the table is to use them."""
        return settings

    def choose(self, view: View) -> Action:
        """An AI seat's action. Called on the AI thread."""
        # A player is taken out while it thinks, since a dropped question may still be running in it.
        player = self._idle.pop(view.seat, None) or make_player(self.levels[view.seat])
        action = player.choose(view)
        self._idle[view.seat] = player
        return action

    def save(self, match: Match) -> None:
        """Called after every action and deal, but not after `table.jump`."""
        self.table.app.store.save(match)

    def allows(self, action: Action) -> bool:
        """False turns back an action that the human chose. `table.commit` can still take it later."""
        return True

    def moved_on(self) -> None:
        """The match has changed, and the table has caught up with it. The hand may be over."""

    def area(self, window: FRect) -> FRect:
        """The part of the window that the table is laid out in."""
        return window

    def build(self) -> None:
        """Add widgets with `table.add`, in `table.layout.note` and `table.layout.extra_buttons`."""

    def offers(self) -> list[Offer]:
        """The buttons at the end of a hand, at most four. The last is the main one."""
        table = self.table
        if table.match.winner is None:
            return [Offer("next_hand", _("Next hand"), table.deal)]
        return [
            Offer("home", _("Home"), table.app.go_home),
            Offer("play_again", _("Play again"), lambda: new_match(table.app)),
        ]

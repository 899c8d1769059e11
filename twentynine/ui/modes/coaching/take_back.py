"""The button that takes back the player's last decision, if that setting is on."""

from collections.abc import Callable

import pygame
from pygame import FRect

from twentynine.coach.review import turns_of
from twentynine.i18n import _
from twentynine.rules import Action, Match, Say, Seat, View
from twentynine.session import Session
from twentynine.ui.table.feature import Feature
from twentynine.ui.widgets import Button


class TakeBack(Feature):
    def __init__(self, session: Session, on_take_back: Callable[[], object]) -> None:
        self._session, self._on_take_back = session, on_take_back

    def buttons(self) -> list[Button]:
        if not self.table.settings.take_back or self.table.playback.latest.is_hand_over:
            return []
        button = Button("take_back", FRect(), "", self._take_back, icon="undo", key=pygame.K_u)
        button.tooltip, button.enabled = _("Take back"), self._last_decision() is not None
        return [button]

    def _last_decision(self) -> int | None:
        return last_decision(self._session.match, self.table.playback.view.seat)

    def _take_back(self) -> None:
        if (step := self._last_decision()) is not None:
            match = self._session.match
            self._on_take_back()
            self._session.restart_from(match.rewound(len(match.hands) - 1, step))
            self.table.playback.receive()
            self.table.playback.skip()  # Going back to the hand's first action would show the shuffle again.


def last_decision(match: Match, seat: Seat) -> int | None:
    """The step to take back to. There is none once the hand is over, since every card has been shown."""
    if match.hand.is_over:
        return None
    turns, moves = turns_of(match, len(match.hands) - 1, seat), match.hand.moves
    return max((step for step, view in turns.items() if is_decision(view, moves[step].action)), default=None)


def is_decision(view: View, action: Action) -> bool:
    """A forced action is no decision. Nor is passing the offer of a set, which happens by itself."""
    return len(view.legal) > 1 and not (action is Say.PASS and Say.SINGLE in view.legal)

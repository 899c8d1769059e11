"""An ordinary, saved match, with all the help that the coach can give."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from twentynine.coach.grades import Grade
from twentynine.coach.review import turns_of
from twentynine.coach.verdicts import Verdict, first_look, is_suspect, judge
from twentynine.rules import Action, Match, Say, View
from twentynine.storage import Players, StoredMatch
from twentynine.table.coaching import phrases
from twentynine.table.coaching.background import reviewer_of
from twentynine.table.coaching.hinting import HintingDriver, HintingTable
from twentynine.table.coaching.jobs import Job
from twentynine.table.coaching.review import ReviewScene
from twentynine.table.i18n import _, number
from twentynine.table.play import HUMAN, Offer
from twentynine.table.widgets import Button, Confirm

if TYPE_CHECKING:
    from twentynine.coach.advice import Advice
    from twentynine.coach.figures import Survey
    from twentynine.table.app import App


class CoachedTable(HintingTable):
    def __init__(self, app: App, stored: StoredMatch) -> None:
        super().__init__(app, stored, CoachedDriver(app, stored.info.players))
        reviewer_of(app).catch_up(stored)

    def on_cover(self) -> None:
        """A card that is still being checked must not be played behind another scene."""
        if self.coach.checking.is_running:
            self.coach.checking.cancel()
            self.refresh()


class CoachedDriver(HintingDriver):
    def __init__(self, app: App, players: Players) -> None:
        super().__init__(app, players)
        self._app = app
        self._looking = Job(app)  # ahead of the human, so that a sound action is taken with no delay
        self._look: Survey | None = None

    def forget_position(self) -> None:
        super().forget_position()
        self._looking.cancel()
        self._look = None

    def save(self, match: Match) -> None:
        self.forget_position()
        stored = self._app.store.save(match)
        if match.hand.is_over:
            reviewer_of(self._app).catch_up(stored)

    def moved_on(self) -> None:
        if self._app.settings.blunder_warning and self.has_choice and not self.table.game.is_offering_set:
            self._looking.start(partial(first_look, self.view, 0, ()), self._keep_look, lambda: None)

    def allows(self, action: Action) -> bool:
        view = self.view
        if not self._app.settings.blunder_warning or not _is_decision(view, action):
            return True
        if self.advice and self.advice.best == action:
            return True
        if self._look and not is_suspect(view, self._look, action):
            return True
        self.hold_the_offer()
        self.checking.start(
            partial(judge, view, action, 0), self._warn_or_take, partial(self.table.commit, action)
        )
        self.table.refresh()
        return False

    def show_hint(self, advice: Advice) -> None:
        self._mark_helped()
        super().show_hint(advice)

    def build(self) -> None:
        match = self.table.match
        if match.hand.is_over:
            if review := self.table.find("review"):
                review.shortcut = pygame.K_v
            return
        small = []
        if self._app.settings.take_back:
            small.append(_small("take_back", "undo", _("Take back"), pygame.K_u, self._take_back))
            small[-1].enabled = last_decision(match) is not None
        if len(match.hands) > 1:
            small.append(_small("review", "chart", _("Review the last hand"), pygame.K_v, self._review))
        self.add_buttons(self.hint_button(_("Hint"), self.toggle_hint), *small)

    def offers(self) -> list[Offer]:
        return [Offer("review", _("Review"), self._review), *super().offers()]

    def _keep_look(self, look: Survey) -> None:
        self._look = look

    def _warn_or_take(self, verdict: Verdict) -> None:
        if verdict.grade is not Grade.BLUNDER:
            self.table.commit(verdict.action)
            return
        self._mark_helped()
        self.table.refresh()
        text = _(
            "{action}: that gives away about {loss} in score. The coach sees a better choice.",
            action=phrases.action(verdict.action, self.view.board),
            loss=number(verdict.loss, 1),
        )
        go_ahead = partial(self.table.commit, verdict.action)
        self._app.push(Confirm(self._app, _("Are you sure?"), text, _("Do it anyway"), go_ahead, "danger"))

    def _take_back(self) -> None:
        match = self.table.match
        if (step := last_decision(match)) is not None:
            earlier = match.rewound(len(match.hands) - 1, step)
            self.forget_position()
            self._app.store.save(earlier, helped=True)
            self.table.jump(earlier)
            self.table.game.skip()  # the shuffle, if this was the hand's first action

    def _review(self) -> None:
        if stored := self._app.store.active:
            self._app.push(ReviewScene(self._app, stored))

    def _mark_helped(self) -> None:
        store = self._app.store
        if not (store.active and store.active.info.helped):
            store.save(self.table.match, helped=True)


def last_decision(match: Match) -> int | None:
    """The step to take back to. There is none once the hand is over, since every card has been shown."""
    if match.hand.is_over:
        return None
    turns, moves = turns_of(match, len(match.hands) - 1, HUMAN), match.hand.moves
    return max((step for step, view in turns.items() if _is_decision(view, moves[step].action)), default=None)


def _is_decision(view: View, action: Action) -> bool:
    """The offer of a set passes by itself."""
    return len(view.legal) > 1 and not (action is Say.PASS and Say.SINGLE in view.legal)


def _small(id: str, icon: str, tooltip: str, key: int, on_press: Callable[[], object]) -> Button:
    return Button(id, FRect(), "", on_press, icon=icon, key=key, tooltip=tooltip)

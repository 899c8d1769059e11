"""A past decision set up again at the table: find the better action, and play on. Nothing is saved."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import FRect

from twentynine.coach.advice import Advice
from twentynine.coach.grades import Grade
from twentynine.coach.reasons import reason_for
from twentynine.coach.verdicts import Verdict, judge
from twentynine.rules import Action, Match
from twentynine.storage import Players
from twentynine.table import theme
from twentynine.table.coaching import phrases
from twentynine.table.coaching.hinting import HintingDriver, HintingTable
from twentynine.table.coaching.panels import GRADE_COLOURS, Column
from twentynine.table.i18n import _, number
from twentynine.table.play import Offer
from twentynine.table.widgets import Button

if TYPE_CHECKING:
    from twentynine.table.app import App


class Puzzle(NamedTuple):
    position: Match  # with the human to act
    players: Players
    action: Action  # what the player did
    best: Action
    on_solved: Callable[[], object] = lambda: None
    on_next: Callable[[], object] | None = None


class RetryTable(HintingTable):
    def __init__(self, app: App, puzzle: Puzzle) -> None:
        super().__init__(app, puzzle.position, RetryDriver(app, puzzle))
        self.game.skip()
        self.tabletop.show(self.game.position)
        self.tabletop.finish()

    def back(self) -> None:
        self.app.pop()


class RetryDriver(HintingDriver):
    def __init__(self, app: App, puzzle: Puzzle) -> None:
        super().__init__(app, puzzle.players)
        self._app, self.puzzle = app, puzzle
        self.waits_for_player = True
        self._verdict: Verdict | None = None  # on the latest try, until the player's next action
        self._has_seen_answer = False

    @property
    def is_solving(self) -> bool:
        return self.table.match == self.puzzle.position

    def save(self, match: Match) -> None:
        self.forget_position()

    def allows(self, action: Action) -> bool:
        """A poor try is turned back once. Made again, it stands."""
        if not self.is_solving:
            self._verdict = None
            return True
        if self._verdict and self._verdict.action == action:
            return True
        view, best = self.view, self.puzzle.best
        if phrases.alike(action, best):
            work = partial(Verdict, action, 0.0, Grade.BEST, Advice(action, (), reason_for(view, action)))
        else:
            work = partial(judge, view, action, 0)
        self.checking.start(work, self._take_verdict, partial(self.table.commit, action))
        self.table.refresh()
        return False

    def write_note(self, note: Column) -> None:
        verdict = self._verdict
        if self.advice or self.hinting.is_running or self.checking.is_running:
            super().write_note(note)
        elif self.table.match.hand.is_over:
            return
        elif verdict and not verdict.grade.is_fault:
            note.text(_("Well found!"), theme.STRONG, theme.GOOD)
            if verdict.advice.best == verdict.action:
                note.text(phrases.reason(verdict.advice))
            note.text(_("Play on from here if you like. Your match stays as it was."), colour=theme.MUTED)
        elif verdict and self.is_solving:
            note.text(phrases.grade(verdict.grade), theme.STRONG, GRADE_COLOURS[verdict.grade])
            note.text(_("That gives away about {loss} in score.", loss=number(verdict.loss, 2)))
            note.text(_("Try another, or repeat it to play on."), colour=theme.MUTED)
        elif self.is_solving:
            note.text(_("Find the better choice"), theme.STRONG, theme.GOLD)
            note.text(_("Last time: {action}.", action=phrases.action(self.puzzle.action, self.view.board)))

    def build(self) -> None:
        if self.table.match.hand.is_over:
            return
        small = [Button("back", FRect(), "", self._app.pop, icon="back", tooltip=_("Go back"))]
        if self.puzzle.on_next:
            on_next, tooltip = self.puzzle.on_next, _("Next position")
            small.append(Button("next", FRect(), "", on_next, icon="next", key=pygame.K_n, tooltip=tooltip))
        if self.is_solving:
            self.add_buttons(self.hint_button(_("Answer"), self._show_answer), *small)
        else:
            self.add_buttons(self.hint_button(_("Hint"), self.toggle_hint), *small)

    def offers(self) -> list[Offer]:
        offers = [
            Offer("again", _("Try again"), self._start_again),
            Offer("back", _("Go back"), self._app.pop),
        ]
        if self.puzzle.on_next:
            offers.append(Offer("next", _("Next position"), self.puzzle.on_next))
        return offers

    def _take_verdict(self, verdict: Verdict) -> None:
        self._verdict, self.advice = verdict, None
        if verdict.grade.is_fault:
            self.table.play_sound("refuse")
            self.table.refresh()
            return
        if not self._has_seen_answer:
            self.puzzle.on_solved()
        self.table.commit(verdict.action)

    def _show_answer(self) -> None:
        self._has_seen_answer = True
        work = partial(judge, self.view, self.puzzle.action, 0)
        self.hinting.start(work, lambda verdict: self.show_hint(verdict.advice), self.table.refresh)
        self.table.refresh()

    def _start_again(self) -> None:
        self._app.replace(RetryTable(self._app, self.puzzle))

"""The one place that knows every screen, and how to get to it.

Every screen but home is imported late, so that the first frame need not wait for it.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from twentynine.i18n import _
from twentynine.records import RecordError
from twentynine.rules import Deal, Match, Rules
from twentynine.session.solo import seat_company
from twentynine.storage import Origin, Players, StoredMatch
from twentynine.storage.tickets import Ticket
from twentynine.ui.screens.home.scene import HomeScene
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.navigation import Page

if TYPE_CHECKING:
    from twentynine.coach.themes import Theme


class Navigator:
    def __init__(self, app: App) -> None:
        self._app = app

    def show(self, page: Page) -> None:
        app = self._app
        if page is Page.HOME:
            app.push(HomeScene(app))
        elif page is Page.LESSONS:
            from twentynine.ui.screens.lessons.listing import LessonsScene

            app.push(LessonsScene(app))
        elif page is Page.PUZZLES:
            self.open_puzzles()
        elif page in (Page.CHARACTERS, Page.LADDER):
            from twentynine.ui.screens.company.scene import CompanyScene

            app.push(CompanyScene(app, "ladder" if page is Page.LADDER else "pick"))
        elif page is Page.PROGRESS:
            from twentynine.ui.screens.progress.scene import ProgressScene

            app.push(ProgressScene(app))
        elif page is Page.DAILY:
            from twentynine.ui.screens.daily.scene import DailyScene

            app.push(DailyScene(app))
        else:
            from twentynine.ui.screens.menus import MENUS

            app.push(MENUS[page](app))

    def toggle_keys(self) -> None:
        from twentynine.ui.screens.home.keys import KeysScene

        if isinstance(self._app.top, KeysScene):
            self._app.pop()
        else:
            self.show(Page.KEYS)

    def show_rules(self, rules: Rules) -> None:
        from twentynine.ui.screens.settings.rules_in_force import RulesInForce

        self._app.push(RulesInForce(self._app, rules))

    def new_match(self, deal: Deal | None = None) -> None:
        """Uses the rules and the players last chosen. An unfinished match stays among the past matches."""
        self.start_match(self._app.settings.rules, seat_company(self._app.settings), deal)

    def start_match(self, rules: Rules, players: Players, deal: Deal | None = None) -> None:
        origin = Origin.NEW if deal is None else Origin.CODE
        self._sit_down(self._app.store.start(Match(rules).deal(deal), origin, players))

    def resume(self, match_id: str | None = None) -> None:
        past = None if match_id is None else self._app.store.load(match_id)
        if past and past.info.origin is Origin.FRIENDS and past.match.hands and past.match.hand.is_over:
            from twentynine.ui.modes.friends.review import open_review

            open_review(self._app, past)
        elif stored := self._app.store.resume(match_id):
            self._sit_down(stored)
        else:
            self._app.toast(_("That match can no longer be opened."))
            self._app.top.on_resume()

    def come_back(self, ticket: Ticket) -> None:
        from twentynine.ui.screens.friends import journey

        journey.come_back(self._app, ticket)

    def open_record(self, path: Path) -> None:
        from twentynine.ui.screens.history.record_problem import RecordProblem

        app = self._app
        try:
            stored = app.store.open_record(path)
        except RecordError as error:
            if isinstance(app.top, RecordProblem):
                app.pop()
            app.push(RecordProblem(app, path, error))
        else:
            self._sit_down(stored)

    def open_lesson(self, id: str) -> None:
        """A lesson opens over the list of lessons, so that leaving it leads back there."""
        from twentynine.coach.lessons import lesson_named
        from twentynine.ui.modes.lesson.mode import lesson_table
        from twentynine.ui.screens.lessons.listing import LessonsScene

        app, lesson = self._app, lesson_named(id)
        if not any(isinstance(scene, LessonsScene) for scene in app.scenes[-2:]):
            app.push(LessonsScene(app, lesson.course))
        (app.push if isinstance(app.top, LessonsScene) else app.replace)(lesson_table(app, lesson))

    def open_puzzles(self, theme: Theme | None = None) -> None:
        from twentynine.ui.screens.lessons.listing import LessonsScene
        from twentynine.ui.screens.puzzles.listing import PuzzlesScene

        app = self._app
        is_at_a_lesson = any(isinstance(scene, LessonsScene) for scene in app.scenes[-2:-1])
        (app.replace if is_at_a_lesson else app.push)(PuzzlesScene(app, theme))

    def _sit_down(self, stored: StoredMatch) -> None:
        from twentynine.ui.modes.solo.match import solo_table

        self._app.go_home(then=solo_table(self._app, stored))

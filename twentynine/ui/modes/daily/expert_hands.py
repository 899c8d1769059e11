"""Has the expert play the player's deals, on another thread, while the player plays them too."""

import time
from functools import partial

from twentynine.ai.version import AI_VERSION
from twentynine.records.challenges import Challenge
from twentynine.rules import Match
from twentynine.session.challenge import played_by_expert
from twentynine.storage import Scorecard, Try
from twentynine.ui.modes.coaching.jobs import Job
from twentynine.ui.widgets.app import App

BREATHER = 0.05
MOST_BREATHERS = 20  # After this many pauses the expert goes ahead, even if cards are still moving.


class ExpertHands:
    def __init__(self, app: App) -> None:
        self._app = app
        self._job = Job(app, waits_for=self._still_moment)
        self._working_on: tuple[Challenge, int] | None = None

    def catch_up(self, challenge: Challenge) -> None:
        """Works through the hands that the player has started, and that the expert has not played."""
        card = self._app.store.scorecards.glance(challenge)
        due = min(card.own.keys() - card.expert.keys(), default=None)
        if due is not None and self._working_on != (challenge, due):
            self._working_on = challenge, due
            take = partial(self._take, challenge, due)
            self._job.follow(played_by_expert(challenge, due), take, self.cancel, _is_over)

    def cancel(self) -> None:
        self._working_on = None
        self._job.cancel()

    def _take(self, challenge: Challenge, index: int, match: Match) -> None:
        if not _is_over(match):
            return
        self._working_on, scorecards = None, self._app.store.scorecards
        scorecards.add(
            Scorecard(challenge, expert={index: Try.of(match)}, ai_versions=frozenset({AI_VERSION}))
        )
        if scorecards.glance(challenge).score(index) is not None:
            for scene in self._app.scenes:
                scene.refresh()
        self.catch_up(challenge)

    def _still_moment(self) -> None:
        """The work would stretch the frames of a moving card."""
        for _breather in range(MOST_BREATHERS):
            if not self._app.is_moving:
                return
            time.sleep(BREATHER)


def _is_over(match: Match) -> bool:
    return match.hand.is_over

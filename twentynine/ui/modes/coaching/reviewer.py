"""Reviews finished hands unasked, for the statistics and the practice pile, in the table's still moments."""

import time
from collections import deque
from functools import lru_cache, partial

from twentynine.coach.grades import Grade
from twentynine.coach.match_story import BestDecision, best_decision_of
from twentynine.coach.review import Review, review_in_steps
from twentynine.rules import Hand, Match
from twentynine.storage import Blunder, HandReview, Store, StoredMatch
from twentynine.ui.modes.coaching.jobs import Job
from twentynine.ui.widgets.app import App

MOST_WAITING = 3  # Only this many hands wait. The player can still open an older one to have it reviewed.
BREATHER = 0.1  # The reviewer pauses this long before each decision, so that a hint can go first.
MOST_BREATHERS = 40  # After this many pauses it goes ahead, even if the table is still moving.


class Reviewer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._job = Job(app, waits_for=self._still_moment)
        self._waiting: deque[tuple[str, Match]] = deque(maxlen=MOST_WAITING)  # The last hand is the one due.
        # For the match in play, so that its end need not review every hand again.
        self.best_decisions: dict[Hand, BestDecision | None] = {}

    @property
    def is_busy(self) -> bool:
        return self._job.is_running

    def catch_up(self, stored: StoredMatch) -> None:
        """Takes on the latest finished hands that the player played here, and that have no review yet."""
        info, match = stored.info, stored.match
        self.best_decisions = {
            hand: best for hand, best in self.best_decisions.items() if hand in match.hands
        }
        reviewed = self._app.store.reviews(info.id)
        finished = [index for index, hand in enumerate(match.hands) if hand.is_over]
        for index in finished[-MOST_WAITING:]:
            if index not in reviewed and info.is_own(index):
                task = (info.id, match.rewound(index, len(match.hands[index].moves)))
                if task not in self._waiting:
                    self._waiting.append(task)
        if not self.is_busy:
            self._start_next()

    def _start_next(self) -> None:
        while self._waiting:
            match_id, match = self._waiting.popleft()
            index = len(match.hands) - 1
            if index not in self._app.store.reviews(match_id):
                steps = review_in_steps(match, index)
                on_step = partial(self._take, match_id, index)
                self._job.follow(steps, on_step, self._start_next, lambda review: review.is_complete)
                return

    def _take(self, match_id: str, index: int, review: Review) -> None:
        if review.is_complete:
            keep(self._app.store, match_id, index, review)
            self.best_decisions[review.hand] = best_decision_of(review, index)
            self._start_next()

    def _still_moment(self) -> None:
        for _breather in range(MOST_BREATHERS):
            time.sleep(BREATHER)
            if not self._app.is_moving:
                return


@lru_cache(1)
def reviewer_of(app: App) -> Reviewer:
    """The app has one reviewer, so that reviews go on after the player leaves the table."""
    return Reviewer(app)


def keep(store: Store, match_id: str, index: int, review: Review) -> None:
    """Stores a review, unless the player had no choice in the hand and so showed no skill."""
    blunders = tuple(
        Blunder(step, str(verdict.action), str(verdict.advice.best), round(verdict.loss, 2))
        for step, verdict in review.verdicts.items()
        if verdict.grade is Grade.BLUNDER
    )
    if review.verdicts:
        costs = round(review.bidding_cost, 3), round(review.play_cost, 3)
        store.save_review(match_id, index, HandReview(*costs, blunders))

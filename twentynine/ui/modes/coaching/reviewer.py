"""Reviews finished hands unasked, for Progress and the practice pile, in the table's still moments."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from twentynine.coach.accuracy import accuracies, costs_by_theme, mean_accuracy
from twentynine.coach.grades import Grade
from twentynine.coach.match_story import BestDecision, best_decision_of
from twentynine.coach.review import Review, review_in_steps
from twentynine.i18n import _
from twentynine.records.challenges import HANDS
from twentynine.rules import Hand, Match
from twentynine.storage import Blunder, HandReview, Store, StoredMatch
from twentynine.storage.matches.reviews import accuracies_in
from twentynine.storage.progress.accuracy import OVERALL, challenge_of
from twentynine.ui.modes.coaching.jobs import Job
from twentynine.ui.widgets.app import App

MOST_WAITING = 3  # In mid-match, only the latest hands are taken on. The rest wait for the end.
LONGEST_QUEUE = 60  # hands; older ones are left for Progress to review
BREATHER = 0.1  # The reviewer pauses this long before each decision, so that a hint can go first.
MOST_BREATHERS = 40  # After this many pauses it goes ahead, even if the table is still moving.


class Task(NamedTuple):
    id: str  # of the reviews
    hand: int
    match: Match  # Its last hand is the one to review.


class Reviewer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._job = Job(app, waits_for=self._still_moment)
        self._waiting: deque[Task] = deque(maxlen=LONGEST_QUEUE)
        self._backlog: Iterator[tuple[str, int]] = iter(())
        self._on_reviewed: Callable[[str], object] | None = None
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
        finished = [index for index, hand in enumerate(match.hands) if hand.is_over]
        due = finished if match.winner else finished[-MOST_WAITING:]
        self.take_on(
            Task(info.id, index, match.rewound(index, len(match.hands[index].moves)))
            for index in due
            if info.is_own(index)
        )

    def take_on(self, tasks: Iterable[Task]) -> None:
        self._waiting += [task for task in tasks if task not in self._waiting]
        self._start_next()

    def work_through(self, hands: Iterable[tuple[str, int]], on_reviewed: Callable[[str], object]) -> None:
        """Reviews stored hands whenever no new one waits, until `drop_backlog`."""
        self._backlog, self._on_reviewed = iter(hands), on_reviewed
        self._start_next()

    def drop_backlog(self) -> None:
        """A long history would otherwise keep a core busy for hours."""
        self._backlog, self._on_reviewed = iter(()), None

    def _start_next(self) -> None:
        while not self.is_busy:
            is_new = bool(self._waiting)
            if (task := self._waiting.popleft() if is_new else self._next_in_backlog()) is None:
                return
            if task.hand not in accuracies_in(self._app.store.reviews(task.id)):
                steps = review_in_steps(task.match, len(task.match.hands) - 1)
                on_step = partial(self._take, task, is_new)
                self._job.follow(steps, on_step, self._start_next, lambda review: review.is_complete)

    def _next_in_backlog(self) -> Task | None:
        for review_id, hand in self._backlog:
            if match := self._app.store.reviewed_match(review_id, hand):
                return Task(review_id, hand, match)
        return None

    def _take(self, task: Task, is_new: bool, review: Review) -> None:
        if not review.is_complete:
            return
        keep(self._app.store, task.id, task.hand, review)
        if is_new:
            self.best_decisions[review.hand] = best_decision_of(review, task.hand)
            self._announce(task)
        if self._on_reviewed:
            self._on_reviewed(task.id)
        self._start_next()

    def _announce(self, task: Task) -> None:
        app, is_day = self._app, challenge_of(task.id) is not None
        if not (is_day or task.match.winner):
            return
        for scene in app.scenes:
            scene.refresh()
        known = accuracies_in(app.store.reviews(task.id))
        if is_day and len(known) < HANDS:
            return
        if app.store.accuracies([] if is_day else app.store.history()).is_best(task.id):
            figure = round(stored_accuracy(app.store, task.id) or 0)
            app.toast(_("Accuracy {figure}: your best yet!", figure=figure))

    def _still_moment(self) -> None:
        for _breather in range(MOST_BREATHERS):
            time.sleep(BREATHER)
            if not self._app.is_moving:
                return


@lru_cache(1)
def reviewer_of(app: App) -> Reviewer:
    """The app has one reviewer, so that reviews go on after the player leaves the table."""
    return Reviewer(app)


def stored_accuracy(store: Store, review_id: str) -> float | None:
    """Of a match or a day, over the hands that have been reviewed."""
    return mean_accuracy(each[OVERALL] for each in accuracies_in(store.reviews(review_id)).values())


def keep(store: Store, match_id: str, index: int, review: Review) -> None:
    blunders = tuple(
        Blunder(
            step,
            str(verdict.action),
            str(verdict.advice.best),
            round(verdict.loss, 2),
            chances=tuple(round(each.chance, 2) for each in review.turns[step]),
        )
        for step, verdict in review.verdicts.items()
        if verdict.grade is Grade.BLUNDER
    )
    costs = round(review.bidding_cost, 3), round(review.play_cost, 3)
    store.save_review(
        match_id, index, HandReview(*costs, blunders, accuracies(review), costs_by_theme(review))
    )

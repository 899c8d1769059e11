"""The accuracy of the first tries at a challenge's deals."""

from statistics import fmean

from twentynine.records.challenges import HANDS
from twentynine.storage import Scorecard, Store
from twentynine.storage.matches.reviews import accuracies_in
from twentynine.storage.progress.accuracy import OVERALL, review_id
from twentynine.ui.widgets.app import App


def by_hand(store: Store, card: Scorecard) -> dict[int, float | None]:
    """For the hands that have been reviewed. None where no choice mattered."""
    known = accuracies_in(store.reviews(review_id(card.challenge))) if card.own else {}
    return {hand: known[hand][OVERALL] for hand in known if card.score(hand) is not None}


def of_the_day(store: Store, card: Scorecard) -> int | None:
    """None until all six hands have been played and reviewed."""
    known = by_hand(store, card)
    counted = [figure for figure in known.values() if figure is not None]
    return round(fmean(counted)) if counted and len(known) == HANDS else None


def have_reviewed(app: App, card: Scorecard) -> None:
    # The home screen shows the day's accuracy, and must not wait for the coach to load.
    from twentynine.ui.modes.coaching.reviewer import Task, reviewer_of

    known, challenge = by_hand(app.store, card), card.challenge
    reviewer_of(app).take_on(
        Task(review_id(challenge), hand, played.replayed(challenge, hand))
        for hand, played in card.own.items()
        if played.score is not None and hand not in known
    )

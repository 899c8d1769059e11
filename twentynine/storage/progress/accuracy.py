"""The accuracy of every hand that counts, from matches and days alike, in the order played."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime, time
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from twentynine.records.challenges import HANDS, Challenge
from twentynine.storage.matches.reviews import MatchAccuracies, MatchReview
from twentynine.storage.matches.summary import Entry
from twentynine.storage.progress.scorecard import Scorecard

OVERALL = 0  # Its place in an Accuracy.
NONE_KNOWN = MatchAccuracies()
CHALLENGE_PREFIX = "challenge-"
FEWEST_FOR_A_BEST = 3  # hands; one or two could be easy ones


class Sitting(NamedTuple):
    """A match, or the first tries at a day's or a challenge's deals."""

    id: str  # of its reviews
    started: datetime
    hands: Sequence[int]  # those that are finished, and count
    is_over: bool
    helped: bool = False

    @classmethod
    def of_match(cls, entry: Entry) -> "Sitting":
        info = entry.info
        # `deals` counts the finished hands that count, so a hand in progress falls off the end.
        hands = (
            [hand for hand in range(entry.hands) if info.counts(hand)]
            if info.chosen_deals
            else range(entry.hands)
        )
        return cls(info.id, info.started, hands[: entry.deals], entry.winner is not None, info.helped)

    @classmethod
    def of_challenge(cls, card: Scorecard) -> "Sitting":
        hands = [hand for hand in range(HANDS) if card.score(hand) is not None]
        started = datetime.combine(card.started, time()).astimezone()
        return cls(review_id(card.challenge), started, hands, len(hands) == HANDS)


def review_id(challenge: Challenge) -> str:
    return CHALLENGE_PREFIX + challenge.code


def challenge_of(review_id: str) -> Challenge | None:
    """None for the id of a match."""
    code = review_id.removeprefix(CHALLENGE_PREFIX)
    return None if code == review_id else Challenge.from_code(code)


class Accuracies:
    def __init__(self, sittings: Iterable[Sitting], figures: dict[str, MatchAccuracies]) -> None:
        self._sittings, self._figures = sorted(sittings, key=lambda sitting: sitting.started), figures
        self.unreviewed = [
            (sitting.id, hand)
            for sitting in reversed(self._sittings)
            for known in [figures.get(sitting.id, NONE_KNOWN).hands]
            for hand in sitting.hands
            if hand not in known
        ]
        """The hands that have no accuracy yet, from the latest sitting back."""

    def update(self, review_id: str, reviews: MatchReview) -> None:
        self._figures[review_id] = MatchAccuracies.of(reviews)
        known = self._figures[review_id].hands
        self.unreviewed = [(id, hand) for id, hand in self.unreviewed if id != review_id or hand not in known]

    def hands(self, part: int, helped: bool) -> list[float]:
        """Oldest first, without the hands in which no choice of that part mattered."""
        sittings = (sitting for sitting in self._sittings if sitting.helped == helped)
        return [figure for sitting in sittings for figure in self._of(sitting, part).values()]

    def costs(self, reviews: Callable[[str], MatchReview], latest: int, helped: bool) -> Mapping[str, float]:
        """The points of accuracy that each kind of mistake has cost in an average hand, of late."""
        hands = (
            stored[hand].costs
            for sitting in reversed(self._sittings)
            if sitting.helped == helped and (counted := self._of(sitting, OVERALL))
            for stored in [reviews(sitting.id)]
            for hand in reversed(counted)
            if hand in stored
        )
        recent, totals = list(islice(hands, latest)), Counter[str]()
        for costs in recent:
            totals.update(costs)
        return {kind: total / len(recent) for kind, total in totals.items()}

    def is_best(self, review_id: str) -> bool:
        """Whether a finished match beats every other unhelped one, or a day every other day."""
        is_day = review_id.startswith(CHALLENGE_PREFIX)
        means = {
            sitting.id: round(fmean(figures.values()))
            for sitting in self._sittings
            if sitting.is_over and not sitting.helped and sitting.id.startswith(CHALLENGE_PREFIX) == is_day
            if self._is_reviewed(sitting) and len(figures := self._of(sitting, OVERALL)) >= FEWEST_FOR_A_BEST
        }
        own = means.pop(review_id, None)
        return own is not None and bool(means) and own > max(means.values())

    def _is_reviewed(self, sitting: Sitting) -> bool:
        return set(self._figures.get(sitting.id, NONE_KNOWN).hands) >= set(sitting.hands)

    def _of(self, sitting: Sitting, part: int) -> dict[int, float]:
        known, counted = self._figures.get(sitting.id, NONE_KNOWN).of_part(part), sitting.hands
        return {hand: figure for hand, figure in known if figure is not None and hand in counted}

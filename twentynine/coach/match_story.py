"""What is worth telling of a finished match: its turning point, and a seat's best decision."""

from collections.abc import Iterator, Mapping
from itertools import accumulate, pairwise
from typing import NamedTuple

from twentynine.coach.review import Review, review_in_steps
from twentynine.coach.story import Moment, story_of
from twentynine.rules import Hand, Match, Seat, Tally
from twentynine.rules.match import add_score


class BestDecision(NamedTuple):
    hand: int  # counted from 0
    moment: Moment
    gain: float  # in expected score, over the next best action


class Search(NamedTuple):
    best: BestDecision | None
    is_complete: bool = False


def running_scores(match: Match) -> list[Tally]:
    """The score at the start, and then after each hand."""
    changes = (hand.change for hand in match.hands)
    return list(
        accumulate(changes, lambda score, change: add_score(score, change, match.rules), initial=Tally())
    )


def turning_point(match: Match) -> int:
    """The hand in which the winners gained most. Among equals, it is the one that put them ahead for good."""
    winners = match.winner
    if winners is None:
        raise ValueError("the match is not over")
    leads = [score.of(winners) - score.of(winners.other) for score in running_scores(match)]
    gains = [after - before for before, after in pairwise(leads)]
    ahead_for_good = max(hand for hand, lead in enumerate(leads) if lead <= 0)
    return max(range(len(gains)), key=lambda hand: (gains[hand], -abs(hand - ahead_for_good)))


def search_for_best_decision(
    match: Match, seat: Seat, known: Mapping[Hand, BestDecision | None]
) -> Iterator[Search]:
    """Reviews the hands that are not `known`, the last first, and yields the best so far after each step."""
    found = [known.get(hand) for hand in match.hands]

    def best() -> BestDecision | None:
        return max(filter(None, reversed(found)), key=lambda decision: decision.gain, default=None)

    for index in reversed(range(len(match.hands))):
        for review in () if match.hands[index] in known else review_in_steps(match, index, seat):
            if review.is_complete:
                found[index] = best_decision_of(review, index)
            yield Search(best())
    yield Search(best(), is_complete=True)


def best_decision_of(review: Review, index: int) -> BestDecision | None:
    if (moment := story_of(review).best_play) is None:
        return None
    scores = {option.action: option.score for option in review.verdicts[moment.step].advice.options}
    return BestDecision(index, moment, scores[moment.action] - scores[moment.other])

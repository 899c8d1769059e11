"""Why a seat did what it did: what it knew, and how its choices compared."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from twentynine.ai.facts import missing_suits
from twentynine.coach.reasons import Reason, reason_for
from twentynine.coach.reasons.counting import needed, unseen
from twentynine.coach.review import Review, review_in_steps, turns_of
from twentynine.coach.verdicts import Verdict, judge
from twentynine.rules import Match, Phase, Seat, Suit, View


class Knowledge(NamedTuple):
    """What a seat could work out for certain, beyond its own cards and what lies on the table."""

    needs: int | None  # the points that its side still lacks; None before the first lead, and in a set
    trumps_out: int | None  # among the other three seats; None unless it knows of a trump suit
    shown_out: dict[Seat, tuple[Suit, ...]]  # the suits that each other seat has failed to follow


class Explanation(NamedTuple):
    view: View  # all that the seat knew; `knowledge_of` draws the conclusions
    verdict: Verdict
    reason: Reason | None  # what speaks for the action taken, which need not be the best


def explain(match: Match, index: int, step: int, seed: int = 0) -> Explanation:
    """Any seat's action in a finished hand. Raises ValueError for one in progress, which is secret."""
    hand = match.hands[index]
    if not hand.is_over:
        raise ValueError("the hand is not over")
    seat, action = hand.moves[step]
    view = match.rewound(index, step).view(seat)
    verdict = reasoned(view, judge(view, action, seed))
    advice = verdict.advice
    is_best = advice.best == action
    return Explanation(view, verdict, advice.reason if is_best else reason_for(view, action, advice.options))


def reasoned(view: View, verdict: Verdict) -> Verdict:
    """With a reason for its best action: against the one taken, if that is another. This takes a search."""
    advice = verdict.advice
    against = None if advice.best == verdict.action else verdict.action
    reason = reason_for(view, advice.best, advice.options, against)
    return replace(verdict, advice=replace(advice, reason=reason))


def reasoned_review(match: Match, index: int, seat: Seat) -> Iterator[Review]:
    """As `review_in_steps`, with a reason in each verdict."""
    views = turns_of(match, index, seat)
    reasons: dict[int, Reason | None] = {}
    for review in review_in_steps(match, index, seat):
        for step in review.verdicts.keys() - reasons.keys():
            reasons[step] = reasoned(views[step], review.verdicts[step]).advice.reason
        verdicts = {
            step: replace(verdict, advice=replace(verdict.advice, reason=reasons[step]))
            for step, verdict in review.verdicts.items()
        }
        yield replace(review, verdicts=verdicts)


def knowledge_of(view: View) -> Knowledge:
    board = view.board
    if board.phase is not Phase.PLAY:
        return Knowledge(None, None, {})
    trump, target = view.known_trump, needed(view)
    shown_out = {
        seat: tuple(suit for suit in Suit if suit in suits)
        for seat, suits in missing_suits(board).items()
        if suits and seat is not view.seat
    }
    return Knowledge(
        None if target is None else max(0, target - board.points.of(view.seat.team)),
        None if trump is None else len(unseen(view, trump)),
        shown_out,
    )

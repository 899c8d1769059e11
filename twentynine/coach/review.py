"""One seat's hand, decision by decision, with luck kept apart from skill."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from twentynine.coach.verdicts import Verdict, first_look, judge
from twentynine.rules import Hand, Match, Phase, Result, Seat, View


@dataclass(frozen=True, slots=True)
class Review:
    """Steps count the hand's actions from 0. Chances and scores are for the seat's team."""

    hand: Hand
    seat: Seat
    progress: float = 0  # from 0 to 1
    verdicts: dict[int, Verdict] = field(default_factory=dict)  # by step, where the seat had a choice
    chances: dict[int, float] = field(default_factory=dict)  # by step, as the seat could judge them
    deal_worth: float | None = None  # only once the hand is over, since it rests on every card

    @property
    def is_complete(self) -> bool:
        return self.progress == 1

    @property
    def faults(self) -> dict[int, Verdict]:
        return {step: verdict for step, verdict in self.verdicts.items() if verdict.grade.is_fault}

    @property
    def result(self) -> int:
        """The team's change of score, minus the other's."""
        change = self.hand.change
        return change.of(self.seat.team) - change.of(self.seat.team.other)

    @property
    def bidding_cost(self) -> float:
        """Of all that comes before the first lead: the auction, trump, doubles and the set."""
        calling = sum(
            position.board.phase not in (Phase.PLAY, Phase.OVER) for position in self.hand.positions()
        )
        return sum((verdict.cost for step, verdict in self.verdicts.items() if step < calling), 0.0)

    @property
    def cost(self) -> float:
        return sum((verdict.cost for verdict in self.verdicts.values()), 0.0)

    @property
    def play_cost(self) -> float:
        return max(0.0, self.cost - self.bidding_cost)

    @property
    def rest(self) -> float | None:
        """What neither the deal nor the seat's decisions explain: the others' play, and how risks fell."""
        return None if self.deal_worth is None else self.result - self.deal_worth + self.cost


def review_hand(match: Match, index: int, seat: Seat = Seat.S, seed: int = 0) -> Review:
    *_, review = review_in_steps(match, index, seat, seed)
    return review


def review_in_steps(match: Match, index: int, seat: Seat = Seat.S, seed: int = 0) -> Iterator[Review]:
    """The review as it grows, after each of the seat's turns. The last is complete."""
    from twentynine.coach import figures  # late, so that numpy loads on the thread that needs it

    hand, turns = match.hands[index], turns_of(match, index, seat)
    review = Review(hand, seat)
    for done, (step, view) in enumerate(turns.items(), 1):
        action, verdicts, chances = hand.moves[step].action, dict(review.verdicts), dict(review.chances)
        if len(view.legal) > 1:
            verdicts[step] = judge(view, action, seed)
            advice = verdicts[step].advice
            before, after = advice.option(advice.best), advice.option(action)
        else:
            before = after = first_look(view, seed, ()).options.get(action)
        if before and after:
            chances |= {step: before.chance, step + 1: after.chance}
        review = Review(hand, seat, done / (len(turns) + 1), verdicts, chances)
        yield review
    if hand.is_over:
        worth = figures.deal_worth(match.rules, hand.deal, seat, seed)
        ending = {len(hand.moves): float(has_won(hand, seat))}
        review = replace(review, chances=review.chances | ending, deal_worth=worth)
    yield replace(review, progress=1)


def turns_of(match: Match, index: int, seat: Seat) -> dict[int, View]:
    """What the seat saw before each of its actions in a hand, by step."""
    hand, score = match.hands[index], match.rewound(index, 0).score_before
    positions = zip(hand.positions(), hand.moves, strict=False)
    return {
        step: position.view(seat, score)
        for step, (position, move) in enumerate(positions)
        if move.seat is seat
    }


def has_won(hand: Hand, seat: Seat) -> bool:
    """Whether the seat's team made its own call or beat the other's: what a hint gives the chance of."""
    declarer = hand.board.declarer
    is_ours = declarer is not None and declarer.team is seat.team
    return hand.board.result is (Result.MADE if is_ours else Result.FAILED)

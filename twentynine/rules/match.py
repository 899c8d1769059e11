"""A match: hands until a team reaches `match_points`, at plus or minus."""

from __future__ import annotations

from dataclasses import dataclass

from twentynine.rules.actions import Action
from twentynine.rules.deal import Deal
from twentynine.rules.hand import LOVE_ALL, Hand, IllegalAction
from twentynine.rules.options import Rules
from twentynine.rules.seats import Seat, Tally, Team
from twentynine.rules.view import View


def add_score(score: Tally, change: Tally, rules: Rules) -> Tally:
    limit = rules.match_points
    return Tally(*(min(max(a + b, -limit), limit) for a, b in zip(score, change, strict=True)))


@dataclass(frozen=True, slots=True)
class Match:
    rules: Rules
    hands: tuple[Hand, ...] = ()
    score_before: Tally = LOVE_ALL  # before the latest hand

    @property
    def hand(self) -> Hand:
        """The latest hand. Raises IllegalAction before the first deal."""
        if not self.hands:
            raise IllegalAction("no hand has been dealt")
        return self.hands[-1]

    @property
    def score(self) -> Tally:
        return add_score(self.score_before, self.hand.change, self.rules) if self.hands else self.score_before

    @property
    def winner(self) -> Team | None:
        if self.hands and self.hand.board.stands_alone:
            return None
        score, limit = self.score, self.rules.match_points
        won = (team for team in Team if max(score.of(team), -score.of(team.other)) == limit)
        return next(won, None)

    @property
    def next_dealer(self) -> Seat:
        return self.rules.after(self.hand.deal.dealer) if self.hands else Seat.S

    def deal(self, deal: Deal | None = None) -> Match:
        """The match with a new hand, freshly shuffled unless a deal is given. Raises IllegalAction."""
        if self.winner is not None:
            raise IllegalAction("the match is over")
        if self.hands and not self.hand.is_over:
            raise IllegalAction("the hand before it is unfinished")
        hand = Hand.start(self.rules, deal or Deal.shuffled(self.next_dealer))
        return Match(self.rules, (*self.hands, hand), self.score)

    def apply(self, action: Action) -> Match:
        """The match after the seat on turn takes an action. Raises IllegalAction."""
        return Match(self.rules, (*self.hands[:-1], self.hand.apply(action)), self.score_before)

    def standing_alone(self) -> Match:
        """The latest hand by itself. It wins no match, even when a set scores six."""
        return Match(self.rules, (self.hand.standing_alone(),))

    def view(self, seat: Seat) -> View:
        return self.hand.view(seat, self.score_before)

    def rewound(self, hand_index: int, step: int) -> Match:
        """The match as it stood when that hand had had `step` moves."""
        score = LOVE_ALL
        for earlier in self.hands[:hand_index]:
            score = add_score(score, earlier.change, self.rules)
        position = list(self.hands[hand_index].positions())[step]
        return Match(self.rules, (*self.hands[:hand_index], position), score)

"""What a puzzle is made of."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, reduce

from twentynine.coach.reasons import Reason
from twentynine.coach.themes import Theme
from twentynine.rules import Action, Bid, Deal, Hand, Match, Rules, Seat

SOLVER = Seat.S


@dataclass(frozen=True)
class Puzzle:
    id: str  # Players' progress is kept under it, so it never changes.
    rules: Rules
    deal: Deal
    actions: tuple[Action, ...]  # They lead to the decision.
    right: tuple[Action, ...]
    sequels: Mapping[Action, tuple[Action, ...]]  # What follows each answer, until the hand is decided.
    # For a right answer, why it beats a wrong one. For a wrong one, why a right one beats it.
    reasons: Mapping[Action, Reason]
    theme: Theme
    lead: float  # The least by which a right answer's expected score was ahead of a wrong one's.
    solved_by: Mapping[str, float]  # For each level, the share of its tries that were right.

    @cached_property
    def position(self) -> Match:
        return reduce(Match.apply, self.actions, Match(self.rules).deal(self.deal))

    @property
    def wrong(self) -> tuple[Action, ...]:
        return tuple(action for action in self.sequels if action not in self.right)

    @property
    def ease(self) -> float:
        """From 0, if no level ever solves it, to 1."""
        return sum(self.solved_by.values()) / len(self.solved_by)

    def ending(self, answer: Action) -> Hand:
        return reduce(Hand.apply, (answer, *self.sequels[answer]), self.position.hand)


def answers(legal: tuple[Action, ...]) -> list[Action]:
    """A puzzle asks whether to bid and not how far to jump, so only the lowest bids are answers."""
    lowest = min((action.number for action in legal if isinstance(action, Bid)), default=0)
    return [action for action in legal if not isinstance(action, Bid) or action.number == lowest]

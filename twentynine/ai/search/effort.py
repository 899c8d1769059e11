"""How much work a search does."""

from __future__ import annotations

from dataclasses import dataclass

GROWING_CARDS = 12  # after these, the deals that fit become fewer as fast as their weights become uneven
SHRINKING_CARDS = 17  # and after these they are few enough to be covered by fewer draws


@dataclass(frozen=True, slots=True)
class Effort:
    drawn: int  # deals weighed by the auction and the choice of trump
    weighed: int  # of those, the deals weighed by the cards played as well
    decisions: int  # roughly, the network's decisions in the rollouts
    growth: float = 0  # the share of deals added for each card played, which makes their weights more uneven

    def scaled(self, factor: float) -> Effort:
        sizes = (self.drawn, self.weighed, self.decisions)
        drawn, weighed, decisions = (max(16, round(size * factor)) for size in sizes)
        return Effort(drawn, weighed, decisions, self.growth)

    def deals(self, cards_played: int) -> tuple[int, int]:
        """How many to draw, and how many of them to weigh."""
        growing = min(cards_played, GROWING_CARDS) - max(0, cards_played - SHRINKING_CARDS)
        factor = 1 + self.growth * max(0, growing)
        return round(self.drawn * factor), round(self.weighed * factor)


# Sized so that an old processor still answers within a second.
EXPERT_EFFORT = Effort(drawn=2000, weighed=700, decisions=14_000, growth=0.4)

"""What a hand's score is worth to the match: near either end of it, the right risk is different."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import numpy as np

from twentynine.ai.batch.bits import Floats, Ints
from twentynine.rules import Action, Bid, Say, View
from twentynine.rules.auction import DOUBLED, REDOUBLED
from twentynine.rules.options import FULL_MATCH

# How a scored hand moves the callers' score between equal teams, rounded from self-play.
_CHANGES = {1: 0.50, -1: 0.36, 2: 0.08, -2: 0.06}


class Standing(NamedTuple):
    """The match before this hand, for one team."""

    ours: int
    theirs: int
    length: int = FULL_MATCH  # the score that ends the match, at plus or minus

    @classmethod
    def of(cls, view: View) -> Standing:
        team = view.seat.team
        return cls(view.score.of(team), view.score.of(team.other), view.rules.match_points)

    def chance(self, our_change: Ints | int = 0, their_change: Ints | int = 0) -> Floats:
        """The chance of winning the match after a hand with that score."""
        return _look_up(_match_chances(self.length), self.ours + our_change, self.theirs + their_change)

    @property
    def point(self) -> float:
        """The chance of the match that one point of score is worth just now."""
        spread = self.chance(1, 0) - self.chance(-1, 0) + self.chance(0, -1) - self.chance(0, 1)
        return max(float(spread) / 4, 1e-6)

    def worth(self, our_change: Ints, their_change: Ints) -> Floats:
        """The gain in the chance of winning the match, counted in points."""
        return (self.chance(our_change, their_change) - self.chance()) / self.point


def is_tense(view: View) -> bool:
    """Whether a stake that is in sight could end the match. The network knows nothing of the match."""
    standing = Standing.of(view)
    board = view.board
    stake = REDOUBLED if board.doubling > 1 else DOUBLED
    return max(abs(standing.ours), abs(standing.theirs)) + max(stake, 2 * board.stake) >= standing.length


def is_pointless(view: View, action: Action) -> bool:
    """Whether it raises a stake that is already enough to win the match, and so only adds to the risk."""
    ours, theirs, length = Standing.of(view)
    if action is Say.REDOUBLE:
        return ours + DOUBLED >= length
    if action is Say.DOUBLE:
        return theirs - view.board.stake <= -length
    # A double in the auction leaves either side with the call.
    return isinstance(action, Bid) and action.double and ours + 1 >= length and theirs - DOUBLED != -length


def _look_up(chances: Floats, ours: Ints | int, theirs: Ints | int) -> Floats:
    length = len(chances) // 2
    row, column = (np.clip(score, -length, length) + length for score in (ours, theirs))
    found: Floats = chances[row, column]
    return found


@cache
def _match_chances(length: int) -> Floats:
    """Our chance of the match, by [our score, their score], each counted from the lowest."""
    ours, theirs = np.indices((2 * length + 1,) * 2) - length
    won, lost = np.maximum(ours, -theirs) == length, np.maximum(theirs, -ours) == length
    numbers = np.arange(won.size, dtype=np.float64).reshape(won.shape)
    # Each open score's chance is the mean of those that one hand leads to: a linear system.
    system = np.eye(won.size)
    is_open = np.flatnonzero(~(won | lost))
    for change, share in _CHANGES.items():
        for after in (_look_up(numbers, ours + change, theirs), _look_up(numbers, ours, theirs + change)):
            system[is_open, after.ravel()[is_open].astype(np.int64)] -= share / 2
    return np.linalg.solve(system, won.ravel().astype(np.float64)).reshape(won.shape)

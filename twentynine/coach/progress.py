"""What a run of hands says of a player, and how sure that is."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

Z_95 = 1.96
RECENT_HANDS = 120  # The player's present level rests on at most this many.
FEWEST_FOR_A_LIKENESS = 30
ALIKE = 2  # Levels this close in accuracy can never be told apart by so few hands, and the nearer is named.
MOST_POINTS = 60
# A few even hands would make the spread look tiny, so it is pooled with the usual one, as if of 30 hands.
USUAL_SPREAD, USUAL_SPREAD_HANDS = 18.0, 30

# Overall, in bidding and in card play, from `python -m scripts.measure accuracy`.
# In card play `casual` and `strong` measure the same but for noise, so both have their mean.
LEVEL_ACCURACY = {
    "beginner": (84.0, 97.4, 85.7),
    "casual": (90.4, 97.4, 92.4),
    "strong": (91.7, 99.1, 92.4),
    "expert": (97.4, 99.2, 98.1),
}


class Estimate(NamedTuple):
    """A mean accuracy, with the half-width of its 95% interval."""

    mean: float
    margin: float
    hands: int

    @property
    def low(self) -> float:
        return max(0.0, self.mean - self.margin)

    @property
    def high(self) -> float:
        return min(100.0, self.mean + self.margin)


def estimate(accuracies: Sequence[float]) -> Estimate:
    count = len(accuracies)
    mean = fsum(accuracies) / count
    squares = fsum((each - mean) ** 2 for each in accuracies) + USUAL_SPREAD_HANDS * USUAL_SPREAD**2
    freedom = count - 1 + USUAL_SPREAD_HANDS
    student_t = Z_95 + (Z_95**3 + Z_95) / (4 * freedom)  # the first term of its expansion
    return Estimate(mean, student_t * sqrt(squares / freedom / count), count)


def trend(accuracies: Sequence[float]) -> dict[int, Estimate]:
    """A moving average, by the number of hands played so far. Its last point is the present level."""
    count, points = len(accuracies), min(len(accuracies), MOST_POINTS)
    ends = [round(count * point / points) for point in range(1, points + 1)]
    return {end: estimate(accuracies[max(0, end - RECENT_HANDS) : end]) for end in ends}


def likeness(present: Estimate) -> str | None:
    """The highest level that an overall accuracy reaches, once its interval tells the levels apart."""
    lines = {level: figures[0] for level, figures in LEVEL_ACCURACY.items()}
    within = {level: line for level, line in lines.items() if present.low <= line <= present.high}
    spread = max(within.values(), default=0) - min(within.values(), default=0)
    if present.hands < FEWEST_FOR_A_LIKENESS or spread > ALIKE:
        return None
    if within:
        return min(within, key=lambda level: abs(within[level] - present.mean))
    return max(
        (level for level in lines if lines[level] <= present.high), key=lines.__getitem__, default=None
    )

"""How bad a loss is."""

from enum import StrEnum

from twentynine.rules import Board
from twentynine.rules.scoring import set_score

# In expected score, for each unit at stake. A call swings the score by 2, so 0.2 is a tenth of its chance.
DOUBTFUL_LOSS, MISTAKE_LOSS, BLUNDER_LOSS = 0.08, 0.2, 0.4
NOISE = 2  # standard errors


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_fault(self) -> bool:
        return self not in (Grade.BEST, Grade.GOOD)

    @property
    def is_mistake(self) -> bool:
        return self in (Grade.MISTAKE, Grade.BLUNDER)


def at_stake(board: Board) -> int:
    """The same slip gets the same grade in a plain hand, a doubled one and a set."""
    if board.soloist is not None:
        return set_score(board.rules)
    return board.stake_so_far


def grade_of(loss: float, error: float, stake: int) -> Grade:
    """`error` is the standard error of `loss`."""
    if loss <= 0:
        return Grade.BEST
    loss, surely = loss / stake, (loss - NOISE * error) / stake
    if loss < DOUBTFUL_LOSS or surely <= 0:
        return Grade.GOOD
    if loss < MISTAKE_LOSS:
        return Grade.DOUBTFUL
    return Grade.BLUNDER if loss >= BLUNDER_LOSS and surely >= MISTAKE_LOSS else Grade.MISTAKE

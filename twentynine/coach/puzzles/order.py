"""The sets of puzzles, and which puzzle a player is given next."""

from collections.abc import Collection, Sequence
from datetime import date
from enum import StrEnum, auto
from hashlib import blake2b

from twentynine.coach.puzzles.puzzle import Puzzle
from twentynine.coach.puzzles.reading import all_puzzles
from twentynine.coach.themes import Theme


class Difficulty(StrEnum):
    EASY = auto()  # Every level solves it, every time.
    MEDIUM = auto()  # Only the beginner misses it.
    HARD = auto()  # A higher level misses it too.


def difficulty_of(puzzle: Puzzle) -> Difficulty:
    missed_by = {level for level, share in puzzle.solved_by.items() if share < 1}
    return (
        Difficulty.HARD if missed_by - {"beginner"} else Difficulty.MEDIUM if missed_by else Difficulty.EASY
    )


def puzzles_of(kind: Difficulty | Theme) -> list[Puzzle]:
    return [puzzle for puzzle in all_puzzles() if kind in (difficulty_of(puzzle), puzzle.theme)]


def next_puzzle(
    puzzles: Sequence[Puzzle], tried: Collection[str], due: Collection[str], after: Puzzle | None = None
) -> Puzzle | None:
    """A missed puzzle that has come back, or else the next new one. It is never `after`."""
    start = puzzles.index(after) + 1 if after else 0
    others = [each for each in (*puzzles[start:], *puzzles[:start]) if each is not after]
    back, new = (each for each in others if each.id in due), (each for each in others if each.id not in tried)
    return next(back, None) or next(new, None)


def puzzle_of_the_day(day: date, seen_before: Collection[str]) -> Puzzle:
    """It is the same for every player, except one who has met it before that day and so gets another."""

    def lot(puzzle: Puzzle) -> tuple[bool, bytes]:
        return puzzle.id in seen_before, blake2b(f"{day} {puzzle.id}".encode()).digest()

    return min((each for each in all_puzzles() if difficulty_of(each) is not Difficulty.EASY), key=lot)

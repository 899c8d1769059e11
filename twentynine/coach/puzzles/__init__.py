"""The puzzles, as data. `scripts/puzzles/` finds them. Nothing here draws, or loads numpy."""

from twentynine.coach.puzzles.order import (
    Difficulty,
    difficulty_of,
    next_puzzle,
    puzzle_of_the_day,
    puzzles_of,
)
from twentynine.coach.puzzles.puzzle import SOLVER, Puzzle, answers
from twentynine.coach.puzzles.reading import all_puzzles

__all__ = [
    "SOLVER",
    "Difficulty",
    "Puzzle",
    "all_puzzles",
    "answers",
    "difficulty_of",
    "next_puzzle",
    "puzzle_of_the_day",
    "puzzles_of",
]

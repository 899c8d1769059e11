"""Marking an answer, to one of the game's puzzles or to a blunder of the player's own."""

from typing import NamedTuple

from twentynine.coach.puzzles.puzzle import Puzzle
from twentynine.coach.reasons import Reason, are_alike, reason_for
from twentynine.coach.verdicts import Verdict, judge
from twentynine.rules import Action, View


class Mark(NamedTuple):
    answer: Action
    is_right: bool
    reason: Reason | None  # For a wrong answer, that answer is its rival.
    verdict: Verdict | None = None  # where the coach had to judge it


def mark_puzzle(puzzle: Puzzle, answer: Action) -> Mark:
    return Mark(answer, answer in puzzle.right, puzzle.reasons[answer])


def mark_blunder(view: View, blunder: Action, best: Action, answer: Action) -> Mark:
    """Any answer that a review would not call a fault is right. This searches."""
    verdict = None if are_alike(view, answer, best) else judge(view, answer, 0)
    if verdict is None or not verdict.grade.is_fault:
        return Mark(answer, True, reason_for(view, answer, against=blunder))
    advice = verdict.advice
    return Mark(answer, False, reason_for(view, advice.best, advice.options, against=answer), verdict)

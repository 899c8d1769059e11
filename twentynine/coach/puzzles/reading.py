"""The puzzles' file. It ships with the game, and the tests replay all of it."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from twentynine.coach.puzzles.puzzle import Puzzle
from twentynine.coach.reasons import Has, Holding, Reason, Why
from twentynine.coach.themes import Theme
from twentynine.records import deal_code, deal_from_code, parse_card
from twentynine.records import parse_action as _parse_action
from twentynine.resources import ASSETS
from twentynine.rules import Action, Card, Rules

FILE = ASSETS / "puzzles" / "puzzles.json"
FORMAT = 2

_action = cache(_parse_action)


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """The easiest comes first."""
    return tuple(map(puzzle_from_json, json.loads(FILE.read_bytes())["puzzles"]))


def puzzle_from_json(fields: dict[str, Any]) -> Puzzle:
    return Puzzle(
        id=fields["id"],
        rules=Rules(asking=fields["asking"]),
        deal=deal_from_code(fields["deal"]),
        actions=_actions(fields["actions"]),
        right=_actions(fields["right"]),
        sequels={_action(answer): _actions(sequel) for answer, sequel in fields["sequels"].items()},
        reasons={_action(answer): _reason(*row) for answer, row in fields["reasons"].items()},
        theme=Theme(fields["theme"]),
        lead=fields["lead"],
        solved_by=fields["solved_by"],
    )


def puzzle_to_json(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "id": puzzle.id,
        "theme": puzzle.theme,
        "right": _written(puzzle.right),
        "lead": puzzle.lead,
        "solved_by": puzzle.solved_by,
        "asking": puzzle.rules.asking,
        "deal": deal_code(puzzle.deal),
        "actions": _written(puzzle.actions),
        "reasons": {str(answer): _row(reason) for answer, reason in puzzle.reasons.items()},
        "sequels": {str(answer): _written(sequel) for answer, sequel in puzzle.sequels.items()},
    }


def _reason(
    why: str, rival: str, card: str, number: int, ceiling: int, lacking: int, *holding: Any
) -> Reason:
    has = Holding(Has(holding[0]), _card(holding[1]), holding[2]) if holding else None
    return Reason(Why(why), _action(rival), _card(card), number, ceiling, lacking, has)


def _row(reason: Reason) -> list[str | int]:
    why, rival, card, number, ceiling, lacking, holding = reason
    more: list[str | int] = [holding.has, str(holding.card or ""), holding.number] if holding else []
    return [why, str(rival), str(card or ""), number, ceiling, lacking, *more]


def _card(name: str) -> Card | None:
    return parse_card(name) if name else None


def _actions(text: str) -> tuple[Action, ...]:
    return tuple(_action(each) for each in text.split(",") if each)


def _written(actions: Iterable[Action]) -> str:
    return ",".join(map(str, actions))

"""The twelve characters and the ladder, as assets/characters/cast.toml lists them."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from twentynine.resources import ASSETS
from twentynine.rules import Seat

FOLDER = ASSETS / "characters"
PORTRAITS = (
    *("hibiscus", "headphones", "dupatta", "moustache", "topknots", "cap"),
    *("spectacles", "muffler", "beads", "skullcap", "curls", "necktie"),
)
"""Those that a person may choose. Each has only the calm expression."""


class Expression(StrEnum):
    CALM = "calm"
    PLEASED = "pleased"
    SLY = "sly"
    SURPRISED = "surprised"
    DISMAYED = "dismayed"


@dataclass(frozen=True, slots=True)
class Character:
    id: str
    level: str
    style: tuple[str, ...]  # the names of its habits, the most noticeable first

    def portrait(self, expression: Expression = Expression.CALM) -> Path:
        return portrait_file(self.id, expression)


@dataclass(frozen=True, slots=True)
class Rung:
    """A pair of opponents on the ladder, named for the place where they play."""

    id: str
    pair: tuple[Character, Character]


def portrait_file(name: str, expression: Expression = Expression.CALM) -> Path:
    """A square SVG of a round picture, with its own frame. `name` is a character's id, or in PORTRAITS."""
    return FOLDER / "portraits" / f"{name}-{expression}.svg"


@cache
def cast() -> dict[str, Character]:
    """Every character by id, from the foot of the ladder to its top."""
    listed = _listing()["characters"]
    return {name: Character(name, each["level"], tuple(each["style"])) for name, each in listed.items()}


@cache
def ladder() -> tuple[Rung, ...]:
    """The six pairs, the easiest first."""
    listed = _listing()["ladder"]
    return tuple(Rung(place, (cast()[first], cast()[second])) for place, (first, second) in listed.items())


def rung_at(seating: Mapping[Seat, Character]) -> Rung | None:
    """The place on the ladder whose pair sit there as partners, if any do."""
    pairs = [{who, seating.get(seat.partner)} for seat, who in seating.items()]
    return next((rung for rung in ladder() if set(rung.pair) in pairs), None)


def pick_table(level: str, rng: Random, person: Seat = Seat.S) -> dict[Seat, Character]:
    """The three characters of that level, in any order round the person. Raises ValueError."""
    company = [character for character in cast().values() if character.level == level]
    if not company:
        raise ValueError(f"no character plays at the level {level!r}")
    rng.shuffle(company)
    return dict(zip((seat for seat in Seat if seat is not person), company, strict=True))


@cache
def _listing() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "cast.toml").read_text(encoding="utf-8-sig"))

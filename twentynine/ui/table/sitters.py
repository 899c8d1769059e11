"""Who sits in each seat, and what they are saying at the moment."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from twentynine import characters, i18n
from twentynine.characters import Character, Expression
from twentynine.presenter.words import terms
from twentynine.rules import Seat
from twentynine.storage import Settings


@dataclass(frozen=True, slots=True)
class Sitter:
    """A character, a plain AI player of some level or, with neither of those, a person."""

    name: str = ""  # Without one, the character's name is used, or else the seat's.
    character: Character | None = None
    level: str | None = None
    is_away: bool = False
    portrait: str | None = None  # the one that a person chose


Sitters = Mapping[Seat, Sitter]


class Remark(NamedTuple):
    """A seat's words and face, which last until that time on the app's clock."""

    text: str = ""
    expression: Expression = Expression.CALM
    until: float = 0


def plain_sitters(levels: Mapping[Seat, str]) -> dict[Seat, Sitter]:
    return {seat: Sitter(level=level) for seat, level in levels.items()}


def seating_of(sitters: Sitters) -> dict[Seat, Character]:
    return {seat: sitter.character for seat, sitter in sitters.items() if sitter.character}


def with_names(settings: Settings, sitters: Sitters, viewer: Seat) -> Settings:
    """The settings with the sitters' names in them, so that every text at the table uses those names.

    A name that the player typed for a place replaces a character's name, but never a person's.
    """
    said, placed = (
        characters.words(i18n.language()),
        {terms.place_of(seat, viewer): who for seat, who in sitters.items()},
    )
    of_characters = {place: said.name(who.character) for place, who in placed.items() if who.character}
    given = {place: who.name for place, who in placed.items() if who.name}
    return replace(settings, names={**of_characters, **settings.names, **given})

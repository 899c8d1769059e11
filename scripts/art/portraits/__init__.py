"""Portraits in the manner of patachitra: each character's five expressions, and those for people."""

from scripts.art.files import write
from scripts.art.portraits import men, women
from scripts.art.portraits.players import PLAYERS
from scripts.art.portraits.sitter import portrait
from twentynine.characters import Expression
from twentynine.characters.people import portrait_file

SITTERS = men.SITTERS | women.SITTERS


def make() -> None:
    for name, draw in SITTERS.items():
        for expression in Expression:
            write(portrait_file(name, expression), portrait(draw(), expression))
    for name, draw in PLAYERS.items():
        write(portrait_file(name), portrait(draw(), Expression.CALM))

"""The characters' names and words, from one file for each language in assets/characters/."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from twentynine.characters.moments import Moment
from twentynine.characters.people import FOLDER, Character, Rung
from twentynine.records.text import WRONG_ENCODING, read_text
from twentynine.text_files import TextFileError, line_of


class Line(NamedTuple):
    """Something to say, in no language yet, so that the language can change during a match."""

    character: Character | None  # None for a line that anyone may say
    moment: Moment
    number: int


@dataclass(frozen=True, slots=True)
class Words:
    """One language's text."""

    _text: dict[str, Any]

    def name(self, character: Character) -> str:
        return str(self._text[character.id]["name"])

    def about(self, character: Character) -> str:
        return str(self._text[character.id]["about"])

    def habits(self, character: Character) -> list[str]:
        return [self._text["habits"][habit] for habit in character.style]

    def place(self, rung: Rung) -> str:
        return str(self._text["places"][rung.id])

    def sayings(self, character: Character | None, moment: Moment) -> list[str]:
        return list(self._text[character.id if character else "anyone"].get(moment, ()))

    def say(self, line: Line) -> str:
        return self.sayings(line.character, line.moment)[line.number]


@cache
def words(language: str) -> Words:
    """A language that has no file yet gets the English. Raises TextFileError."""
    file = FOLDER / f"{language}.toml"
    if not file.is_file():
        return words("en")
    text = read_text(file)
    tables = _parsed(file, text)
    if language != "en":
        _check_against_english(file, text, tables)
    return Words(tables)


def _parsed(file: Path, text: str) -> dict[str, Any]:
    try:
        text.encode()
        return tomllib.loads(text)
    except UnicodeEncodeError as error:
        raise TextFileError(file, text.count("\n", 0, error.start) + 1, WRONG_ENCODING) from None
    except tomllib.TOMLDecodeError as error:
        # Before Python 3.14, the place is only in the message.
        place = re.search(r" \(at line (\d+), column (\d+)\)", str(error))
        line, cause = int(place[1]) if place else text.count("\n") + 1, str(error).partition(" (at ")[0]
        advice = 'Each text needs one pair of straight quotes, and a quote inside it is written \\"'
        raise TextFileError(
            file, line, f"{cause}{f' at column {place[2]}' if place else ''}. {advice}"
        ) from None


def _check_against_english(file: Path, text: str, tables: dict[str, Any]) -> None:
    """A missing line would otherwise stop a match, at the moment that it was to be spoken."""
    for name, english in words("en")._text.items():
        if not isinstance(table := tables.get(name), dict):
            stray = next((each for each in tables if each not in words("en")._text), name)
            raise TextFileError(file, line_of(text, f"[{stray}]"), f"the heading [{name}] is missing")
        for key, model in english.items():
            if _shape(table.get(key)) != _shape(model):
                stray = key if key in table else next((each for each in table if each not in english), key)
                line = (
                    line_of(text, f"[{name}]", f"\n{stray}") if stray in table else line_of(text, f"[{name}]")
                )
                raise TextFileError(file, line, f"[{name}] needs {key} to be {_shape(model)}, as in en.toml")


def _shape(value: object) -> str:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return f"a list of {len(value)} in [brackets]"
    return "a text in quotes" if isinstance(value, str) else ""


def lines_in_match(character: Character, moment: Moment, match_number: int) -> tuple[Line, ...]:
    """Matches take turns at the two halves of each list, so none has a line of the one before."""
    return (*_half(character, moment, match_number % 4), *_half(None, moment, match_number % 4))


@cache
def _half(character: Character | None, moment: Moment, turn: int) -> tuple[Line, ...]:
    """Every language has as many lines for a moment as English has."""
    count = len(words("en").sayings(character, moment))
    # Lists begin in different halves, or all the single lines would fall to the same matches.
    first = (turn + crc32(f"{character and character.id} {moment}".encode()) // 7) % 2
    half = tuple(Line(character, moment, number) for number in range(first, count, 2))
    return half if turn < 2 else half[::-1]  # The first of an ending's is the last word, so that varies too.

"""The player's settings, and how each is spelled in JSON."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any

from twentynine.ai.levels import LEVELS
from twentynine.languages import DIGIT_STYLES, LANGUAGES
from twentynine.records import Fault, RecordError, rules_from_json, rules_to_json
from twentynine.records.errors import quote
from twentynine.records.fields import listed, one_of, pairs, text
from twentynine.records.notation import parse_seat
from twentynine.rules import Rules, Seat

FELTS = ("green", "blue", "red", "teal")
BACKS = ("kantha", "alpona", "indigo")
HAND_SORTS = ("high_first", "low_first", "trumps_first", "as_dealt")
MAX_NAME_LENGTH = 40
MAX_WINDOW_SIDE = 16384
MAX_WINDOW_OFFSET = 65536
RANGES = {"speed": (0.25, 4.0), "trick_pause": (0.0, 10.0), "volume": (0.0, 1.0)}


@dataclass(frozen=True, slots=True)
class Settings:
    language: str | None = None  # None follows the system
    digits: Mapping[str, str] = field(default_factory=dict)  # by language, where the player has chosen
    partner_level: str = "expert"
    opponent_level: str = "casual"
    names: Mapping[Seat, str] = field(default_factory=dict)  # only the seats that the player has named
    characters: Mapping[Seat, str] = field(default_factory=dict)  # The game picks for the other seats.
    portrait: str = ""  # Without one, or with one of a later release, the player is shown as a letter.
    rules: Rules = field(default_factory=Rules)  # those of the last new match
    rule_sets: Mapping[str, Rules] = field(default_factory=dict)
    speed: float = 1.0  # 2.0 is twice as fast
    trick_pause: float = 1.0  # seconds
    reduced_motion: bool = False
    auto_play: bool = False  # play a forced card
    auto_finish: bool = False  # finish a settled hand
    four_colour: bool = False
    large_indices: bool = False
    felt: str = "green"
    ladder_cloths: bool = True
    back: str = "kantha"
    hand_sort: str = HAND_SORTS[0]
    show_points: bool = True
    table_talk: bool = True
    volume: float = 0.6
    mute: bool = False
    full_screen: bool = False
    window_size: tuple[int, int] | None = None  # None lets the table fit the screen
    window_place: tuple[int, int] | None = None  # None puts it in the middle of the main display
    window_maximised: bool = False
    lessons_offered: bool = False
    lessons_done: frozenset[str] = frozenset()
    take_back: bool = False
    blunder_warning: bool = False
    server: str = ""  # where the player last opened a table for friends
    mute_phrases: bool = False


NAMES = tuple(setting.name for setting in fields(Settings))


def setting_from_json(name: str, value: Any) -> Any:
    """Raises RecordError."""
    if name in RANGES:
        return _number(value, *RANGES[name])
    return _READERS[name](value) if name in _READERS else flag(value)


def setting_to_json(value: Any) -> Any:
    if isinstance(value, Rules):
        return rules_to_json(value)
    if isinstance(value, Mapping):
        return {str(key): setting_to_json(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(value)
    return list(value) if isinstance(value, tuple) else value


def clean_name(name: Any) -> str:
    """One line of limited length. The joiners that Indic scripts need are kept."""
    printable = "".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text(name))
    return " ".join(printable.split())[:MAX_NAME_LENGTH].strip()


def seat_names(value: Any) -> dict[Seat, str]:
    names = {parse_seat(seat): clean_name(name) for seat, name in pairs(value)}
    return {seat: name for seat, name in names.items() if name}


def seat_characters(value: Any) -> dict[Seat, str]:
    """An id is not checked against the cast, since a later release may have more characters."""
    return {parse_seat(seat): text(name).lower() for seat, name in pairs(value)}


def _word(value: Any) -> str:
    return str(value).strip().lower()


def flag(value: Any) -> bool:
    yes, no = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
    return one_of((*yes, *no), "a switch", _word(value)) in yes


def _number(value: Any, low: float, high: float) -> float:
    with suppress(ValueError):
        if low <= (number := float(_word(value).replace(",", "."))) <= high:
            return number
    raise RecordError(Fault.MALFORMED, f"{quote(value)} is not between {low} and {high}")


def _language(value: Any) -> str | None:
    if _word(value) in ("none", "system", ""):
        return None
    return one_of(LANGUAGES, "the language", re.split("[-_]", _word(value))[0])


def _digits(value: Any) -> dict[str, str]:
    return {
        one_of(LANGUAGES, "the language", code): one_of(DIGIT_STYLES, "the digits", style)
        for code, style in pairs(value)
    }


def _two_numbers(low: int, high: int, separator: str, value: Any) -> tuple[int, int] | None:
    if value is None:
        return None
    parts = re.split(separator, _word(value)) if isinstance(value, str) else listed(value)
    if len(parts) != 2:
        raise RecordError(Fault.MALFORMED, f"{quote(value)} is not two numbers")
    return int(_number(parts[0], low, high)), int(_number(parts[1], low, high))


def _one_word(what: str, value: Any) -> str:
    if len(text(value).split()) > 1:
        raise RecordError(Fault.MALFORMED, f"{quote(value)} is not {what}")
    return text(value)


def _lessons(value: Any) -> frozenset[str]:
    return frozenset(text(lesson).lower() for lesson in listed(value))


_READERS: dict[str, Callable[[Any], Any]] = {
    "language": _language,
    "digits": _digits,
    "partner_level": partial(one_of, LEVELS, "a level"),
    "opponent_level": partial(one_of, LEVELS, "a level"),
    "names": seat_names,
    "characters": seat_characters,
    "portrait": lambda name: "" if name is None else _one_word("a portrait", name).lower(),
    "rules": rules_from_json,
    "rule_sets": lambda sets: {clean_name(name): rules_from_json(rules) for name, rules in pairs(sets)},
    "felt": partial(one_of, FELTS, "the felt"),
    "back": partial(one_of, BACKS, "the back"),
    "hand_sort": partial(one_of, HAND_SORTS, "the sorting"),
    "window_size": partial(_two_numbers, 1, MAX_WINDOW_SIDE, "[x×]"),
    "window_place": partial(_two_numbers, -MAX_WINDOW_OFFSET, MAX_WINDOW_OFFSET, ","),
    "lessons_done": _lessons,
    "server": partial(_one_word, "an address"),
}

"""Checked access to JSON of unknown shape, for records, views, lessons and stored files alike."""

import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date
from typing import TypeVar

from twentynine.records.errors import Fault, RecordError, quote
from twentynine.records.text import REPEATED

T = TypeVar("T")

FORMAT = 1


def plain(value: object) -> object:
    """A value without the differences that mean nothing: case, width, padding, and the point in 16.0."""
    if isinstance(value, str):
        return unicodedata.normalize("NFKC", value).strip().lower()
    return int(value) if isinstance(value, float) and value.is_integer() else value


def one_of(allowed: Iterable[T], name: str, value: object, kind: Fault = Fault.MALFORMED) -> T:
    meant, choices = plain(value), list(allowed)
    for choice in choices:
        # Python takes True for 1, but a file must not.
        if choice == meant and isinstance(choice, bool) == isinstance(meant, bool):
            return choice
    names = ", ".join(str(choice).lower() for choice in choices)
    raise RecordError(kind, f"{name} cannot be {quote(value)}: choose from {names}")


def text(value: object) -> str:
    if not isinstance(value, str):
        raise RecordError(Fault.MALFORMED, f"expected some text, not {quote(value)}")
    return value.strip()


def score(value: object, limit: int, name: str = "a score") -> int:
    number = plain(value)
    if type(number) is not int or abs(number) > limit:
        raise RecordError(Fault.MALFORMED, f"{name} is a number from -{limit} to {limit}, not {quote(value)}")
    return number


def day(value: object) -> date:
    written = text(value)
    try:
        return date.fromisoformat(written)
    except ValueError:
        raise RecordError(Fault.MALFORMED, f"{quote(value)} is not a date such as 2026-12-31") from None


def ordinal(value: object, name: str) -> int:
    """A place in a list, counted from 0."""
    number = plain(value)
    if type(number) is not int or number < 0:
        raise RecordError(Fault.MALFORMED, f"{name} is a whole number from 0, not {quote(value)}")
    return number


def pairs(value: object) -> Iterable[tuple[str, object]]:
    """The names and values of an object whose names are data, and so keep their case."""
    if not isinstance(value, dict):
        raise RecordError(Fault.MALFORMED, f"expected a JSON object, not {quote(value)}")
    return value.items()


def listed(value: object) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise RecordError(Fault.MALFORMED, f"expected a list, not {quote(value)}")
    return value


class Fields:
    """A JSON object. Names are matched in any case, and null counts as absent."""

    def __init__(self, value: object, what: str, kind: Fault = Fault.MALFORMED) -> None:
        if not isinstance(value, dict):
            raise RecordError(kind, f"{what} must be a JSON object, not {quote(value)}")
        self._what, self._kind = what, kind
        self.values: dict[str, object] = {}
        for key, item in value.items():
            name = str(key).strip().lower()
            self.values[name] = REPEATED if name in self.values else item

    def optional(self, name: str) -> object:
        value = self.values.get(name.lower())
        if value is REPEATED:
            raise RecordError(self._kind, f"{self._what} gives {quote(name)} more than once")
        return value

    def required(self, name: str) -> object:
        if (value := self.optional(name)) is None:
            raise RecordError(self._kind, f"{self._what} has no {quote(name)}")
        return value

    def items(self, name: str, *, required: bool = True) -> Sequence[object]:
        """A field that holds a list."""
        value = self.required(name) if required else self.optional(name)
        if value is not None and not isinstance(value, list | tuple):
            raise RecordError(self._kind, f"{quote(name)} must be a list, not {quote(value)}")
        return value or ()

    def check_format(self) -> None:
        number = plain(self.optional("format"))
        if number is None:
            return
        if type(number) is not int or number < FORMAT:
            raise RecordError(self._kind, f'"format" must be the number {FORMAT}, not {quote(number)}')
        if number > FORMAT:
            raise RecordError(
                Fault.NEWER_FORMAT,
                f"format {quote(number)} is newer than this version reads ({FORMAT}): update Twenty-Nine",
            )

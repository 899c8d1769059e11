"""Translation. A language is a value, and each thread or task speaks the one that it was given."""

from __future__ import annotations

import gettext
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date as Day
from datetime import datetime
from functools import cache, lru_cache
from typing import NamedTuple

from twentynine.languages import DIGIT_STYLES, LANGUAGES, WESTERN_DIGITS
from twentynine.resources import ASSETS


class Locale(NamedTuple):
    """A language, and the digits in which its numbers are shown."""

    code: str
    digit_style: str

    @classmethod
    def of(cls, code: str, digits: str | None = None) -> Locale:
        """An unknown language gives English, and unknown digits give the language's usual ones."""
        code = code if code in LANGUAGES else "en"
        return cls(code, digits if digits in DIGIT_STYLES else LANGUAGES[code].usual_digits)


ENGLISH = Locale.of("en")
_locale = ContextVar("locale", default=ENGLISH)


@contextmanager
def speaking(locale: Locale) -> Iterator[None]:
    """Within the block, this thread or task translates into that language."""
    token = _locale.set(locale)
    try:
        yield
    finally:
        _locale.reset(token)


def set_language(code: str, digit_styles: Mapping[str, str] | None = None) -> None:
    """Sets the language of this thread alone. `digit_styles` holds the player's choices, by language."""
    _locale.set(Locale.of(code, (digit_styles or {}).get(code)))


def locale() -> Locale:
    return _locale.get()


def language() -> str:
    return _locale.get().code


def digit_style() -> str:
    return _locale.get().digit_style


@cache
def compiled(code: str) -> gettext.NullTranslations:
    """The catalogue that scripts/catalogues.py compiled. A language without one shows in English."""
    return gettext.translation("twentynine", ASSETS / "locale", [code], fallback=True)


def N_(message: str) -> str:
    """Marks a message for the catalogue, to be translated later with `_`."""
    return message


def _(message: str, /, **values: object) -> str:
    """The message in the current language, with its {fields} filled and its numbers in local digits."""
    spoken = _locale.get()
    return _with_values(_translated(message, spoken, compiled(spoken.code)), values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    return _fill(compiled(language()).pgettext(context, message), values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """The form that the language uses for `n` things. The field {n} is filled too."""
    return _fill(compiled(language()).ngettext(one, many, n), {"n": n, **values})


def digits(text: str) -> str:
    """Puts the Western digits of a figure into those that the player has chosen."""
    code, style = _locale.get()
    return text if style == "western" else _swap_digits(text, WESTERN_DIGITS, LANGUAGES[code].digits)


def written(text: str) -> str:
    """Puts a translation's native digits into those that the player has chosen. A name such as F11 stays."""
    code, style = _locale.get()
    return text if style == "native" else _swap_digits(text, LANGUAGES[code].digits, WESTERN_DIGITS)


def number(value: float, places: int = 0) -> str:
    return _number(value, places, _locale.get())


def signed(value: float, places: int = 0) -> str:
    return ("+" if round(value, places) > 0 else "") + number(value, places)


def percent(share: float) -> str:
    return number(100 * share) + "%"


def day(when: Day) -> str:
    months = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return digits(f"{when.day} {months[when.month - 1]} {when.year}")


def date(moment: datetime) -> str:
    return digits(f"{day(moment)}, {moment:%H:%M}")


@lru_cache(1024)
def _number(value: float, places: int, _spoken: Locale) -> str:
    return digits(f"{value:z.{places}f}").replace("-", "−")


@lru_cache(4096)
def _swap_digits(text: str, old: str, new: str) -> str:
    return text.translate(str.maketrans(old, new))


@lru_cache(4096)
def _translated(message: str, _spoken: Locale, catalogue: gettext.NullTranslations) -> str:
    # gettext keeps the catalogue's header under the empty message.
    return message and written(catalogue.gettext(message))


def _fill(message: str, values: dict[str, object]) -> str:
    return _with_values(written(message), values)


def _with_values(message: str, values: dict[str, object]) -> str:
    if not values:
        return message
    return message.format_map(
        {name: number(value) if isinstance(value, int) else value for name, value in values.items()}
    )

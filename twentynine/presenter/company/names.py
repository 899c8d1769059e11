"""The names of people at one table: none is blank, and no two look the same."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from twentynine.presenter.words.writing import JOINER, NON_JOINER, clusters

SHORT_NAME = 12  # syllables
KEPT_BEFORE_A_NUMBER = 8  # So few that a narrow name plate still shows the number.
# Unicode files these under letters, marks and symbols, but they draw nothing.
BLANK_KINDS = (
    "FILLER",
    "VARIATION SELECTOR",
    "PATTERN BLANK",
    "GRAPHEME JOINER",
    "VOWEL INHERENT",
    "NULL NOTE",
)


def visible(name: str) -> str:
    """Without direction marks and other characters that draw nothing. It may be left empty."""
    words = ("".join(filter(_is_kept, word)).lstrip(JOINER + NON_JOINER) for word in name.split())
    return " ".join(
        word for word in words if any(unicodedata.category(char)[0] != "M" for char in _look(word))
    )


def distinct(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one of the others."""
    taken = {_look(other) for other in others}
    if _look(name) not in taken:
        return name
    stem = "".join(clusters(name)[:KEPT_BEFORE_A_NUMBER]).strip()
    return next(numbered for n in count(2) if _look(numbered := f"{stem} {n}") not in taken)


@lru_cache(4096)
def short(name: str) -> str:
    """For use inside a sentence. The end is kept, since two long names may differ only there."""
    syllables = clusters(name)
    return (
        name
        if len(syllables) <= SHORT_NAME
        else "".join([*syllables[: SHORT_NAME - 4], "…", *syllables[-3:]])
    )


@lru_cache(4096)
def initial(name: str) -> str:
    return "".join(clusters(name)[:1]).upper()


def _is_kept(char: str) -> bool:
    if char in (JOINER, NON_JOINER):  # Indic scripts need these.
        return True
    is_blank = any(kind in unicodedata.name(char, "") for kind in BLANK_KINDS)
    return unicodedata.category(char) != "Cf" and not is_blank


def _look(name: str) -> str:
    return unicodedata.normalize("NFKC", name.replace(JOINER, "").replace(NON_JOINER, "")).casefold()

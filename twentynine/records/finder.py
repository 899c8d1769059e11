"""Finds codes, results and invitations in pasted text, whatever stands round them.

Each kind offers its candidates, and `last_of` takes the last that checks out.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from twentynine.records.errors import Fault, RecordError

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

MAX_PASTED = 100_000
GROUP = 5  # characters, in the code of a deal or a challenge
SIGN = r"[A-Za-z\d]"  # of a code, whose digits may be in any script
DASHES = "\\-–—"
JOINERS, VIRAMA_CLASS = "\u200c\u200d", 9

# A chat program may wrap a line anywhere, quote it, and put its own marks round a dash.
_WRAP, _MARKS = r"[\s>]{0,5}", r"[*_~`\\]{0,3}"
_WRAPPED_GROUP = rf"{SIGN}(?:{_WRAP}{SIGN}){{{GROUP - 1}}}(?!{SIGN})"
_DASH = rf"{_MARKS}[{DASHES}]{_MARKS}"
_DASHED = (rf"{_DASH}{_WRAP}", rf"{_WRAP}{_DASH}{_WRAP}")
_SPACED = r"[^\S\n]{1,3}"
_PLAIN_GROUP = rf"(?<!{SIGN}{{{GROUP}}}[{DASHES}]){SIGN}{{{GROUP}}}(?!{SIGN}|[{DASHES}]{SIGN}{{{GROUP}}})"


class Found(NamedTuple, Generic[T_co]):
    value: T_co
    start: int  # in the cleaned text
    end: int
    is_wordlike: bool = False  # Ordinary words could spell it, so it is taken only if there is no other.


class Ambiguous(RecordError):
    """Two things could be meant, and neither comes clearly later."""

    def __init__(self, first: str, second: str) -> None:
        super().__init__(Fault.BAD_CODE, f"it could be {first} or {second}: give only the one that you mean")
        self.first, self.second = first, second


def cleaned(text: str) -> str:
    """The text with plain letters and dashes, and without invisible marks. Raises RecordError."""
    if len(text) > MAX_PASTED:
        raise RecordError(Fault.TOO_LARGE, f"the text is over the limit of {MAX_PASTED:,} characters")
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", "".join(map(_plain, text, " " + text)))


def last_of(text: str, candidates: Iterable[Found[T]]) -> Found[T] | None:
    """Raises Ambiguous if another meaning shares some of its characters."""
    found = list(candidates)
    found = [each for each in found if not each.is_wordlike] or found
    last = max(found, key=lambda each: each.end, default=None)
    for other in found:
        if last and other.end > last.start and other.value != last.value:
            raise Ambiguous(text[other.start : other.end], text[last.start : last.end])
    return last


def codes_in(text: str, length: int, read: Callable[[str], T]) -> Iterator[Found[T]]:
    """Each code of that many characters that `read` accepts, in a cleaned text."""
    for start, end, is_wordlike in _places(text, length):
        with suppress(RecordError):
            yield Found(read("".join(re.findall(SIGN, text[start:end]))), start, end, is_wordlike)


def find_code(message: str, length: int, read: Callable[[str], T]) -> T:
    """Raises RecordError, which says what is wrong with the likeliest code."""
    text = cleaned(message)
    if found := last_of(text, codes_in(text, length, read)):
        return found.value
    return read(likeliest_code(text, length))


def likeliest_code(text: str, length: int) -> str:
    """The part of a cleaned text that was most likely meant for a code, right or wrong."""
    spans = [(start, end) for start, end, is_wordlike in _places(text, length) if not is_wordlike]
    start, end = max(spans, default=_trimmed(text))
    return "".join(re.findall(SIGN, text[start:end])) if spans else text[start:end]


def marked_codes_in(
    text: str, mark: str, length: int, meant_by: Callable[[str], str]
) -> Iterator[Found[str]]:
    """What follows each mark, up to that length. All but letters and digits is skipped.

    That is safe only for a code with a long check.
    """
    signs = [(sign.start(), meant) for sign in re.finditer(SIGN, text) if (meant := meant_by(sign[0]))]
    letters = "".join(meant for _place, meant in signs)
    for found in re.finditer(f"{mark}(?=(.{{0,{length}}}))", letters):
        yield Found(found[1], signs[found.start()][0], signs[found.end(1) - 1][0] + 1)


def looks_like_words(text: str) -> bool:
    """Codes are shown in capitals, and nearly all mix letters with digits."""
    return not (text.isupper() or (any(map(str.isdecimal, text)) and any(map(str.isalpha, text))))


def _places(text: str, length: int) -> Iterator[tuple[int, int, bool]]:
    """Where a code could be. The checks are short, so running words must never be offered to them."""
    start, end = _trimmed(text)
    if len(re.findall(SIGN, text)) == length and re.fullmatch(rf"(?:{SIGN}|[\s{DASHES}])*", text[start:end]):
        yield start, end, False  # A code alone may be grouped in any way.
        return
    for run in re.finditer(rf"(?<!{SIGN}){SIGN}{{{length}}}(?!{SIGN})", text):
        if not looks_like_words(run[0]):
            yield *run.span(), False
    for separator in _DASHED:
        for start, end in _rows_of_groups(text, length // GROUP, _WRAPPED_GROUP, separator):
            yield start, end, looks_like_words(text[start:end])
    for start, end in _rows_of_groups(text, length // GROUP, _PLAIN_GROUP, _SPACED):
        if not looks_like_words(text[start:end]):
            yield start, end, False


def _rows_of_groups(text: str, count: int, group: str, separator: str) -> Iterator[tuple[int, int]]:
    """A word of five letters may stand beside a code, but a part of a longer code is no code."""
    for row in re.finditer(rf"(?<!{SIGN}){group}(?:{separator}{group})+", text):
        groups = list(re.compile(group).finditer(text, *row.span()))
        if separator != _SPACED and len(groups) > count + 2:
            continue
        for first in range(len(groups) - count + 1):
            start, end = groups[first].start(), groups[first + count - 1].end()
            beside = [*groups[max(first - 1, 0) : first], *groups[first + count : first + count + 1]]
            is_one_case = text[start:end] in (text[start:end].upper(), text[start:end].lower())
            if not beside or (is_one_case and not any(re.search(r"\d", each[0]) for each in beside)):
                yield start, end


def _trimmed(text: str) -> tuple[int, int]:
    """The span from the first letter or digit to the last."""
    places = [place for place, char in enumerate(text) if char.isalnum()]
    return (places[0], places[-1] + 1) if places else (0, 0)


def _plain(char: str, before: str) -> str:
    category = unicodedata.category(char)
    if category == "Cf":
        # In a host's name, a joiner after a virama is a part of the spelling.
        return char if char in JOINERS and unicodedata.combining(before) == VIRAMA_CLASS else ""
    if (category == "Pd" or char == "−") and char not in "–—":
        return "-"
    # A sign such as ™ must not turn into letters that stick to a code.
    return " " if category in ("So", "No") else char

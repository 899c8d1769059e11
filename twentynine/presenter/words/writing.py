"""Splits text by its writing system: into runs for shaping, and into syllables for editing and wrapping."""

import re
import unicodedata
from typing import NamedTuple

VIRAMAS, JOINER, NON_JOINER = ("\u094d", "\u09cd"), "\u200d", "\u200c"


class Script(NamedTuple):
    code: str  # in ISO 15924
    letters: str  # as ranges in a regular expression
    suffix: str  # of its font files' names


# Every font also has the Latin letters, the punctuation and the dandas, so those never start a run.
BENGALI = Script("Beng", "\u0980-\u09ff", "")
DEVANAGARI = Script("Deva", "\u0900-\u0963\u0966-\u097f", "-devanagari")
SCRIPTS = (BENGALI, DEVANAGARI)
_FINDERS = [(script, re.compile(f"[{script.letters}]").search) for script in SCRIPTS]


def runs(line: str) -> list[tuple[Script, str]]:
    """The longest stretches that one font can shape. A line that keeps to one script is a single run."""
    found: list[tuple[Script, str]] = []
    while True:
        firsts = sorted([(letter.start(), script) for script, find in _FINDERS if (letter := find(line))])
        if len(firsts) < 2:
            return [*found, (firsts[0][1] if firsts else BENGALI, line)]
        (_start, script), (end, _next_script) = firsts[:2]
        found.append((script, line[:end]))
        line = line[end:]


def clusters(text: str) -> list[str]:
    """The text in syllables, which must not be split: a letter with its signs and conjuncts."""
    found: list[str] = []
    for char in text:
        is_sign = unicodedata.category(char).startswith("M") or char in (JOINER, NON_JOINER)
        if found and (is_sign or _is_conjunct(found[-1], char)):
            found[-1] += char
        else:
            found.append(char)
    return found


def _is_conjunct(syllable: str, letter: str) -> bool:
    """A virama joins the next letter of its own script. A joiner between them asks for a half form."""
    last = syllable.removesuffix(JOINER)[-1:]
    # Unicode gives each Indic script a block of 128 characters.
    return last in VIRAMAS and letter.isalpha() and ord(letter) // 128 == ord(last) // 128

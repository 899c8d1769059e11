"""Splits text by its writing system: into runs for shaping, and into syllables for editing and wrapping."""

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

VIRAMAS, JOINER, NON_JOINER = ("\u094d", "\u09cd"), "\u200d", "\u200c"

# What every font has beside its own script, as ranges in a regular expression. Names use the Latin letters.
LATIN = " -~\u00a0-\u036f\u1e00-\u1eff–—‘’“”…•‹›"
SHARED = "\u0964\u0965\u200b-\u200d\u25cc\u2212"  # the dandas, the joiners, the dotted circle and minus


class Script(NamedTuple):
    code: str  # in ISO 15924
    letters: str  # as ranges in a regular expression
    suffix: str  # of its font files' names


# Every font also has the plain Latin letters, the punctuation and the dandas, so those never start a run.
BENGALI = Script("Beng", "\u0980-\u09ff", "")
DEVANAGARI = Script("Deva", "\u0900-\u0963\u0966-\u097f", "-devanagari")
SCRIPTS = (BENGALI, DEVANAGARI)
# Shaped as an Indic script, an accent is split from its letter and drawn too far to the right.
ACCENTED = Script("Latn", "\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u036f\u1e00-\u1eff", "")
_FINDERS = [(script, re.compile(f"[{script.letters}]").search) for script in SCRIPTS]
_FINDERS.append((ACCENTED, re.compile(f"[A-Za-z]?[{ACCENTED.letters}]").search))
_LACKING = f"[^\n{LATIN}{SHARED}{''.join(script.letters for script in SCRIPTS)}]"
_UNDRAWABLE = re.compile(f"{_LACKING}(?:{_LACKING}|[{JOINER}{NON_JOINER}])*")


def drawable(line: str) -> str:
    """Letters that our fonts lack are spelled in Latin ones, and a row of pictures becomes one dot."""
    if line.isascii():
        return line
    return _UNDRAWABLE.sub(_spelled_out, unicodedata.normalize("NFC", line))


def _spelled_out(found: re.Match[str]) -> str:
    from anyascii import anyascii  # Few players ever need it.

    visible = "".join(char for char in found[0] if unicodedata.category(char) != "Cf")
    spelled = "".join(
        "•" if is_picture else anyascii("".join(chars)) for is_picture, chars in groupby(visible, _is_picture)
    )
    return spelled or "•" * bool(visible)


def _is_picture(char: str) -> bool:
    return unicodedata.category(char) in ("So", "Sk", "Co", "Cn") or char == "\ufe0f"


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

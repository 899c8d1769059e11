"""What the tests ask of every listed language."""

import re
import unicodedata
from functools import cache

from fontTools.ttLib import TTFont

from twentynine.i18n import compiled
from twentynine.languages import LANGUAGES
from twentynine.presenter.words.writing import runs
from twentynine.ui.render.text import font_file

TRANSLATED = [code for code in LANGUAGES if code != "en"]
# Names of keys, products and people stay in Latin letters.
LATIN_NAMES = re.compile(
    r"Tab|Enter|Space|Shift|Esc|F\d+|MIT|CC0|Adrian Kennard|Noto S\w+|SIL Open Font License"
    r"|Python|pygame-ce|SDL|NumPy|platformdirs|filelock|tqdm|\b[A-Z]\b|\{\w+\}"
    r"|VPN|https|Cloudflare|cloudflared|JavaScript|Chrome|Firefox|Safari|iCloud Private Relay"
)


def catalogue(code):
    """The forms of each compiled message, by its context and its English."""
    entries = {}
    for key, form in getattr(compiled(code), "_catalog", {}).items():
        context, _separator, message = (key if isinstance(key, str) else key[0]).rpartition("\x04")
        if message:
            entries.setdefault((context, message), []).append(form)
    return entries


@cache
def every_message():
    """The English and the translations of all the listed languages."""
    entries = [entry for code in TRANSLATED for entry in catalogue(code).items()]
    return {form for (_context, english), forms in entries for form in (english, *forms)}


def script_of(character):
    return unicodedata.name(character, "?").split()[0]


def strays(words, code):
    """The letters and digits that are not of the language's own script."""
    own = script_of(LANGUAGES[code].name[0])
    return {char for char in words if unicodedata.category(char)[0] in "LMN" and script_of(char) != own}


@cache
def glyphs(file):
    return {chr(code) for code in TTFont(file).getBestCmap()}


def missing_glyphs(words, font):
    lacking = [set(run) - glyphs(font_file(font, script)) for script, run in runs(words)]
    return {char for char in set().union(*lacking) if unicodedata.category(char) not in ("Cc", "Cf")}

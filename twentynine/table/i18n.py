"""Translation, switched live. The catalogues are gettext .po files, read as they are."""

import ast
import ctypes
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import cache

from twentynine.languages import LANGUAGES as LANGUAGES
from twentynine.resources import ASSETS

Catalogue = dict[tuple[str, str], list[str]]  # (context, message) -> its forms

_language = "en"


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code if code in LANGUAGES else "en"


def N_(message: str) -> str:
    """Marks a message for the catalogue, to be translated later with `_`."""
    return message


def _(message: str, /, **values: object) -> str:
    """The message in the current language, with its {fields} filled and its numbers in local digits."""
    return pgettext("", message, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    forms = catalogue(_language).get((context, message))
    return _fill(forms[0] if forms else message, values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """Fills {n} too."""
    forms = catalogue(_language).get(("", one)) or [one, many]
    return _fill(forms[0] if n == 1 else forms[-1], {"n": n, **values})


def digits(text: str) -> str:
    return text.translate(str.maketrans("0123456789", LANGUAGES[_language].digits))


def number(value: float, places: int = 0) -> str:
    return digits(f"{value:z.{places}f}").replace("-", "−")


def signed(value: float, places: int = 0) -> str:
    return ("+" if round(value, places) > 0 else "") + number(value, places)


def percent(share: float) -> str:
    return number(100 * share) + "%"


def date(moment: datetime) -> str:
    months = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return digits(f"{moment.day} {months[moment.month - 1]} {moment.year}, {moment:%H:%M}")


def _fill(message: str, values: dict[str, object]) -> str:
    if not values:
        return message
    return message.format_map(
        {name: number(value) if isinstance(value, int) else value for name, value in values.items()}
    )


@cache
def catalogue(code: str) -> Catalogue:
    """All the .po files of the language together. Where two disagree, twentynine.po wins."""
    entries: Catalogue = {}
    for path in sorted((ASSETS / "locale" / code).glob("*.po"), key=lambda path: path.stem == "twentynine"):
        entries |= parse_catalogue(path.read_text(encoding="utf-8-sig"))
    return entries


def parse_catalogue(source: str) -> Catalogue:
    """The finished translations of a .po file: those neither empty nor marked fuzzy."""
    entries: Catalogue = {}
    for fields in _entries(source):
        forms = [text for name, text in fields.items() if name.startswith("msgstr")]
        if fields.get("msgid") and forms and all(forms) and "fuzzy" not in fields.get("#,", ""):
            entries[fields.get("msgctxt", ""), fields["msgid"]] = forms
    return entries


def _entries(source: str) -> Iterator[dict[str, str]]:
    """Each entry's texts by keyword, with its flags under "#,"."""
    fields: dict[str, str] = {}
    keyword = ""
    for line in filter(None, map(str.strip, source.split("\n"))):
        is_complete = keyword.startswith(("msgstr", "#~"))
        if is_complete and not line.startswith(('"', "msgstr")):
            yield fields
            fields, keyword = {}, ""
        if line.startswith("#"):
            fields[line[:2]] = line
            keyword = "#~" if line.startswith("#~") else keyword
            continue
        if not line.startswith('"'):
            keyword, line = line.split(maxsplit=1)
        if not line.startswith('"') or not line.endswith('"'):
            raise ValueError(f"a catalogue's text must stand in quotes: {line}")
        fields[keyword] = fields.get(keyword, "") + (ast.literal_eval(line) if "\\" in line else line[1:-1])
    yield fields


def system_language() -> str:
    """The first of the system's languages that we speak, or English."""
    codes = (name.strip(' "\n()').lower().replace("-", "_").split("_")[0] for name in _system_locales())
    return next((code for code in codes if code in LANGUAGES), "en")


def _system_locales() -> list[str]:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    names = [name.split(".")[0] for key in variables for name in os.environ.get(key, "").split(":")]
    if sys.platform == "win32":
        buffer, kernel = ctypes.create_unicode_buffer(85), ctypes.windll.kernel32
        kernel.LCIDToLocaleName(kernel.GetUserDefaultUILanguage(), buffer, len(buffer), 0)
        names.append(buffer.value)
    elif sys.platform == "darwin":
        # An app opened from the Finder has none of those variables.
        with suppress(OSError, subprocess.SubprocessError):
            command = ["defaults", "read", "-g", "AppleLanguages"]
            names += subprocess.check_output(command, text=True, timeout=1).split(",")
    return names

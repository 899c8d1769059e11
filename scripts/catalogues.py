"""Compile each language's .po files into the one .mo file that the game reads, if any of them has changed.

python -m scripts.catalogues

The launcher, the builds and the tests all call this. Babel is imported only when there is work to do, so
that the launcher can ask what has changed with nothing but the standard library.
"""

import gettext
import hashlib
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO, StringIO
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

LOCALE = Path(__file__).resolve().parent.parent / "assets" / "locale"
UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # The same sources then give the same bytes.
# A blank line, a comment, or a quoted text with or without a keyword before it.
WELL_FORMED = re.compile(r'|#.*|(msg\S+\s+)?"([^"\\]|\\.)*"')
QUOTED = re.compile(r'"((?:[^"\\\n]|\\.)*)"')
ENTRY = re.compile(r'^ *(?:msgctxt(?P<context>(?:\s*".*")+)\s*)?msgid(?P<id>(?:\s*".*")+)', re.MULTILINE)
NAMES_IN_A_ROW = re.compile(r"[A-Z][a-z]+( [A-Z][a-z]+){6,}")  # the months, or the days of the week


def languages(locale: Path = LOCALE) -> list[Path]:
    return sorted({path.parent for path in locale.glob("*/*.po")})


def sources(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.po"))


def changed(locale: Path = LOCALE) -> list[Path]:
    """The folders of the languages whose .mo file is missing, or was made from other text."""
    return [
        folder
        for folder in languages(locale)
        if not _target(folder).exists() or _digest(folder).encode() not in _target(folder).read_bytes()
    ]


def compile_changed(locale: Path = LOCALE) -> None:
    for folder in changed(locale):
        from babel.messages.mofile import write_mo

        catalogue, content = merged(folder), BytesIO()
        # The digest goes into the header. File times would miss a deleted file or an older copy put back.
        catalogue.version = _digest(folder)
        write_mo(content, catalogue)
        _target(folder).parent.mkdir(exist_ok=True)
        _target(folder).write_bytes(content.getvalue())


def merged(folder: Path) -> "Catalog":
    """The finished translations of all a language's files, with the plural rule of the first file."""
    from babel.messages import Catalog

    parts = list(read_all(folder).values())
    catalogue = Catalog(folder.name, fuzzy=False, creation_date=UNDATED)
    catalogue.mime_headers = [("Plural-Forms", parts[0].plural_forms)]
    for part in parts:
        for message in part:
            if message.id and all(forms(message)) and not message.fuzzy:
                catalogue[message.id] = message
    return catalogue


def read_all(folder: Path) -> dict[Path, "Catalog"]:
    """Raises ValueError if two files disagree, since a backup would otherwise win over a correction."""
    parts = {path: read(path) for path in sources(folder)}
    first: dict[tuple[str | None, str], tuple[Path, Message]] = {}
    for path, part in parts.items():
        for message in part:
            if message.id and all(forms(message)) and not message.fuzzy:
                other_path, other = first.setdefault((message.context, _english(message)[0]), (path, message))
                if forms(other) != forms(message):
                    raise ValueError(
                        f"{path}, line {message.lineno}: {other_path.name}, line {other.lineno}, translates "
                        f'"{_english(message)[0]}" differently. Delete one, or move a backup elsewhere.'
                    )
    return parts


def read(path: Path) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        number = error.object.count(b"\n", 0, error.start) + 1
        raise ValueError(f"{path}, line {number}: the file must be saved as UTF-8") from None
    # Babel would drop the first and last characters of such a line without a word.
    for number, line in enumerate(text.split("\n"), 1):
        if not WELL_FORMED.fullmatch(line.strip()):
            raise ValueError(f"{path}, line {number}: the text must stand in one pair of quotes: {line}")
    try:
        catalogue = read_po(StringIO(text), path.parent.name, abort_invalid=True)
    except PoFileError as error:
        raise ValueError(f"{path}, line {error.lineno + 1}: {str(error).rpartition(' on ')[0]}") from None
    for number, cause in _mistakes(text, catalogue):
        raise ValueError(f"{path}, line {number}: {cause}")
    return catalogue


def _mistakes(text: str, catalogue: "Catalog") -> Iterator[tuple[int, str]]:
    """What would stop the game, or be passed over in silence, each with its line."""
    lines, seen = text.split("\n"), dict[tuple[str, ...], int]()
    try:
        gettext.c2py(catalogue.plural_expr)
    except (SyntaxError, ValueError) as error:
        yield text.count("\n", 0, text.find("Plural-Forms")) + 1, f"the plural rule is wrong: {error}"
    for entry in ENTRY.finditer(text):
        key = tuple("".join(QUOTED.findall(part or "")) for part in entry.groups())
        number = text.count("\n", 0, entry.start()) + 1
        if seen.setdefault(key, number) != number:
            yield number, f'"{key[1]}" is on line {seen[key]} too. Delete one of them.'
    for message in catalogue:
        for index, form in enumerate(forms(message) if message.id and not message.fuzzy else ()):
            if form and (cause := _mistake_in(form, _english(message))):
                start = message.lineno or 0
                places = [
                    at
                    for at, line in enumerate(lines[start:], start + 1)
                    if line.lstrip().startswith("msgstr")
                ]
                yield places[index], cause


def _mistake_in(form: str, english: list[str]) -> str:
    try:
        used = _fields(form)
    except ValueError:
        return "a { or a } has no partner"
    # Any plural form may show the count, or spell it out.
    optional = {"{n}"} if len(english) > 1 else set()
    known = optional.union(*map(_fields, english))
    if unknown := used - known:
        return f"{min(unknown)} is not in the English, which has {', '.join(sorted(known)) or 'no fields'}"
    if missing := set.intersection(*map(_fields, english)) - optional - used:
        return f"{min(missing)} is missing"
    if NAMES_IN_A_ROW.fullmatch(english[0]) and len(form.split()) != len(english[0].split()):
        return (
            f"it needs {len(english[0].split())} names with spaces between them, and has {len(form.split())}"
        )
    return ""


def _fields(text: str) -> set[str]:
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _words, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def _english(message: "Message") -> list[str]:
    return [message.id] if isinstance(message.id, str) else list(message.id)


def forms(message: "Message") -> list[str]:
    return list(message.string) if isinstance(message.string, tuple | list) else [message.string or ""]


def _target(folder: Path) -> Path:
    return folder / "LC_MESSAGES" / "twentynine.mo"


def _digest(folder: Path) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources(folder))).hexdigest()


if __name__ == "__main__":
    try:
        compile_changed()
    except ValueError as error:
        raise SystemExit(str(error)) from None

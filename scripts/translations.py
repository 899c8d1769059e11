"""Bring the catalogues in assets/locale/ up to date with the source, and list what is untranslated.

python -m scripts.translations [LANGUAGE ...] [--only CATALOGUE]
"""

import argparse
import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
LOCALE = ROOT / "assets" / "locale"
MAIN = "twentynine"
# A message that only these folders use goes in their own catalogue.
PARTS = {"coach": ("coach", "table/coaching"), "lessons": ("table/lessons",)}
HEADER = 'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n'

Key = tuple[str | None, str | tuple[str, ...]]  # the context, and the message or its two forms


def messages_in(path: Path) -> Iterator[Key]:
    """From the syntax tree, since Babel's own extractor misses a call inside an f-string."""
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = ast.unparse(call.func).rpartition(".")[2]
        match name, call.args:
            case "_" | "N_", [ast.Constant(str(message)), *_]:
                yield None, message
            case "ngettext", [ast.Constant(str(one)), ast.Constant(str(many)), *_]:
                yield None, (one, many)
            case "pgettext", [ast.Constant(str(context)), ast.Constant(str(message)), *_]:
                yield context, message


def templates() -> dict[str, Catalog]:
    """Every message of the source, by catalogue, each with the first file that uses it."""
    package, seen = ROOT / "twentynine", set()
    found = {name: Catalog() for name in (MAIN, *PARTS)}
    for name, template in found.items():
        for path in sorted(package.rglob("*.py")):
            place = path.relative_to(package)
            owners = (part for part, folders in PARTS.items() if any(map(place.is_relative_to, folders)))
            if next(owners, MAIN) != name:
                continue
            for context, message in messages_in(path):
                if (context, message) not in seen:
                    seen.add((context, message))
                    template.add(message, locations=[(place.as_posix(), 0)], context=context)
    return found


def update(language: str, name: str, template: Catalog) -> list[str]:
    """Rewrites one catalogue, and gives the messages that it lacks."""
    path = LOCALE / language / f"{name}.po"
    known = Catalog(language)
    for other in sorted(path.parent.glob("*.po"), key=lambda other: other != path):
        for message in read_po(BytesIO(other.read_bytes()), language):
            if message.id and any(message.string or ()) and not known.get(message.id, message.context):
                known[message.id] = message
    catalogue = Catalog(language)
    for message in template:
        if message.id:
            old = known.get(message.id, message.context)
            flags = ["fuzzy"] if old and old.fuzzy else []
            text = old.string if old else ("", "") if message.pluralizable else ""
            catalogue.add(message.id, text, message.locations, flags, context=message.context)
    body = BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, include_lineno=False)
    header = HEADER.format(language=language) + f'"Plural-Forms: {catalogue.plural_forms}\\n"\n\n'
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")
    return [str(message.id) for message in catalogue if message.id and not any(message.string or ())]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", help="by default, all that there are")
    parser.add_argument("--only", choices=(MAIN, *PARTS), help="one catalogue")
    args = parser.parse_args()
    lacking = [
        f"{language}/{name}.po: {message}"
        for name, template in templates().items()
        if args.only in (None, name)
        for language in args.languages or sorted(path.name for path in LOCALE.iterdir() if path.is_dir())
        for message in update(language, name, template)
    ]
    print("\n".join(lacking) or "Everything is translated.")
    return 1 if lacking else 0


if __name__ == "__main__":
    raise SystemExit(main())

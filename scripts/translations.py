"""Bring the .po files in assets/locale/ up to date with the source, and list what is untranslated.

python -m scripts.translations [LANGUAGE ...] [--into NAME]
"""

import argparse
import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from scripts import catalogues

PACKAGE = Path(__file__).resolve().parent.parent / "twentynine"
HEADER = """\
msgid ""
msgstr ""
"Language: {language}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {plural_forms}\\n"

"""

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


def template(package: Path = PACKAGE) -> list[Message]:
    """Every message of the source, in alphabetical order, so that additions seldom meet in a merge."""
    found = Catalog()
    for path in sorted(package.rglob("*.py")):
        for context, text in messages_in(path):
            found.add(text, context=context)
    return sorted((message for message in found if message.id), key=_place_in_order)


def _place_in_order(message: Message) -> tuple[str, str, str]:
    text = message.id if isinstance(message.id, str) else message.id[0]
    return text.lower(), text, message.context or ""


def update(folder: Path, messages: list[Message], into: str) -> list[str]:
    """Rewrites one language's files, and gives the messages that they lack.

    A message stays in the file that holds it, and one that no file holds goes to the file named `into`.
    """
    old = {path.stem: part for path, part in catalogues.read_all(folder).items()}
    rule = next(iter(old.values()), Catalog(folder.name))
    new = {name: Catalog(folder.name) for name in (*old, into)}
    lacking = []
    for message in messages:
        holders = {
            name: held for name, file in old.items() if (held := file.get(message.id, message.context))
        }
        name = max(holders, key=lambda name: all(catalogues.forms(holders[name])), default=into)
        entry = holders.get(name, Message(message.id))
        texts = [*catalogues.forms(entry), *[""] * rule.num_plurals][: rule.num_plurals]
        new[name].mime_headers = [("Plural-Forms", rule.plural_forms)]
        written = new[name].add(
            message.id,
            tuple(texts) if message.pluralizable else texts[0],
            flags=["fuzzy"] if entry.fuzzy else [],
            user_comments=entry.user_comments,
            context=message.context,
        )
        if written.fuzzy or not all(catalogues.forms(written)):
            lacking.append(f"{folder.name}/{name}.po: {message.id}")
    folder.mkdir(parents=True, exist_ok=True)
    for name, catalogue in new.items():
        _write(folder / f"{name}.po", catalogue)
    return lacking


def _write(path: Path, catalogue: Catalog) -> None:
    """Babel's own header is left out, since its dates would change the file at every run."""
    if not len(catalogue):
        path.unlink(missing_ok=True)
        return
    body = BytesIO()
    write_po(body, catalogue, width=0, omit_header=True)
    header = HEADER.format(language=path.parent.name, plural_forms=catalogue.plural_forms)
    path.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", help="by default, all that there are")
    parser.add_argument("--into", default="twentynine", metavar="NAME", help="the file for new messages")
    args = parser.parse_args()
    folders = [catalogues.LOCALE / code for code in args.languages] or catalogues.languages()
    messages = template()
    try:
        lacking = [line for folder in folders for line in update(folder, messages, args.into)]
    except ValueError as error:
        raise SystemExit(str(error)) from None
    catalogues.compile_changed()
    print("\n".join(lacking) or "Everything is translated.")
    return 1 if lacking else 0


if __name__ == "__main__":
    raise SystemExit(main())

"""From bytes to JSON values, in bounded memory."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from twentynine.records.errors import Fault, RecordError

MAX_BYTES = 4 * 1024 * 1024
BYTE_ORDER_MARK = "\ufeff"
REPEATED = ("given more than once",)
"""Stands for the value of a key that an object gives twice. It is an error only if that key is read."""
WRONG_ENCODING = "the text is not UTF-8, or UTF-16 with a byte-order mark"


@contextmanager
def decoded(stream: Any) -> Iterator[IO[str]]:
    """A binary stream as text, with any line ends. The stream is left open."""
    buffered = stream if hasattr(stream, "peek") else io.BufferedReader(stream)
    # Given three bytes, json goes by the byte-order mark alone, as our formats do.
    encoding = json.detect_encoding(buffered.peek(3)[:3].ljust(3))
    # A bad byte must spoil its own record and no other, so it cannot be left to stop the stream.
    text = io.TextIOWrapper(buffered, encoding, "replace" if encoding == "utf-16" else "surrogateescape")
    try:
        yield text
    finally:
        if not stream.closed and text.detach() is not stream:
            buffered.detach()


def read_text(path: Path) -> str:
    """A file's text. One past the limit is cut there, and is still too long to parse."""
    with path.open("rb") as stream, decoded(stream) as text:
        return text.read(MAX_BYTES + 1)


def bounded_lines(text: IO[str]) -> Iterator[str]:
    """Each line without its end. One past the limit is cut there, and is still too long to parse."""
    while line := text.readline(MAX_BYTES + 2):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = text.readline(MAX_BYTES)


def is_blank(text: str) -> bool:
    return len(text) <= MAX_BYTES and not text.lstrip(BYTE_ORDER_MARK).strip()


def parse_json(text: str) -> object:
    """One record's or view's JSON. Raises RecordError."""
    try:
        size = len(text.encode()) if len(text) <= MAX_BYTES else len(text)
    except UnicodeEncodeError as error:
        line = text.count("\n", 0, error.start) + 1
        raise RecordError(Fault.NOT_JSON, WRONG_ENCODING + (f" (line {line})" if line > 1 else "")) from None
    if size > MAX_BYTES:
        raise RecordError(Fault.TOO_LARGE, "it is over the limit of 4 MB")
    if is_blank(text):
        raise RecordError(Fault.NOT_JSON, "it is empty")
    try:
        return json.loads(text.lstrip(BYTE_ORDER_MARK), object_pairs_hook=_marking_repeats)
    except json.JSONDecodeError as error:
        raise RecordError(Fault.NOT_JSON, f"it is not valid JSON: {_explain(error)}") from None
    except RecursionError:
        raise RecordError(Fault.NOT_JSON, "its JSON is nested too deeply") from None
    except ValueError:
        raise RecordError(Fault.NOT_JSON, "it holds a number too long to read") from None


def _marking_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        found[key] = REPEATED if key in found else value
    return found


def _explain(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip()
    if not rest:
        return "it is cut short"
    if rest.startswith(("\0", "\ufffd")):  # UTF-16 without its mark, or cut inside a character
        return WRONG_ENCODING
    place = f"line {error.lineno}, column {error.colno}" if "\n" in error.doc else f"column {error.colno}"
    if error.msg == "Extra data" and rest.startswith("{"):
        return f"a second record starts at {place}; several go in a .jsonl file, one on each line"
    return f"{error.msg[0].lower()}{error.msg[1:].removesuffix(' at')} at {place}"

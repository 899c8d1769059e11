"""Files and streams of records."""

from collections.abc import Iterable, Iterator
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import IO

from twentynine.records.errors import Fault, RecordError
from twentynine.records.matches import match_from_record, record_from_match
from twentynine.records.text import MAX_BYTES, bounded_lines, decoded, is_blank, parse_json
from twentynine.rules import Match

Source = str | PathLike[str] | IO[bytes]


def read_match(source: Source) -> Match:
    """The match in a file; the first, if it holds several. Raises RecordError."""
    found = next(read_matches(source))
    if isinstance(found, RecordError):
        raise found
    return found


def read_matches(source: Source) -> Iterator[Match | RecordError]:
    """For each record in a file or binary stream, its match or what is wrong with it. Never empty."""
    try:
        if isinstance(source, str | PathLike):
            with Path(source).open("rb") as stream, decoded(stream) as text:
                yield from map(_match_or_error, _record_texts(text, Path(source).suffix.lower()))
        else:
            with decoded(source) as text:
                yield from map(_match_or_error, _record_texts(text, ""))
    except OSError as error:
        yield RecordError(Fault.UNREADABLE, f"cannot read {error.filename or 'it'}: {error.strerror}")


def _match_or_error(text: str) -> Match | RecordError:
    try:
        match = match_from_record(record := parse_json(text))
    except RecordError as error:
        return error
    # A server's first table files held the hand in progress in the open. It is not ours to show.
    is_table = isinstance(record, dict) and {"table", "people"} <= record.keys()
    if is_table and match.hands and not match.hand.is_over:
        return match_from_record(record_from_match(Match(match.rules, match.hands[:-1])))
    return match


def _record_texts(text: IO[str], suffix: str) -> Iterable[str]:
    if suffix == ".json":
        return [text.read(MAX_BYTES + 1)]
    lines = bounded_lines(text)
    skipped, first = next(((index, line) for index, line in enumerate(lines) if not is_blank(line)), (0, ""))
    head = [first]
    if _opens_a_record(first):
        # Either one record is laid out over many lines, or the first of many records is cut short.
        size = len(first)
        for line in lines:
            head.append(line)
            size += len(line) + 1
            if size > MAX_BYTES or _is_a_record(line):
                break
        whole = "\n" * min(skipped, MAX_BYTES) + "\n".join(head)  # keeps the line numbers of errors true
        if _parsed(whole) is not None or (suffix != ".jsonl" and not _is_a_record(head[-1])):
            return [whole]
    return chain([first], (line for line in chain(head[1:], lines) if not is_blank(line)))


def _parsed(text: str) -> object:
    try:
        return parse_json(text)
    except RecordError:
        return None


def _opens_a_record(line: str) -> bool:
    return (
        len(line) <= MAX_BYTES and line.lstrip("\ufeff \t").startswith(("{", "[")) and _parsed(line) is None
    )


def _is_a_record(line: str) -> bool:
    return (
        line.lstrip("\ufeff \t").startswith("{")
        and isinstance(found := _parsed(line), dict)
        and "hands" in found
    )

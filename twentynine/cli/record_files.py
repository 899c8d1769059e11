"""What the commands that read a file of records share."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from twentynine.cli.console import FAILED, complain, emit

if TYPE_CHECKING:
    from twentynine.rules import Match


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a .json or .jsonl file, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each record")


def for_each(args: argparse.Namespace, report: Callable[[Match, int], None]) -> int:
    """Reports each record with its number, or else its error. Returns the exit status."""
    from twentynine.records import RecordError, read_matches

    status = 0
    for number, found in enumerate(read_matches(sys.stdin.buffer if args.file == "-" else args.file), 1):
        if not isinstance(found, RecordError):
            report(found, number)
        elif args.json:
            emit(json.dumps({"error": str(found)}))
            status = FAILED
        else:
            status = complain(f"record {number}: {found}")
    return status

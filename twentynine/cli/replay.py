"""`twentynine replay`: checks records against the rules, and prints them."""

import argparse
import json
import sys

from twentynine.cli.arguments import Commands
from twentynine.cli.console import FAILED, complain, emit


def add_to(commands: Commands) -> None:
    summary = "check records against the rules, and print them"
    parser = commands.add_parser("replay", help=summary, description=summary)
    parser.add_argument("file", metavar="FILE", help="a .json or .jsonl file, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each record")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from twentynine.cli.replay_output import match_as_json, match_as_text
    from twentynine.records import RecordError, read_matches

    status = 0
    for number, found in enumerate(read_matches(sys.stdin.buffer if args.file == "-" else args.file), 1):
        if not isinstance(found, RecordError):
            text = json.dumps(match_as_json(found)) if args.json else match_as_text(found, number)
            emit(text)
        elif args.json:
            emit(json.dumps({"error": str(found)}))
            status = FAILED
        else:
            status = complain(f"record {number}: {found}")
    return status

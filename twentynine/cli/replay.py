"""`twentynine replay`: checks records against the rules, and prints them."""

import argparse
import json

from twentynine.cli import record_files
from twentynine.cli.arguments import Commands
from twentynine.cli.console import emit


def add_to(commands: Commands) -> None:
    summary = "check records against the rules, and print them"
    parser = commands.add_parser("replay", help=summary, description=summary)
    record_files.add_arguments(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from twentynine.cli.replay_output import match_as_json, match_as_text
    from twentynine.rules import Match

    def report(match: Match, number: int) -> None:
        emit(json.dumps(match_as_json(match)) if args.json else match_as_text(match, number))

    return record_files.for_each(args, report)

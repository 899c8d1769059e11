"""`twentynine deals`: prints the six deals of a day or of a challenge."""

import argparse
import json
import re
from datetime import date

from twentynine.cli.arguments import Commands
from twentynine.cli.console import complain, emit


def add_to(commands: Commands) -> None:
    summary = "print the six deals of a day, or of a challenge"
    parser = commands.add_parser("deals", help=summary, description=summary)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="the day (default: today)")
    which.add_argument("--code", help="a challenge's code")
    parser.add_argument("--json", action="store_true", help="print a record of the six hands, with the code")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from twentynine.records import RecordError
    from twentynine.records.challenges import HANDS, Challenge
    from twentynine.records.results import SharedResult, code_or_result_in
    from twentynine.rules import Seat

    try:
        named = (
            Challenge.of_day(args.date or date.today()) if args.code is None else code_or_result_in(args.code)
        )
    except RecordError as error:
        return complain(error)
    challenge = named.challenge if isinstance(named, SharedResult) else named
    if args.json:
        emit(json.dumps(challenge.record()))
        return 0
    emit(
        f"Deals of {challenge.day} (code {challenge.code})"
        if challenge.day
        else f"Challenge {challenge.code}"
    )
    for index in range(HANDS):
        deal = challenge.deal(index)
        emit(f"\nHand {index + 1}, dealt by {deal.dealer}")
        for seat in Seat:
            emit(f"  {seat}  {' '.join(map(str, deal.of(seat)))}")
    return 0


def _day(text: str) -> date:
    """The year must come first, since 01/02/2026 is a different day in different countries."""
    if not (parts := re.fullmatch(r"(\d{4})\W(\d\d?)\W(\d\d?)", text.strip())):
        raise argparse.ArgumentTypeError(f"{text!r} is not a date in the form YYYY-MM-DD")
    try:
        return date(*map(int, parts.groups()))
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date: {error}") from None

"""`twentynine` with no command: the table."""

import argparse
import re
from pathlib import Path

from twentynine.languages import LANGUAGES
from twentynine.rules import Deal

SIZE_LIMITS = range(200, 16385)


def add_to(parser: argparse.ArgumentParser) -> None:
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--deal", type=_deal, metavar="CODE", help="start with the deal that this code fixes")
    start.add_argument(
        "--open", type=Path, metavar="FILE", help="open a record, and carry on if it is unfinished"
    )
    parser.add_argument("--lang", type=str.lower, choices=LANGUAGES, help="the language, for this run")
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size, such as 1280x720")
    parser.add_argument(
        "--self-test",
        action="store_true",
        help="load every asset and play a hand off screen; exit 0 if all is well",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.self_test:
        from twentynine.ui import selftest

        return selftest.run()
    from twentynine import table

    return table.run(deal=args.deal, record=args.open, lang=args.lang, size=args.size)


def _deal(text: str) -> Deal:
    from twentynine.records import RecordError, deal_from_code

    try:
        return deal_from_code(text)
    except RecordError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not found or not all(int(side) in SIZE_LIMITS for side in found.groups()):
        limits = f"{SIZE_LIMITS[0]} to {SIZE_LIMITS[-1]}"
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720, with sides from {limits}")
    return int(found[1]), int(found[2])

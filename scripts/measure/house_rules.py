"""The arguments that name a measure's rules."""

import argparse
from dataclasses import replace
from typing import Any

from twentynine.rules import PRESETS, Rules
from twentynine.rules.options import OPTION_VALUES

SWITCHES = [name for name, values in OPTION_VALUES.items() if set(values) == {False, True}]


def add_rules_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", choices=PRESETS, default="classic", help="a preset")
    parser.add_argument("--on", nargs="+", choices=SWITCHES, metavar="OPTION", help="options to switch on")


def rules_of(args: argparse.Namespace) -> Rules:
    switched_on: dict[str, Any] = dict.fromkeys(args.on or (), True)
    return replace(PRESETS[args.rules], **switched_on)

"""Measure the characters' habits, what their styles cost, and how lively their tables are."""

import argparse

from scripts.measure.characters.chatter import chatter
from scripts.measure.characters.styles import against_plain
from scripts.measure.characters.tables import liveliness, match_length, network_table_hands, table_hands
from twentynine.ai.levels import LEVELS
from twentynine.characters import cast, player_names
from twentynine.rules import PRESETS
from twentynine.rules.options import FULL_MATCH, SHORT_MATCH


def print_styles(args: argparse.Namespace) -> None:
    for name in args.names:
        level, style = (name, ()) if name in LEVELS else (cast()[name].level, cast()[name].style)
        figures = against_plain(level, style, PRESETS[args.rules], args.deals, args.seed)
        habits = ", ".join(f"{habit} {share:.0%}" for habit, share in sorted(figures.habits.items()))
        print(f"{name}: edge {figures.edge:+.3f} +/- {figures.interval:.3f}; {habits}", flush=True)


def print_tables(args: argparse.Namespace) -> None:
    play = network_table_hands if args.network else table_hands
    for level in args.names:
        shares, changes = liveliness(play(level, PRESETS[args.rules], args.deals, args.seed))
        kinds = ", ".join(f"{kind} {share:.1%}" for kind, share in shares.items())
        short, full = (match_length(changes, points, args.seed) for points in (SHORT_MATCH, FULL_MATCH))
        print(f"{level}: {kinds}; {short:.1f} hands in a short match, {full:.1f} in a full one", flush=True)


def print_talk(args: argparse.Namespace) -> None:
    print(*chatter(PRESETS[args.rules], args.deals, args.seed), sep="\n")


def add_to(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(required=True)
    for name, summary, names, run in (
        ("styles", "a character's habits, and its edge over its plain level", player_names(), print_styles),
        ("tables", "the auction and the length of a match at a level's table", LEVELS, print_tables),
        ("talk", "the lines said in ten hands, and those repeated in a rematch", (), print_talk),
    ):
        command = commands.add_parser(name, help=summary)
        if names:
            command.add_argument("names", nargs="+", choices=names, metavar="NAME", help=", ".join(names))
        command.add_argument("--deals", type=int, default=1000)
        command.add_argument("--rules", choices=PRESETS, default="classic")
        command.add_argument("--seed", type=int, default=2026)
        if run is print_tables:
            command.add_argument("--network", action="store_true", help="bid by the network, with no search")
        command.set_defaults(run=run)

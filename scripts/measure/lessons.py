"""Count how often the expert follows each rule of thumb that the lessons in strategy teach."""

import argparse
from collections.abc import Iterator
from math import sqrt

import numpy as np

from scripts.measure.network_hands import play_hands
from scripts.measure.rules_of_thumb import RULES, Rule
from twentynine.ai.levels import make_player
from twentynine.coach.puzzles import answers
from twentynine.rules import Rules, View

HANDS_AT_ONCE = 500
Z = 1.96


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--positions", type=int, default=100, help="for each rule")
    parser.add_argument("--lessons", nargs="+", choices=list(RULES), default=list(RULES))
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    expert = make_player("expert", args.seed)
    agreed: dict[Rule, list[bool]] = {rule: [] for id in args.lessons for rule in RULES[id]}
    for views in _hands(np.random.default_rng(args.seed)):
        wanted = [rule for rule, results in agreed.items() if len(results) < args.positions]
        if not wanted:
            break
        for rule in wanted:
            # One position from a hand keeps the positions independent of each other.
            if view := next((view for view in views if _is_a_choice(rule, view)), None):
                agreed[rule].append(expert.choose(view) in rule(view))
    for rule, results in agreed.items():
        low, high = wilson_interval(sum(results), len(results))
        print(f"{rule.__name__}: {sum(results)} of {len(results)} ({low:.0%} to {high:.0%})")


def wilson_interval(successes: int, count: int) -> tuple[float, float]:
    middle = (successes + Z**2 / 2) / (count + Z**2)
    spread = Z * sqrt(successes * (count - successes) / count + Z**2 / 4) / (count + Z**2)
    return middle - spread, middle + spread


def _hands(rng: np.random.Generator) -> Iterator[list[View]]:
    """The decisions of each fresh hand. The network plays it, so the expert is asked only where needed."""
    while True:
        for played in play_hands(Rules(), HANDS_AT_ONCE, rng):
            yield [hand.view(hand.turn) for hand in played.replayed().positions() if hand.turn]


def _is_a_choice(rule: Rule, view: View) -> bool:
    """Whether the rule applies, and could be broken."""
    return 0 < len(rule(view)) < len(answers(view.legal))

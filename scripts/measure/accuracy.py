"""Measure the accuracy of each level, and of a player who always passes and plays its first legal card.

Each sits at South on the same deals, with `strong` in the other seats. The rows go to FILE as they come, and
the same command resumes.
"""

import argparse
import json
from itertools import pairwise
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from twentynine.ai.levels import LEVELS, make_player
from twentynine.coach.accuracy import accuracies, mean_accuracy
from twentynine.coach.progress import Z_95
from twentynine.coach.review import review_hand
from twentynine.records.challenges import HANDS
from twentynine.rules import Action, Deal, Match, Rules, Say, Seat, View

PLAYERS = ("mindless", *LEVELS)
PARTS = ("overall", "bidding", "card play")
DAYS_DRAWN = 10_000

Row = dict[str, list[float | None]]


class Mindless:
    def choose(self, view: View) -> Action:
        return Say.PASS if Say.PASS in view.legal else view.legal[0]


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--seed", type=int, default=3112)
    parser.add_argument("--deals", type=int, default=120)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    with args.file.open("a+", encoding="utf-8") as file:
        file.seek(0)
        rows = [json.loads(line) for line in file]
        for number in range(len(rows), args.deals):
            deal = Deal.shuffled(list(Seat)[number % 4], Random(f"{args.seed} {number}"))
            rows.append({name: list(accuracies_of(name, deal, args.seed)) for name in PLAYERS})
            print(json.dumps(rows[-1]), file=file, flush=True)
    report(rows, Random(args.seed))


def accuracies_of(name: str, deal: Deal, seed: int) -> tuple[float | None, ...]:
    """The players' seed is not the coach's, so the expert is not judged on its own samples."""
    south, others = Mindless() if name == "mindless" else make_player(name, seed), make_player("strong", seed)
    match = Match(Rules()).deal(deal)
    while seat := match.hand.turn:
        match = match.apply((south if seat is Seat.S else others).choose(match.view(seat)))
    return accuracies(review_hand(match, 0, Seat.S, seed + 1))


def report(rows: list[Row], rng: Random) -> None:
    print(f"{len(rows)} deals")
    for name in PLAYERS:
        columns = (
            [each for row in rows if (each := row[name][part]) is not None] for part in range(len(PARTS))
        )
        print(
            f"{name}:",
            ", ".join(f"{part} {_mean(column)}" for part, column in zip(PARTS, columns, strict=True)),
        )
    for lower, upper in pairwise(PLAYERS):
        pairs = ((row[upper][0], row[lower][0]) for row in rows)
        print(f"{upper} over {lower}: {_mean([a - b for a, b in pairs if a is not None and b is not None])}")
    days = [rng.sample(rows, HANDS) for _day in range(DAYS_DRAWN)]
    ahead = fmean(_of_day(day, "expert") > _of_day(day, "beginner") for day in days)
    print(f"Over {HANDS} of these deals, the expert is ahead of the beginner {ahead:.1%} of the time.")


def _mean(values: list[float]) -> str:
    spread = stdev(values)
    return f"{fmean(values):.1f} ± {Z_95 * spread / sqrt(len(values)):.1f} (spread {spread:.0f})"


def _of_day(day: list[Row], name: str) -> float:
    return mean_accuracy(row[name][0] for row in day) or 0.0

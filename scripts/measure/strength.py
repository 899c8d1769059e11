"""Measure one side against another, as `twentynine arena` does, in a run that can stop and resume.

A side is one player, or two joined by + for a mixed partnership. A player is a level, `cmd:COMMAND`,
`network` (no search), or `doubler`, an expert that doubles whenever it bids or is asked whether to double.
"""

import argparse
import json
import os
from dataclasses import asdict
from functools import cache, lru_cache
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from tqdm import tqdm

from scripts.measure.house_rules import add_rules_to, rules_of
from twentynine.ai.arena import DealResult, Side, play_deals, summarise
from twentynine.ai.arena.deals import Outcome
from twentynine.ai.arena.report import Z_95
from twentynine.ai.instinct import Instinct
from twentynine.ai.levels import make_player
from twentynine.ai.network.policy import Network, trained_network
from twentynine.ai.player import Player
from twentynine.cli.command_player import CommandPlayer
from twentynine.rules import Action, Bid, Result, Say, View

COMMAND_TIMEOUT = 30


class NetworkAlone:
    def __init__(self, network: Network) -> None:
        self._network = network

    def choose(self, view: View) -> Action:
        return view.legal[0] if len(view.legal) == 1 else Instinct(view, self._network).choice()


class Doubler:
    def __init__(self, player: Player) -> None:
        self._player = player

    def choose(self, view: View) -> Action:
        if Say.DOUBLE in view.legal:
            return Say.DOUBLE
        action = self._player.choose(view)
        doubled = Bid(action.number, double=True) if isinstance(action, Bid) else action
        return doubled if doubled in view.legal else action


class Remembering:
    """Where both sides have the same player, the two hands of a deal share many of their decisions."""

    def __init__(self, player: Player) -> None:
        self._choose = lru_cache(maxsize=128)(player.choose)

    def choose(self, view: View) -> Action:
        return self._choose(view)


def make_side(name: str, seed: int) -> Side:
    if name.startswith("cmd:"):
        return CommandPlayer(name.removeprefix("cmd:"), COMMAND_TIMEOUT)
    first, _, second = name.partition("+")
    return _player(first, seed), _player(second or first, seed)


@cache
def _player(name: str, seed: int) -> Player:
    if name == "doubler":
        return Doubler(_player("expert", seed))
    return NetworkAlone(trained_network()) if name == "network" else Remembering(make_player(name, seed))


def read_results(path: Path) -> list[DealResult]:
    results = []
    for line in path.read_text().splitlines() if path.exists() else ():
        deal = json.loads(line)
        first, second = (Outcome(**each | {"result": Result(each["result"])}) for each in deal["outcomes"])
        results.append(DealResult(deal["number"], (first, second)))
    return results


def _processor_seconds(results: list[DealResult]) -> dict[str, float]:
    """For each decision of this run, start-up included. A busy machine changes it little."""
    spent, hands = os.times(), [outcome for deal in results for outcome in deal.outcomes]
    return {
        "a_processor_seconds": (spent.user + spent.system) / sum(len(hand.a_seconds) for hand in hands),
        "b_processor_seconds": (spent.children_user + spent.children_system)
        / sum(len(hand.b_seconds) for hand in hands),
    }


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a")
    parser.add_argument("b")
    parser.add_argument(
        "results", type=Path, help="a file for this pairing alone; deals in it are not replayed"
    )
    parser.add_argument("--deals", type=int, default=500)
    add_rules_to(parser)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--minus", type=Path, help="another run's results, to compare with on the same deals")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:

    numbers = range(len(read_results(args.results)), args.deals)
    sides = make_side(args.a, args.seed), make_side(args.b, args.seed)
    with args.results.open("a") as log:
        for deal in play_deals(*sides, tqdm(numbers, unit="deal"), rules=rules_of(args), seed=args.seed):
            print(json.dumps(asdict(deal)), file=log, flush=True)
    results = read_results(args.results)
    figures = asdict(summarise(results))
    if isinstance(sides[1], CommandPlayer) and numbers:
        sides[1].close()
        figures |= _processor_seconds(results[numbers.start :])
    if args.minus:
        leads = [a.edge - b.edge for a, b in zip(results, read_results(args.minus), strict=False)]
        figures |= {"lead": fmean(leads), "lead_interval": Z_95 * stdev(leads) / sqrt(len(leads))}
    print(json.dumps(figures))

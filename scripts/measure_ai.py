"""Measure one side against another, as `twentynine arena` does, in a run that can stop and resume.

A side is one player, or two joined by + for a mixed partnership. A player is a level, `cmd:COMMAND`,
`network` (no search), or `trial:WEIGHTS` (400 blind guesses, and no search before the first lead).
"""

import argparse
import json
from dataclasses import asdict
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from tqdm import tqdm

from twentynine.ai.arena import DealResult, Side, play_deals, summarise
from twentynine.ai.arena.deals import Outcome
from twentynine.ai.arena.report import Z_95
from twentynine.ai.expert import Expert
from twentynine.ai.instinct import Instinct
from twentynine.ai.levels import make_player
from twentynine.ai.network.policy import Network, trained_network
from twentynine.ai.player import Player
from twentynine.ai.search.effort import Effort
from twentynine.cli.command_player import CommandPlayer
from twentynine.rules import PRESETS, Action, Phase, Result, View

COMMAND_TIMEOUT = 30
TRIAL_EFFORT = Effort(drawn=400, weighed=400, decisions=20_000)


class NetworkAlone:
    def __init__(self, network: Network) -> None:
        self._network = network

    def choose(self, view: View) -> Action:
        return view.legal[0] if len(view.legal) == 1 else Instinct(view, self._network).choice()


class Trial:
    def __init__(self, network: Network, seed: int) -> None:
        self._calls, self._cards = NetworkAlone(network), Expert(seed, None, network, TRIAL_EFFORT)

    def choose(self, view: View) -> Action:
        return (self._cards if view.board.phase is Phase.PLAY else self._calls).choose(view)


def make_side(name: str, seed: int) -> Side:
    if name.startswith("cmd:"):
        return CommandPlayer(name.removeprefix("cmd:"), COMMAND_TIMEOUT)
    first, _, second = name.partition("+")
    return _player(first, seed), _player(second or first, seed)


def _player(name: str, seed: int) -> Player:
    if name.startswith("trial:"):
        return Trial(Network.load(Path(name.removeprefix("trial:"))), seed)
    return NetworkAlone(trained_network()) if name == "network" else make_player(name, seed)


def read_results(path: Path) -> list[DealResult]:
    results = []
    for line in path.read_text().splitlines() if path.exists() else ():
        deal = json.loads(line)
        first, second = (Outcome(**each | {"result": Result(each["result"])}) for each in deal["outcomes"])
        results.append(DealResult(deal["number"], (first, second)))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.measure_ai", description=__doc__)
    parser.add_argument("a")
    parser.add_argument("b")
    parser.add_argument(
        "results", type=Path, help="a file for this pairing alone; deals in it are not replayed"
    )
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--minus", type=Path, help="another run's results, to compare with on the same deals")
    args = parser.parse_args()

    numbers = range(len(read_results(args.results)), args.deals)
    sides = make_side(args.a, args.seed), make_side(args.b, args.seed)
    with args.results.open("a") as log:
        for deal in play_deals(*sides, tqdm(numbers, unit="deal"), rules=PRESETS[args.rules], seed=args.seed):
            print(json.dumps(asdict(deal)), file=log, flush=True)
    results = read_results(args.results)
    figures = asdict(summarise(results))
    if args.minus:
        leads = [a.edge - b.edge for a, b in zip(results, read_results(args.minus), strict=False)]
        figures |= {"lead": fmean(leads), "lead_interval": Z_95 * stdev(leads) / sqrt(len(leads))}
    print(json.dumps(figures))


if __name__ == "__main__":
    main()

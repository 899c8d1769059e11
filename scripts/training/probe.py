"""Train separate layers on one situation alone, and print what they gain over the network in such hands."""

import argparse
import time
from pathlib import Path

import torch

from scripts.training import gauge
from scripts.training.drills import DRILLS, Dealer, Drill
from scripts.training.every_action import train, with_layers
from scripts.training.model import quickened, save, weights_of
from twentynine.ai.network.policy import WEIGHTS, Network

SECONDS_PER_SAVE = 30
MEASURING_SEED = 2**32  # added to the seed, so that no measured deal was trained on


def probe(drill: Drill, network: Network, args: argparse.Namespace) -> str:
    name, saved = drill.situation.name, time.process_time()
    path, trained = args.folder / f"{name}.npz", network
    for average in train(drill, network, 60 * args.minutes, args.rate, args.seed) if args.minutes else ():
        if time.process_time() > saved + SECONDS_PER_SAVE:
            save(weights_of(average, f"{name}."), path)
            saved = time.process_time()
    if args.minutes:
        save(weights_of(average, f"{name}."), path)
        trained = with_layers(network, drill, average)
    rival = quickened(Network.load(*args.against)) if args.against else network
    edges = []
    for preset in drill.presets[:2]:
        hands = Dealer(drill, network, args.seed + MEASURING_SEED, preset).deal(args.deals)
        edges.append(f"{preset} {gauge.duel(trained, rival, hands)}")
    return f"{name}, {args.minutes:g} minutes: {', '.join(edges)}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.training.probe", description=__doc__)
    parser.add_argument("folder", type=Path, help="where each situation's layers are written")
    parser.add_argument("drills", nargs="+", choices=list(DRILLS), metavar="drill", help=", ".join(DRILLS))
    parser.add_argument("--minutes", type=float, default=10, help="of processor time; 0 only measures")
    parser.add_argument("--rate", type=float, default=2e-4, help="the learning rate at the start")
    parser.add_argument("--start", type=Path, nargs="*", default=[], help="weights to lay over the shipped")
    parser.add_argument("--against", type=Path, nargs="*", help="measure against these weights alone")
    parser.add_argument("--deals", type=int, default=10_000, help="for each measure")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    torch.set_num_threads(1)
    args.folder.mkdir(parents=True, exist_ok=True)
    network = quickened(Network.load(WEIGHTS, *args.start))
    for name in args.drills:
        print(probe(DRILLS[name], network, args), flush=True)


if __name__ == "__main__":
    main()

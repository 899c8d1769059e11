"""Train the network by self-play. Run it again with the same folder to resume."""

import argparse
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from scripts.training import gauge
from scripts.training.learner import Learner
from scripts.training.model import save, weights_of
from scripts.training.selfplay import Round
from scripts.training.tables import rule_pool, shuffled
from twentynine.ai.network.policy import WEIGHTS, Network
from twentynine.rules import PRESETS

HANDS_PER_ROUND = 4096
ROUNDS_PER_SAVE = 25
ROUNDS_PER_REPORT = 100
REPORT_DEALS = 5000
# With --start: the schedules begin part of the way through, and a new critic first learns alone.
PROGRESS_OF_A_START = 0.55
CRITIC_ROUNDS = 40


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.training", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the checkpoint and policy.npz are written")
    parser.add_argument("--hands", type=int, default=10_000_000, help="the length of the whole training")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", type=Path, help="a policy.npz to go on from, in place of random weights")
    parser.add_argument("--calls-only", action="store_true", help="keep the card play of --start as it is")
    args = parser.parse_args()
    if args.calls_only and args.start is None:
        parser.error("--calls-only needs --start")
    train(args.folder, args.hands // HANDS_PER_ROUND, args.seed, args.start, calls_only=args.calls_only)


def train(folder: Path, rounds: int, seed: int, start: Path | None, *, calls_only: bool) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    folder.mkdir(parents=True, exist_ok=True)
    learner, pool, done = Learner(start), rule_pool(seed), 0
    elder = Network.load(start or WEIGHTS)
    begun, critic_rounds = (PROGRESS_OF_A_START, CRITIC_ROUNDS) if start else (0, 0)
    checkpoint, weights = folder / "checkpoint.pt", folder / "policy.npz"
    if checkpoint.exists():
        done, state = torch.load(checkpoint, weights_only=True)
        learner.restore(state)
    bar = tqdm(
        range(done + 1, rounds + 1), initial=done, total=rounds, unit="hand", unit_scale=HANDS_PER_ROUND
    )
    for number in bar:
        rng = np.random.default_rng([seed, number])
        games = shuffled(pool.take(rng.integers(len(pool), size=HANDS_PER_ROUND)), rng)
        played = Round(learner.actor, learner.critic, elder, games, rng, calls_only=calls_only)
        progress = begun + (1 - begun) * number / rounds
        learner.learn(played.stages, progress, rng, critic_only=number <= critic_rounds)
        if number % ROUNDS_PER_SAVE == 0 or number == rounds:
            torch.save((number, learner.state()), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            save(weights_of(learner.average), weights)
        if number % ROUNDS_PER_REPORT == 0 or number == rounds:
            bar.write(f"{number * HANDS_PER_ROUND} hands: {_report(Network.load(weights), elder)}")


def _report(network: Network, elder: Network) -> str:
    classic, nepal = (gauge.dealt(PRESETS[name], REPORT_DEALS) for name in ("classic", "nepal"))
    edges = {
        "the elder, classic": gauge.duel(network, elder, classic),
        "the elder, nepal": gauge.duel(network, elder, nepal),
        "itself always doubling": gauge.duel(network, network, classic, "doubler"),
    }
    against = "; ".join(f"{edge} against {name}" for name, edge in edges.items())
    return f"{against}; {gauge.habits(network, classic)}"


if __name__ == "__main__":
    main()

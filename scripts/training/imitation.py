"""Teach the network's card play the expert's choices. Run it again with the same folder to add more."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from scripts.measure.network_hands import play_hands
from scripts.training import gauge
from scripts.training.learner import input_sizes
from scripts.training.model import Model
from twentynine.ai.batch import bits, codes
from twentynine.ai.batch.bits import Bools, Ints
from twentynine.ai.batch.choices import choices
from twentynine.ai.expert import OBVIOUS, Expert
from twentynine.ai.hidden.history import position
from twentynine.ai.instinct import Instinct
from twentynine.ai.network.encoding import Bytes
from twentynine.ai.network.features import observe
from twentynine.ai.network.policy import RULED_OUT, WEIGHTS, Network, in_sorted_suits, trained_network
from twentynine.ai.search.search import is_early
from twentynine.rules import PRESETS, Phase, View
from twentynine.rules.scoring import is_settled

HANDS_PER_FILE = 50
PASSES, BATCH, LEARNING_RATE = 4, 256, 5e-5
GAUGE_DEALS = 20_000


class Examples(NamedTuple):
    """Decisions in the card play, with suits in the network's order."""

    seen: Bytes
    offered: Bools
    chosen: Ints
    searched: Bools  # The other decisions hold the network to what it already does.

    @classmethod
    def joined(cls, parts: list["Examples"]) -> "Examples":
        return cls(*(np.concatenate(field) for field in zip(*parts, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.training.imitation", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the examples and policy.npz are written")
    parser.add_argument("--hands", type=int, default=1000, help="in all, those in the folder included")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    torch.set_num_threads(1)
    args.folder.mkdir(parents=True, exist_ok=True)
    parts = []
    for number in tqdm(range(max(1, args.hands // HANDS_PER_FILE)), unit="hand", unit_scale=HANDS_PER_FILE):
        if not (path := args.folder / f"examples-{args.seed}-{number}.npz").exists():
            np.savez_compressed(path, *collect(args.seed, number))
        with np.load(path) as arrays:
            parts.append(Examples(*arrays.values()))
    examples, weights = Examples.joined(parts), args.folder / WEIGHTS.name
    fit(examples, np.random.default_rng(args.seed)).export(weights)
    print(f"{examples.searched.sum()} searched decisions")
    for preset in ("classic", "nepal"):
        edge = gauge.duel(Network.load(weights), trained_network(), preset, GAUGE_DEALS)
        print(f"{edge} against the shipped network, {preset}")


def collect(seed: int, number: int) -> Examples:
    """The expert is asked only where its search is known to improve on the network."""
    expert, parts = Expert(seed), []
    for view in _views(("classic", "nepal")[number % 2], np.random.default_rng([seed, number])):
        games, instinct = position(view), Instinct(view, trained_network())
        favourite, chance = next(iter(instinct.chances.items()))
        is_searched = chance < OBVIOUS and not is_early(view) and not is_settled(view.board)
        code = codes.action_code(expert.choose(view) if is_searched else favourite)
        seen, suits = observe(games)
        offered = bits.unpack(in_sorted_suits(choices(games), suits), codes.ACTIONS)
        chosen = bits.count(in_sorted_suits(np.array([1 << code]), suits) - 1)
        parts.append(Examples(seen, offered, chosen, np.array([is_searched])))
    return Examples.joined(parts)


def fit(examples: Examples, rng: np.random.Generator) -> Model:
    call_bytes, play_bytes = input_sizes()[0]
    model = Model(call_bytes, play_bytes, codes.ACTIONS)
    model.load(WEIGHTS)

    def log_chances(rows: Ints) -> Tensor:
        offered = torch.from_numpy(examples.offered[rows])
        return model.play.run(examples.seen[rows]).masked_fill(~offered, RULED_OUT).log_softmax(dim=1)

    count = len(examples.seen)
    with torch.no_grad():
        targets = log_chances(np.arange(count)).exp()
    # The expert often picks among equal cards, so its choice only makes up half of the target.
    searched = np.flatnonzero(examples.searched)
    targets[searched] /= 2
    targets[searched, examples.chosen[searched]] += 0.5
    optimiser = torch.optim.Adam(model.play.parameters(), LEARNING_RATE)
    for _ in range(PASSES):
        for rows in np.array_split(rng.permutation(count), max(1, count // BATCH)):
            torch.autograd.backward(-(targets[rows] * log_chances(rows)).sum(dim=1).mean())
            optimiser.step()
            optimiser.zero_grad()
    return model


def _views(preset: str, rng: np.random.Generator) -> Iterator[View]:
    for played in play_hands(PRESETS[preset], HANDS_PER_FILE, rng):
        for hand in played.replayed().positions():
            if hand.turn is not None and hand.board.phase is Phase.PLAY and len(hand.legal) > 1:
                yield hand.view(hand.turn)


if __name__ == "__main__":
    main()

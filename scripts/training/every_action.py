"""Policy iteration for one situation: every likely action of a decision is rolled out on the true deal.

The true deal is a fair draw from the seat's information set, so the differences between the rollouts are
unbiased and need no critic. A new situation is learned in minutes.
"""

import copy
import time
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch

from scripts.training.drills import Dealer, Drill, joined
from scripts.training.model import QuickLayers, Stage, optimisers, weights_of
from scripts.training.selfplay import manners_cost, reward
from scripts.training.tables import DOUBLER, FORMULA, RECKLESS, Strangers, formula_calls, with_doubles
from twentynine.ai.batch import bits, codes, flow, scoring
from twentynine.ai.batch.bits import Bools, Floats, Ints
from twentynine.ai.batch.choices import choices
from twentynine.ai.batch.games import Games
from twentynine.ai.network.encoding import Bytes
from twentynine.ai.network.features import observe
from twentynine.ai.network.policy import RULED_OUT, Network, in_sorted_suits, unsorted

HANDS_PER_ROUND = 1024
BATCH = 4096
ROLLOUTS_AT_ONCE = 8192
PLAY_ENTROPY, CALL_ENTROPY = 0.008, 0.015
LIKELY = 0.02  # An action with less chance than this is rolled out only by lot, with an importance weight.
LOT = 0.1
LEAST_LOG_CHANCE = -12
AVERAGING = 0.15  # the share of the running average that each round replaces
LAST_RATE = 0.03  # of the first
# The calls begin with their chances this much flatter, which brings back a marker that was given up.
FIRST_TEMPERATURE = 4.0
FLAT_SHARE = 0.5  # of the training, by whose end that is over


class Examples(NamedTuple):
    seen: Bytes
    offered: Bools
    advantage: Floats  # of each action over the likeliest

    def take(self, rows: Ints) -> "Examples":
        return Examples(self.seen[rows], self.offered[rows], self.advantage[rows])


def train(drill: Drill, network: Network, seconds: float, rate: float, seed: int) -> Iterator[Stage]:
    """Trains a copy of the drill's layers, or of its parent's. Yields their running average."""
    dealer, rng = Dealer(drill, network, seed), np.random.default_rng(seed + 1)
    layers = {situation.name: layers for situation, layers in network.parts}
    actor = Stage.like(layers.get(drill.situation.name) or layers[drill.parent])
    average, steppers = copy.deepcopy(actor).requires_grad_(False), optimisers(actor)
    started = time.process_time()
    while (progress := (time.process_time() - started) / seconds) < 1:
        heat = 0 if drill.situation.in_play else max(0, 1 - progress / FLAT_SHARE)
        temperature = 1 + (FIRST_TEMPERATURE - 1) * heat
        learner = with_layers(network, drill, actor)
        examples = _Round(drill, learner, dealer.deal(HANDS_PER_ROUND), temperature, rng).examples()
        for rows in np.array_split(rng.permutation(len(examples.seen)), 1 + len(examples.seen) // BATCH):
            entropy = PLAY_ENTROPY if drill.situation.in_play else CALL_ENTROPY
            torch.autograd.backward(_loss(actor, examples.take(rows), entropy, temperature))
            for stepper in steppers:
                stepper.param_groups[0]["lr"] = rate * max(LAST_RATE, 1 - progress)
                stepper.step()
                stepper.zero_grad()
        for mean, latest in zip(average.parameters(), actor.parameters(), strict=True):
            mean.lerp_(latest.detach(), AVERAGING)
        yield average


def with_layers(network: Network, drill: Drill, stage: Stage) -> Network:
    """The drill's layers take the place of the network's own, or else come before them all."""
    parts, layers = dict(network.parts), QuickLayers(weights_of(stage))
    if drill.situation in parts:
        return Network(list((parts | {drill.situation: layers}).items()))
    return Network([(drill.situation, layers), *network.parts])


def _loss(actor: Stage, examples: Examples, entropy: float, temperature: float) -> torch.Tensor:
    """Its gradient is that of the expected advantage, with a bonus for entropy."""
    offered = torch.from_numpy(examples.offered)
    logs = actor.run(examples.seen).masked_fill(~offered, RULED_OUT).log_softmax(dim=1)
    with torch.no_grad():
        chances = (logs / temperature).softmax(dim=1)
        worth = torch.from_numpy(examples.advantage) - entropy * logs.clamp(min=LEAST_LOG_CHANCE)
        pull = chances * (worth - (chances * worth).sum(dim=1, keepdim=True))
    return -(pull * logs * offered).sum(dim=1).mean()


class _Round:
    """Plays some hands, and keeps the decisions that the drill is about."""

    def __init__(
        self, drill: Drill, network: Network, games: Games, temperature: float, rng: np.random.Generator
    ) -> None:
        self._situation, self._network, self._rng = drill.situation, network, rng
        self._temperature = temperature
        self._strangers = Strangers.draw(len(games), rng)
        self._steps: list[tuple[Games, Ints, Floats]] = []
        flow.play_until(games, self._explore, codes.OVER if drill.situation.in_play else codes.PLAY)

    def examples(self) -> Examples:
        states = joined([step[0] for step in self._steps])
        hands, chances = (np.concatenate([step[part] for step in self._steps]) for part in (1, 2))
        seen, suits = observe(states)
        offered = bits.unpack(in_sorted_suits(choices(states), suits), codes.ACTIONS)
        actions = unsorted(np.arange(codes.ACTIONS)[:, None], suits).T
        chances = np.take_along_axis(chances, actions, axis=1)
        likely = chances >= LIKELY
        tried = offered & (likely | (self._rng.random((len(seen), 1)) < LOT))
        tried &= tried.sum(axis=1, keepdims=True) > 1
        worth = np.zeros(tried.shape, np.float32)
        branches = np.argwhere(tried)
        for rows, places in (
            part.T for part in np.array_split(branches, 1 + len(branches) // ROLLOUTS_AT_ONCE)
        ):
            worth[rows, places] = self._roll_out(states.take(rows), hands[rows], actions[rows, places])
        advantage = (worth - worth[states.columns, chances.argmax(axis=1)][:, None]) * tried
        return Examples(seen, offered, (advantage * np.where(likely, 1, 1 / LOT)).astype(np.float32))

    def _explore(self, games: Games, hands: Ints) -> Ints:
        offered = choices(games)
        actions, undecided = bits.count(offered - 1), np.flatnonzero(bits.count(offered) > 1)
        if len(undecided):
            some = games.take(undecided)
            allowed = bits.unpack(offered[undecided], codes.ACTIONS)
            odds = self._network.probabilities(some) ** (1 / self._temperature) * allowed
            chances = odds / odds.sum(axis=1, keepdims=True)
            actions[undecided] = (chances / self._rng.exponential(size=chances.shape)).argmax(axis=1)
            is_own = flow.in_play(games) | ~self._is_stranger(some, hands[undecided])
            kept = np.flatnonzero(self._situation.holds(some) & is_own)
            self._steps.append((some.take(kept), hands[undecided][kept], chances[kept]))
        return self._with_strangers(games, hands, actions)

    def _roll_out(self, games: Games, hands: Ints, actions: Ints) -> Floats:
        """What each action is worth to the seat that takes it."""

        def decide(running: Games, columns: Ints) -> Ints:
            return self._with_strangers(running, hands[columns], self._network.favourites(running))

        in_play = self._situation.in_play
        unit = (1 - 2 * (games.turn & 1)) * (scoring.at_stake(games) if in_play else 1)
        charge = 0 if in_play else manners_cost(games, actions)
        flow.apply(games, actions)
        flow.play_out(games, decide)
        worth: Floats = reward(games) / unit - charge
        return worth

    def _is_stranger(self, games: Games, hands: Ints) -> Bools:
        return np.isin(self._strangers.kind[games.turn, hands], (FORMULA, DOUBLER, RECKLESS))

    def _with_strangers(self, games: Games, hands: Ints, actions: Ints) -> Ints:
        if flow.in_play(games):
            return actions
        kind = self._strangers.kind[games.turn, hands]
        by_formula = formula_calls(games, self._strangers.boldness[games.turn, hands], self._rng)
        doubled = with_doubles(games, actions, kind == RECKLESS)
        return np.select([kind == FORMULA, kind >= DOUBLER], [by_formula, doubled], actions)

"""Proximal policy optimisation: one pass over each round's decisions."""

import copy
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from scripts.training.critic import oversee
from scripts.training.model import Model, optimisers
from scripts.training.selfplay import Decisions
from scripts.training.tables import shuffled
from twentynine.ai.batch import codes
from twentynine.ai.batch.games import Games
from twentynine.ai.network.features import observe
from twentynine.ai.network.policy import RULED_OUT
from twentynine.rules import Rules

BATCH = 6144
CLIP = 0.2
LARGEST_RATIO = 4
LEARNING_RATE = (1.2e-3, 2e-5)  # at the start and at the end, like the three below
PLAY_ENTROPY = (0.03, 0.008)
CALL_ENTROPY = (0.10, 0.012)  # higher, or the auction collapses to passing before the cards are learned
EVEN_PULL = (6e-3, 1e-4)  # towards even chances, which brings back an action that was given up too early
AVERAGING = 0.05  # the share of the running average that each round replaces


class Learner:
    def __init__(self, start: Path | None = None) -> None:
        seen, overseen = input_sizes()
        self.actor = Model(seen[0], seen[1], codes.ACTIONS)
        if start is not None:
            self.actor.load(start)
        self.critic = Model(overseen[0], overseen[1], 1)
        self.average = copy.deepcopy(self.actor).requires_grad_(False)
        self._optimisers = optimisers(self.actor, self.critic)

    def learn(
        self, stages: list[Decisions], progress: float, rng: np.random.Generator, *, critic_only: bool
    ) -> None:
        """`stages` holds the calls, and perhaps the plays. `progress` runs from 0 to 1 over the training."""
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = _between(LEARNING_RATE, progress)
        batches = max(1, round(sum(len(stage.action) for stage in stages) / BATCH))
        shares = [np.array_split(rng.permutation(len(stage.action)), batches) for stage in stages]
        for batch in range(batches):
            for in_play, stage, rows in zip((False, True), stages, shares, strict=False):
                some = stage.take(rows[batch])
                values = self.critic.stage(in_play).run(some.overseen)[:, 0]
                loss = (values - torch.from_numpy(some.outcome)).square().mean()
                if not critic_only:
                    loss = loss + self._actor_loss(some.take(some.is_own), in_play, progress)
                torch.autograd.backward(loss)
            for optimiser in self._optimisers:
                optimiser.step()
                optimiser.zero_grad()
        for mean, latest in zip(self.average.parameters(), self.actor.parameters(), strict=True):
            mean.lerp_(latest.detach(), AVERAGING)

    def state(self) -> list[dict[str, Any]]:
        return [part.state_dict() for part in self._parts()]

    def restore(self, state: list[dict[str, Any]]) -> None:
        for part, saved in zip(self._parts(), state, strict=True):
            part.load_state_dict(saved)

    def _parts(self) -> list[Any]:
        return [self.actor, self.critic, self.average, *self._optimisers]

    def _actor_loss(self, own: Decisions, in_play: bool, progress: float) -> Tensor:
        offered, advantage = torch.from_numpy(own.offered), torch.from_numpy(own.advantage)
        logits = self.actor.stage(in_play).run(own.seen)
        log_chances = logits.masked_fill(~offered, RULED_OUT).log_softmax(dim=1)
        taken = log_chances.gather(1, torch.from_numpy(own.action)[:, None])[:, 0]
        ratio = (taken - torch.from_numpy(own.log_chance)).exp()
        gain = torch.minimum(
            ratio.clamp(max=LARGEST_RATIO) * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage
        )
        entropy = -(log_chances.softmax(dim=1) * log_chances).sum(dim=1)
        evenness = (log_chances * offered).sum(dim=1) / offered.sum(dim=1)
        bonus = _between(PLAY_ENTROPY if in_play else CALL_ENTROPY, progress**0.5)
        return -(gain + bonus * entropy + _between(EVEN_PULL, progress**0.5) * evenness).mean()


def _between(ends: tuple[float, float], progress: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * progress


def input_sizes() -> tuple[list[int], list[int]]:
    games = shuffled(Games.undealt([Rules()]), np.random.default_rng(0))
    seen, overseen = [], []
    for games.phase in (codes.AUCTION, codes.PLAY):
        seen.append(observe(games)[0].shape[1])
        overseen.append(oversee(games, np.zeros((4, 1), np.int64)).shape[1])
    return seen, overseen

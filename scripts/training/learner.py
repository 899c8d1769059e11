"""Proximal policy optimisation: one pass over each round's decisions."""

import copy
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from scripts.training.critic import oversee
from scripts.training.model import Model
from scripts.training.muon import Muon
from scripts.training.selfplay import Decisions
from scripts.training.tables import shuffled
from twentynine.ai.batch import codes
from twentynine.ai.batch.games import Games
from twentynine.ai.network.features import observe
from twentynine.ai.network.policy import RULED_OUT
from twentynine.rules import Rules

BATCH = 6144
CLIP = 0.2
LEARNING_RATE = (1.2e-3, 6e-5)  # at the start and at the end, like the two below
PLAY_ENTROPY = (0.03, 0.008)
CALL_ENTROPY = (0.10, 0.02)  # higher, or the auction collapses to passing before the cards are learned
AVERAGING = 0.05  # the share of the running average that each round replaces


class Learner:
    def __init__(self, start: Path | None = None) -> None:
        seen, overseen = _input_sizes()
        self.actor = Model(seen[0], seen[1], codes.ACTIONS)
        if start is not None:
            self.actor.load(start)
        self.critic = Model(overseen[0], overseen[1], 1)
        self.average = copy.deepcopy(self.actor).requires_grad_(False)
        named = [pair for model in (self.actor, self.critic) for pair in model.named_parameters()]
        hidden = [tensor for name, tensor in named if tensor.ndim == 2 and "output" not in name]
        others = [tensor for name, tensor in named if tensor.ndim == 1 or "output" in name]
        self._optimisers = [Muon(hidden), torch.optim.Adam(others)]

    def learn(
        self,
        calls: Decisions,
        plays: Decisions,
        progress: float,
        rng: np.random.Generator,
        *,
        critic_only: bool,
    ) -> None:
        """`progress` runs from 0 to 1 over the whole training."""
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = _between(LEARNING_RATE, progress)
        batches = max(1, round((len(calls.action) + len(plays.action)) / BATCH))
        shares = (np.array_split(rng.permutation(len(stage.action)), batches) for stage in (calls, plays))
        for call_rows, play_rows in zip(*shares, strict=True):
            some_calls, some_plays = calls.take(call_rows), plays.take(play_rows)
            loss = self._critic_loss(some_calls, some_plays)
            if not critic_only:
                loss = loss + self._actor_loss(some_calls, some_plays, progress)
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

    def _actor_loss(self, calls: Decisions, plays: Decisions, progress: float) -> Tensor:
        calls, plays = calls.take(calls.is_own), plays.take(plays.is_own)
        logits = self.actor.run(calls.seen, plays.seen)
        log_chances = logits.masked_fill(~_both(calls, plays, "offered"), RULED_OUT).log_softmax(dim=1)
        taken = log_chances.gather(1, _both(calls, plays, "action")[:, None])[:, 0]
        ratio, advantage = (taken - _both(calls, plays, "log_chance")).exp(), _both(calls, plays, "advantage")
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
        entropy = -(log_chances.softmax(dim=1) * log_chances).sum(dim=1)
        bonus = torch.full_like(entropy, _between(PLAY_ENTROPY, progress**0.5))
        bonus[: len(calls.action)] = _between(CALL_ENTROPY, progress**0.5)
        return -(gain + bonus * entropy).mean()

    def _critic_loss(self, calls: Decisions, plays: Decisions) -> Tensor:
        values = self.critic.run(calls.overseen, plays.overseen)[:, 0]
        return (values - _both(calls, plays, "outcome")).square().mean()


def _both(calls: Decisions, plays: Decisions, name: str) -> Tensor:
    return torch.from_numpy(np.concatenate([getattr(calls, name), getattr(plays, name)]))


def _between(ends: tuple[float, float], progress: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * progress


def _input_sizes() -> tuple[list[int], list[int]]:
    games = shuffled(Games.undealt([Rules()]), np.random.default_rng(0))
    seen, overseen = [], []
    for games.phase in (codes.AUCTION, codes.PLAY):
        seen.append(observe(games)[0].shape[1])
        overseen.append(oversee(games, np.zeros((4, 1), np.int64)).shape[1])
    return seen, overseen

"""Plays a round of hands, and works out how good each decision turned out to be."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from scripts.training.critic import oversee
from scripts.training.model import Model
from scripts.training.tables import (
    DOUBLER,
    ELDER,
    FORMULA,
    LEARNER,
    RECKLESS,
    Strangers,
    formula_calls,
    with_doubles,
)
from twentynine.ai import manners
from twentynine.ai.batch import bits, codes, flow, scoring
from twentynine.ai.batch.bits import Bools, Floats, Ints
from twentynine.ai.batch.choices import choices
from twentynine.ai.batch.games import Games
from twentynine.ai.network.encoding import Bytes
from twentynine.ai.network.features import observe
from twentynine.ai.network.policy import RULED_OUT, Network, in_sorted_suits, unsorted

TRACE_DECAY = 0.75  # λ, from one decision to the next
POINT_REWARD = 0.012  # for each point over the target, so that play stays sensible in a settled hand
CARELESS_TEMPERATURE = 3.0
OPENING_PASS_COST = 0.02  # a hand is better played than thrown in


@dataclass
class Decisions:
    """Decisions of one stage. Values are in units of `stake`, for the deciding team."""

    seen: Bytes
    overseen: Bytes
    offered: Bools
    action: Ints
    log_chance: Floats
    is_own: Bools  # False where a stranger decided
    column: Ints
    sign: Ints  # +1 for team 0, −1 for team 1
    stake: Ints
    value: Floats
    advantage: Floats
    outcome: Floats

    @classmethod
    def joined(cls, parts: list["Decisions"]) -> "Decisions":
        return cls(*(np.concatenate([getattr(part, each.name) for part in parts]) for each in fields(cls)))

    def take(self, rows: NDArray[Any]) -> "Decisions":
        return Decisions(*(getattr(self, each.name)[rows] for each in fields(self)))


class Round:
    def __init__(
        self,
        actor: Model,
        critic: Model,
        elder: Network,
        games: Games,
        rng: np.random.Generator,
        *,
        calls_only: bool,
    ) -> None:
        """With `calls_only` the elder plays all the cards, which is several times as quick."""
        self._actor, self._critic, self._elder, self._rng = actor, critic, elder, rng
        self._calls_only = calls_only
        self._strangers = Strangers.draw(len(games), rng)
        self._temperaments = self._strangers.temperaments()
        self._calls: list[Decisions] = []
        self._plays: list[Decisions] = []
        with torch.no_grad():
            flow.play_out(games, self._decide)
        self._look_back(reward(games))
        self.stages = [Decisions.joined(steps) for steps in (self._calls, self._plays) if steps]
        """The calls, and then the plays if they are being learned."""

    def _decide(self, games: Games, columns: Ints) -> Ints:
        if flow.in_play(games):
            return self._elder.favourites(games) if self._calls_only else self._own(games, columns, True)
        seats = (games.turn, columns)
        kind = self._strangers.kind[seats]
        actions = self._own(games, columns, (kind != FORMULA) & (kind != ELDER))
        if len(elders := np.flatnonzero(kind == ELDER)):
            actions[elders] = self._elder.favourites(games.take(elders))
        by_formula = formula_calls(games, self._strangers.boldness[seats], self._rng)
        doubled = with_doubles(games, actions, kind == RECKLESS)
        return np.select([kind == FORMULA, kind >= DOUBLER], [by_formula, doubled], actions)

    def _own(self, games: Games, columns: Ints, wanted: Bools | bool) -> Ints:
        """The actor's actions, in the hands where they are wanted."""
        offered = choices(games)
        actions = bits.count(offered - 1)
        undecided = np.flatnonzero(wanted & (bits.count(offered) > 1))
        if len(undecided):
            actions[undecided] = self._sample(games.take(undecided), columns[undecided], offered[undecided])
        return actions

    def _sample(self, games: Games, columns: Ints, offered: Ints) -> Ints:
        in_play, seats = flow.in_play(games), (games.turn, columns)
        seen, suits = observe(games)
        overseen = oversee(games, self._temperaments[:, columns])
        allowed = bits.unpack(in_sorted_suits(offered, suits), codes.ACTIONS)
        logits = self._actor.stage(in_play).run(seen)
        value = self._critic.stage(in_play).run(overseen)[:, 0].numpy()
        careless = self._strangers.careless[seats]
        strange = careless if in_play else self._strangers.kind[seats] != LEARNER
        logits[torch.from_numpy(careless)] /= CARELESS_TEMPERATURE
        chances = logits.masked_fill_(torch.from_numpy(~allowed), RULED_OUT).softmax(dim=1)
        running = chances.cumsum(dim=1).numpy()
        draw = self._rng.uniform(1e-6, 1 - 1e-6, (len(games), 1)).astype(np.float32) * running[:, -1:]
        action = (running >= draw).argmax(axis=1)

        decisions = Decisions(
            seen=seen,
            overseen=overseen,
            offered=allowed,
            action=action,
            log_chance=np.log(chances.numpy()[games.columns, action]),
            is_own=~strange,
            column=columns,
            sign=1 - 2 * (games.turn & 1),
            stake=scoring.at_stake(games) if in_play else np.ones_like(columns),
            value=value,
            advantage=-manners_cost(games, action).astype(np.float32),
            outcome=np.zeros_like(value),
        )
        (self._plays if in_play else self._calls).append(decisions)
        return unsorted(action, suits)

    def _look_back(self, rewards: Floats) -> None:
        """Generalised advantage estimation, from the last decision to the first."""
        ahead = rewards.copy()
        for step in reversed(self._calls + self._plays):
            unit = step.sign * step.stake
            step.outcome[:] = ahead[step.column] / unit
            step.advantage += step.outcome - step.value
            ahead[step.column] = unit * (TRACE_DECAY * step.outcome + (1 - TRACE_DECAY) * step.value)


def manners_cost(games: Games, action: Ints) -> Floats:
    in_auction, passes, partner = games.phase == codes.AUCTION, action == codes.PASS, games.turn ^ 2
    throws_in = in_auction & passes & (games.step == codes.OPENING) & ~games.has("all_pass=forced")
    over_partner = (games.caller == partner) | (games.challenger == partner)
    cards = games.own(games.first_four)
    promises_nothing = (cards & bits.JACKS_AND_NINES == 0) & (bits.count(bits.by_suit(cards)) < 3).all(axis=0)
    call_cost = manners.OVER_PARTNER_COST * over_partner + manners.BLUFF_COST * promises_nothing
    return np.select(
        [action == codes.DOUBLE, action == codes.REDOUBLE, in_auction & ~passes, throws_in],
        [manners.DOUBLE_COST + call_cost * in_auction, manners.REDOUBLE_COST, call_cost, OPENING_PASS_COST],
    )


def reward(games: Games) -> Floats:
    """For team 0. Team 1 gets the opposite."""
    change, caller = scoring.score_change(games), games.caller
    extra = POINT_REWARD * scoring.margin(games) - manners.VOID_COST * (games.result == codes.VOID)
    rewards: Floats = change[0] - change[1] + extra * games.stake * (1 - 2 * (caller & 1))
    return rewards

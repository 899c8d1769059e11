"""Quick measures of a network without search, for watching a training run."""

import numpy as np

from scripts.training.tables import formula_calls, shuffled
from twentynine.ai.batch import codes, flow, scoring
from twentynine.ai.batch.bits import Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.network.policy import Network
from twentynine.rules import PRESETS


def duel(ours: Network, theirs: Network, preset: str, deals: int, *, formula: bool = False) -> float:
    """Our edge, each deal played from both sides. With `formula`, they bid by formula."""
    rng = np.random.default_rng(0)
    games = _dealt(preset, deals, rng).take(np.tile(np.arange(deals), 2))
    our_team = np.repeat([0, 1], deals)

    def decide(running: Games, columns: Ints) -> Ints:
        actions, on_turn = np.zeros_like(columns), running.turn & 1 == our_team[columns]
        for network, side in ((ours, np.flatnonzero(on_turn)), (theirs, np.flatnonzero(~on_turn))):
            if len(side):
                actions[side] = network.favourites(running.take(side))
        if formula and not flow.in_play(running):
            return np.where(on_turn, actions, formula_calls(running, np.zeros(len(running)), rng))
        return actions

    flow.play_out(games, decide)
    change = scoring.score_change(games)
    return float(((change[0] - change[1]) * (1 - 2 * our_team)).mean())


def habits(network: Network, preset: str, deals: int) -> str:
    """How hands go with the network in all four seats."""
    games = _dealt(preset, deals, np.random.default_rng(0))
    flow.play_out(games, lambda running, _: network.favourites(running))
    shares = {name: games.result == number for number, name in enumerate(codes.RESULTS) if number}
    others = {"doubled": games.stake > 1, "redoubled": games.stake > 2, "set": games.soloist >= 0}
    listed = [f"{name} {np.mean(share):.1%}" for name, share in [*shares.items(), *others.items()]]
    return f"{', '.join(listed)}, mean bid {games.bid.sum() / max(1, np.count_nonzero(games.bid)):.1f}"


def _dealt(preset: str, deals: int, rng: np.random.Generator) -> Games:
    return shuffled(Games.undealt([PRESETS[preset]]).take(np.zeros(deals, np.int64)), rng)

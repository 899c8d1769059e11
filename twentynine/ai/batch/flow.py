"""Running hands. A batch that is stepped must be all before the first lead, or all after it."""

from collections.abc import Callable

import numpy as np

from twentynine import pacing
from twentynine.ai.batch import calling, codes, playing
from twentynine.ai.batch.bits import Ints
from twentynine.ai.batch.games import Games

Policy = Callable[[Games, Ints], Ints]
"""Given the hands still running and their columns in the whole batch, an action for each."""


def in_play(games: Games) -> bool:
    return bool(games.phase[0] == codes.PLAY)


def legal(games: Games) -> Ints:
    return playing.legal(games) if in_play(games) else calling.legal(games)


def apply(games: Games, actions: Ints) -> None:
    pacing.give_way()
    (playing.apply if in_play(games) else calling.apply)(games, actions)


def play_out(games: Games, policy: Policy) -> None:
    """Finish every hand, whatever its phase."""
    play_until(games, policy, codes.PLAY)
    play_until(games, policy, codes.OVER)


def play_until(games: Games, policy: Policy, phase: int) -> None:
    columns = np.flatnonzero(games.phase < phase)
    running = games.take(columns)
    while len(columns):
        apply(running, policy(running, columns))
        done = running.phase >= phase
        if done.any():
            games.table[:, columns[done]] = running.table[:, done]
            columns, running = columns[~done], running.take(np.flatnonzero(~done))

"""Rollouts: playing actions out to the end of the hand, with the network in all four seats."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from twentynine.ai import manners
from twentynine.ai.batch import codes, flow, scoring
from twentynine.ai.batch.bits import Bools, Floats, Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.clock import Clock
from twentynine.ai.match_odds import Standing
from twentynine.ai.network.policy import Network
from twentynine.ai.search import endings
from twentynine.ai.search.beliefs import Guesses
from twentynine.ai.sure.endings import is_ending
from twentynine.rules import Action, View

POINT_WORTH = 0.012  # of a card point, for each unit of the stake: it keeps play sensible in a settled hand


@dataclass(frozen=True)
class Outcomes:
    """A row for each action, and a column for each guess. All are for the deciding seat's team."""

    weights: Floats  # one for each guess, on any scale
    squares: Floats  # one for each guess, as in `Guesses`
    match: Floats  # the chance of winning the match
    gain: Floats  # how much that chance has grown, counted in points of score
    worth: Floats  # the gain, with a little for each card point and a charge for a void
    score: Ints  # our change minus theirs
    we_call: Bools
    result: Ints
    copies: int = 1  # as in `Guesses`

    @property
    def we_win(self) -> Bools:
        """Our call is made, or theirs fails."""
        we_win: Bools = self.result == np.where(self.we_call, codes.MADE, codes.FAILED)
        return we_win

    @property
    def effective_size(self) -> float:
        """How many equally weighted guesses would be as exact."""
        return float(self.weights.sum() ** 2 / self.squares.sum())

    def mean(self, values: Floats | Ints | Bools) -> Floats:
        means: Floats = values @ self.weights / self.weights.sum()
        return means

    def error(self, values: Floats | Ints, against: int | None = None) -> Floats:
        """The standard error of each action's mean, or of its mean lead over one of them.

        It counts the luck of the guesses, and that of the players who were seated at them.
        """
        leads = values if against is None else values - values[against]
        apart = (leads - self.mean(leads)[:, None]).reshape(len(leads), self.copies, -1)
        weights, squares = (
            each.reshape(self.copies, -1).sum(axis=0) for each in (self.weights, self.squares)
        )
        variance = apart.mean(axis=1) ** 2 @ squares
        if self.copies > 1:
            variance += (apart @ weights).var(axis=1, ddof=1) / self.copies
        errors: Floats = np.sqrt(variance) / weights.sum()
        return errors

    def only(self, rows: Ints) -> Outcomes:
        tables = {name: table[rows] for name, table in vars(self).items() if np.ndim(table) == 2}
        return replace(self, **tables)

    def joined(self, more: Outcomes) -> Outcomes:
        """With further guesses for the same actions."""
        assert self.copies == more.copies == 1
        arrays = {name: [array, getattr(more, name)] for name, array in vars(self).items() if np.ndim(array)}
        longer: dict[str, Any] = {name: np.concatenate(both, axis=-1) for name, both in arrays.items()}
        return Outcomes(**longer)


def play_out(
    view: View, actions: Sequence[Action], guesses: Guesses, network: Network, clock: Clock
) -> Outcomes:
    """Every action meets the same guesses, so that luck cancels in comparing them."""

    def decide(running: Games, columns: Ints) -> Ints:
        clock.check()
        return network.favourites(running, guesses.on_turn(running, columns % count))

    def worth(finished: Games) -> Floats:
        callers_extra = POINT_WORTH * scoring.margin(finished) - manners.VOID_COST * (
            finished.result == codes.VOID
        )
        extra: Floats = np.where(_we_call(finished, seat), callers_extra, -callers_extra) * finished.stake
        return standing.worth(*_changes(finished, seat)) + extra

    count, seat, standing = len(guesses.games), int(guesses.games.turn[0]), Standing.of(view)
    firsts = [codes.action_code(action) for action in actions]
    if is_ending(view):
        games = endings.solve(guesses, firsts, worth, network, clock)
    else:
        games = guesses.games.take(np.tile(np.arange(count), len(actions)))
        flow.apply(games, np.repeat(firsts, count))
        flow.play_out(games, decide)

    ours, theirs = (change.reshape(-1, count) for change in _changes(games, seat))
    return Outcomes(
        guesses.weights,
        guesses.squares,
        match=standing.chance(ours, theirs),
        gain=standing.worth(ours, theirs),
        worth=worth(games).reshape(-1, count),
        score=ours - theirs,
        we_call=_we_call(games, seat).reshape(-1, count),
        result=games.result.reshape(-1, count),
        copies=guesses.copies,
    )


def _changes(games: Games, seat: int) -> tuple[Ints, Ints]:
    """The score of the seat's team, and that of the other."""
    change = scoring.score_change(games)
    return change[seat & 1], change[~seat & 1]


def _we_call(games: Games, seat: int) -> Bools:
    we_call: Bools = ((scoring.declarer(games) ^ seat) & 1 == 0) & (games.caller >= 0)
    return we_call

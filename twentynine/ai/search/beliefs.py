"""Guesses at the hidden cards: a particle filter over the seat's information set.

A guess's importance weight is how well it explains what the others have said and played.
"""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from twentynine.ai.batch import codes, flow
from twentynine.ai.batch.bits import Bools, Floats, Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.batch.stories import extended, marker_sign
from twentynine.ai.clock import Clock
from twentynine.ai.hidden.history import History
from twentynine.ai.hidden.sampling import sample_packs
from twentynine.ai.network.policy import Network
from twentynine.ai.search import likelihood
from twentynine.ai.search.effort import Effort
from twentynine.rules import View

LIGHT = 0.15  # of a typical guess's weight: lighter guesses are resampled before the next move is weighed
PLAYERS = 8
FEW_GUESSES = 0.2  # of the rollouts that are affordable: so few can each meet every player


class NothingFits(ValueError):
    """No guess fits the view."""


@dataclass(frozen=True)
class Guesses:
    """Whole hands at the view's position, with importance weights that add up to 1."""

    games: Games
    weights: Floats
    squares: Floats  # the squared weights of the draws behind each guess, summed: they set the noise
    players: Ints | None = None  # who holds the other seats, as `Network.favourites` numbers them
    copies: int = 1  # how many times the guesses are repeated, each time with other players

    def draw(self, count: int, rng: np.random.Generator) -> "Guesses":
        """At most `count` different hands that stand for these."""
        kept, weights = resampled(self.weights, count, rng)
        # A guess that was resampled brings the variance of the resampling with it.
        growth = weights / np.maximum(self.weights[kept], np.finfo(np.float64).tiny)
        squares = self.squares[kept] * growth + weights**2 * np.maximum(1 - 1 / growth, 0)
        return Guesses(self.games.take(kept), weights, squares)

    def with_players(self, rollouts: int, rng: np.random.Generator) -> "Guesses":
        """Seats different players at the guesses, so that no figure rests on the quirks of one."""
        players, count = rng.integers(1, 1 << 24, PLAYERS), len(self.games)
        if count <= FEW_GUESSES * rollouts:
            guess = np.tile(self.games.columns, PLAYERS)
            weights, squares = self.weights[guess] / PLAYERS, self.squares[guess] / PLAYERS
            return Guesses(self.games.take(guess), weights, squares, np.repeat(players, count), PLAYERS)
        # Only heavy guesses meet several players. A rollout is one sample, whatever it stands for.
        spare = max(rollouts - count, FEW_GUESSES * rollouts)
        repeats = np.minimum(1 + self.weights * spare, PLAYERS).astype(np.int64)
        guess = np.repeat(self.games.columns, repeats)
        weights = (self.weights / repeats)[guess]
        squares = np.maximum((self.squares / repeats)[guess], weights**2)
        return Guesses(self.games.take(guess), weights, squares, players[np.arange(len(guess)) % PLAYERS])

    def on_turn(self, games: Games, guess: Ints) -> Ints | None:
        """The player on turn in hands that came from these guesses. The deciding seat is player 0."""
        if self.players is None or not flow.in_play(games):
            return None
        players: Ints = self.players[guess] * (games.turn != self.games.turn[0])
        return players

    def scaled(self, factor: float) -> "Guesses":
        return Guesses(self.games, self.weights * factor, self.squares * factor**2)


def guess(view: View, network: Network, effort: Effort, rng: np.random.Generator, clock: Clock) -> Guesses:
    history = History(view)
    drawn, weighed = effort.deals(len(view.board.played))
    packs = sample_packs(view, drawn, rng)
    weights, trumps = _weigh_calls(view, history, packs, network, rng, clock)
    kept, weights = resampled(weights, weighed, rng)
    pool = _Pool(history.dealt(packs[kept], trumps[kept]), weights)
    for action in history.rest:
        clock.check()
        pool.keep(pool.games.phase != codes.OVER)  # the others would have been redealt
        if pool.games.turn[0] != history.seat:
            pool.weigh(action, network, rng)
        flow.apply(pool.games, np.full(len(pool.games), action))
    pool.keep(pool.games.phase != codes.OVER)
    return _merged(pool.games, pool.weights)


def resampled(weights: Floats, count: int, rng: np.random.Generator) -> tuple[Ints, Floats]:
    """Which entries to keep, and their new weights. Heavy ones all stay, and light ones are resampled."""
    if len(weights) <= count:
        return np.arange(len(weights)), weights / weights.sum()
    falling = np.sort(weights)[::-1]
    shares = np.cumsum(falling[::-1])[::-1][:count] / np.arange(count, 0, -1)
    least = max(shares[np.argmax(falling[:count] <= shares)], np.finfo(np.float64).tiny)
    kept = np.flatnonzero(_systematic_sample(weights, least, rng))
    heavier = np.maximum(weights[kept], least)
    return kept, heavier / heavier.sum()


def _systematic_sample(weights: Floats, least: float, rng: np.random.Generator) -> Bools:
    """Picks each entry with a chance of its weight over `least`."""
    ticks = np.floor(np.cumsum(np.minimum(weights / least, 1, dtype=np.float64)) + rng.random())
    picked: Bools = np.diff(ticks, prepend=0) > 0
    return picked


class _Pool:
    """Guesses on their way through the moves. Dropping the unlikely ones early leaves time for many more."""

    def __init__(self, games: Games, weights: Floats) -> None:
        self.games, self._priors = games, weights
        self._fits = np.ones((4, len(likelihood.STYLES), len(games)))  # how well each style explains a seat

    @property
    def weights(self) -> Floats:
        weights: Floats = self._priors * self._fits.mean(axis=1).prod(axis=0)
        return weights

    def keep(self, wanted: Bools) -> None:
        if not wanted.any():
            raise NothingFits("no guess fits this view")
        if not wanted.all():
            columns = np.flatnonzero(wanted)
            self.games, self._priors = self.games.take(columns), self._priors[columns]
            self._fits = self._fits[:, :, columns]

    def weigh(self, action: int, network: Network, rng: np.random.Generator) -> None:
        """By the action that the seat on turn is about to take."""
        self.keep(flow.legal(self.games) >> action & 1 == 1)
        self._fits[self.games.turn[0]] *= likelihood.action_chances(network, self.games, action)
        weights = self.weights
        least = LIGHT * (weights @ weights) / weights.sum()
        self._priors = self._priors * np.maximum(least / weights, 1)
        self.keep(_systematic_sample(weights, least, rng))


def _weigh_calls(
    view: View, history: History, packs: Ints, network: Network, rng: np.random.Generator, clock: Clock
) -> tuple[Floats, Ints]:
    """Each pack's weight, and a choice of trump to go with it."""
    rules, weights = view.rules, np.ones(len(packs))
    kinds = {
        seat: likelihood.kinds_of_hand((1 << packs[:, 8 * seat : 8 * seat + 4]).sum(axis=1))
        for seat in set(history.seats) - {history.seat}
    }
    for step, (seat, action) in enumerate(zip(history.seats, history.auction, strict=False)):
        clock.check()
        if seat != history.seat:
            weights *= likelihood.call_chances(network, rules, history.auction[:step], action)[kinds[seat][0]]
    trumps = history.known_trumps(len(packs))
    if history.choice is None or (caller := history.seats[len(history.auction)]) == history.seat:
        return weights, trumps

    kind, suits = kinds[caller]
    chances = likelihood.call_chances(network, rules, history.auction, codes.CHOOSE)[kind]
    np.put_along_axis(chances, suits.T, chances[:, :4].copy(), axis=1)
    if history.choice >= codes.SIXTH:
        return weights * chances[:, codes.SEVENTH - codes.CHOOSE], trumps
    if view.marker is not None:
        return weights * chances[:, trumps[0] - codes.CHOOSE], trumps
    running = (chances[:, : len(codes.MARKERS)] * [1, 1, 1, 1, rules.no_trump, rules.reverse]).cumsum(axis=1)
    drawn = (running[:, :-1] <= rng.random((len(packs), 1)) * running[:, -1:]).sum(axis=1)
    return weights * running[:, -1], codes.CHOOSE + drawn


def _merged(games: Games, weights: Floats) -> Guesses:
    """Once cards are being played, the order of the deal no longer tells guesses apart."""
    weights = weights / weights.sum()
    if not flow.in_play(games):
        return Guesses(games, weights, weights**2)
    # The cards of three seats and the marker leave only one place for the rest.
    keys = reduce(extended, [*games.held[:3], marker_sign(games)], np.zeros(len(games), np.int64))
    _, firsts, same_as = np.unique(keys, return_index=True, return_inverse=True)
    sums, squares = (np.bincount(same_as, each).astype(np.float64) for each in (weights, weights**2))
    return Guesses(games.take(firsts), sums, squares)

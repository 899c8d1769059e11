"""The policy network: a set of layers for each situation, and the actions that they stand for."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from twentynine.ai.batch import bits, codes, flow
from twentynine.ai.batch.bits import Floats, Ints
from twentynine.ai.batch.choices import choices
from twentynine.ai.batch.games import Games
from twentynine.ai.batch.stories import extended
from twentynine.ai.network.features import observe
from twentynine.ai.network.layers import Layers
from twentynine.ai.network.situations import SITUATIONS, Situation
from twentynine.resources import ASSETS

WEIGHTS = ASSETS / "network"
RULED_OUT = -1e4
OTHERS_TEMPERATURE = 1.5
_NEGLIGIBLE = -30  # exp() is slow where it underflows


class Network:
    def __init__(self, parts: Sequence[tuple[Situation, Layers]]) -> None:
        """A decision goes to the layers of the first situation that holds."""
        self.parts = parts

    @classmethod
    def load(cls, *paths: Path) -> Network:
        """From files of weights, or folders of them. A later file replaces the layers of an earlier one."""
        weights: dict[str, dict[str, Floats]] = defaultdict(dict)
        for path in paths:
            for file in sorted(path.glob("*.npz")) if path.is_dir() else [path]:
                with np.load(file, allow_pickle=False) as arrays:
                    for key, array in arrays.items():
                        situation, _, name = key.partition(".")
                        weights[situation][name] = array
        return cls([(each, Layers(weights[each.name])) for each in SITUATIONS if each.name in weights])

    def probabilities(self, games: Games) -> Floats:
        """For each hand, the chance of each action."""
        logits, suits = self._logits(games, choices(games))
        odds = np.exp(np.maximum(logits - logits.max(axis=1, keepdims=True), _NEGLIGIBLE))
        actions = unsorted(np.arange(codes.ACTIONS)[:, None], suits).T
        chances: Floats = np.empty_like(odds)
        np.put_along_axis(chances, actions, odds / odds.sum(axis=1, keepdims=True), axis=1)
        return chances

    def chances_of(self, games: Games, offered: Ints, actions: Ints, temperatures: Floats) -> Floats:
        """The chance of one action in each hand, by [temperature, hand]. Heat flattens the chances."""
        logits, suits = self._logits(games, offered)
        by_action = np.ascontiguousarray(logits.T)  # numpy reduces long rows much faster than short ones
        gaps = by_action - by_action.max(axis=0)
        odds = np.exp(np.maximum(gaps / temperatures[:, None, None], _NEGLIGIBLE))
        places = bits.count(in_sorted_suits(1 << actions, suits) - 1)
        chances: Floats = odds[:, places, games.columns] / odds.sum(axis=1)
        return chances

    def favourites(self, games: Games, players: Ints | None = None) -> Ints:
        """For each hand, the likeliest action, or that of the numbered player on turn.

        Player 0 is the network itself. Each other player samples from its chances, with tastes of its own
        that it keeps for as long as it holds the same cards.
        """
        offered = choices(games)
        actions = bits.count(offered - 1)  # right wherever there is one choice
        open_columns = np.flatnonzero(bits.count(offered) > 1)
        if len(open_columns):
            undecided = games.take(open_columns)
            logits, suits = self._logits(undecided, offered[open_columns])
            if players is not None:
                logits += _tastes(players[open_columns], undecided.own(undecided.held))
            actions[open_columns] = unsorted(logits.argmax(axis=1), suits)
        return actions

    def _shares(self, games: Games) -> Iterator[tuple[Layers, Ints]]:
        """The layers that decide any of these hands, each with its columns."""
        in_play, left = flow.in_play(games), np.ones(len(games), bool)
        for situation, layers in self.parts:
            if situation.in_play == in_play and (taken := left & situation.holds(games)).any():
                yield layers, np.flatnonzero(taken)
                left &= ~taken

    def _logits(self, games: Games, offered: Ints) -> tuple[Floats, Ints]:
        inputs, suits = observe(games)
        shares = list(self._shares(games))
        if len(shares) == 1:
            logits = shares[0][0].run(inputs)
        else:
            gathered = np.concatenate([layers.run(inputs[columns]) for layers, columns in shares])
            logits = np.empty_like(gathered)
            logits[np.concatenate([columns for _, columns in shares])] = gathered
        return np.where(bits.unpack(in_sorted_suits(offered, suits), codes.ACTIONS), logits, RULED_OUT), suits


@cache
def trained_network() -> Network:
    # Once glibc has freed a block this large, it stops asking the kernel afresh for every large array.
    np.empty(4 << 20, np.uint8)
    return Network.load(WEIGHTS)


def _tastes(players: Ints, held: Ints) -> Floats:
    """Gumbel noise: the highest logit with it added is a sample from the softmax."""
    noise = _gumbel_noise()
    tastes: Floats = noise[np.where(players, 1 + extended(players << 32, held) % (len(noise) - 1), 0)]
    return tastes


@cache
def _gumbel_noise() -> Floats:
    noise = np.random.default_rng(0).gumbel(0, OTHERS_TEMPERATURE, (1024, codes.ACTIONS)).astype(np.float32)
    noise[0] = 0
    return noise


def in_sorted_suits(offered: Ints, suits: Ints) -> Ints:
    """A mask of actions, with its suits in the network's order."""
    cards = bits.from_suits(bits.by_suit(offered, 8 * suits))
    trumps = ((offered >> codes.CHOOSE + suits & 1) << np.arange(4)[:, None]).sum(axis=0)
    mask: Ints = offered & ~(bits.PACK | 0b1111 << codes.CHOOSE) | cards | trumps << codes.CHOOSE
    return mask


def unsorted(actions: Ints, suits: Ints) -> Ints:
    """The real actions that the network's stand for."""
    is_card, is_suit = actions < codes.ASK, (actions >= codes.CHOOSE) & (actions < codes.CHOOSE + 4)
    place = np.where(is_card, actions >> 3, actions - codes.CHOOSE) & 3
    suit = suits[place, np.arange(suits.shape[1])]
    return np.where(is_card, suit * 8 + (actions & 7), np.where(is_suit, codes.CHOOSE + suit, actions))

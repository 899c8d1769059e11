"""How likely the network finds another seat's action, on the cards that a guess gives that seat."""

from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from twentynine.ai.batch import bits, calling, choices, codes
from twentynine.ai.batch.bits import Floats, Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.hidden.history import after_auction
from twentynine.ai.network.features import knows_marker, sorted_suits
from twentynine.ai.network.policy import Network
from twentynine.rules import Rules


class Style(NamedTuple):
    """How far a player strays from the network."""

    temperature: float  # flattens the network's chances
    whim: float  # the share of actions taken at random


# Nobody says who sits in a seat, so each is taken to be one of these for the whole hand.
STYLES = (Style(temperature=1, whim=0.04), Style(temperature=3, whim=0.12))
RUNGS_OF_A_JUMP = 3
HABITUAL_DOUBLES = 0.15  # the share of people who double at every chance, whose doubles promise nothing
HIGHER_OF_EQUALS = 0.4  # for playing the higher of two cards that do the same job
NEVER_CONSIDERED = 0.01  # for an action that the AI would not even consider


def kinds_of_hand(first_four: Ints) -> tuple[Ints, Ints]:
    """Numbers four cards up to the names of their suits, and gives the suit in each sorted place."""
    masks, suits = _with_sorted_suits(first_four)
    return np.searchsorted(every_kind(), masks), suits


@cache
def every_kind() -> Ints:
    """One hand of each kind: about 1,900 stand for all 35,960."""
    hands = np.fromiter(
        (1 << a | 1 << b | 1 << c | 1 << d for a, b, c, d in combinations(range(32), 4)), np.int64
    )
    return np.unique(_with_sorted_suits(hands)[0])


@lru_cache(maxsize=64)
def call_chances(network: Network, rules: Rules, before: tuple[int, ...], action: int) -> Floats:
    """For each kind of hand, the chance of a call after `before`. For a trump, a row with every choice."""
    games = after_auction(rules, before).copies(len(every_kind()))
    games.first_four = every_kind()
    if games.phase[0] == codes.TRUMP:
        return _trump_chances(network, games)
    kind, number = action & codes.KIND, action >> codes.NUMBER_SHIFT
    if kind == codes.BID and games.step[0] == codes.ANSWER and games.stake[0] == 1:
        kind = codes.HOLD  # a needless raise
    lowest, chances = int(calling.lowest_bid(games)[0]), np.ones(len(games), np.float32)
    # A jump says what bidding up to it, one at a time, would have said.
    for rung in range(max(lowest, number + 1 - RUNGS_OF_A_JUMP), number + 1) or [lowest]:
        if rung > lowest:
            games.bid = rung - 1
        habit = HABITUAL_DOUBLES * _softened(network, games, codes.BID) if kind == codes.DOUBLE else 0
        chances *= (_softened(network, games, kind) + habit).mean(axis=0)
    return chances


def action_chances(network: Network, games: Games, action: int) -> Floats:
    """The chance of an action taken after the choice of trump, by [style, guess]."""
    distinct, same_as = _by_knowledge(games)
    equal = choices.stand_in(distinct, action)
    chances = _softened(network, distinct, equal)
    chances *= np.where(equal == action, 1, HIGHER_OF_EQUALS)
    return chances[:, same_as] + (action == codes.DOUBLE) * HABITUAL_DOUBLES


def _by_knowledge(games: Games) -> tuple[Games, Ints]:
    """The guesses that look different to the seat on turn, and which of them each guess looks like."""
    cards = calling.whole_hand(games) if games.phase[0] >= codes.SET_OFFER else games.own(games.first_four)
    knowledge = cards | np.where(knows_marker(games), (games.marker + 1) << 32, 0)
    _, firsts, same_as = np.unique(knowledge, return_index=True, return_inverse=True)
    return games.take(firsts), same_as


def _trump_chances(network: Network, games: Games) -> Floats:
    """For each hand, the chance of each choice of trump, averaged over the styles."""
    offered = bits.unpack(choices.choices(games), codes.ACTIONS)[:, codes.CHOOSE :]
    chances, evenly = network.probabilities(games)[:, codes.CHOOSE :], offered / offered.sum(axis=1)[:, None]
    styled = []
    for temperature, whim in STYLES:
        odds = chances ** (1 / temperature)
        styled.append((1 - whim) * odds / odds.sum(axis=1, keepdims=True) + whim * evenly)
    return np.where(offered, np.mean(styled, axis=0), NEVER_CONSIDERED)


def _softened(network: Network, games: Games, actions: Ints | int) -> Floats:
    """The chance of an action in each hand, by [style, hand]."""
    offered, actions = choices.choices(games), np.broadcast_to(actions, len(games))
    temperatures, whims = np.array(STYLES, np.float32).T
    is_offered, evenly = offered >> actions & 1 == 1, 1 / bits.count(offered)
    chances = np.tile(np.where(is_offered, 1, NEVER_CONSIDERED), (len(STYLES), 1))
    if len(unsure := np.flatnonzero(is_offered & (evenly < 1))):
        sober = network.chances_of(games.take(unsure), offered[unsure], actions[unsure], temperatures)
        chances[:, unsure] = (1 - whims[:, None]) * sober + whims[:, None] * evenly[unsure]
    return chances


def _with_sorted_suits(cards: Ints) -> tuple[Ints, Ints]:
    suits = sorted_suits(cards, 0, codes.NOBODY, codes.NOBODY)
    return bits.from_suits(bits.by_suit(cards, 8 * suits)), suits

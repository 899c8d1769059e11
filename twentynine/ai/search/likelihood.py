"""How likely the network finds another seat's action, on the cards that a guess gives that seat."""

from functools import cache, lru_cache
from itertools import combinations

import numpy as np

from twentynine.ai.batch import bits, calling, choices, codes, flow
from twentynine.ai.batch.bits import Floats, Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.network.features import knows_marker, sorted_suits
from twentynine.ai.network.policy import Network
from twentynine.rules import Rules

# People do not play like the network, so its chances are flattened, and a share is left to whim.
CALL_TEMPERATURE, CALL_WHIM = 2.0, 0.10
PLAY_TEMPERATURE, PLAY_WHIM = 1.5, 0.10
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
def after_auction(rules: Rules, actions: tuple[int, ...]) -> Games:
    """One undealt hand after some of its auction, which needs no cards. Copy it before changing it."""
    if not actions:
        return Games.undealt([rules])
    games = after_auction(rules, actions[:-1]).copies(1)
    calling.apply(games, np.array(actions[-1:]))
    return games


@lru_cache(maxsize=64)
def call_chances(network: Network, rules: Rules, before: tuple[int, ...], action: int) -> Floats:
    """For each kind of hand, the chance of a call after `before`. For a trump, a row with every choice."""
    games = after_auction(rules, before).copies(len(every_kind()))
    games.first_four = every_kind()
    kind, number = action & codes.KIND, action >> codes.NUMBER_SHIFT
    if number:
        games.bid = number - 1  # a jump says what bidding up to that number would
    offered = int(choices.choices(games.copies(1))[0])
    if kind == codes.BID and not offered >> kind & 1:
        kind = codes.HOLD
    chances = _softened(network, games, CALL_TEMPERATURE, CALL_WHIM)
    return chances[:, codes.CHOOSE :] if games.phase[0] == codes.TRUMP else chances[:, kind].copy()


def action_chances(network: Network, games: Games, action: int) -> Floats:
    """For each guess, the chance of an action taken after the choice of trump."""
    in_play, legal = flow.in_play(games), flow.legal(games)
    cards = choices.whole_hand(games) if games.phase[0] >= codes.SET_OFFER else games.own(games.first_four)
    knowledge = cards | np.where(knows_marker(games), (games.marker + 1) << 32, 0)
    _, firsts, same_as = np.unique(knowledge, return_index=True, return_inverse=True)
    distinct = games.take(firsts)
    if bits.count(choices.choices(distinct)).max() == 1:
        chances = np.where(bits.unpack(choices.choices(distinct), codes.ACTIONS), 1.0, NEVER_CONSIDERED)
    elif in_play:
        chances = _softened(network, distinct, PLAY_TEMPERATURE, PLAY_WHIM)
    else:
        chances = _softened(network, distinct, CALL_TEMPERATURE, CALL_WHIM)
    equal = choices.stand_in(distinct, action)
    likelihood = chances[distinct.columns, equal] * np.where(equal == action, 1, HIGHER_OF_EQUALS)
    weights: Floats = likelihood[same_as] * (legal >> action & 1)
    return weights


def _softened(network: Network, games: Games, temperature: float, whim: float) -> Floats:
    offered = bits.unpack(choices.choices(games), codes.ACTIONS)
    chances = network.probabilities(games, temperature)
    return np.where(
        offered, (1 - whim) * chances + whim / offered.sum(axis=1, keepdims=True), NEVER_CONSIDERED
    )


def _with_sorted_suits(cards: Ints) -> tuple[Ints, Ints]:
    suits = sorted_suits(cards, 0, codes.NOBODY, codes.NOBODY)
    return bits.from_suits(bits.by_suit(cards, 8 * suits)), suits

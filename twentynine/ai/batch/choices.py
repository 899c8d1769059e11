"""The legal actions that an AI player considers: those with table manners, and no two alike."""

from functools import cache

import numpy as np

from twentynine.ai.batch import bits, calling, codes, flow, playing
from twentynine.ai.batch.bits import Floats, Ints
from twentynine.ai.batch.codes import BID, DOUBLE, HOLD, MARRIAGE, PASS, REDOUBLE, SINGLE, SIXTH
from twentynine.ai.batch.games import Games
from twentynine.rules import DECK
from twentynine.rules.sets import chance_to_run

HIGHEST_CALL = 24  # above this, four cards promise only a void hand
SET_WORTH_CONSIDERING = 0.4


def choices(games: Games) -> Ints:
    """A bit for each action worth considering. A bid is always the lowest one."""
    return _card_choices(games) if flow.in_play(games) else _call_choices(games)


def lowest_of_equals(games: Games, cards: Ints) -> Ints:
    """Drops each card that touches a lower one of the same points in the hand on turn."""
    in_the_way = ~(np.bitwise_or.reduce(games.played) ^ games.trick | games.own(games.held))
    return bits.from_suits(_lowest_of_equals()[bits.by_suit(cards), bits.by_suit(in_the_way)])


def stand_in(games: Games, action: int) -> Ints:
    """For a card, the lowest one that does the same job. Any other action stands for itself."""
    if action >= codes.ASK:
        return np.full(len(games), action)
    suit = action >> 3
    lower = lowest_of_equals(games, games.own(games.held)) >> 8 * suit & (2 << (action & 7)) - 1
    return np.where(lower, 8 * suit + bits.count(bits.BEST[0, lower] - 1), action)


def set_chance(cards: Ints) -> Floats:
    """Roughly, the chance that eight cards win every trick, each suit led from the top."""
    chance: Floats = _chance_to_run()[bits.by_suit(cards)].prod(axis=0)
    return chance


def _card_choices(games: Games) -> Ints:
    legal = playing.legal(games)
    distinct = lowest_of_equals(games, legal) | legal & ~bits.PACK
    return np.where(legal >> MARRIAGE & 1, 1 << MARRIAGE, distinct)


def _call_choices(games: Games) -> Ints:
    legal, in_auction = calling.legal(games), games.phase == codes.AUCTION
    needless_raise = (games.step == codes.ANSWER) & (games.stake == 1)
    too_high = calling.lowest_bid(games) > HIGHEST_CALL
    dropped = (
        1 << SIXTH  # unseen, the sixth card is as good as the seventh
        | (in_auction & (needless_raise | too_high)) * (1 << BID | 1 << DOUBLE)
        | (in_auction & (games.bid > HIGHEST_CALL)) * (1 << REDOUBLE | (legal >> PASS & 1) << HOLD)
        | (set_chance(calling.whole_hand(games)) < SET_WORTH_CONSIDERING) * (1 << SINGLE)
    )
    kept: Ints = legal & ~dropped
    return kept


@cache
def _lowest_of_equals() -> Ints:
    """Indexed by [a suit's cards in hand, that suit's cards that may still meet them]."""
    held, in_the_way = np.indices((256, 256))
    kept, run_points = np.zeros_like(held), np.full_like(held, -1)
    for rank, card in enumerate(DECK[:8]):
        holds = held >> rank & 1 == 1
        kept |= (holds & (run_points != card.points)) << rank
        run_points = np.where(holds, card.points, np.where(in_the_way >> rank & 1, -1, run_points))
    return kept


@cache
def _chance_to_run() -> Floats:
    """For each holding in a suit."""
    return np.array([chance_to_run(holding) for holding in range(256)])

"""The critic's inputs. It sees all four hands, and is used only to judge actions in training."""

import numpy as np

from twentynine.ai.batch import bits, codes, flow, playing
from twentynine.ai.batch.bits import Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.network.encoding import Bytes, flags, ladder, places_from_top, stack
from twentynine.ai.network.features import call_facts, play_facts, sorted_suits


def oversee(games: Games, temperaments: Ints) -> Bytes:
    """`temperaments` has a byte for each seat that says what kind of player sits there."""
    hands = games.around(games.held | games.seventh * (np.arange(4)[:, None] == games.caller) & ~games.played)
    marker = flags(games.marker >= 0, games.marker == codes.NO_TRUMP, games.marker == codes.REVERSED)
    if flow.in_play(games):
        _, best, winner = playing.winning(games)
        suits = sorted_suits(hands[0], hands[2], games.led, games.marker)
        holdings = bits.by_suit(hands[:, None], 8 * suits)
        details = [
            *places_from_top(holdings, np.bitwise_or.reduce(holdings)) & 0b1111
            | ladder(bits.count(holdings)) << 4,
            bits.by_suit(games.trick, 8 * suits),
            bits.by_suit(best, 8 * suits),
            flags(*(suits == games.marker), *(bits.by_suit(games.seventh, 8 * suits) != 0)),
            *play_facts(games, winner),
        ]
    else:
        leading = games.first_four[np.where(games.caller < 0, games.turn, games.caller), games.columns]
        suits = sorted_suits(leading, 0, games.marker, codes.NOBODY)
        holdings = bits.by_suit(hands[:, None], 8 * suits)
        early = bits.by_suit(games.around(games.first_four)[:, None], 8 * suits)
        details = [
            *early,
            *ladder(bits.count(holdings)) & 0b11111 | ladder(bits.count(early) - 1) << 5,
            ladder(bits.points(hands) // 2),
            *call_facts(games),
        ]
    return stack([*holdings, marker, games.around(temperaments), *details])

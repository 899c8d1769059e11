"""The network's inputs. They hold only what the seat on turn knows.

Seats are relative to that seat. Suits are sorted, the suit led first and a known trump last, so that
hands that differ only in the names of their suits look the same.
"""

import numpy as np

from twentynine.ai.batch import bits, calling, choices, codes, flow, playing, scoring
from twentynine.ai.batch.bits import Bools, Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.network.encoding import Bytes, Rows, flags, ladder, long_ladder, places_from_top, stack

_SUITS = np.arange(4)[:, None]
_LOWEST_BID = 14


def observe(games: Games) -> tuple[Bytes, Ints]:
    """Packed inputs for each hand, and the suit in each of the four sorted places."""
    return _observe_play(games) if flow.in_play(games) else _observe_call(games)


def knows_marker(games: Games) -> Bools:
    unseen_seventh = (games.seventh != 0) & (games.phase < codes.SET_OFFER)
    chose = (games.turn == games.caller) & (games.marker >= 0) & ~unseen_seventh
    knows: Bools = (chose | (games.shown == 1)) & (games.soloist < 0)
    return knows


def sorted_suits(cards: Ints, tie_break: Ints | int, led: Ints | int, trump: Ints | int) -> Ints:
    holdings = bits.by_suit(cards)
    strength = bits.count(holdings) << 16 | holdings << 8 | (tie_break >> bits.SUIT_SHIFTS) & bits.SUIT
    strength += (led == _SUITS) * (1 << 22) - (trump == _SUITS) * (1 << 21)
    first, second, third, fourth = -strength * 4 + _SUITS
    # A sorting network: far quicker than sorting thousands of short rows.
    first, second = np.minimum(first, second), np.maximum(first, second)
    third, fourth = np.minimum(third, fourth), np.maximum(third, fourth)
    inner = np.maximum(first, third), np.minimum(second, fourth)
    ordered = np.minimum(first, third), np.minimum(*inner), np.maximum(*inner), np.maximum(second, fourth)
    suits: Ints = np.stack(ordered) & 3
    return suits


def call_facts(games: Games) -> list[Rows]:
    """The public state before the first lead."""
    phase, step, in_auction = games.phase, games.step, games.phase == codes.AUCTION
    return [
        *_history(games),
        1 << phase | in_auction * (16 << step),
        _relative(games, games.caller) | _relative(games, games.first_bidder) << 4,
        _rotated(games, games.passed) | _relative(games, games.challenger) << 4,
        long_ladder(calling.lowest_bid(games) - _LOWEST_BID, 2),
        ladder(calling.lowest_bid(games) - games.min_bid),
        flags(games.stake > 1, games.stake > 2, games.seventh != 0),
    ]


def play_facts(games: Games, winner: Ints) -> list[Rows]:
    """The public state during the tricks."""
    seat, declarer, in_set = games.turn, scoring.declarer(games), games.soloist >= 0
    target, calls = scoring.target(games), (seat ^ declarer) & 1 == 0
    to_beat = scoring.total_points(games) + 1 - target
    we_need = (np.where(calls, target, to_beat) - games.of_team(games.points, seat)) * ~in_set
    they_need = (np.where(calls, to_beat, target) - games.of_team(games.points, seat ^ 1)) * ~in_set
    on_table = bits.points(games.trick)
    our_tricks, their_tricks = (games.of_team(games.tricks_won, side) for side in (seat, seat ^ 1))
    return [
        *_history(games),
        1 << bits.count(games.trick) | _relative(games, np.where(games.trick, winner, codes.NOBODY)) << 4,
        _relative(games, declarer) | _relative(games, games.married) << 4,
        ladder(on_table),
        ladder(our_tricks + their_tricks),
        *(ladder(need - on_table) for need in (we_need, they_need)),
        *(long_ladder(need, 2) for need in (we_need, they_need)),
        flags(
            *(games.shown == 1, games.just_asked == 1, games.seventh != 0, in_set),
            *(our_tricks > 0, their_tricks > 0, we_need > 17, they_need > 17),
        ),
    ]


def _history(games: Games) -> list[Rows]:
    top_bid = games.around(games.top_bid)
    return [
        bits.by_suit(games.options),
        ladder(games.min_bid - _LOWEST_BID),
        ladder(np.where(top_bid, np.maximum(top_bid - _LOWEST_BID, 1), 0)),
        1 << games.turn | _rotated(games, games.doubled) << 4,
    ]


def _relative(games: Games, seat: Ints) -> Ints:
    return np.where(seat < 0, 0, 1 << ((seat - games.turn) & 3))


def _rotated(games: Games, seats: Ints) -> Ints:
    return (seats | seats << 4) >> games.turn & 0b1111


def _observe_call(games: Games) -> tuple[Bytes, Ints]:
    cards = np.where(games.phase == codes.SET_OFFER, calling.whole_hand(games), games.own(games.first_four))
    marker = np.where(knows_marker(games), games.marker, codes.NOBODY)
    suits = sorted_suits(cards, 0, codes.NOBODY, marker)
    holdings = bits.by_suit(cards, 8 * suits)
    parts: list[Rows] = [
        holdings,
        ladder(bits.count(holdings)),
        ladder(bits.points(holdings)),
        long_ladder(bits.points(cards), 2),
        ladder(bits.count(cards & bits.JACKS)),
        flags(marker >= 0, marker == codes.NO_TRUMP, marker == codes.REVERSED),
        ladder((choices.set_chance(cards) * 9).astype(np.int64) * (games.phase == codes.SET_OFFER)),
    ]
    return stack([*parts, *call_facts(games)]), suits


def _observe_play(games: Games) -> tuple[Bytes, Ints]:
    held, played, knows = games.own(games.held), games.around(games.played), knows_marker(games)
    marker = np.where(knows, games.marker, codes.NOBODY)
    gone = np.bitwise_or.reduce(played)
    seventh = games.seventh * knows & ~gone
    unseen = ~(gone | held | seventh * (games.turn == games.caller))
    suits = sorted_suits(held, unseen, games.led, marker)
    shifts, reverse = 8 * suits, playing.is_reversed(games)

    best_suit, best, winner = playing.winning(games)
    above_best = bits.BEATS_ALL[reverse, best >> 8 * best_suit] << 8 * best_suit
    takers = (above_best | playing.shown_trumps(games) * (best_suit != games.marker)) * (best != 0)
    holdings, out = bits.by_suit(held, shifts), bits.by_suit(unseen, shifts)
    lacks, opened, discarded = (
        bits.by_suit(games.around(field)[1:, None], shifts) != 0
        for field in (games.lacks, games.opened, games.discarded)
    )
    card_sets = np.stack([*played[1:], games.trick, best, held & takers, seventh])
    parts: list[Rows] = [
        holdings,
        out,
        bits.by_suit(card_sets[:, None], shifts).reshape(-1, len(games)),
        holdings & bits.BEATS_ALL[reverse, out],
        places_from_top(holdings, out) & 0b1111 | ladder(bits.count(holdings)) << 4,
        ladder(bits.count(out)) & 0b111111 | flags(suits == games.led, suits == marker) << 6,
        flags(*lacks, *opened, discarded[1], discarded[0] | discarded[2]),
        flags(knows, marker == codes.NO_TRUMP, marker == codes.REVERSED, unseen & takers != 0)
        | ladder(bits.count(unseen & above_best) * (best != 0)) << 4,
    ]
    return stack([*parts, *play_facts(games, winner)]), suits

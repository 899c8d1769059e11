"""All that comes before the first lead: the auction, trump, doubling and the offer of a set."""

import numpy as np

from twentynine.ai.batch import bits, codes, scoring
from twentynine.ai.batch.bits import Bools, Ints
from twentynine.ai.batch.codes import BID, CHOOSE, DOUBLE, HOLD, PASS, REDOUBLE, SEVENTH, SINGLE, SIXTH
from twentynine.ai.batch.games import Games

# For each holding in a suit, whether its top cards outlast it or all that is missing.
_RUNS = np.array(
    [
        8 - (held ^ bits.SUIT).bit_length() >= min(held.bit_count(), 8 - held.bit_count())
        for held in range(256)
    ]
)


def lowest_bid(games: Games) -> Ints:
    return np.maximum(games.bid + 1, games.min_bid)


def legal(games: Games) -> Ints:
    """A bit for each kind of action that is legal."""
    step, doubled = games.step, games.stake == 2
    may_bid = lowest_bid(games) <= games.max_bid
    may_double = (step == codes.CHALLENGE) & games.has("doubling=in_auction")
    may_double &= ((games.caller ^ games.turn) & 1 == 1) & (games.turn != games.first_bidder)
    in_auction = (
        ((step != codes.INHERITED) & ~_is_forced(games)) * (1 << PASS)
        | may_bid * (1 << BID)
        | (may_bid & may_double) * (1 << DOUBLE)
        | (step >= codes.ANSWER) * (1 << HOLD | (doubled & ~scoring.is_high_bid(games)) * (1 << REDOUBLE))
    )
    trumps = (
        0b1111 << CHOOSE
        | games.has("no_trump") * (1 << CHOOSE + codes.NO_TRUMP)
        | games.has("reverse") * (1 << CHOOSE + codes.REVERSED)
        | games.has("seventh_card") * (1 << SIXTH | 1 << SEVENTH)
    )
    doubles = 1 << PASS | np.where(doubled, 1 << REDOUBLE, 1 << DOUBLE)
    riskless = games.has("single_must_risk") & _RUNS[bits.by_suit(whole_hand(games))].all(axis=0)
    sets = 1 << PASS | ~riskless * (1 << SINGLE)
    offered: Ints = np.choose(games.phase, [in_auction, trumps, doubles, sets])
    return offered


def whole_hand(games: Games) -> Ints:
    """The cards of the seat on turn before the first lead, with its seventh card."""
    cards: Ints = games.own(games.held) | games.seventh * (games.turn == games.caller)
    return cards


def apply(games: Games, actions: Ints) -> None:
    """Take a legal action in every hand. A bid with no number is the lowest one."""
    phase = games.phase.copy()
    games.doubled |= np.isin(actions & codes.KIND, (DOUBLE, REDOUBLE)) << games.turn
    for number, advance in enumerate((_auction, _trump, _doubling, _set_offer)):
        columns = np.flatnonzero(phase == number)
        if len(columns) == len(games):
            advance(games, actions)
        elif len(columns):
            part = games.take(columns)
            advance(part, actions[columns])
            games.table[:, columns] = part.table


def is_redealt(games: Games) -> Bools:
    """Whether the eight cards, with none yet played, meet a redeal in force."""
    dealt = games.held | games.seventh * (np.arange(4)[:, None] == games.caller)
    trumps = bits.count(dealt & bits.suit_mask(games.marker))
    callers_trumps = trumps[games.caller, games.columns]
    redealt: Bools = (
        games.has("redeals=no_points") & (bits.points(dealt) == 0).any(axis=0)
        | games.has("redeals=four_jacks") & (dealt & bits.JACKS == bits.JACKS).any(axis=0)
        | games.has("redeals=no_trumps") & (callers_trumps + trumps[games.caller ^ 2, games.columns] == 8)
        | games.has("redeals=bare_seventh") & (games.seventh != 0) & (callers_trumps == 1)
    )
    return redealt


def _is_forced(games: Games) -> Bools:
    three_passed: Bools = (games.step == codes.OPENING) & (bits.count(games.passed) == 3)
    return three_passed & games.has("all_pass=forced")


def _auction(games: Games, actions: Ints) -> None:
    kind, seat, step = actions & codes.KIND, games.turn.copy(), games.step.copy()
    forced, is_open = _is_forced(games), games.has("auction=open")
    passes, bids = kind == PASS, (kind == BID) | (kind == DOUBLE)
    games.bid = np.where(bids, np.maximum(actions >> codes.NUMBER_SHIFT, lowest_bid(games)), games.bid)
    games.stake = np.select([kind == BID, kind == DOUBLE, kind == REDOUBLE], [1, 2, 4], games.stake)
    games.passed = np.where(bids & is_open, 0, games.passed | passes << seat)
    games.set_own(games.top_bid, np.where(passes, games.own(games.top_bid), games.bid))
    games.first_bidder = np.where(bids & (step == codes.OPENING), seat, games.first_bidder)

    may_hold = ~is_open & (games.has("auction=duel") | (games.caller != seat ^ 2))
    challenges = (step == codes.CHALLENGE) & bids & may_hold
    keeps, yields = (step == codes.ANSWER) & ~passes, (step == codes.ANSWER) & passes
    inherits = yields & (games.stake == 2)
    unopened = (step == codes.OPENING) & passes
    games.caller = np.select([yields, bids & ~challenges], [games.challenger, seat], games.caller)

    previous = np.where(yields, games.challenger, seat)
    following = np.full(len(games), codes.NOBODY)
    for steps in (3, 2, 1):
        other = (previous + steps) & 3
        following = np.where((other != games.caller) & (games.passed >> other & 1 == 0), other, following)
    games.turn = np.select([challenges, keeps | inherits], [games.caller, games.challenger], following)
    games.step = np.select(
        [unopened, challenges, inherits], [codes.OPENING, codes.ANSWER, codes.INHERITED], codes.CHALLENGE
    )
    games.challenger = np.where(challenges, seat, codes.NOBODY)

    over = (games.turn == codes.NOBODY) | forced
    over |= unopened & games.has("all_pass=redeal_after_three") & (bits.count(games.passed) == 3)
    games.turn = np.where(over, games.caller & 3, games.turn)
    games.phase[over] = codes.TRUMP
    games.end(over & unopened, codes.REDEAL)


def _trump(games: Games, actions: Ints) -> None:
    by_card = actions >= SIXTH
    card = np.where(actions == SIXTH, *games.middle_cards) >> 8 * games.turn & 31
    games.seventh = by_card << card
    games.marker = np.where(by_card, card >> 3, actions - CHOOSE)
    games.set_own(games.held, games.own(games.held) & ~games.seventh)
    games.phase = codes.DOUBLING
    games.turn = (games.caller + 1) & 3
    _second_deal(games, ~games.has("doubling=after_trump"))


def _doubling(games: Games, actions: Ints) -> None:
    spoke_last = (games.turn - games.caller) & 3 >= 2
    passes, doubles, redoubles = actions == PASS, actions == DOUBLE, actions == REDOUBLE
    is_third = doubles & (games.stake == 4)
    games.stake = np.select([is_third, doubles, redoubles], [6, 2, 4], games.stake)
    games.turn = np.select([doubles, redoubles], [games.caller, (games.caller + 1) & 3], games.turn ^ 2)
    is_final = is_third | doubles & scoring.is_high_bid(games) | redoubles & ~games.has("third_double")
    _second_deal(games, is_final | passes & spoke_last)


def _second_deal(games: Games, where: Bools) -> None:
    games.phase[where] = codes.SET_OFFER
    games.turn = np.where(where, games.caller, games.turn)
    _first_lead(games, where & games.has("single_hand=off"))
    games.end(where & is_redealt(games), codes.REDEAL)


def _set_offer(games: Games, actions: Ints) -> None:
    declares = actions == SINGLE
    games.soloist = np.where(declares, games.turn, codes.NOBODY)
    games.held[games.caller, games.columns] |= games.seventh * declares
    games.phase[declares] = codes.PLAY
    games.turn = (games.turn + ~declares) & 3
    _first_lead(games, ~declares & (games.turn == games.caller))


def _first_lead(games: Games, where: Bools) -> None:
    games.phase[where] = codes.PLAY
    games.turn = np.where(where, np.where(games.has("first_lead=caller"), games.caller, 1), games.turn)

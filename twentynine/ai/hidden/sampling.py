"""Deals that fit a view, each as likely as any other."""

from typing import NamedTuple

import numpy as np

from twentynine import pacing
from twentynine.ai.batch import codes
from twentynine.ai.batch.bits import CARD_INDEX, Bools, Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.facts import missing_suits, placed_cards
from twentynine.rules import DECK, Card, View
from twentynine.rules.deal import HAND_SIZE

_PILE = 4  # holds a seventh card that lies hidden, whatever suits the caller lacks
_PLACE_BITS = 20
_LAST_PLACE = (1 << _PLACE_BITS) - 1


class Deals(NamedTuple):
    games: Games
    is_complete: bool


class _Hidden(NamedTuple):
    """Where the cards that a seat has not seen may lie. A holder is a seat or the pile."""

    owners: Ints  # for each card of the pack, or NOBODY
    cards: Ints
    allowed: Bools  # by [hidden card, holder]
    room: list[int]  # for each holder

    @classmethod
    def of(cls, view: View) -> "_Hidden":
        board, seats = view.board, codes.seat_order(view.rules, view.board.dealer)
        placed, lacking = placed_cards(view), missing_suits(board)
        owners = np.array([seats.index(placed[card]) if card in placed else codes.NOBODY for card in DECK])
        cards = np.flatnonzero(owners == codes.NOBODY)
        on_pile = int(board.seventh_is_down and view.marker is None)
        room = [
            HAND_SIZE - int((owners == number).sum()) - on_pile * (seat is board.caller)
            for number, seat in enumerate(seats)
        ]
        allowed = [[DECK[card].suit not in lacking[seat] for seat in seats] + [True] for card in cards]
        return cls(owners, cards, np.array(allowed, bool).reshape(-1, _PILE + 1), [*room, on_pile])


def every_deal(view: View, position: Games, most: int) -> Deals:
    """The position with each lie of the hidden cards and each hidden marker, in a shuffled order.

    It lists them all before it keeps `most` of them, so it suits only the last tricks.
    """
    hidden, board = _Hidden.of(view), view.board
    holdings = np.zeros((_PILE + 1, 1), np.int64)
    for card, allowed in zip(hidden.cards, hidden.allowed, strict=True):
        pacing.give_way()
        holder, deal = np.nonzero(allowed[:, None] & (np.bitwise_count(holdings) < np.c_[hidden.room]))
        holdings = holdings.take(deal, axis=1)
        holdings[holder, np.arange(len(deal))] |= 1 << card
    markers = position.marker
    if view.marker is None and board.seventh is None and board.soloist is None:
        markers = np.flatnonzero([True] * 4 + [view.rules.no_trump, view.rules.reverse])

    count = holdings.shape[1] * len(markers)
    picked = np.random.default_rng(0).choice(count, min(most, count), replace=False)
    games, holdings = position.copies(len(picked)), holdings[:, picked // len(markers)]
    games.held = games.held & ~(1 << hidden.cards).sum() | holdings[:_PILE]
    games.marker = markers[picked % len(markers)]
    if hidden.room[_PILE]:
        games.seventh = holdings[_PILE]
        games.marker = np.bitwise_count(games.seventh - 1) >> 3
    return Deals(games, count <= most)


def sample_packs(view: View, count: int, rng: np.random.Generator) -> Ints:
    """Packs as `Games.deal` takes them."""
    board, seats, hidden = view.board, codes.seat_order(view.rules, view.board.dealer), _Hidden.of(view)
    caller, on_pile = seats.index(board.caller or view.seat), hidden.room[_PILE]
    holders = np.tile(hidden.owners.astype(np.int32), (count, 1))
    holders[:, hidden.cards] = _share_out(hidden.allowed, hidden.room, count, rng)

    # Sorting on these keys deals each seat its cards in a random order, except where the order is known.
    # A key is the holder, then the place in its hand, then the card.
    last_of_caller = caller << _PLACE_BITS | _LAST_PLACE
    keys = holders << _PLACE_BITS | rng.integers(HAND_SIZE, _LAST_PLACE, size=holders.shape, dtype=np.int32)
    if on_pile:
        keys[holders == _PILE] = last_of_caller
    seventh_is_last = bool(on_pile) or (isinstance(view.marker, Card) and board.caller is not view.seat)
    if isinstance(view.marker, Card):
        keys[:, CARD_INDEX[view.marker]] = last_of_caller
    own = seats.index(view.seat) << _PLACE_BITS
    keys[:, [CARD_INDEX[card] for card in view.cards]] = own + np.arange(len(view.cards))
    pacing.give_way()
    packs = (np.sort(keys << 5 | np.arange(len(DECK), dtype=np.int32), axis=1) & 31).astype(np.int64)
    if seventh_is_last and board.seventh is not None:
        places = [caller * HAND_SIZE + board.seventh - 1, caller * HAND_SIZE + HAND_SIZE - 1]
        packs[:, places] = packs[:, places[::-1]]
    return packs


def _share_out(allowed: Bools, room: list[int], count: int, rng: np.random.Generator) -> Ints:
    """Gives each card to a holder that may have it. Counting the ways first makes the draw exact."""
    shape = [size + 1 for size in room]
    has_room = np.indices(shape).reshape(len(room), -1) > 0
    states = has_room.shape[1]
    strides = np.array([int(np.prod(shape[holder + 1 :])) for holder in range(len(room))])
    after_taking = (np.arange(states) - strides[:, None]) * has_room
    ways = (np.arange(states) == 0).astype(np.float64)
    running_ways = []
    for holders in allowed[::-1]:
        running_ways.append((ways[after_taking] * has_room * holders[:, None]).cumsum(axis=0))
        ways = running_ways[-1][-1]
    if not ways[-1]:
        raise ValueError("no deal fits this view")

    state, shares = np.full(count, states - 1), np.empty((len(allowed), count), np.int64)
    for card, running in enumerate(reversed(running_ways)):
        pacing.give_way()
        limits = running.take(state, axis=1)
        shares[card] = (limits[:-1] <= rng.random(count) * limits[-1]).sum(axis=0)
        state -= strides[shares[card]]
    return shares.T

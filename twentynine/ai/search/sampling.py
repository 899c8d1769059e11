"""Deals that fit a view, each as likely as any other."""

import numpy as np

from twentynine.ai.batch import codes
from twentynine.ai.batch.bits import CARD_INDEX, Bools, Ints
from twentynine.ai.facts import missing_suits, placed_cards
from twentynine.rules import DECK, Card, View
from twentynine.rules.deal import HAND_SIZE

_PILE = 4  # holds a seventh card that lies hidden, whatever suits the caller lacks


def sample_packs(view: View, count: int, rng: np.random.Generator) -> Ints:
    """Packs as `Games.deal` takes them."""
    board, seats = view.board, codes.seat_order(view.rules, view.board.dealer)
    placed, lacking = placed_cards(view), missing_suits(board)
    owners = np.array([seats.index(placed[card]) if card in placed else codes.NOBODY for card in DECK])
    hidden = np.flatnonzero(owners == codes.NOBODY)
    caller = seats.index(board.caller or view.seat)
    on_pile = int(board.seventh_is_down and view.marker is None)
    room = [HAND_SIZE - int((owners == seat).sum()) - on_pile * (seat == caller) for seat in range(4)]
    allowed = np.array([[DECK[card].suit not in lacking[seat] for seat in seats] + [True] for card in hidden])
    holders = np.tile(owners, (count, 1))
    holders[:, hidden] = _share_out(allowed, [*room, on_pile], count, rng)

    # Sorting on these keys deals each seat its cards in a random order, except where the order is known.
    keys = np.where(holders == _PILE, caller + 0.99, holders + rng.uniform(0.1, 0.9, holders.shape))
    seventh_is_last = bool(on_pile) or (isinstance(view.marker, Card) and board.caller is not view.seat)
    if isinstance(view.marker, Card):
        keys[:, CARD_INDEX[view.marker]] = caller + 0.99
    for place, card in enumerate(view.cards):
        keys[:, CARD_INDEX[card]] = seats.index(view.seat) + place / 100
    packs = keys.argsort(axis=1)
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
        limits = running.take(state, axis=1)
        shares[card] = (limits[:-1] <= rng.random(count) * limits[-1]).sum(axis=0)
        state -= strides[shares[card]]
    return shares.T

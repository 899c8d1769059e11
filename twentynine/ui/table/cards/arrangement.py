"""Where each of the 32 cards belongs in a position.

A card's key is its seat and a number. For a hidden hand the numbers are handed out by order of play,
so that neither a key nor a place says anything of a card that has not been seen.
"""

from collections.abc import Iterator

from pygame import Vector2

from twentynine.presenter.position import SHUFFLING, WHOLE_TRICK, Position, Stage
from twentynine.rules import Card, Rank, Seat, Team
from twentynine.rules.deal import FIRST_CARDS, HAND_SIZE
from twentynine.ui.table.cards.pile import marker_spot
from twentynine.ui.table.cards.spots import Layer, Spot, Spots, Tone, fan, sorted_cards, stacked
from twentynine.ui.table.layout import Layout

Key = tuple[Seat, int]

PACK = 4 * HAND_SIZE
DEAL_GAP = 0.045  # seconds between the cards of a packet
RIFFLE_GAP = 0.009
CLOSED_STEP = 0.24  # This share of each card shows in a hand that is face down.


def arrange_cards(position: Position, layout: Layout) -> Spots:
    if position.stage in SHUFFLING:
        return _shuffle(position, layout)
    keys = card_keys(position)
    spots = _stock(position, layout)
    if position.stage is not Stage.LAID_OUT:
        spots |= _won_tricks(position, layout, keys) | _trick(position, layout, keys)
        spots |= _seventh(position, layout) | _marriage(position, layout, keys)
    for seat in Seat:
        spots |= _hand(position, layout, seat, spots)
    return spots


def card_keys(position: Position) -> dict[Card, Key]:
    """The key of each card that is known to the position."""
    keys = {}
    for seat in Seat:
        if (known := _known_cards(position, seat)) is not None:
            keys.update({card: (seat, number) for number, card in enumerate(known)})
        else:
            played = [card for player, card in _plays(position) if player is seat]
            keys.update(zip(played, _hidden_keys(position, seat), strict=False))
    return keys


def _known_cards(position: Position, seat: Seat) -> tuple[Card, ...] | None:
    if seat is position.seat:
        return position.view.cards
    return position.face_up.dealt(seat) if position.face_up else None


def _plays(position: Position) -> Iterator[tuple[Seat, Card]]:
    board = position.board
    for trick in board.tricks:
        yield from zip(trick.seats, trick.cards, strict=True)
    yield from zip(board.trick_seats, board.trick, strict=True)


def _hidden_keys(position: Position, seat: Seat) -> list[Key]:
    """A hidden hand's keys, in the order in which they are played. The key of a seventh card comes last."""
    board = position.board
    seventh = board.seventh - 1 if board.seventh and seat is board.caller else None
    return [(seat, number) for number in sorted(range(HAND_SIZE), key=lambda n: (n == seventh, -n))]


def _pack_order(position: Position) -> list[Key]:
    """The cards' keys, from the bottom of the pack to its top."""
    board = position.board
    seats = [board.rules.after(board.dealer, steps) for steps in (1, 2, 3, 4)]
    dealt = [(seat, start + n) for start in (0, FIRST_CARDS) for seat in seats for n in range(FIRST_CARDS)]
    return dealt[::-1]


def _shuffle(position: Position, layout: Layout) -> Spots:
    board, width = position.board, layout.trick_card
    x, y = layout.centre
    cutter = layout.trick[board.dealer.clockwise(-1)]
    spots: Spots = {}
    for index, key in enumerate(_pack_order(position)):
        spot = stacked(layout.centre, index, width)
        if position.stage is Stage.SPLIT:
            side = 1 if index % 2 else -1
            spot = stacked((x + side * width * 0.72, y), index // 2, width, side * 14)
        elif position.stage is Stage.RIFFLED:
            spot = spot._replace(delay=index * RIFFLE_GAP)
        elif position.stage is Stage.CUT and index >= PACK // 2:
            spot = stacked(cutter, index - PACK // 2, width, -6)
        spots[key] = spot
    return spots


def _stock(position: Position, layout: Layout) -> Spots:
    if position.stage is Stage.LAID_OUT and position.board.fully_dealt:
        return {}
    waiting = [key for key in _pack_order(position) if key[1] >= position.cards_dealt(key[0])]
    at_the_start = position.packets is not None and not position.board.fully_dealt
    place = layout.centre if at_the_start else layout.stocks[position.board.dealer]
    width = layout.trick_card if at_the_start else layout.small_card
    return {key: stacked(place, index, width) for index, key in enumerate(waiting)}


def _won_tricks(position: Position, layout: Layout, keys: dict[Card, Key]) -> Spots:
    spots: Spots = {}
    for team in Team:
        tricks, tray = position.tricks_swept(team), layout.won[team]
        for index, trick in enumerate(tricks):
            # Won tricks lie small and on their sides, so that they look unlike any card in play.
            across = (index - (len(tricks) - 1) / 2) * 9 * layout.zoom
            spot = Spot(tray.centerx + across, tray.bottom - 0.76 * layout.won_card, layout.won_card, 90)
            spots.update(dict.fromkeys((keys[card] for card in trick.cards), spot))
    return spots


def _trick(position: Position, layout: Layout, keys: dict[Card, Key]) -> Spots:
    board = position.board
    seats, cards, winner = board.trick_seats, board.trick, None
    if position.stage in WHOLE_TRICK:
        seats, cards, winner = board.tricks[-1]
    spots: Spots = {}
    for seat, card in zip(seats, cards, strict=True):
        spot = Spot(*layout.trick[seat], layout.trick_card, layout.trick_angles[seat], str(card), Layer.TRICK)
        if position.stage is Stage.TRICK_WON and seat is winner:
            # It grows outwards, so that it covers no other card's index.
            x, y = Vector2(layout.centre) + (spot.centre - Vector2(layout.centre)) * 1.08
            spot = spot._replace(x=x, y=y, width=spot.width * 1.08, layer=Layer.RAISED, tone=Tone.GLOW)
        spots[keys[card]] = spot
    return spots


def _seventh(position: Position, layout: Layout) -> Spots:
    board = position.board
    if board.caller is None or board.seventh is None:
        return {}
    is_down = board.seventh_is_down and position.stage not in (Stage.DEALING, Stage.SEVENTH_IN_HAND)
    if not is_down and position.stage is not Stage.MARKER_SHOWN:
        return {}
    return {(board.caller, board.seventh - 1): marker_spot(position, layout)}


def _marriage(position: Position, layout: Layout, keys: dict[Card, Key]) -> Spots:
    seat, trump = position.board.married, position.board.trump
    if position.stage is not Stage.MARRIAGE_SHOWN or seat is None or trump is None:
        return {}
    unplayed = [key for key in _hidden_keys(position, seat) if key not in keys.values()]
    pair = fan(layout.showcases[seat], 2, layout.hand_card * 0.9, 0.62, 12)
    spots: Spots = {}
    for card, spot in zip((Card(Rank.KING, trump), Card(Rank.QUEEN, trump)), pair, strict=True):
        key = keys[card] if card in keys else unplayed.pop(0)
        spots[key] = spot._replace(face=str(card), layer=Layer.RAISED, tone=Tone.GLOW)
    return spots


def _hand(position: Position, layout: Layout, seat: Seat, placed: Spots) -> Spots:
    numbers = list(range(position.cards_dealt(seat)))
    known = _known_cards(position, seat)
    if known is not None:
        numbers = [known.index(card) for card in sorted_cards(known[: len(numbers)])]
    numbers = [number for number in numbers if (seat, number) not in placed]

    centre, count = layout.hands[seat], len(numbers)
    if position.board.soloist is seat.partner and position.face_up is None:
        width = layout.trick_card if seat is position.seat else layout.small_card
        return {(seat, n): stacked(centre, index * 2, width, 90) for index, n in enumerate(sorted(numbers))}
    if seat is position.seat:
        places = fan(centre, count, layout.hand_card, 0.65, 1.3)
    elif known is not None:
        places = fan(layout.open_hands[seat], count, layout.open_card, 0.36, 0)
    else:
        # The partner's cards lie beside their portrait, and stay by it as they get fewer.
        gone = HAND_SIZE - count if seat is position.seat.partner else 0
        middle = (centre[0] + gone * CLOSED_STEP * layout.small_card / 2, centre[1])
        places = fan(middle, count, layout.small_card, CLOSED_STEP, 3)

    spots: Spots = {}
    for number, spot in zip(numbers, places, strict=True):
        delay = number % FIRST_CARDS * DEAL_GAP if position.stage is Stage.DEALING else 0
        spots[seat, number] = spot._replace(face=str(known[number]) if known else None, delay=delay)
    if position.stage is Stage.SEVENTH_IN_HAND and seat is position.board.caller and position.board.seventh:
        seventh = spots[seat, position.board.seventh - 1]
        spots[seat, position.board.seventh - 1] = seventh.lifted(seventh.width * 0.14)._replace(
            tone=Tone.GLOW
        )
    return spots

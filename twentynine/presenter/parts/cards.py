"""Where each of the 32 cards is: in the stock, a hand, the trick or a side's tricks.

A hidden hand's ids are handed out by order of play, so that neither an id nor a place says anything of a
card that has not been seen.
"""

from collections.abc import Collection, Mapping
from functools import cache, lru_cache

from twentynine.i18n import _, signed
from twentynine.presenter.model import CardId, Holding, Marriage, ShownCard, Stock, TrickInPlay
from twentynine.presenter.position import SHUFFLING, WHOLE_TRICK, Position, Stage
from twentynine.presenter.sorting import sorted_cards
from twentynine.presenter.words import terms
from twentynine.rules import Card, Play, Seat
from twentynine.rules.deal import FIRST_CARDS, HAND_SIZE
from twentynine.rules.marker import marriage_cards
from twentynine.rules.seats import SEATS

Ids = Mapping[Card, CardId]
IDS = {seat: tuple(CardId(seat, slot) for slot in range(HAND_SIZE)) for seat in Seat}


def card_ids(position: Position) -> dict[Card, CardId]:
    """The id of each card that is known to the position."""
    board, ids, hidden = position.board, dict[Card, CardId](), {}
    for seat in SEATS:
        if known := position.known_cards(seat):
            ids.update(zip(known, IDS[seat], strict=False))
        else:
            hidden[seat] = iter(_hidden_ids(seat, seventh_id(position)))
    for seats, cards, _winner in (*board.tricks, (board.trick_seats, board.trick, None)):
        for seat, card in zip(seats, cards, strict=True):
            if seat in hidden:
                ids[card] = next(hidden[seat])
    return ids


def with_latest_id(ids: Ids, position: Position) -> Ids:
    """`ids` are those from before the latest card was played."""
    seat, card = _latest(position)
    if card in ids:
        return ids
    earlier_tricks = len(position.board.tricks) - (not position.board.trick)
    return {**ids, card: _hidden_ids(seat, seventh_id(position))[earlier_tricks]}


def without_latest(holdings: tuple[Holding, ...], position: Position, ids: Ids) -> tuple[Holding, ...]:
    """`holdings` are those from before the latest card was played."""
    seat, card = _latest(position)
    place = position.seats.index(seat)
    held = holdings[place]
    at = held.ids.index(ids[card])
    left, faces = held.ids[:at] + held.ids[at + 1 :], held.faces[:at] + held.faces[at + 1 :]
    return (*holdings[:place], Holding(seat, len(left), left, faces, False, None), *holdings[place + 1 :])


def seventh_id(position: Position) -> CardId | None:
    board = position.board
    return IDS[board.caller][board.seventh - 1] if board.caller and board.seventh else None


def stock(position: Position) -> Stock:
    board = position.board
    cutter = board.dealer.clockwise(-1)
    if board.fully_dealt and position.packets is None and position.stage not in SHUFFLING:
        return Stock((), board.dealer, cutter)
    served = [board.rules.after(board.dealer, steps) for steps in (1, 2, 3, 4)]
    dealt = {seat: position.cards_dealt(seat) for seat in served}
    from_the_top = [
        id
        for start in (0, FIRST_CARDS)
        for seat in served
        for id in IDS[seat][start : start + FIRST_CARDS]
        if id.slot >= dealt[seat]
    ]
    is_first_deal = position.stage in SHUFFLING or (position.packets is not None and not board.fully_dealt)
    return Stock(tuple(reversed(from_the_top)), None if is_first_deal else board.dealer, cutter)


def won(position: Position, ids: Ids) -> tuple[tuple[tuple[CardId, ...], ...], ...]:
    if position.stage is Stage.LAID_OUT:
        return (), ()
    return tuple(
        tuple([tuple(map(ids.__getitem__, trick.cards)) for trick in position.tricks_swept(team)])
        for team in position.teams
    )


def trick(position: Position, ids: Ids, show_points: bool) -> TrickInPlay:
    board = position.board
    if position.stage in WHOLE_TRICK:
        seats, cards, _winner = board.tricks[-1]
        winner: Seat | None = board.tricks[-1].winner
    else:
        seats, cards, winner = board.trick_seats, board.trick, board.winning_seat
    if not cards or position.stage is Stage.LAID_OUT:
        return TrickInPlay()
    shown = tuple(_shown(seat, ids[card], card) for seat, card in zip(seats, cards, strict=True))
    tag = _("Winning") if len(cards) > 1 else ""
    if position.stage is Stage.TRICK_WON:
        points = board.trick_points(len(board.tricks) - 1)
        tag = _("Wins {points}", points=signed(points)) if points and show_points else _("Wins")
    return TrickInPlay(shown, seats[0], winner, _("Led"), tag)


def marriage(position: Position, ids: Ids) -> Marriage | None:
    seat, trump = position.board.married, position.board.trump
    if position.stage is not Stage.MARRIAGE_SHOWN or seat is None or trump is None:
        return None
    unplayed = (id for id in _hidden_ids(seat, seventh_id(position)) if id not in ids.values())
    pair = marriage_cards(trump)
    return Marriage(seat, tuple(_shown(seat, ids.get(card) or next(unplayed), card) for card in pair))


def holding(position: Position, seat: Seat, elsewhere: Collection[CardId]) -> Holding:
    """`elsewhere` has the cards that were dealt and have left the hands."""
    board, dealt = position.board, IDS[seat][: position.cards_dealt(seat)]
    known = position.known_cards(seat)[: len(dealt)]
    if known:
        dealt = _in_sorted_order(seat, known)
    ids = tuple([id for id in dealt if id not in elsewhere])
    sits_out = board.soloist is not None and board.soloist is seat.partner and position.face_up is None
    if sits_out:
        return Holding(seat, len(ids), tuple(sorted(ids)), (), True, None)
    faces = tuple([known[id.slot] for id in ids]) if known else ()
    is_looking = position.stage is Stage.SEVENTH_IN_HAND and seat is board.caller
    return Holding(seat, len(ids), ids, faces, False, seventh_id(position) if is_looking else None)


def _latest(position: Position) -> tuple[Seat, Card]:
    seat, action = position.view.moves[-1]
    assert isinstance(action, Play)
    return seat, action.card


@lru_cache(2048)
def _in_sorted_order(seat: Seat, cards: tuple[Card, ...]) -> tuple[CardId, ...]:
    return tuple([IDS[seat][cards.index(card)] for card in sorted_cards(cards)])


@cache
def _hidden_ids(seat: Seat, seventh: CardId | None) -> tuple[CardId, ...]:
    """In the order in which they are played. The id of a seventh card comes last."""
    return tuple(sorted(IDS[seat], key=lambda id: (id == seventh, -id.slot)))


def _shown(seat: Seat, id: CardId, card: Card) -> ShownCard:
    return ShownCard(seat, id, card, terms.card_label(card))

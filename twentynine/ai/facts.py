"""What a careful player can tell for certain from a view."""

from twentynine.rules import DECK, Board, Card, Play, Rank, Seat, Suit, View
from twentynine.rules.tricks import winning_card


def missing_suits(board: Board) -> dict[Seat, set[Suit]]:
    """The suits in which each seat has shown out. A seventh card is an exception to them."""
    missing: dict[Seat, set[Suit]] = {seat: set() for seat in Seat}
    rounds = [*((trick.seats, trick.cards) for trick in board.tricks), (board.trick_seats, board.trick)]
    for number, (seats, cards) in enumerate(rounds):
        for seat, card in zip(seats, cards, strict=True):
            if card.suit is not cards[0].suit:
                missing[seat].add(cards[0].suit)
            owed_trump = (seat, number) == (
                board.asker,
                board.shown_in,
            ) and board.rules.asking == "may_then_trump"
            if owed_trump and board.trump is not None and card.suit is not board.trump:
                missing[seat].add(board.trump)
        if number == board.shown_in and board.asker is not None and cards:
            missing[board.asker].add(cards[0].suit)
    return missing


def placed_cards(view: View) -> dict[Card, Seat]:
    """Who was dealt each card, where that is known."""
    board = view.board
    placed = dict.fromkeys(view.cards, view.seat)
    placed |= {move.action.card: move.seat for move in view.moves if isinstance(move.action, Play)}
    if isinstance(view.marker, Card) and board.caller is not None:
        placed[view.marker] = board.caller
    if board.married is not None and board.trump is not None:
        placed |= {Card(rank, board.trump): board.married for rank in (Rank.KING, Rank.QUEEN)}
    return placed


def may_hold(view: View, seat: Seat) -> list[Card]:
    """The cards that another seat may still have."""
    placed, missing, played = placed_cards(view), missing_suits(view.board)[seat], set(view.board.played)
    if view.board.seventh_is_down and seat is view.board.caller:
        missing = set()
    return [
        card
        for card in DECK
        if card not in played and (placed[card] is seat if card in placed else card.suit not in missing)
    ]


def still_to_play(view: View) -> list[Seat]:
    """The seats that play to this trick after the seat on turn."""
    board = view.board
    others = (view.rules.after(view.seat, steps) for steps in (1, 2, 3))
    return [seat for seat in others if seat not in board.trick_seats and seat.partner is not board.soloist]


def takes_the_lead(board: Board, card: Card) -> bool:
    """Whether a card would be winning the trick in progress."""
    return winning_card((*board.trick, card), board.shown) == card


def may_be_beaten_by(view: View, seat: Seat) -> bool:
    """Whether a seat that has yet to play might beat the trick as it stands."""
    board = view.board
    if board.shown is None and board.soloist is None:
        return True  # it may ask, and find a trump
    return any(takes_the_lead(board, card) for card in may_hold(view, seat))

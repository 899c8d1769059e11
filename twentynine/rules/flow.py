"""How each action moves a hand from one phase to the next."""

from functools import lru_cache
from typing import NamedTuple

from twentynine.rules.actions import Action, Move, Play, Say, Seventh
from twentynine.rules.auction import DOUBLED, REDOUBLED, THIRD_DOUBLED
from twentynine.rules.board import Board, Phase, Result
from twentynine.rules.cards import Card
from twentynine.rules.marker import Marker
from twentynine.rules.options import Rules
from twentynine.rules.scoring import result_after_trick
from twentynine.rules.seats import Seat
from twentynine.rules.tricks import Trick


class Calls(NamedTuple):
    auction: tuple[Move, ...]
    doubling: tuple[Move, ...]  # what was said between the choice of trump and the second deal


def advance(board: Board, action: Action, marker: Marker | None) -> Board:
    """The board after a legal action. The marker is read only when the action asks for it."""
    seat, caller = board.turn, board.caller
    assert seat is not None
    if caller is None:
        return _after_call(board, action)
    if board.phase is Phase.TRUMP:
        return _after_trump(board, caller, action)
    if board.phase is Phase.DOUBLING:
        return _after_doubling(board, seat, caller, action)
    if board.phase is Phase.SINGLE:
        return _after_set_offer(board, seat, caller, action)
    if isinstance(action, Play):
        return _after_card(board, seat, action.card)
    if action is Say.ASK:
        return board._replace(shown=marker, asker=seat, shown_in=len(board.tricks))
    return board._replace(married=seat)


def first_leader(board: Board) -> Seat | None:
    """Who leads to the first trick, unless someone declares a set."""
    return board.caller if board.rules.first_lead == "caller" else board.rules.after(board.dealer)


def yet_to_answer(board: Board) -> list[Seat]:
    """The seat that is being offered a set, and those that will be if it passes."""
    seats = []
    while board.phase is Phase.SINGLE and board.turn is not None:
        seats.append(board.turn)
        board = advance(board, Say.PASS, None)
    return seats


def calls_in(board: Board, moves: tuple[Move, ...]) -> Calls:
    """Those of the moves that led to this board which were bids, doubles and their answers."""
    before_play = next((n for n, move in enumerate(moves) if isinstance(move.action, Play)), len(moves))
    return _calls(board.rules, board.dealer, moves[:before_play])


@lru_cache(1024)
def _calls(rules: Rules, dealer: Seat, moves: tuple[Move, ...]) -> Calls:
    board, said = Board.start(rules, dealer), {phase: list[Move]() for phase in Phase}
    for move in moves:
        said[board.phase].append(move)
        board = advance(board, move.action, None)
    return Calls(tuple(said[Phase.AUCTION]), tuple(said[Phase.DOUBLING]))


def _after_call(board: Board, action: Action) -> Board:
    auction = board.auction.after(board.rules, action)
    board = board._replace(auction=auction, turn=auction.turn)
    if auction.turn is not None:
        return board
    if auction.holder is None:
        return board.ended(Result.REDEAL)
    caller, stake = auction.holder, auction.stake * board.rules.plain_stake(auction.bid)
    return board._replace(phase=Phase.TRUMP, turn=caller, caller=caller, bid=auction.bid, stake=stake)


def _after_trump(board: Board, caller: Seat, action: Action) -> Board:
    if isinstance(action, Seventh):
        board = board._replace(seventh=action.place)
    if board.rules.doubling == "after_trump":
        return board._replace(phase=Phase.DOUBLING, turn=board.rules.after(caller))
    return _second_deal(board, caller)


def _after_doubling(board: Board, seat: Seat, caller: Seat, action: Action) -> Board:
    if action is Say.DOUBLE and board.doubling == REDOUBLED:
        return _second_deal(board._replace(stake=THIRD_DOUBLED), caller)
    if action is Say.DOUBLE:
        board = board._replace(stake=DOUBLED * board.stake, turn=caller)
        return board if board.rules.may_redouble(board.bid) else _second_deal(board, caller)
    if action is Say.REDOUBLE:
        board = board._replace(stake=REDOUBLED, turn=board.rules.after(caller))
        return board if board.rules.third_double else _second_deal(board, caller)
    spoke_first = seat in (caller, board.rules.after(caller))
    return board._replace(turn=seat.partner) if spoke_first else _second_deal(board, caller)


def _second_deal(board: Board, caller: Seat) -> Board:
    board = board._replace(fully_dealt=True)
    if board.rules.single_hand == "off":
        return _first_lead(board)
    return board._replace(phase=Phase.SINGLE, turn=caller)


def _after_set_offer(board: Board, seat: Seat, caller: Seat, action: Action) -> Board:
    if action is Say.SINGLE:
        return board._replace(phase=Phase.PLAY, soloist=seat)
    following = board.rules.after(seat)
    return _first_lead(board) if following is caller else board._replace(turn=following)


def _first_lead(board: Board) -> Board:
    return board._replace(phase=Phase.PLAY, turn=first_leader(board))


def _after_card(board: Board, seat: Seat, card: Card) -> Board:
    following = board.rules.after(seat)
    if following.partner is board.soloist:
        following = board.rules.after(following)
    board = board._replace(trick=(*board.trick, card), trick_seats=(*board.trick_seats, seat), turn=following)
    return _swept(board) if following is board.trick_seats[0] else board


def _swept(board: Board) -> Board:
    winner = board.winning_seat
    assert winner is not None
    tricks = (*board.tricks, Trick(board.trick_seats, board.trick, winner))
    points = board._replace(tricks=tricks).trick_points(len(tricks) - 1)
    board = board._replace(
        tricks=tricks, trick=(), trick_seats=(), turn=winner, points=board.points.plus(winner.team, points)
    )
    result = result_after_trick(board)
    return board if result is Result.UNFINISHED else board.ended(result)

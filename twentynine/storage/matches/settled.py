"""The result of an unfinished hand, where play can no longer change it."""

from dataclasses import replace
from itertools import permutations

from twentynine.rules import DECK, Board, Match, Phase, Play, Result, Seat, View
from twentynine.rules.deal import HAND_SIZE
from twentynine.rules.flow import advance
from twentynine.rules.scoring import is_settled, score_change


def as_settled(match: Match, seat: Seat) -> Match:
    """The match with its last hand scored, if that score is certain. It is for counting, not for playing on.

    Only what the seat can see is used, or the statistics would give away the cards of a hand in progress.
    """
    board = _final_board(match.view(seat)) if match.hands and match.hand.board.phase is Phase.PLAY else None
    if board is None:
        return match
    return replace(match, hands=(*match.hands[:-1], replace(match.hand, board=board)))


def _final_board(view: View) -> Board | None:
    board = view.board
    if is_settled(board):
        assert board.caller is not None and board.target is not None
        is_made = board.points.of(board.caller.team) >= board.target
        return board.ended(Result.MADE if is_made else Result.FAILED)
    if board.soloist is not None and board.winning_seat not in (None, board.soloist):
        return board.ended(Result.FAILED)
    if len(board.tricks) < HAND_SIZE - 1 or (board.shown is None and board.soloist is None):
        return None
    unseen = [card for card in DECK if card not in (*board.played, *view.held)]
    # In the last trick nobody has a choice, so we try every way that the other seats' cards could lie.
    others = set(board.tricks[-1].seats) - {view.seat, *board.trick_seats}
    scores = set()
    for cards in permutations(unseen, len(others)):
        ending, left = board, iter(cards)
        while ending.turn is not None:
            ending = advance(ending, Play(view.held[0] if ending.turn is view.seat else next(left)), None)
        scores.add(score_change(ending))
        if len(scores) > 1:
            return None
    return ending

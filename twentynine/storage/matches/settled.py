"""The result of an unfinished hand, where play can no longer change it."""

from dataclasses import replace

from twentynine.rules import Match, Phase, Seat
from twentynine.rules.certainty import final_board


def as_settled(match: Match, seat: Seat) -> Match:
    """The match with its last hand scored, if that score is certain. It is for counting, not for playing on.

    Only what the seat can see is used, or the statistics would give away the cards of a hand in progress.
    """
    board = final_board(match.view(seat)) if match.hands and match.hand.board.phase is Phase.PLAY else None
    if board is None:
        return match
    return replace(match, hands=(*match.hands[:-1], replace(match.hand, board=board)))

"""The kinds of decision. They sort the puzzles and a player's faults, and each has its lesson."""

from enum import StrEnum, auto

from twentynine.coach.options import raises_the_stake
from twentynine.rules import Action, Phase, Play, Say, View


class Theme(StrEnum):
    BIDDING = auto()
    DOUBLING = auto()
    TRUMP = auto()
    SET = auto()
    LEADING = auto()
    FOLLOWING = auto()
    TRUMPING = auto()  # or asking


LESSONS = {
    Theme.BIDDING: "worth",
    Theme.DOUBLING: "stakes",
    Theme.TRUMP: "choosing",
    Theme.SET: "guarding",
    Theme.LEADING: "counting",
    Theme.FOLLOWING: "defending",
    Theme.TRUMPING: "calling",
}


def theme_of(view: View, best: Action, taken: Action) -> Theme:
    """What the choice between two actions is about."""
    board, both = view.board, (best, taken)
    if board.phase is Phase.SINGLE or board.soloist is not None:
        return Theme.SET
    if board.phase is Phase.TRUMP:
        return Theme.TRUMP
    if board.phase is not Phase.PLAY:
        is_about_the_stake = board.auction.stake > 1 or any(map(raises_the_stake, both))
        return Theme.DOUBLING if is_about_the_stake else Theme.BIDDING
    if not board.trick:
        return Theme.LEADING
    suits = {action.card.suit for action in both if isinstance(action, Play)} - {board.trick[0].suit}
    return Theme.TRUMPING if Say.ASK in both or board.trump in suits else Theme.FOLLOWING

"""When a hand is over, and what it scores."""

from typing import NamedTuple

from twentynine.rules.board import MARRIAGE_POINTS, Board, Phase, Result
from twentynine.rules.deal import HAND_SIZE
from twentynine.rules.marker import marriage_cards
from twentynine.rules.options import Rules
from twentynine.rules.seats import Tally, Team

SET_SCORE = {"winner_six": 6, "three": 3}


class Need(NamedTuple):
    """What a team must take in order to win the hand."""

    amount: int
    in_tricks: bool = False  # as in a set, or against a target above the total; otherwise in points


def need_of(board: Board, team: Team) -> Need | None:
    """None until there is a call."""
    if board.declarer is None:
        return None
    ours, theirs = _needs(board.rules, board.target)
    return ours if board.declarer.team is team else theirs


def set_score(rules: Rules) -> int:
    return SET_SCORE[rules.single_hand]


def set_ends_match(rules: Rules) -> bool:
    """Whether the match is so short that a set, won or lost, ends it from any score."""
    return rules.single_hand != "off" and set_score(rules) >= 2 * rules.match_points - 1


def result_after_trick(board: Board) -> Result:
    all_played = len(board.tricks) == HAND_SIZE
    if board.soloist is not None:
        if board.tricks[-1].winner is not board.soloist:
            return Result.FAILED
        return Result.MADE if all_played else Result.UNFINISHED
    assert board.target is not None
    if board.shown is None:
        is_void = all_played or (board.rules.early_void and _is_beaten(board, board.target))
        return Result.VOID if is_void else Result.UNFINISHED
    if not all_played:
        return Result.UNFINISHED
    return Result.FAILED if _is_beaten(board, board.target) else Result.MADE


def score_change(board: Board) -> Tally:
    """The hand's score, before the match's limit."""
    if board.result not in (Result.MADE, Result.FAILED):
        return Tally()
    assert board.declarer is not None
    team, made = board.declarer.team, board.result is Result.MADE
    if board.soloist is not None:
        amount = SET_SCORE[board.rules.single_hand]
        if board.rules.single_hand == "winner_six":
            return Tally().plus(team if made else team.other, amount)
        return Tally().plus(team, amount if made else -amount)
    if made:
        return Tally().plus(team, board.stake + earned_bonus(board))
    return Tally().plus(team, -board.stake * (2 if fell_under_half(board) else 1))


def earned_bonus(board: Board) -> bool:
    """Whether the callers get 1 more for taking all eight tricks."""
    if not board.rules.all_tricks_bonus or board.caller is None or board.soloist is not None:
        return False
    return board.result is Result.MADE and board.tricks_won.of(board.caller.team) == HAND_SIZE


def fell_under_half(board: Board) -> bool:
    """Whether the callers lose twice the stake."""
    return board.result is Result.FAILED and _is_under_half(board)


def is_settled(board: Board) -> bool:
    """Whether public facts alone show that no further play can change the hand's score."""
    if board.phase is not Phase.PLAY or board.shown is None:
        return False
    assert board.caller is not None
    callers, targets = board.caller.team, _possible_targets(board)
    if board.points.of(callers) >= max(targets):
        return not board.rules.all_tricks_bonus or board.tricks_won.of(callers.other) > 0
    if not _is_beaten(board, min(targets)):
        return False
    at_best = board.points.plus(callers, board.rules.total_points - sum(board.points))
    return _is_under_half(board) == _is_under_half(board._replace(points=at_best))


def _is_beaten(board: Board, target: int) -> bool:
    """Whether the defenders have what they need."""
    assert board.caller is not None
    defenders = board.caller.team.other
    need = _needs(board.rules, target)[1]
    return (board.tricks_won if need.in_tricks else board.points).of(defenders) >= need.amount


def _needs(rules: Rules, target: int | None) -> tuple[Need, Need]:
    """The declarer's and the defenders'. A set has no target."""
    if target is None or target > rules.total_points:
        return Need(HAND_SIZE, in_tricks=True), Need(1, in_tricks=True)
    return Need(target), Need(rules.total_points - target + 1)


def _is_under_half(board: Board) -> bool:
    if not board.rules.under_half_penalty or board.soloist is not None:
        return False
    assert board.caller is not None and board.bid is not None
    return 2 * board.points.of(board.caller.team) < board.bid


def _possible_targets(board: Board) -> tuple[int, ...]:
    assert board.target is not None
    if board.rules.marriage == "off" or board.married is not None or board.trump is None:
        return (board.target,)
    if set(marriage_cards(board.trump)) & set(board.played):
        return (board.target,)
    return (board.target - MARRIAGE_POINTS, board.target + MARRIAGE_POINTS)

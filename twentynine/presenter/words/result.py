"""The end of a hand, with its arithmetic in plain words."""

from typing import NamedTuple

from twentynine.i18n import _, ngettext, signed
from twentynine.presenter.words import terms
from twentynine.rules import Board, Match, Result, Seat, Team
from twentynine.rules.auction import DOUBLED, REDOUBLED, THIRD_DOUBLED
from twentynine.rules.deal import HAND_SIZE
from twentynine.rules.scoring import earned_bonus, fell_under_half, score_change
from twentynine.storage import Settings


class Summary(NamedTuple):
    title: str
    sentences: list[str]
    is_good: bool | None  # Whether it is good news for the player's side. It is None when nobody scores.


def summarise(match: Match, seat: Seat, settings: Settings) -> Summary:
    board = match.hand.board
    if board.result is Result.REDEAL:
        return Summary(
            _("Redeal"), [terms.redeal(board.redeal), _("Nobody scores, and the deal passes on.")], None
        )
    if board.result is Result.VOID:
        return Summary(_("Void hand"), [*_the_call(board, seat, settings), *_why_void(board)], None)

    assert board.declarer is not None
    is_made, is_ours = board.result is Result.MADE, board.declarer.team is seat.team
    if board.soloist is not None:
        sentences = _the_set(board, seat, settings)
    else:
        sentences = _the_call(board, seat, settings) + _the_count(board, seat)
    if match.winner is None:
        return Summary(_title(board, is_made, is_ours), sentences, is_made == is_ours)
    has_won = match.winner is seat.team
    return Summary(_("You win the match!") if has_won else _("They win the match"), sentences, has_won)


def _title(board: Board, is_made: bool, is_ours: bool) -> str:
    """It says whose call it was, so that good news is not told by its colour alone."""
    if board.soloist is not None and is_ours:
        return _("Set made") if is_made else _("Set failed")
    if board.soloist is not None:
        return _("They made their set") if is_made else _("You beat their set")
    if is_ours:
        return _("Call made") if is_made else _("Call failed")
    return _("They made their call") if is_made else _("You beat their call")


def _the_call(board: Board, seat: Seat, settings: Settings) -> list[str]:
    assert board.caller is not None
    if board.caller is seat:
        sentences = [_("You called {bid}.", bid=board.bid)]
    else:
        sentences = [_("{name} called {bid}.", name=terms.seat(board.caller, seat, settings), bid=board.bid)]
    if board.rules.plain_stake(board.bid) > 1:
        sentences.append(_("So high a call counts twice."))
    if board.doubling == DOUBLED:
        sentences.append(_("It was doubled."))
    elif board.doubling == REDOUBLED:
        sentences.append(_("It was redoubled."))
    elif board.doubling == THIRD_DOUBLED:
        sentences.append(_("It was doubled a third time."))
    if board.married is not None and board.target == board.bid:
        sentences.append(_("The marriage could not move it past the limit."))
    elif board.married is not None and board.married.team is seat.team:
        sentences.append(_("Your marriage made it {target}.", target=board.target))
    elif board.married is not None:
        sentences.append(_("Their marriage made it {target}.", target=board.target))
    return sentences


def _the_count(board: Board, seat: Seat) -> list[str]:
    assert board.caller is not None and board.target is not None
    team = board.caller.team
    change, points = signed(score_change(board).of(team)), board.points.of(team)
    sentences = []
    if earned_bonus(board):
        sentences.append(_("All eight tricks earn one more."))
    if fell_under_half(board):
        sentences.append(_("Less than half the call loses twice the stake."))
    if board.target > board.rules.total_points:
        return [_("That needs all eight tricks."), *sentences, _tricks_taken(board, team, seat, change)]
    if team is seat.team:
        return [*sentences, _("Your side took {points}: {change}", points=points, change=change)]
    return [*sentences, _("Their side took {points}: {change}", points=points, change=change)]


def _tricks_taken(board: Board, team: Team, seat: Seat, change: str) -> str:
    won = board.tricks_won.of(team)
    if team is seat.team:
        return ngettext(
            "Your side won {n} trick: {change}", "Your side won {n} tricks: {change}", won, change=change
        )
    return ngettext(
        "Their side won {n} trick: {change}", "Their side won {n} tricks: {change}", won, change=change
    )


def _why_void(board: Board) -> list[str]:
    if len(board.tricks) == HAND_SIZE:
        return [_("Trump was never shown, so nobody scores.")]
    return [_("The defenders had enough before trump was shown, so nobody scores.")]


def _the_set(board: Board, seat: Seat, settings: Settings) -> list[str]:
    assert board.soloist is not None
    name, trick = terms.seat(board.soloist, seat, settings), len(board.tricks)
    if board.result is Result.MADE and board.soloist is seat:
        story = _("You won all eight tricks alone.")
    elif board.result is Result.MADE:
        story = _("{name} won all eight tricks alone.", name=name)
    elif board.soloist is seat:
        story = _("You declared a set, and lost trick {trick}.", trick=trick)
    else:
        story = _("{name} declared a set, and lost trick {trick}.", name=name, trick=trick)
    change = score_change(board)
    if ours := change.of(seat.team):
        return [story, _("Your side scores {change}", change=signed(ours))]
    return [story, _("Their side scores {change}", change=signed(change.of(seat.team.other)))]

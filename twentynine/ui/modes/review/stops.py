"""The moments at which a review stops."""

from typing import NamedTuple

from twentynine.i18n import _
from twentynine.presenter.position import Position, Stage
from twentynine.presenter.words import terms
from twentynine.presenter.words.coach import phrases
from twentynine.rules import Hand, Match, Phase, Play, Say, Seat
from twentynine.storage import Settings


class Stop(NamedTuple):
    step: int  # how many actions have been taken
    hand: Hand
    shows_trick: bool = False  # the trick just finished, before it is swept up


def stops_of(hand: Hand, seat: Seat) -> list[Stop]:
    """There is a stop before each action, except when another seat silently passes the offer of a set."""
    stops = []
    for step, position in enumerate(hand.positions()):
        if step and isinstance(position.moves[-1].action, Play) and not position.board.trick:
            stops.append(Stop(step, position, shows_trick=True))
        is_silent = position.board.phase is Phase.SINGLE and position.turn is not seat
        if not (is_silent and hand.moves[step].action is Say.PASS):
            stops.append(Stop(step, position))
    return stops


def position_at(stop: Stop, match: Match, seat: Seat, face_up: bool) -> Position:
    """`match` ends with the hand under review."""
    if stop.hand.is_over and not stop.shows_trick:
        return Position.of(stop.hand, seat, match.score, face_up=True)._replace(stage=Stage.LAID_OUT)
    position = Position.of(stop.hand, seat, match.score_before, face_up=face_up)
    return position._replace(stage=Stage.TRICK_WON) if stop.shows_trick else position


def caption(stops: list[Stop], at: int, seat: Seat, settings: Settings) -> str:
    """What has happened since the stop before."""
    stop, before = stops[at], stops[at - 1]
    board = stop.hand.board
    if stop.shows_trick:
        winner = terms.seat(board.tricks[-1].winner, seat, settings)
        return _("Trick {number} · Winner: {name}", number=len(board.tricks), name=winner)
    if stop.hand.is_over or not at:
        return _("End of the hand") if at else _("Start of the hand")
    if before.shows_trick:
        return _("Trick {number}", number=len(board.tricks) + 1)
    mover, action = stop.hand.view(seat).moves[before.step]
    # In Bengali, Hindi and Nepali "North" also means "answer", and would seem to give the answer away.
    is_nameless = mover is seat.partner and not settings.names.get(Seat.N)
    name = _("Your partner") if is_nameless else terms.seat(mover, seat, settings)
    return f"{name}: {phrases.action(action, before.hand.board)}"

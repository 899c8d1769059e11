"""The moments of a hand that people remark on, found from its public boards alone."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Protocol

from twentynine.rules import Board, Card, Move, Rank, Result, Seat, Trick
from twentynine.rules.cards import points_in
from twentynine.rules.flow import advance

RICH_TRICK = 6  # points
HANDS_REMEMBERED = 256


class Moment(StrEnum):
    """Each is named from the speaker's side."""

    HELLO = "hello"
    DOUBLE = "double"
    DOUBLED = "doubled"
    SEVENTH = "seventh"
    TRUMP_SHOWN = "trump_shown"
    MARRIAGE = "marriage"
    THEIR_MARRIAGE = "their_marriage"
    TOOK_JACK = "took_jack"
    LOST_JACK = "lost_jack"
    NARROW_WIN = "narrow_win"
    NARROW_LOSS = "narrow_loss"
    COMEBACK = "comeback"
    PRAISE_TRICK = "praise_trick"
    PRAISE_CALL = "praise_call"
    WON = "won"
    LOST = "lost"


class Seen(Protocol):
    """A hand as far as it has gone. Any seat's View will do, and so will a Hand."""

    @property
    def board(self) -> Board: ...

    @property
    def moves(self) -> tuple[Move, ...]: ...


class Cue(NamedTuple):
    """A seat has cause to speak once the hand has had `step` moves."""

    step: int
    seat: Seat
    moment: Moment


@lru_cache(HANDS_REMEMBERED)
def cues_in(last: Board, moves: tuple[Move, ...]) -> tuple[Cue, ...]:
    """In order. The moves serve only to rebuild the boards, which never hold a hidden trump."""
    before, cues = Board.start(last.rules, last.dealer), list[Cue]()
    for step, (seat, action) in enumerate(moves, start=1):
        after = advance(before, action, last.shown)
        cues += (Cue(step, *cause) for cause in _causes(before, seat, after))
        before = after
    return tuple(cues)


def _causes(before: Board, seat: Seat, after: Board) -> Iterator[tuple[Seat, Moment]]:
    opponents = (seat.clockwise(1), seat.clockwise(3))
    if after.doubling > before.doubling:
        if before.doubling == 1:
            yield seat, Moment.DOUBLE
        yield from ((each, Moment.DOUBLED) for each in opponents)
    if after.seventh and not before.seventh:
        yield seat, Moment.SEVENTH
    if after.trump and not before.trump:
        yield seat, Moment.TRUMP_SHOWN
    if after.married and not before.married:
        yield seat, Moment.MARRIAGE
        yield from ((each, Moment.THEIR_MARRIAGE) for each in opponents)
    if after.result in (Result.MADE, Result.FAILED):
        yield from _at_the_result(after)
    elif len(after.tricks) > len(before.tricks):
        yield from _after_trick(after.tricks[-1])


def _after_trick(trick: Trick) -> Iterator[tuple[Seat, Moment]]:
    played_by = dict(zip(trick.cards, trick.seats, strict=True))
    jack_owner = played_by.get(Card(Rank.JACK, trick.cards[0].suit))
    was_trumped = trick.cards[trick.seats.index(trick.winner)].suit is not trick.cards[0].suit
    took_jack = was_trumped and jack_owner is not None and jack_owner.team is not trick.winner.team
    if took_jack or points_in(trick.cards) >= RICH_TRICK:
        yield trick.winner.partner, Moment.PRAISE_TRICK
    if took_jack and jack_owner:
        yield trick.winner, Moment.TOOK_JACK
        yield jack_owner, Moment.LOST_JACK


def _at_the_result(board: Board) -> Iterator[tuple[Seat, Moment]]:
    assert board.declarer is not None
    callers, made = board.declarer.team, board.result is Result.MADE
    # One point decided the hand if the callers have just their target, or are one short of it.
    if board.target is not None and board.points.of(callers) == board.target - (not made):
        for seat in Seat:
            yield seat, Moment.NARROW_WIN if (seat.team is callers) == made else Moment.NARROW_LOSS
    if made:
        yield board.declarer.partner, Moment.PRAISE_CALL

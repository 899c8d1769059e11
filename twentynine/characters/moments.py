"""The moments of a hand that people remark on, found from its public boards alone."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Protocol

from twentynine.rules import Board, Card, Move, Rank, Result, Seat, Trick
from twentynine.rules.cards import points_in
from twentynine.rules.deal import HAND_SIZE
from twentynine.rules.flow import advance
from twentynine.rules.marker import NoSuit

RICH_TRICK = 6  # points
HIGH_CALL = 20
HANDS_REMEMBERED = 256


class Moment(StrEnum):
    """Each is named from the speaker's side."""

    HELLO = "hello"
    DOUBLE = "double"
    DOUBLED = "doubled"
    REDOUBLE = "redouble"
    REDOUBLED = "redoubled"
    THIRD_DOUBLE = "third_double"
    HIGH_CALL = "high_call"
    THEIR_HIGH_CALL = "their_high_call"
    SEVENTH = "seventh"
    SET = "set"
    THEIR_SET = "their_set"
    SET_WON = "set_won"
    SET_LOST = "set_lost"
    TRUMP_SHOWN = "trump_shown"
    REVERSE = "reverse"
    NO_TRUMP = "no_trump"
    MARRIAGE = "marriage"
    THEIR_MARRIAGE = "their_marriage"
    TOOK_JACK = "took_jack"
    LOST_JACK = "lost_jack"
    NARROW_WIN = "narrow_win"
    NARROW_LOSS = "narrow_loss"
    SWEEP = "sweep"
    VOID = "void"
    SURPRISE = "surprise"  # at any big moment whose own lines are used up
    COMEBACK = "comeback"
    PRAISE_TRICK = "praise_trick"
    PRAISE_CALL = "praise_call"
    GROAN = "groan"
    TEASE = "tease"
    CHEER = "cheer"
    WON = "won"
    LOST = "lost"
    ANSWER_HELLO = "answer_hello"
    ANSWER_LUCK = "answer_luck"
    ANSWER_THANKS = "answer_thanks"
    ANSWER_PRAISE = "answer_praise"
    ANSWER_FUN = "answer_fun"
    ANSWER_WAIT = "answer_wait"
    ANSWER_BACK = "answer_back"
    ANSWER_HERE = "answer_here"
    ANSWER_FAREWELL = "answer_farewell"


Cause = tuple[Seat, Moment]
# By what the doubles then multiply the stake: the doubler's moment, and the opponents'.
DOUBLES = {2: (Moment.DOUBLE, Moment.DOUBLED), 4: (Moment.REDOUBLE, Moment.REDOUBLED)}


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


def _causes(before: Board, seat: Seat, after: Board) -> Iterator[Cause]:
    """Of a seat's causes, the last gives it its face."""
    if news := list(_big_news(before, seat, after)):
        yield from _everyone(Moment.SURPRISE)
        yield from news
    if after.seventh and not before.seventh:
        yield seat, Moment.SEVENTH
    if after.trump and not before.trump:
        yield seat, Moment.TRUMP_SHOWN
    if after.result in (Result.MADE, Result.FAILED):
        yield from _at_the_result(after)
    elif after.result is Result.VOID:
        yield from _everyone(Moment.VOID)
    elif len(after.tricks) > len(before.tricks) and after.soloist is None:
        yield from _after_trick(after.tricks[-1])


def _big_news(before: Board, seat: Seat, after: Board) -> Iterator[Cause]:
    opponents = (seat.clockwise(1), seat.clockwise(3))
    if after.caller and not before.caller and (after.bid or 0) >= HIGH_CALL:
        yield from _everyone(Moment.THEIR_HIGH_CALL, but=after.caller)
        yield after.caller, Moment.HIGH_CALL
    if after.doubling > before.doubling:
        if after.doubling in DOUBLES:
            own, theirs = DOUBLES[after.doubling]
            yield seat, own
            yield from ((each, theirs) for each in opponents)
        else:
            yield from _everyone(Moment.THIRD_DOUBLE)
    if after.soloist and not before.soloist:
        yield from _everyone(Moment.THEIR_SET, but=after.soloist)
        yield after.soloist, Moment.SET
    if isinstance(after.shown, NoSuit) and before.shown is None:
        yield from _everyone(Moment.REVERSE if after.shown is NoSuit.REVERSE else Moment.NO_TRUMP)
    if after.married and not before.married:
        yield seat, Moment.MARRIAGE
        yield from ((each, Moment.THEIR_MARRIAGE) for each in opponents)
    if after.result in (Result.MADE, Result.FAILED):
        if after.soloist:
            yield from _everyone(Moment.SET_WON if after.result is Result.MADE else Moment.SET_LOST)
        elif HAND_SIZE in after.tricks_won:
            yield from _everyone(Moment.SWEEP)


def _everyone(moment: Moment, but: Seat | None = None) -> Iterator[Cause]:
    return ((seat, moment) for seat in Seat if seat is not but)


def _after_trick(trick: Trick) -> Iterator[Cause]:
    played_by = dict(zip(trick.cards, trick.seats, strict=True))
    jack_owner = played_by.get(Card(Rank.JACK, trick.cards[0].suit))
    was_trumped = trick.cards[trick.seats.index(trick.winner)].suit is not trick.cards[0].suit
    took_jack = was_trumped and jack_owner is not None and jack_owner.team is not trick.winner.team
    if took_jack or points_in(trick.cards) >= RICH_TRICK:
        yield trick.winner.partner, Moment.PRAISE_TRICK
        yield from ((seat, Moment.GROAN) for seat in Seat if seat.team is not trick.winner.team)
    if took_jack and jack_owner:
        yield trick.winner, Moment.TOOK_JACK
        yield jack_owner, Moment.LOST_JACK


def _at_the_result(board: Board) -> Iterator[Cause]:
    assert board.declarer is not None
    callers, made = board.declarer.team, board.result is Result.MADE
    # One point decided the hand if the callers have just their target, or are one short of it.
    is_narrow = board.target is not None and board.points.of(callers) == board.target - (not made)
    yield board.declarer.partner, Moment.PRAISE_CALL if made else Moment.TEASE
    for seat in Seat:
        has_won = (seat.team is callers) == made
        yield seat, Moment.CHEER if has_won else Moment.GROAN
        if is_narrow:
            yield seat, Moment.NARROW_WIN if has_won else Moment.NARROW_LOSS

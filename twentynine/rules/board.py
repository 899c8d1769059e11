"""The public state of a hand: all that every seat can see."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from twentynine.rules.auction import Auction
from twentynine.rules.cards import Card, Suit, points_in
from twentynine.rules.deal import HAND_SIZE
from twentynine.rules.marker import Marker, trump_suit
from twentynine.rules.options import Redeal, Rules
from twentynine.rules.seats import Seat, Tally
from twentynine.rules.tricks import Trick, winning_card

MARRIAGE_POINTS = 4


class Phase(StrEnum):
    AUCTION = "auction"
    TRUMP = "trump"
    DOUBLING = "doubling"
    SINGLE = "single"
    PLAY = "play"
    OVER = "over"


class Result(StrEnum):
    MADE = "made"
    FAILED = "failed"
    VOID = "void"
    REDEAL = "redeal"
    UNFINISHED = "unfinished"


class Board(NamedTuple):
    """In a set, `caller`, `bid` and `stake` still describe the call that `soloist` replaced."""

    rules: Rules
    dealer: Seat
    auction: Auction
    turn: Seat | None
    phase: Phase = Phase.AUCTION
    caller: Seat | None = None
    bid: int | None = None
    stake: int = 1
    seventh: int | None = None  # 6 or 7, if the caller chose a seventh card
    fully_dealt: bool = False
    soloist: Seat | None = None
    shown: Marker | None = None  # the marker, once it has been asked for
    asker: Seat | None = None
    shown_in: int | None = None  # the trick in which it was shown, from 0
    married: Seat | None = None
    tricks: tuple[Trick, ...] = ()
    trick: tuple[Card, ...] = ()  # the trick in progress
    trick_seats: tuple[Seat, ...] = ()  # who played each card of it
    points: Tally = Tally()
    result: Result = Result.UNFINISHED
    redeal: Redeal | None = None  # stays None when the hand ended because nobody bid
    stands_alone: bool = False  # The hand is part of no match, as a day's deal is. It plays as any other.

    @classmethod
    def start(cls, rules: Rules, dealer: Seat) -> Board:
        auction = Auction.start(rules, dealer)
        return cls(rules, dealer, auction, auction.turn)

    @property
    def trump(self) -> Suit | None:
        """The suit that is trump now: none while the marker is hidden."""
        return trump_suit(self.shown)

    @property
    def doubling(self) -> int:
        """What doubles multiply the stake by, in the auction too: 1, 2, 4, or 6 after a third double."""
        return self.auction.stake if self.caller is None else self.stake // self.rules.plain_stake(self.bid)

    @property
    def stake_so_far(self) -> int:
        """The call's stake, or during the auction what it would be if the auction ended now."""
        return self.doubling * self.rules.plain_stake(self.auction.bid)

    @property
    def declarer(self) -> Seat | None:
        """The seat whose undertaking is being played: the soloist, or else the caller."""
        return self.soloist or self.caller

    @property
    def target(self) -> int | None:
        """The points that the callers need, a declared marriage included. None in a set."""
        if self.caller is None or self.bid is None or self.soloist is not None:
            return None
        if self.married is None:
            return self.bid
        target = self.bid + (-MARRIAGE_POINTS if self.married.team is self.caller.team else MARRIAGE_POINTS)
        if self.rules.marriage_limits:
            return min(max(target, self.rules.min_bid), self.rules.max_bid)
        return target

    @property
    def tricks_won(self) -> Tally:
        won = Tally()
        for trick in self.tricks:
            won = won.plus(trick.winner.team, 1)
        return won

    @property
    def played(self) -> tuple[Card, ...]:
        """Every card played so far, in order."""
        return sum([trick.cards for trick in self.tricks], ()) + self.trick

    @property
    def winning_seat(self) -> Seat | None:
        """Who is winning the trick in progress."""
        if not self.trick:
            return None
        return self.trick_seats[self.trick.index(winning_card(self.trick, self.shown))]

    @property
    def seventh_is_down(self) -> bool:
        """Whether one of the caller's cards lies under the pile."""
        return self.seventh is not None and self.fully_dealt and self.shown is None and self.soloist is None

    def trick_points(self, index: int) -> int:
        """What a finished trick is worth to its winners, with the last trick's point if there is one."""
        return points_in(self.tricks[index].cards) + (self.rules.last_trick_point and index == HAND_SIZE - 1)

    def knows_marker(self, seat: Seat) -> bool:
        """The caller knows it once it is chosen, or a seventh card once it is dealt, and all once shown."""
        has_looked = self.phase is not Phase.TRUMP and (self.seventh is None or self.fully_dealt)
        return self.shown is not None or (seat is self.caller and has_looked)

    def ended(self, result: Result) -> Board:
        return self._replace(phase=Phase.OVER, turn=None, result=result)

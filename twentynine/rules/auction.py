"""The auction: duels, the open auction, and doubling during it."""

from __future__ import annotations

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from twentynine.rules.actions import Action, Bid, Say
from twentynine.rules.options import Rules
from twentynine.rules.seats import Seat

DOUBLED = 2
REDOUBLED = 4
THIRD_DOUBLED = 6


class Step(StrEnum):
    OPENING = "opening"  # nobody has bid yet
    CHALLENGE = "challenge"  # the seat on turn may outbid the holder
    ANSWER = "answer"  # the holder answers a challenge
    INHERITED = "inherited"  # the holder passed a double, so the doubler has one say
    OVER = "over"


class Auction(NamedTuple):
    """Once it is over, `holder` is the caller, or None if nobody bid."""

    turn: Seat | None
    step: Step = Step.OPENING
    holder: Seat | None = None
    challenger: Seat | None = None
    bid: int | None = None
    stake: int = 1  # from doubles alone: a high bid counts only once it is the call
    passed: frozenset[Seat] = frozenset()  # in an open auction, only since the last bid
    first_bidder: Seat | None = None

    @property
    def highest_bidder(self) -> Seat | None:
        return self.challenger or self.holder

    @classmethod
    def start(cls, rules: Rules, dealer: Seat) -> Auction:
        return cls(dealer if rules.opener == "dealer" else rules.after(dealer))

    def legal(self, rules: Rules) -> tuple[Action, ...]:
        lowest = rules.min_bid if self.bid is None else self.bid + 1
        bids = _bids(lowest, rules.max_bid)
        redouble = (Say.REDOUBLE,) if self.stake == DOUBLED and rules.may_redouble(self.bid) else ()
        match self.step:
            case Step.OPENING:
                return bids[:1] if self._is_forced(rules) else (Say.PASS, *bids)
            case Step.CHALLENGE if self._may_double(rules):
                return (Say.PASS, *bids, *_bids(lowest, rules.max_bid, double=True))
            case Step.CHALLENGE:
                return (Say.PASS, *bids)
            case Step.ANSWER:
                return (Say.PASS, Say.HOLD, *redouble, *bids)
            case Step.INHERITED:
                return (Say.HOLD, *redouble, *bids)
        return ()

    def after(self, rules: Rules, action: Action) -> Auction:
        """The auction after a legal action."""
        seat = self.turn
        assert seat is not None
        said = self._noting(seat, action)
        if self.step is Step.OPENING:
            if action is Say.PASS:
                return said._after_opening_pass(rules, seat)
            opened = said._replace(holder=seat, first_bidder=seat)
            if self._is_forced(rules):
                return opened._ended()
            said = opened
        elif self.step is Step.CHALLENGE and isinstance(action, Bid):
            assert self.holder is not None
            if rules.auction == "duel" or (rules.auction == "team_duel" and self.holder is not seat.partner):
                return said._replace(step=Step.ANSWER, turn=self.holder, challenger=seat)
            said = said._replace(holder=seat)
        elif self.step is Step.ANSWER:
            return said._after_answer(rules, action)
        if rules.auction == "open" and isinstance(action, Bid):
            said = said._replace(passed=frozenset())
        return said._challenged_after(rules, seat)

    def _noting(self, seat: Seat, action: Action) -> Auction:
        if isinstance(action, Bid):
            return self._replace(bid=action.number, stake=DOUBLED if action.double else 1)
        if action is Say.REDOUBLE:
            return self._replace(stake=REDOUBLED)
        return self._replace(passed=self.passed | {seat}) if action is Say.PASS else self

    def _after_opening_pass(self, rules: Rules, seat: Seat) -> Auction:
        if len(self.passed) == (3 if rules.all_pass == "redeal_after_three" else 4):
            return self._ended()
        return self._replace(turn=rules.after(seat))

    def _after_answer(self, rules: Rules, action: Action) -> Auction:
        challenger = self.challenger
        assert challenger is not None
        if action is not Say.PASS:
            return self._replace(step=Step.CHALLENGE, turn=challenger, challenger=None)
        taken = self._replace(holder=challenger, challenger=None)
        if self.stake == DOUBLED:
            return taken._replace(step=Step.INHERITED, turn=challenger)
        return taken._challenged_after(rules, challenger)

    def _challenged_after(self, rules: Rules, previous: Seat) -> Auction:
        for steps in (1, 2, 3):
            seat = rules.after(previous, steps)
            if seat is not self.holder and seat not in self.passed:
                return self._replace(step=Step.CHALLENGE, turn=seat)
        return self._ended()

    def _ended(self) -> Auction:
        return self._replace(step=Step.OVER, turn=None)

    def _is_forced(self, rules: Rules) -> bool:
        return rules.all_pass == "forced" and len(self.passed) == 3

    def _may_double(self, rules: Rules) -> bool:
        assert self.turn is not None
        over_partner = self.holder is self.turn.partner
        return rules.doubling == "in_auction" and not over_partner and self.turn is not self.first_bidder


@cache
def _bids(lowest: int, highest: int, double: bool = False) -> tuple[Bid, ...]:
    return tuple(Bid(number, double) for number in range(lowest, highest + 1))

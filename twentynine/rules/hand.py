"""One hand, hidden cards included."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from twentynine.rules.actions import Action, Move, Seventh, Trump
from twentynine.rules.board import Board, Phase, Result
from twentynine.rules.cards import Card
from twentynine.rules.deal import FIRST_CARDS, Deal, redeal_reason
from twentynine.rules.flow import advance
from twentynine.rules.legal import legal_actions, refusal
from twentynine.rules.marker import LOW_RANKS, Marker
from twentynine.rules.options import Rules
from twentynine.rules.scoring import score_change
from twentynine.rules.seats import Seat, Tally
from twentynine.rules.view import View, cards_in_hand, hiding_trump, usable_cards

LOVE_ALL = Tally()


class IllegalAction(ValueError):
    """The rules do not allow this here. The message says why."""


@dataclass(frozen=True, slots=True)
class Hand:
    deal: Deal
    board: Board
    moves: tuple[Move, ...] = ()
    marker: Marker | None = None

    @classmethod
    def start(cls, rules: Rules, deal: Deal) -> Hand:
        return cls(deal, Board.start(rules, deal.dealer))

    @property
    def turn(self) -> Seat | None:
        return self.board.turn

    @property
    def is_over(self) -> bool:
        return self.board.phase is Phase.OVER

    @property
    def change(self) -> Tally:
        """The hand's score, before the match's limit."""
        return score_change(self.board)

    @property
    def marker_rank(self) -> str:
        """The rank of the card that the caller took from the pile."""
        return next((action.rank for _, action in self.moves if isinstance(action, Trump)), LOW_RANKS[0])

    @property
    def legal(self) -> tuple[Action, ...]:
        return () if self.turn is None else legal_actions(self.board, self._usable(self.turn))

    def dealt(self, seat: Seat) -> tuple[Card, ...]:
        """All that a seat has been dealt so far."""
        cards = self.deal.of(seat)
        return cards if self.board.fully_dealt else cards[:FIRST_CARDS]

    def held(self, seat: Seat) -> tuple[Card, ...]:
        return cards_in_hand(self.board, self.dealt(seat), self.marker)

    def _usable(self, seat: Seat) -> tuple[Card, ...]:
        return usable_cards(self.board, self.dealt(seat), self.marker)

    def apply(self, action: Action) -> Hand:
        """The hand after the seat on turn takes an action. Raises IllegalAction."""
        seat = self.turn
        if seat is None:
            raise IllegalAction("the hand is over")
        if action not in self.legal:
            raise IllegalAction(refusal(self.board, self._usable(seat), action))
        marker = self.marker
        if isinstance(action, Trump):
            marker = action.choice
        elif isinstance(action, Seventh):
            marker = self.deal.of(seat)[action.place - 1]
        board = advance(self.board, action, marker)
        if board.fully_dealt and not self.board.fully_dealt:
            assert board.caller is not None
            if reason := redeal_reason(board.rules, self.deal, board.caller, marker):
                board = board._replace(redeal=reason).ended(Result.REDEAL)
        return Hand(self.deal, board, (*self.moves, Move(seat, action)), marker)

    def standing_alone(self) -> Hand:
        return Hand(self.deal, self.board._replace(stands_alone=True), self.moves, self.marker)

    def positions(self) -> Iterator[Hand]:
        """The hand before each of its moves, and then as it stands."""
        hand = Hand.start(self.board.rules, self.deal)
        if self.board.stands_alone:
            hand = hand.standing_alone()
        yield hand
        for move in self.moves:
            hand = hand.apply(move.action)
            yield hand

    def view(self, seat: Seat, score: Tally = LOVE_ALL) -> View:
        board = self.board
        marker, rank = (self.marker, self.marker_rank) if board.knows_marker(seat) else (None, LOW_RANKS[0])
        legal = self.legal if seat is self.turn else ()
        moves = hiding_trump(self.moves, seat)
        return View(seat, board, self.dealt(seat), moves, marker, legal, score, marker_rank=rank)

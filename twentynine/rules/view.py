"""What one seat knows."""

from collections.abc import Sequence
from dataclasses import dataclass

from twentynine.rules.actions import Action, Move
from twentynine.rules.board import Board, Phase
from twentynine.rules.cards import Card
from twentynine.rules.marker import Marker
from twentynine.rules.options import Rules
from twentynine.rules.seats import Seat, Tally


@dataclass(frozen=True, slots=True)
class View:
    """All that a seat may know. An AI player is given nothing else."""

    seat: Seat
    board: Board
    cards: tuple[Card, ...]  # all dealt to this seat so far, in order, played ones included
    moves: tuple[Move, ...]  # another seat's choice of trump is Trump(None)
    marker: Marker | None  # None unless this seat knows it
    legal: tuple[Action, ...]  # empty when it is not this seat's turn
    score: Tally  # of the match, before this hand

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def held(self) -> tuple[Card, ...]:
        return cards_in_hand(self.board, self.cards, self.marker)


def usable_cards(board: Board, dealt: Sequence[Card], marker: Marker | None) -> tuple[Card, ...]:
    """The cards on which a seat's choices rest. A set would bring a seventh card back into the hand."""
    return tuple(dealt) if board.phase is Phase.SINGLE else cards_in_hand(board, dealt, marker)


def cards_in_hand(board: Board, dealt: Sequence[Card], marker: Marker | None) -> tuple[Card, ...]:
    """The dealt cards that are neither played nor lying under the pile."""
    gone = {*board.played, marker} if board.seventh_is_down else set(board.played)
    return tuple(card for card in dealt if card not in gone)

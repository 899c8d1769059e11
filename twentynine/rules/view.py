"""What one seat knows."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from twentynine.rules.actions import Action, Move, Trump
from twentynine.rules.board import Board, Phase
from twentynine.rules.cards import Card, Suit
from twentynine.rules.marker import LOW_RANKS, Marker, trump_suit
from twentynine.rules.options import Rules
from twentynine.rules.seats import Seat, Tally

_HIDDEN_TRUMP = Trump(None)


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
    marker_rank: str = field(default=LOW_RANKS[0], compare=False)  # of the card that marks a known suit

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def held(self) -> tuple[Card, ...]:
        return cards_in_hand(self.board, self.cards, self.marker)

    @property
    def known_trump(self) -> Suit | None:
        """The trump suit if the seat knows it, shown or not. A set has none."""
        return trump_suit(self.marker) if self.board.soloist is None else None

    @property
    def is_seated(self) -> bool:
        """False for a public view."""
        return bool(self.cards)

    def public(self, behind: Seat = Seat.S) -> "View":
        """Only what all four seats can see, for someone who looks on from behind that seat."""
        shown = self.board.shown
        return replace(
            self,
            seat=behind,
            cards=(),
            moves=hiding_trump(self.moves, None),
            marker=shown,
            legal=(),
            marker_rank=self.marker_rank if shown else LOW_RANKS[0],
        )


def hiding_trump(moves: Sequence[Move], viewer: Seat | None) -> tuple[Move, ...]:
    for step, (seat, action) in enumerate(moves):
        if isinstance(action, Trump) and seat is not viewer:
            return (*moves[:step], Move(seat, _HIDDEN_TRUMP), *moves[step + 1 :])
    return tuple(moves)


def usable_cards(board: Board, dealt: Sequence[Card], marker: Marker | None) -> tuple[Card, ...]:
    """The cards on which a seat's choices rest. A set would bring a seventh card back into the hand."""
    return tuple(dealt) if board.phase is Phase.SINGLE else cards_in_hand(board, dealt, marker)


def cards_in_hand(board: Board, dealt: Sequence[Card], marker: Marker | None) -> tuple[Card, ...]:
    """The dealt cards that are neither played nor lying under the pile."""
    gone = {*board.played, marker} if board.seventh_is_down else set(board.played)
    return tuple([card for card in dealt if card not in gone])

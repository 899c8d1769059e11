"""One moment at the table: what one seat may see, and how far an animation has got."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from twentynine.rules import Board, Hand, Seat, Tally, Team, Trick, View
from twentynine.rules.cards import points_in
from twentynine.rules.deal import HAND_SIZE

PACKETS = 4  # Each of the two deals gives one packet of four cards to each seat.


class Stage(Enum):
    REST = auto()
    GATHERED = auto()  # the pack lies squared in the middle
    SPLIT = auto()
    RIFFLED = auto()
    CUT = auto()
    DEALING = auto()
    MARKER_PICKED = auto()  # drawn from the pile, and not yet under it
    SEVENTH_IN_HAND = auto()
    MARKER_SHOWN = auto()
    MARRIAGE_SHOWN = auto()
    TRICK_PLAYED = auto()  # the last card is on its way
    TRICK_WON = auto()
    LAID_OUT = auto()  # the hand is over, and all four hands lie face up


SHUFFLING = (Stage.GATHERED, Stage.SPLIT, Stage.RIFFLED, Stage.CUT)
WHOLE_TRICK = (Stage.TRICK_PLAYED, Stage.TRICK_WON)


@dataclass(frozen=True, slots=True)
class Position:
    """The table is drawn from this and nothing else, so only `face_up` can show a hidden card."""

    view: View
    score: Tally  # as the sixes show it
    stage: Stage = Stage.REST
    packets: int | None = None  # how many have been dealt, while dealing
    face_up: Hand | None = None

    @classmethod
    def of(cls, hand: Hand, seat: Seat, score: Tally, *, face_up: bool = False) -> Position:
        """A hand as that seat sees it, or with every card showing."""
        return cls(hand.view(seat, score), score, face_up=hand if face_up else None)

    @property
    def seat(self) -> Seat:
        """The seat from which the table is seen."""
        return self.view.seat

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def turn(self) -> Seat | None:
        """The seat that the table is seen to be waiting for."""
        return self.board.turn if self.stage is Stage.REST else None

    @property
    def points(self) -> Tally:
        """The points in the tricks that have been swept up."""
        board = self.board
        if self.stage not in WHOLE_TRICK:
            return board.points
        trick = board.tricks[-1]
        bonus = board.rules.last_trick_point and len(board.tricks) == HAND_SIZE
        return board.points.plus(trick.winner.team, -points_in(trick.cards) - bonus)

    def tricks_swept(self, team: Team) -> list[Trick]:
        """A team's tricks, without one that still lies in the middle."""
        tricks = self.board.tricks[:-1] if self.stage in WHOLE_TRICK else self.board.tricks
        return [trick for trick in tricks if trick.winner.team is team]

    def cards_dealt(self, seat: Seat) -> int:
        if self.stage in SHUFFLING:
            return 0
        if self.packets is None:
            return len(self.view.cards)
        board = self.board
        served = [board.rules.after(board.dealer, packet + 1) for packet in range(self.packets)]
        return served.count(seat) * (HAND_SIZE // 2)

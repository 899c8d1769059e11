"""One moment at the table: what one seat may see, and how far an animation has got."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple

from twentynine.rules import Board, Card, Hand, Marker, Match, Seat, Tally, Team, Trick, View
from twentynine.rules.deal import FIRST_CARDS, HAND_SIZE
from twentynine.rules.seats import SEATS

PACKETS = 4  # Each of the two deals gives one packet of four cards to each seat.


class Stage(StrEnum):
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


class Position(NamedTuple):
    """The model is made from this and nothing else, so only `face_up` can show a hidden card."""

    view: View
    score: Tally  # as the sixes show it
    stage: Stage = Stage.REST
    packets: int | None = None  # how many have been dealt, while dealing
    face_up: Hand | None = None
    finished: Match | None = None  # the finished hands, for the score sheet and the result
    was_cut_short: bool = False
    is_final: bool = False  # The animation ends here, so the viewer may be asked something.

    @classmethod
    def of(cls, hand: Hand, seat: Seat, score: Tally, *, face_up: bool = False) -> Position:
        """A hand as that seat sees it, or with every card showing."""
        return cls(hand.view(seat, score), score, face_up=hand if face_up else None)

    @property
    def seat(self) -> Seat:
        """The seat from which the table is seen."""
        return self.view.seat

    @property
    def viewer(self) -> Seat | None:
        """None for someone with no seat."""
        return self.view.seat if self.view.is_seated else None

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Clockwise from the bottom of the screen."""
        first = SEATS.index(self.view.seat)
        return SEATS[first:] + SEATS[:first]

    @property
    def teams(self) -> tuple[Team, Team]:
        team = self.view.seat.team
        return team, team.other

    @property
    def marker(self) -> Marker | None:
        """None unless the viewer has seen it. A seventh card is seen once the deal is over."""
        if self.packets is not None and self.board.seventh is not None:
            return None
        return self.face_up.marker if self.face_up else self.view.marker

    @property
    def marker_rank(self) -> str:
        return (self.face_up or self.view).marker_rank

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
        return board.points.plus(board.tricks[-1].winner.team, -board.trick_points(len(board.tricks) - 1))

    def tricks_swept(self, team: Team) -> list[Trick]:
        """A team's tricks, without one that still lies in the middle."""
        tricks = self.board.tricks[:-1] if self.stage in WHOLE_TRICK else self.board.tricks
        return [trick for trick in tricks if trick.winner.team is team]

    def known_cards(self, seat: Seat) -> tuple[Card, ...]:
        """All that a seat was dealt, in order, or nothing if the viewer may not see its hand."""
        if self.face_up is not None:
            return self.face_up.dealt(seat)
        return self.view.cards if seat is self.view.seat else ()

    def cards_dealt(self, seat: Seat) -> int:
        if self.stage in SHUFFLING:
            return 0
        if self.packets is None:
            return HAND_SIZE if self.view.board.fully_dealt else FIRST_CARDS
        board = self.board
        served = [board.rules.after(board.dealer, packet + 1) for packet in range(self.packets)]
        return served.count(seat) * FIRST_CARDS

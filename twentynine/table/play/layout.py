"""Where everything lies on a table of any size."""

from typing import NamedTuple

from pygame import FRect

from twentynine.rules import Seat, Team
from twentynine.table.theme import Style

Point = tuple[float, float]

# Places are given on a plan of this size. A larger area gets more felt between them, not larger cards.
PLAN_WIDTH, PLAN_HEIGHT = 1024, 600


class Anchor(NamedTuple):
    """The share of the spare width and height that falls to the left of a place and above it."""

    x: float
    y: float


MIDDLE = Anchor(0.5, 0.5)
TOP_LEFT, TOP_RIGHT = Anchor(0, 0), Anchor(1, 0)
BOTTOM_LEFT, BOTTOM_RIGHT = Anchor(0.2, 1), Anchor(0.8, 1)
SEAT_ANCHORS = {
    Seat.S: Anchor(0.5, 1),
    Seat.W: Anchor(0.2, 0.5),
    Seat.N: Anchor(0.5, 0.1),
    Seat.E: Anchor(0.8, 0.5),
}

HANDS = {Seat.S: (512, 507), Seat.W: (132, 284), Seat.N: (512, 56), Seat.E: (892, 284)}
STOCKS = {Seat.S: (296, 512), Seat.W: (222, 284), Seat.N: (422, 56), Seat.E: (802, 284)}
TRICK = {Seat.S: (512, 367), Seat.W: (426, 313), Seat.N: (512, 259), Seat.E: (598, 313)}
SHOWCASES = {Seat.S: (512, 330), Seat.W: (304, 336), Seat.N: (512, 150), Seat.E: (720, 336)}
PLATES = {Seat.S: (30, 542), Seat.W: (53, 342), Seat.N: (623, 25), Seat.E: (813, 342)}
BUBBLES = {Seat.S: (30, 491), Seat.W: (53, 387), Seat.N: (623, 69), Seat.E: (813, 387)}
SIXES = {Team.NS: (392, 154), Team.EW: (632, 154)}
SCORES = {Team.NS: (276, 128), Team.EW: (686, 128)}
WON = {Team.NS: (247, 204), Team.EW: (657, 204)}


class Layout:
    """The places on a table that fills `area`. All lengths are in the window's units."""

    def __init__(self, area: FRect) -> None:
        self.area = FRect(area)
        self.zoom = min(area.width / PLAN_WIDTH, area.height / PLAN_HEIGHT)
        self._spare = (area.width - PLAN_WIDTH * self.zoom, area.height - PLAN_HEIGHT * self.zoom)

        self.hand_card = 96 * self.zoom
        self.trick_card = 76 * self.zoom
        self.open_card = 62 * self.zoom
        self.small_card = 52 * self.zoom
        self.won_card = 30 * self.zoom

        self.centre = self.point((512, 313))
        self.pile = self.point((512, 151))
        self.hands = {seat: self.point(HANDS[seat], SEAT_ANCHORS[seat]) for seat in Seat}
        self.stocks = {seat: self.point(STOCKS[seat], SEAT_ANCHORS[seat]) for seat in Seat}
        self.trick = {seat: self.point(TRICK[seat]) for seat in Seat}
        self.showcases = {seat: self.point(SHOWCASES[seat]) for seat in Seat}
        self.sixes = {team: self.point(SIXES[team]) for team in Team}
        self.won = {team: self.rect(*WON[team], 120, 66) for team in Team}

        labels = {**SEAT_ANCHORS, Seat.S: BOTTOM_LEFT}
        self.plates = {seat: self.rect(*PLATES[seat], 158, 36, labels[seat]) for seat in Seat}
        self.bubbles = {seat: self.rect(*BUBBLES[seat], 156, 30, labels[seat]) for seat in Seat}
        self.scores = {team: self.rect(*SCORES[team], 62, 52) for team in Team}
        self.status = self.rect(22, 22, 222, 142, TOP_LEFT)
        self.toolbar = self.rect(792, 25, 210, 36, TOP_RIGHT)
        self.question = self.rect(258, 208, 508, 222)
        self.message = self.rect(232, 399, 560, 27, SEAT_ANCHORS[Seat.S])
        self.offers = self.rect(822, 444, 172, 88, BOTTOM_RIGHT)
        # Left empty for a driver's own buttons and messages. No card ever rests here.
        self.extra_buttons = self.rect(806, 544, 196, 34, BOTTOM_RIGHT)
        self.note = self.rect(784, 69, 218, 160, TOP_RIGHT)

    def point(self, place: Point, anchor: Anchor = MIDDLE) -> Point:
        """Where a place on the plan lies."""
        return (
            self.area.x + place[0] * self.zoom + anchor.x * self._spare[0],
            self.area.y + place[1] * self.zoom + anchor.y * self._spare[1],
        )

    def rect(self, x: float, y: float, width: float, height: float, anchor: Anchor = MIDDLE) -> FRect:
        return FRect(self.point((x, y), anchor), (width * self.zoom, height * self.zoom))

    def style(self, style: Style) -> Style:
        return style._replace(size=style.size * self.zoom)

    def plays_at(self, point: Point) -> bool:
        """Whether a card with its centre here has left the hand for the table."""
        return point[1] < self.hands[Seat.S][1] - 0.6 * self.hand_card

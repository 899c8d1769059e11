"""Where everything lies on a table of any size."""

from typing import NamedTuple

from pygame import FRect

from twentynine.rules import Seat
from twentynine.ui.render.theme import Style

Point = tuple[float, float]
Box = tuple[float, float, float, float]

# Places are given on a plan of this size. A larger area gets more felt between them, not larger cards.
PLAN_WIDTH, PLAN_HEIGHT = 1024, 600
PORTRAIT = 62


class Anchor(NamedTuple):
    """The share of the spare width and height that falls to the left of a place and above it."""

    x: float
    y: float


MIDDLE, UPPER_MIDDLE, BOTTOM = Anchor(0.5, 0.5), Anchor(0.5, 0.25), Anchor(0.5, 1)
TOP_LEFT, TOP_RIGHT = Anchor(0, 0), Anchor(1, 0)
BOTTOM_LEFT, BOTTOM_RIGHT = Anchor(0.15, 1), Anchor(0.85, 1)


class Chair(NamedTuple):
    """One seat's places on the plan."""

    anchor: Anchor
    hand: Point
    open_hand: Point  # for the cards when they lie face up
    stock: Point  # for the cards still to come, when this seat deals
    trick: Point
    trick_angle: float
    showcase: Point  # for the king and queen of a marriage
    portrait: Point
    plate: Box  # for the name; one end lies under the portrait
    bubble: Box  # for a bid or another action
    talk: Box


# These run clockwise from the viewer: the bottom of the screen, the left, the top and the right.
CHAIRS = (
    Chair(
        anchor=BOTTOM,
        hand=(512, 507),
        open_hand=(512, 507),
        stock=(300, 520),
        trick=(512, 358),
        trick_angle=-2,
        showcase=(512, 330),
        portrait=(55, 549),
        plate=(55, 527, 159, 44),
        bubble=(92, 486, 132, 27),
        talk=(24, 470, 176, 42),
    ),
    Chair(
        anchor=Anchor(0.15, 0.5),
        hand=(124, 296),
        open_hand=(124, 296),
        stock=(218, 296),
        trick=(424, 305),
        trick_angle=5,
        showcase=(304, 340),
        portrait=(55, 370),
        plate=(55, 348, 159, 44),
        bubble=(92, 395, 132, 27),
        talk=(24, 425, 176, 42),
    ),
    Chair(
        anchor=Anchor(0.5, 0.1),
        hand=(398, 54),
        open_hand=(374, 57),
        stock=(330, 56),
        trick=(512, 252),
        trick_angle=2,
        showcase=(376, 176),
        portrait=(512, 51),
        plate=(512, 27, 144, 44),
        bubble=(549, 73, 132, 27),
        talk=(666, 20, 164, 42),
    ),
    Chair(
        anchor=Anchor(0.85, 0.5),
        hand=(900, 296),
        open_hand=(900, 296),
        stock=(806, 296),
        trick=(600, 305),
        trick_angle=-5,
        showcase=(720, 340),
        portrait=(969, 370),
        plate=(810, 348, 159, 44),
        bubble=(800, 395, 132, 27),
        talk=(824, 425, 176, 42),
    ),
)

# A table that is shared by the whole room has no hand to make way for, so its trick is larger and lower.
SHARED_CHAIRS = (
    CHAIRS[0]._replace(
        hand=(338, 544),
        open_hand=(314, 545),
        stock=(270, 544),
        trick=(512, 404),
        showcase=(512, 400),
        portrait=(452, 549),
        plate=(452, 527, 144, 44),
        bubble=(606, 535, 132, 27),
        talk=(606, 528, 176, 42),
    ),
    CHAIRS[1]._replace(trick=(392, 345)),
    CHAIRS[2]._replace(trick=(512, 262)),
    CHAIRS[3]._replace(trick=(632, 345)),
)

# In these the viewer's team comes first.
MATS = ((250, 104, 168, 90), (606, 104, 168, 90))
SIXES = ((366, 149), (658, 149))
SCORES = ((256, 121, 62, 54), (706, 121, 62, 54))
WON = ((250, 202, 120, 62), (654, 202, 120, 62))


class Layout:
    """The places on a table that fills `area`, with `seat` at the bottom. Lengths are in units."""

    def __init__(self, area: FRect, seat: Seat, is_shared: bool = False) -> None:
        """A table `is_shared` if it is shown to someone with no seat."""
        self.area, self.seat, self.is_shared = FRect(area), seat, is_shared
        self.zoom = min(area.width / PLAN_WIDTH, area.height / PLAN_HEIGHT)
        self._spare = (area.width - PLAN_WIDTH * self.zoom, area.height - PLAN_HEIGHT * self.zoom)

        self.hand_card = 96 * self.zoom
        self.trick_card = (100 if is_shared else 74) * self.zoom
        self.stock_card = 74 * self.zoom
        self.open_card = 56 * self.zoom
        self.small_card = 48 * self.zoom
        self.six_card = 44 * self.zoom
        self.pile_card = 40 * self.zoom
        self.won_card = 28 * self.zoom

        plan = SHARED_CHAIRS if is_shared else CHAIRS
        chairs = {seat.clockwise(place): chair for place, chair in enumerate(plan)}.items()
        self.hands = {who: self.point(chair.hand, chair.anchor) for who, chair in chairs}
        self.open_hands = {who: self.point(chair.open_hand, chair.anchor) for who, chair in chairs}
        self.stocks = {who: self.point(chair.stock, chair.anchor) for who, chair in chairs}
        self.trick = {who: self.point(chair.trick) for who, chair in chairs}
        self.trick_angles = {who: chair.trick_angle for who, chair in chairs}
        self.showcases = {who: self.point(chair.showcase) for who, chair in chairs}

        # The viewer's own name keeps to the corner, clear of the hand.
        viewer = None if is_shared else seat
        labels = [(who, chair, BOTTOM_LEFT if who is viewer else chair.anchor) for who, chair in chairs]
        portrait = FRect(0, 0, PORTRAIT * self.zoom, PORTRAIT * self.zoom)
        self.portraits = {
            who: portrait.move_to(center=self.point(chair.portrait, anchor)) for who, chair, anchor in labels
        }
        self.plates = {who: self.rect(*chair.plate, anchor) for who, chair, anchor in labels}
        self.bubbles = {who: self.rect(*chair.bubble, anchor) for who, chair, anchor in labels}
        self.talk = {who: self.rect(*chair.talk, anchor) for who, chair, anchor in labels}

        teams = {seat.team: 0, seat.team.other: 1}.items()
        self.mats = {team: self.rect(*MATS[side], UPPER_MIDDLE) for team, side in teams}
        self.sixes = {team: self.point(SIXES[side], UPPER_MIDDLE) for team, side in teams}
        self.scores = {team: self.rect(*SCORES[side], UPPER_MIDDLE) for team, side in teams}
        drop = 10 * self.zoom * is_shared  # This leaves room for the names under the sixes.
        self.won = {team: self.rect(*WON[side], UPPER_MIDDLE).move(0, drop) for team, side in teams}
        self.pile_mat = self.rect(448, 104, 128, 66, UPPER_MIDDLE)
        self.pile = self.point((512, 135), UPPER_MIDDLE)

        self.centre = self.point((512, 333 if is_shared else 305))
        self.status = self.rect(22, 22, 216, 214, TOP_LEFT)  # It is this tall only after a marriage.
        self.toolbar = self.rect(832, 22, 172, 36, TOP_RIGHT)
        self.question = self.rect(258, 230 if is_shared else 202, 508, 222)
        self.message = self.rect(232, 477 if is_shared else 384, 560, 27, BOTTOM)
        self.offers = self.rect(798, 478, 204, 56, BOTTOM_RIGHT)
        # These are left empty for the features' buttons and messages. No card ever rests here.
        self.extra_buttons = self.rect(798, 544, 204, 34, BOTTOM_RIGHT)
        self.say_button = self.rect(218, 534, 30, 30, BOTTOM_LEFT)
        self.things = self.rect(838, 124, 150, 120, Anchor(1, 0.1))
        self.note = self.rect(784, 66, 218, 188, Anchor(1, 0.1))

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
        return point[1] < self.hands[self.seat][1] - 0.7 * self.hand_card

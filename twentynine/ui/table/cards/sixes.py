"""The two sixes with which each team keeps its score."""

import json
import math
from functools import cache

from twentynine.resources import ASSETS
from twentynine.rules import Suit, Tally, Team
from twentynine.ui.render.art import CARD_ASPECT
from twentynine.ui.table.cards.spots import Layer, Spot, Spots
from twentynine.ui.table.layout import Layout

RED_AND_BLACK = {Team.NS: (Suit.HEARTS, Suit.SPADES), Team.EW: (Suit.DIAMONDS, Suit.CLUBS)}
BACKS = ("score/ours", "score/theirs")


def arrange_sixes(score: Tally, layout: Layout) -> Spots:
    spots: Spots = {}
    width = layout.six_card
    for team, (red, black) in RED_AND_BLACK.items():
        showing, cover = (red, black) if score.of(team) >= 0 else (black, red)
        across, down, angle = _covers()[abs(score.of(team))]
        # The pair stays centred on its place however far the cover has slid.
        x = layout.sixes[team][0] - _middle(across, _reach(angle, 1, CARD_ASPECT), 0.5) * width
        y = layout.sixes[team][1] - _middle(down, _reach(angle, CARD_ASPECT, 1), CARD_ASPECT / 2) * width
        back = BACKS[team is not layout.seat.team]
        spots["six", showing] = Spot(x, y, width, face=f"score/6{showing}", layer=Layer.UNDER, back=back)
        spots["six", cover] = Spot(x + across * width, y + down * width, width, angle, back=back)
    return spots


def _reach(angle: float, along: float, across: float) -> float:
    """How far a turned card reaches from its centre, in the direction of its side `along`."""
    turn = math.radians(angle)
    return (along * abs(math.cos(turn)) + across * abs(math.sin(turn))) / 2


def _middle(offset: float, cover_reach: float, six_reach: float) -> float:
    return (min(-six_reach, offset - cover_reach) + max(six_reach, offset + cover_reach)) / 2


@cache
def _covers() -> dict[int, tuple[float, float, float]]:
    """For each number of pips, the cover's offset in card widths and its angle."""
    poses = json.loads((ASSETS / "cards" / "score" / "covers.json").read_text(encoding="utf-8"))
    width = poses["card"][0]
    return {pose["pips"]: (pose["x"] / width, pose["y"] / width, pose["angle"]) for pose in poses["covers"]}

"""The two sixes with which each team keeps its score."""

import json
import math
from collections.abc import Iterable
from functools import cache

from twentynine.presenter.model import Side
from twentynine.resources import ASSETS, asset_bytes
from twentynine.rules import Team
from twentynine.ui.render.art import CARD_ASPECT
from twentynine.ui.table.cards.spots import Layer, Spot, Spots
from twentynine.ui.table.layout import Layout

BACKS = ("score/ours", "score/theirs")


def arrange_sixes(sides: Iterable[Side], layout: Layout) -> Spots:
    spots: Spots = {}
    for side in sides:
        spots["six", side.six], spots["six", side.cover] = pair_of_sixes(
            side.team, side.six, side.score, layout
        )
    return spots


def pair_of_sixes(team: Team, six: str, score: int, layout: Layout) -> tuple[Spot, Spot]:
    """The six whose pips show, and its cover."""
    width, back = layout.six_card, BACKS[team is not layout.seat.team]
    across, down, angle = _covers()[abs(score)]
    # The pair stays centred on its place however far the cover has slid.
    x = layout.sixes[team][0] - _middle(across, _reach(angle, 1, CARD_ASPECT), 0.5) * width
    y = layout.sixes[team][1] - _middle(down, _reach(angle, CARD_ASPECT, 1), CARD_ASPECT / 2) * width
    return (
        Spot(x, y, width, face=f"score/{six}", layer=Layer.UNDER, back=back),
        Spot(x + across * width, y + down * width, width, angle, back=back),
    )


def _reach(angle: float, along: float, across: float) -> float:
    """How far a turned card reaches from its centre, in the direction of its side `along`."""
    turn = math.radians(angle)
    return (along * abs(math.cos(turn)) + across * abs(math.sin(turn))) / 2


def _middle(offset: float, cover_reach: float, six_reach: float) -> float:
    return (min(-six_reach, offset - cover_reach) + max(six_reach, offset + cover_reach)) / 2


@cache
def _covers() -> dict[int, tuple[float, float, float]]:
    """For each number of pips, the cover's offset in card widths and its angle."""
    poses = json.loads(asset_bytes(ASSETS / "cards" / "score" / "covers.json"))
    width = poses["card"][0]
    return {pose["pips"]: (pose["x"] / width, pose["y"] / width, pose["angle"]) for pose in poses["covers"]}

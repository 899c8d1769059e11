"""The sixes that keep the score, and where the cover card lies to show each number of pips."""

import json

import numpy as np
from numpy.typing import NDArray

from scripts.art import svg
from scripts.art.files import ASSETS, write
from scripts.art.suits import TWO_COLOURS, pip
from scripts.art.svg import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH

PIP_SIZE = 62
SPOTS = [(x, y) for y in (-114, 0, 114) for x in (-60, 60)]
CLEARANCE = 39  # From a pip's centre to the cover's edge: the pip's reach and a little paper.
HALF_WIDTH, HALF_HEIGHT = CARD_WIDTH / 2, CARD_HEIGHT / 2
TURN_COST = 0.3  # Card units of overhang that one degree is worth: a straight card looks tidier.
BACKWARD_COST = 3  # Covers move right and down, so that one small box holds all seven poses.
ASKEW = (14, 14, -5)  # x, y and angle

Floats = NDArray[np.float64]


def _distance_to_cover(spot: tuple[int, int], x: Floats, y: Floats, turn: Floats) -> Floats:
    """From a point to the edge of a cover in each pose; negative under the cover."""
    right, down = spot[0] - x, spot[1] - y
    across = np.abs(right * np.cos(turn) - down * np.sin(turn)) - (HALF_WIDTH - CARD_RADIUS)
    along = np.abs(right * np.sin(turn) + down * np.cos(turn)) - (HALF_HEIGHT - CARD_RADIUS)
    outside = np.hypot(np.maximum(across, 0), np.maximum(along, 0))
    return np.asarray(outside + np.minimum(np.maximum(across, along), 0) - CARD_RADIUS)


def _overhang(offset: Floats, reach: Floats, half: float) -> Floats:
    forward, backward = np.maximum(reach + offset - half, 0), np.maximum(reach - offset - half, 0)
    return np.asarray(forward + BACKWARD_COST * backward)


def covers() -> list[dict[str, int]]:
    """For 0 to 6 pips, the pose that cuts no pip and sticks out least."""
    grid = np.meshgrid(np.arange(0.0, 260, 2), np.arange(0.0, 260, 2), np.arange(-85.0, 91, 5))
    x, y, angle = (axis.ravel() for axis in grid)
    turn = np.radians(angle)
    distances = np.array([_distance_to_cover(spot, x, y, turn) for spot in SPOTS])
    clean = (np.abs(distances) >= CLEARANCE).all(axis=0)
    showing = (distances > 0).sum(axis=0)
    cos, sin = np.abs(np.cos(turn)), np.abs(np.sin(turn))
    sideways = _overhang(x, HALF_WIDTH * cos + HALF_HEIGHT * sin, HALF_WIDTH)
    downward = _overhang(y, HALF_WIDTH * sin + HALF_HEIGHT * cos, HALF_HEIGHT)
    cost = np.hypot(sideways, downward * CARD_HEIGHT / CARD_WIDTH) + TURN_COST * np.abs(angle)
    # At zero it lies askew, so that the pair reads as two cards and not as another pile.
    cost = np.where(showing == 0, np.hypot(x - ASKEW[0], y - ASKEW[1]) + np.abs(angle - ASKEW[2]), cost)
    best = [np.where(clean & (showing == pips), cost, np.inf).argmin() for pips in range(len(SPOTS) + 1)]
    return [
        {"pips": pips, "x": int(x[pose]), "y": int(y[pose]), "angle": int(angle[pose])}
        for pips, pose in enumerate(best)
    ]


def make() -> None:
    folder = ASSETS / "cards" / "score"
    for suit, ink in TWO_COLOURS.items():
        write(folder / f"6{suit}.svg", svg.card(*(pip(suit, ink, PIP_SIZE, x, y) for x, y in SPOTS)))
    poses = {
        "format": 1,
        "about": "x and y: the cover's centre from the six's centre, in card units, right and down. "
        "angle: degrees anticlockwise on the screen, as pygame.transform.rotate takes them.",
        "card": [CARD_WIDTH, CARD_HEIGHT],
        "covers": covers(),
    }
    write(folder / "covers.json", json.dumps(poses, indent=2) + "\n")

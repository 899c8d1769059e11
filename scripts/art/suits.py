"""The four pips and their inks."""

from scripts.art import svg
from scripts.art.files import ASSETS, write

BLACK, RED, BLUE, GREEN = "#1a1a22", "#c4162a", "#1259c3", "#0f7a3a"
TWO_COLOURS = {"S": BLACK, "H": RED, "D": RED, "C": BLACK}
FOUR_COLOURS = {"S": BLACK, "H": RED, "D": BLUE, "C": GREEN}

PIP_BOX = 100
OUTLINES = {
    "S": "M0-50C10-30 44-12 44 12C44 26 34 33 24 33C15 33 8 28 4 21C5 35 9 43 17 50H-17"
    "C-9 43-5 35-4 21C-8 28-15 33-24 33C-34 33-44 26-44 12C-44-12-10-30 0-50Z",
    "H": "M0 48C-10 28-46 5-46-21C-46-38-35-47-23-47C-11-47-3-39 0-27C3-39 11-47 23-47"
    "C35-47 46-38 46-21C46 5 10 28 0 48Z",
    "D": "M0-50Q17-22 41 0Q17 22 0 50Q-17 22-41 0Q-17-22 0-50Z",
    "C": "M4 18C5 34 9 43 17 50H-17C-9 43-5 34-4 18C-9 28-17 33-27 33A21.5 21.5 0 1 1-10-2L-8-4"
    "C-16-11-22-18-22-28A22 22 0 0 1 22-28C22-18 16-11 8-4L10-2A21.5 21.5 0 1 1 27 33C17 33 9 28 4 18Z",
}


def pip(suit: str, ink: str, size: float, x: float = 0, y: float = 0, turn: float = 0) -> str:
    return svg.place(svg.path(OUTLINES[suit], fill=ink), x, y, size / PIP_BOX, turn)


def make() -> None:
    for suit in OUTLINES:
        write(ASSETS / "suits" / f"{suit}.svg", svg.document(PIP_BOX, PIP_BOX, pip(suit, "#fff", PIP_BOX)))

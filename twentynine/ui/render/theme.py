"""The palette and the type scale. Lengths are in units: the smallest window is 1024×600 of them."""

from typing import NamedTuple

from twentynine.ui.platform.strokes import Colour as Colour

RIM = 12
RADIUS = 8
PANEL_RADIUS = 14
PADDING = 22

WHITE = (255, 255, 255)
CREAM = (247, 240, 223)
MUTED = (184, 194, 184)
FAINT = (116, 130, 124)
INK = (26, 26, 34)
PAPER = (252, 249, 240)
GOLD = (232, 190, 98)
GOLD_BRIGHT = (250, 214, 132)
GOLD_LINE = (232, 190, 98, 96)
RED = (196, 22, 42)
RED_BRIGHT = (220, 58, 70)
GOOD = (134, 214, 150)
BAD = (255, 142, 130)
BLUE = (126, 186, 240)
FOCUS = (150, 220, 255)

PANEL = (17, 29, 28)
CONTROL = (42, 60, 57)
CONTROL_HOVER = (58, 81, 76)
WELL = (8, 16, 16, 200)
HAIRLINE = (255, 255, 255, 30)
HIGHLIGHT = (255, 255, 255, 20)
WARNING = (120, 44, 24, 245)
DIMMED = (110, 114, 114)  # The scene under an overlay is multiplied by this colour.

SUIT_INKS = {"S": INK, "H": RED, "D": RED, "C": INK}
FOUR_COLOUR_INKS = {**SUIT_INKS, "D": (18, 89, 195), "C": (15, 122, 58)}
FELTS = {"green": (32, 120, 78), "blue": (32, 84, 134), "red": (128, 36, 46), "teal": (22, 108, 112)}
# For the ladder's places. With its pattern, none is lighter than the green felt. The page has them too.
CLOTHS = {
    "tea_stall": (140, 72, 38),
    "ferry": (20, 96, 122),
    "rooftop": (104, 62, 118),
    "night_train": (44, 58, 120),
    "coffee_house": (98, 72, 50),
    "club": (104, 28, 54),
}


class Style(NamedTuple):
    font: str  # a file in assets/fonts
    size: float


TINY = Style("regular", 12)
SMALL = Style("regular", 13.5)
SMALL_STRONG = Style("bold", 13.5)
BODY = Style("regular", 16)
STRONG = Style("bold", 16)
HEADING = Style("bold", 20)
TITLE = Style("display", 28)
BANNER = Style("display", 60)
LINE_HEIGHT = 1.4


def with_alpha(colour: Colour, alpha: int) -> Colour:
    return (colour[0], colour[1], colour[2], alpha)

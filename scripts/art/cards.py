"""The faces of the four decks."""

from dataclasses import dataclass

from scripts.art import courts, motifs, svg
from scripts.art.files import ASSETS, write
from scripts.art.lettering import letters
from scripts.art.suits import FOUR_COLOURS, OUTLINES, PIP_BOX, TWO_COLOURS, pip
from scripts.art.svg import GOLD, PAPER

RANKS = "23456789TJQKA"
JOKER_INK, REVERSE_INK = "#6a2c91", "#0b6672"


@dataclass(frozen=True)
class Layout:
    """Sizes, and positions from the centre, in card units."""

    index_x: float
    rank_y: float
    rank_height: float
    rank_width: float
    index_pip_y: float
    index_pip: float
    column: float
    row: float
    pip: float
    figure: tuple[float, float]
    frame_gap: tuple[float, float]  # How much of the frame's top and side gives way to the index.
    emblem_scale: float


STANDARD = Layout(
    index_x=-95,
    rank_y=-136,
    rank_height=48,
    rank_width=42,
    index_pip_y=-84,
    index_pip=39,
    column=42,
    row=110,
    pip=55,
    figure=(152, 270),
    frame_gap=(12, 82),
    emblem_scale=1,
)
LARGE = Layout(
    index_x=-84,
    rank_y=-125,
    rank_height=72,
    rank_width=62,
    index_pip_y=-51,
    index_pip=56,
    column=26,
    row=96,
    pip=38,
    figure=(128, 232),
    frame_gap=(24, 104),
    emblem_scale=0.74,
)
DECKS = {
    "standard": (STANDARD, TWO_COLOURS),
    "large": (LARGE, TWO_COLOURS),
    "four_colour": (STANDARD, FOUR_COLOURS),
    "four_colour_large": (LARGE, FOUR_COLOURS),
}

# For each rank, the rows that hold a pair of pips and those that hold one, from -1 (top) to 1.
FOUR_ROWS = (-1, -1 / 3, 1 / 3, 1)
PIP_ROWS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (-1, 1)),
    "3": ((), (-1, 0, 1)),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, 0, 1), (-0.5, 0.5)),
    "9": (FOUR_ROWS, (0,)),
    "T": (FOUR_ROWS, (-2 / 3, 2 / 3)),
}
CROWDED_PIP_SCALE = 0.9


def _index(rank: str, suit: str, ink: str, layout: Layout) -> str:
    text = letters("10" if rank == "T" else rank, ink, layout.rank_height, layout.rank_width)
    # The queen's tail needs room above the pip.
    text = svg.place(text, 0, -layout.rank_height * 0.09, 0.83) if rank == "Q" else text
    return svg.both_ways(
        svg.place(text, layout.index_x, layout.rank_y),
        pip(suit, ink, layout.index_pip, layout.index_x, layout.index_pip_y),
    )


def _pips(rank: str, suit: str, ink: str, layout: Layout) -> str:
    pairs, singles = PIP_ROWS[rank]
    size = layout.pip * (CROWDED_PIP_SCALE if pairs == FOUR_ROWS else 1)
    spots = [(side, row) for row in pairs for side in (-1, 1)] + [(0, row) for row in singles]
    return "".join(
        pip(suit, ink, size, side * layout.column, row * layout.row, 180 if row > 0 else 0)
        for side, row in spots
    )


def _court(rank: str, suit: str, ink: str, layout: Layout) -> str:
    width, height = layout.figure
    right, bottom = width / 2, height / 2
    gap_x, gap_y = layout.frame_gap
    frame = svg.path(f"M{gap_x - right:g} {-bottom:g}H{right:g}V{bottom - gap_y:g}")
    # A margin of bare paper keeps the index's pip clear of the robes.
    corner_pip = pip(suit, PAPER, layout.index_pip, layout.index_x, layout.index_pip_y)
    margin = svg.lines(PAPER, 20, svg.both_ways(corner_pip))
    return courts.figure(rank + suit, width, height) + svg.lines(ink, 1.4, svg.both_ways(frame)) + margin


def _wreath(ink: str) -> str:
    """The ring of lotus petals round an ace or a marker's sign."""
    finial = (
        motifs.petal(88, 122, 7, fill=ink)
        + motifs.petal(94, 112, 2.8, fill=PAPER)
        + svg.circle(0, -129, 2.8, fill=GOLD)
        + "".join(svg.place(motifs.petal(3, 26, 4.5, fill=GOLD), 0, -88, turn=turn) for turn in (-52, 52))
    )
    return (
        svg.lines(GOLD, 1.5, svg.circle(0, 0, 66))
        + svg.group(svg.ring(24, motifs.petal(68, 86, 5.4)), fill=GOLD)
        + motifs.dots(24, 84, 1.9, ink, 0.5)
        + svg.both_ways(finial)
    )


def _ace(suit: str, ink: str) -> str:
    """A great pip, embroidered, in a wreath."""
    seam = motifs.stitches(PAPER, 1.5, svg.path(OUTLINES["D" if suit == "D" else "H"]))
    flower = motifs.flower(17, PAPER, GOLD)
    embroidery = {
        "S": svg.place(seam, 0, -5, 0.74, 180) + svg.place(flower, 0, -1, 0.9),
        "H": svg.place(seam, 0, -1.5, 0.8) + svg.place(flower, 0, -3),
        "D": svg.place(seam, scale=0.8) + flower,
        "C": "".join(svg.place(flower, x, y, 0.82) for x, y in ((0, -28), (-27, 11.5), (27, 11.5))),
    }
    optical_centre = {"S": -4, "H": 6, "D": 0, "C": -4}
    return _wreath(ink) + svg.place(pip(suit, ink, PIP_BOX) + embroidery[suit], 0, optical_centre[suit], 1.08)


def face(rank: str, suit: str, ink: str, layout: Layout) -> str:
    if rank == "A":
        body = svg.place(_ace(suit, ink), scale=layout.emblem_scale)
    elif rank in PIP_ROWS:
        body = _pips(rank, suit, ink, layout)
    else:
        body = _court(rank, suit, ink, layout)
    return svg.card(body, _index(rank, suit, ink, layout))


def _jester_cap() -> str:
    horn = svg.path("M0 26H-27C-26 8-30-6-43 0C-40-26-10-24 0 8Z", fill=JOKER_INK)
    horn += svg.circle(-43, 6, 6.5, fill=GOLD)
    peak = svg.path("M-15 26C-20-6-12-28 0-40C12-28 20-6 15 26Z", fill=TWO_COLOURS["H"], stroke=PAPER)
    band = svg.place(svg.box(62, 12, 5, fill=GOLD), 0, 33)
    return horn + svg.mirrored(horn) + peak + svg.circle(0, -43, 6.5, fill=GOLD) + band


def _opposed_arrows() -> str:
    return svg.both_ways(svg.path("M-20-46L3-12H-11V40H-29V-12H-43Z", fill=REVERSE_INK))


def marker(sign: str, ink: str, layout: Layout) -> str:
    """A card that stands for a choice other than a suit, with its sign in place of an index."""
    corner = svg.place(sign, layout.index_x + 2, layout.rank_y, layout.rank_width * 1.1 / PIP_BOX)
    return svg.card(svg.place(_wreath(ink) + sign, scale=layout.emblem_scale), svg.both_ways(corner))


def make() -> None:
    for deck, (layout, inks) in DECKS.items():
        folder = ASSETS / "cards" / deck
        for suit, ink in inks.items():
            for rank in RANKS:
                write(folder / f"{rank}{suit}.svg", face(rank, suit, ink, layout))
        write(folder / "joker.svg", marker(_jester_cap(), JOKER_INK, layout))
        write(folder / "reverse.svg", marker(_opposed_arrows(), REVERSE_INK, layout))

"""The six women."""

from scripts.art import motifs, svg
from scripts.art.portraits.brush import (
    GOLD,
    INK,
    RED,
    SHEEN,
    SILVER,
    WHITE,
    band,
    bead,
    dotted,
    line,
    pair,
    shape,
    strokes,
    symmetric,
    wash,
)
from scripts.art.portraits.face import Face
from scripts.art.portraits.sitter import Sitter, shoulders

TURQUOISE = "#2cb5b0"


def parted(colour: str, sheen: str, width: float) -> str:
    """Hair drawn back from a middle parting."""
    half = f"0 -47 8 -34 {width - 8} -36 {width - 1} -4 {width + 14} -40 32 -70 0 -68"
    combed = strokes(1.3, sheen, "4 -54 14 -44 30 -44 40 -26", "5 -62 18 -56 34 -54 42 -38")
    return shape(symmetric(half), colour) + pair(combed)


def plait(*places: tuple[float, float]) -> str:
    link = shape("M0-9C11-8 11 5 0 10C-11 5-11-8 0-9Z", INK) + line("M-6-3Q-2 3 4 5", SHEEN, 1.4)
    return "".join(svg.place(link, x, y) for x, y in places)


def tuli() -> Sitter:
    """Two plaits with big ribbons, and a fringe."""
    bow = pair(shape("M0 0C6-14 19-14 18-1C19 12 6 12 0 0Z", RED, 2), line("M5-1 12-3", INK, 1.2)) + bead(
        0, 0, 4, RED, 1.8
    )
    hair = shape(
        "M-42 2C-58-40-34-70 0-68C34-70 58-40 42 2C40-12 38-22 33-30C24-30 18-33 14-40C10-33 0-31-8-32L-9-38"
        "C-14-32-24-30-33-30C-38-22-40-12-42 2Z",
        INK,
    )
    hair += line("M-41-42C-26-66 26-66 41-42", GOLD, 4.4)
    dress = shoulders("#f29b1d") + dotted("M-27 65C-16 86 16 86 27 65", WHITE, 3.6, 6.5)
    return Sitter(
        "#2a9d9a",
        Face(
            "#e3a66c",
            width=41,
            cheek=42,
            jaw=15,
            chin=46,
            eye_size=1.1,
            lashes=True,
            brow=2.2,
            nose_width=0.75,
            nose_tip=15,
            mouth_line=28,
            mouth_size=0.88,
            lips="#d6453c",
            blush=0.26,
        ),
        dress=dress,
        hood=pair(plait((46, 4), (49, 17), (49, 30), (47, 43)), shape("M46 50 36 68Q46 66 51 60Z", INK)),
        hair=hair,
        front=pair(svg.place(bow, 47, 45, 0.9, -18)),
        shows_ears=False,
    )


def pema() -> Sitter:
    """A knitted cap with a bobble, turquoise earrings and a quilted jacket."""
    wool = "#c8281e"
    cap = bead(0, -77, 9, WHITE, 2.2) + shape("M-45-36C-46-84 46-84 45-36Z", wool)
    cap += line("M-33-56-26-63-19-57-12-66-4-59 4-66 12-59 19-65 26-57 32-60", GOLD, 2.8)
    cap += shape("M-48-26C-24-40 24-40 48-26L47-42C24-56-24-56-47-42Z", WHITE)
    cap += dotted("M-40-37C-22-47 22-47 42-36", "#1f4e9c", 6, 10.2)
    locks = pair(shape("M20-37C32-32 40-20 43 0C50-10 50-22 47-30Z", INK))
    earrings = pair(line("M47 11V18", GOLD, 2), bead(47, 22, 5.5, TURQUOISE, 1.7), bead(47, 31, 3, RED))
    jacket = (
        shoulders("#2456a6", "L0 78-20 58") + band("M21 58-12 90", GOLD, 5) + band("M-21 58-2 76", GOLD, 5)
    )
    return Sitter(
        "#9b7fd0",
        Face(
            "#e6b07c",
            width=44,
            cheek=47,
            jaw=21,
            chin=47,
            eye_size=0.98,
            eye_gap=21,
            lashes=True,
            brow=2.6,
            brow_height=-1,
            nose_width=0.9,
            nose_tip=15,
            mouth_line=28,
            lips="#c9503f",
            blush=0.4,
        ),
        dress=jacket,
        hood=plait((-36, 34), (-39, 46), (-39, 58), (-36, 69)),
        hair=locks + cap,
        zoom=1.06,
        front=earrings,
    )


def shefali() -> Sitter:
    """A great bun ringed with jasmine, a large bindi and bell earrings."""
    jasmine = svg.ring(13, bead(0, -25, 4.6, WHITE, 1.3))
    bun = svg.place(bead(0, 0, 25, INK) + jasmine + svg.lines(SHEEN, 1.3, svg.circle(0, 0, 15)), 33, -42)
    bell = (
        bead(0, 0, 3, GOLD) + shape("M-8 14C-8 1 8 1 8 14Z", GOLD, 1.6) + dotted("M-6 17.5H7", WHITE, 3.2, 4)
    )
    sari = shoulders("#b8202f") + shape("M22 57C40 62 56 60 66 68Q36 102-30 90C-4 86 16 76 22 57Z", "#1d7a48")
    sari += band("M24 60C18 77-2 87-24 90", GOLD, 5) + dotted("M42 70Q36 80 24 87", GOLD, 3, 7)
    return Sitter(
        "#e58aa0",
        Face(
            "#c4814a",
            width=44,
            cheek=50,
            jaw=28,
            chin=51,
            eye_gap=21,
            lashes=True,
            lids=0.2,
            brow=2.8,
            lips="#b5161f",
            mouth_size=1.05,
            blush=0.22,
        ),
        behind=bun,
        dress=dotted("M-18 60C-12 74 8 74 16 62", GOLD, 4.4, 4.6) + sari,
        hair=parted(INK, SHEEN, 44),
        front=svg.circle(0, -26, 5.6, fill=RED)
        + pair(svg.place(bell, 50, 13))
        + bead(9.5, 14, 2.2, GOLD, 0.9),
    )


def nusrat() -> Sitter:
    """A flowered headscarf, a white coat and a stethoscope."""
    scarf, fold = "#12707c", "#0a444d"
    hood = shape(symmetric("0 -74 36 -74 56 -48 55 -10 55 20 50 40 36 54 28 66 14 70 0 70"), scarf)
    hood += strokes(1.8, fold, "48 16 42 48 8 64 -20 60", "-49 14 -46 34 -38 48 -24 55")
    brow = shape("M-41 4C-50-40-30-66 0-66C30-66 50-40 41 4C38-22 24-38 0-45C-24-38-38-22-41 4Z", scarf, 0)
    under = shape("M-31-26C-20-54 20-54 31-26C16-38-16-38-31-26Z", WHITE, 1.6)
    edge = band("M-41 2C-39-24-24-42 0-49C24-42 39-24 41 2", GOLD, 3)
    flowers = "".join(
        svg.place(motifs.flower(5.5, WHITE, GOLD, 5), x, y)
        for x, y in ((0, -63), (24, -56), (-24, -56), (42, -36), (-42, -36))
    )
    stethoscope = line("M-40 58Q-46 72-32 82M40 58Q44 66 38 74", INK, 3.2) + bead(36, 75, 6, SILVER, 2)
    return Sitter(
        "#f08a4b",
        Face(
            "#d69a60",
            width=40,
            cheek=40,
            jaw=15,
            chin=49,
            eye_gap=19,
            lashes=True,
            brow=3.2,
            brow_height=-1,
            nose_width=0.82,
            mouth_size=0.92,
            lips="#b8323e",
            laughs_with_eyes_shut=False,
        ),
        dress=shoulders(WHITE) + wash("M-22 66H22L12 94H-12Z", fold) + stethoscope,
        hood=hood,
        zoom=1.07,
        hair=under + brow + edge + flowers,
        shows_ears=False,
    )


def meera() -> Sitter:
    """A bob with a silver streak, red spectacles and an advocate's white bands."""
    bob = shape(symmetric("0 -70 38 -74 58 -44 57 -6 57 12 62 26 56 36 44 46 20 42 0 42"), INK)
    sweep = shape(
        "M-42 14C-56-40-36-70 0-68C36-70 56-40 42 14C41-8 38-30 18-47C6-34-18-34-34-28C-39-16-40 0-42 14Z",
        INK,
    )
    sweep += wash("M18-52C0-64-44-56-51-8C-42-42-12-38 18-52Z", "#ded8d0")
    sweep += strokes(1.2, SHEEN, "24 -54 42 -42 50 -16 50 24", "8 -52 -12 -52 -34 -46 -43 -30")
    rims = pair(line("M5-9C14-17 30-17 41-17C39 0 32 9 20 9C10 9 5 2 5-9Q2-11 0-11", RED, 3))
    gown = shoulders("#2b2836", "L0 92-20 58") + shape("M-19 56Q0 70 19 56L14 92H-14Z", WHITE, 2)
    gown += pair(shape("M1 67 12 88 2 90Z", WHITE, 1.6))
    return Sitter(
        "#a9c957",
        Face(
            "#dda46e",
            width=40,
            cheek=38,
            jaw=12,
            chin=51,
            eye_size=0.88,
            eye_gap=20,
            lashes=True,
            lids=0.35,
            brow=2.8,
            brow_height=4,
            nose_width=0.82,
            nose_tip=18,
            mouth_line=31,
            lips="#9c1330",
            blush=0.1,
            laughs_with_eyes_shut=False,
        ),
        behind=bob,
        dress=gown,
        hair=sweep,
        front=rims + pair(bead(41, 21, 3.8, WHITE)),
        shows_ears=False,
    )


def thamma() -> Sitter:
    """Silver hair under the end of a red-bordered sari."""
    edge = "M-34 74C-58 40-68-70 0-69C66-70 60 24 38 52C26 68 8 76-12 80"
    veil = shape("M-56 62C-72 16-70-80 0-78C70-80 72 16 56 62Z", WHITE) + wash(edge + "Z", "#8d7a68")
    border = band(edge, RED, 7) + dotted(edge, GOLD, 2.6, 7)
    return Sitter(
        "#34408c",
        Face(
            "#d9a06c",
            width=41,
            cheek=44,
            jaw=19,
            chin=48,
            eye_size=0.94,
            eye_gap=19,
            lids=0.15,
            brow=2.2,
            brow_colour=SILVER,
            nose_width=1,
            mouth_size=0.9,
            lips="#b8483c",
            blush=0.28,
            wrinkled=True,
        ),
        behind=veil,
        dress=shoulders(WHITE),
        hood=border,
        zoom=1.1,
        hair=parted("#e9e5de", "#8f867d", 41),
        front=svg.circle(0, -25, 3.2, fill=RED) + pair(bead(43, 12, 3.6, GOLD)),
        shows_ears=False,
    )


SITTERS = {draw.__name__: draw for draw in (tuli, pema, shefali, nusrat, meera, thamma)}

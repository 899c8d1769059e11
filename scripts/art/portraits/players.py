"""The twelve portraits that a person may choose from. Each is named for what it wears."""

from dataclasses import replace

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
    stroke,
    strokes,
    symmetric,
    wash,
)
from scripts.art.portraits.face import Face
from scripts.art.portraits.sitter import Sitter, shoulders
from scripts.art.portraits.women import parted, plait

GREY, GREY_SHEEN = "#e9e5de", "#8f867d"
ROUND_NECK, V_NECK = "C12 70-12 70-20 58", "L0 84-20 58"
WOMAN = Face("#d69a60", 41, 41, 16, 49, lashes=True, brow=2.6, nose_width=0.85, lips="#b8323e", blush=0.2)
MAN = Face("#c98649", 41, 41, 22, 52, eye_size=0.94, eye_gap=19, brow=4, mouth_line=33, blush=0.1)
CHILD = Face("#e0a268", 42, 44, 16, 45, eye_size=1.12, nose_width=0.7, nose_tip=14, mouth_line=27, blush=0.3)


def _side_parting(colour: str, sheen: str) -> str:
    outline = "M-41-2C-52-36-44-62-22-66C-4-80 40-72 45-44C48-30 45-14 41-2L36-12C36-22 34-30 30-35"
    combed = strokes(1.4, sheen, "-18 -56 0 -68 26 -66 38 -46", "-14 -49 2 -56 20 -54 32 -42")
    return shape(outline + "C10-34-10-38-22-47C-32-40-35-28-36-12Z", colour) + combed


def _collar(colour: str) -> str:
    return pair(shape("M19 55 1 80 19 76 27 83 33 62Z", colour, 2))


def _drape(colour: str, border: str) -> str:
    """The end of a sari or a shawl, over one shoulder."""
    cloth = shape("M22 57C40 62 56 60 66 68Q36 102-30 90C-4 86 16 76 22 57Z", colour)
    return cloth + band("M24 60C18 77-2 87-24 90", border, 5)


def hibiscus() -> Sitter:
    """A young woman with loose hair, and a flower behind her ear."""
    hair = shape(symmetric("0 -70 40 -74 58 -42 56 -6 55 20 64 40 54 62 40 68 20 60 0 60"), INK)
    hair += pair(strokes(1.3, SHEEN, "49 -14 46 10 56 30 50 54"))
    flower = bead(0, 0, 4, RED) + svg.ring(5, shape("M0 0C-16-8-9-21 0-18C9-21 16-8 0 0Z", "#ee3b3b", 1.6))
    return Sitter(
        "#bfe3ea",
        replace(WOMAN, skin="#b9773f", lips="#a3162b", eye_size=1.05),
        behind=hair,
        dress=shoulders("#1f7a6d") + _drape(WHITE, RED),
        hair=parted(INK, SHEEN, 41),
        front=svg.place(flower + bead(0, 0, 3.4, GOLD), -42, -32) + svg.circle(0, -23, 2.6, fill=RED),
        shows_ears=False,
        zoom=1.08,
    )


def headphones() -> Sitter:
    """A student with a quiff, in a hooded top."""
    quiff = shape(
        "M-41-4C-48-26-47-48-34-58C-34-72-18-78-8-74C2-84 22-82 26-72C44-72 50-40 41-4L36-14"
        "C36-24 34-32 30-38C14-34 4-44-6-39C-16-36-24-36-30-38C-34-32-36-24-36-14Z",
        INK,
    ) + strokes(
        1.5,
        SHEEN,
        "-22 -46 -24 -58 -18 -66 -10 -68",
        "0 -48 0 -62 8 -72 18 -73",
        "18 -46 20 -56 26 -62 34 -62",
    )
    cup = svg.box(17, 32, 8, fill="#f2762e", stroke=INK, stroke_width=2.2) + line("M2-8V8", WHITE, 2)
    top = shoulders("#3b3f58", ROUND_NECK) + band("M-27 59C-22 82 22 82 27 59", "#565c80", 7)
    return Sitter(
        "#d6337c",
        replace(MAN, skin="#dca068", width=39, cheek=38, jaw=15, eye_size=1, mouth_line=31),
        behind=band("M-49-6C-60-92 60-92 49-6", WHITE, 5),
        dress=top + pair(line("M9 79V91", WHITE, 2)),
        hair=quiff,
        front=pair(svg.place(cup, 47, 0)),
        shows_ears=False,
        zoom=1.05,
    )


def dupatta() -> Sitter:
    """A woman with a spotted scarf loose over her head, and a ring in her nose."""
    edge = "M-44 66C-60 30-66-71 0-70C66-71 60 30 44 66"
    scarf = shape("M-58 64C-72 16-72-80 0-79C72-80 72 16 58 64Z", "#d6336c") + wash(edge + "Z", "#5c1230")
    return Sitter(
        "#3f8cf0",
        replace(WOMAN, skin="#e2ad78", width=39, cheek=39, jaw=14, eye_gap=19, lids=0.2),
        behind=scarf + dotted("M-57 44C-70-20-52-76 0-75.5C52-76 70-20 57 44", WHITE, 2.8, 9),
        dress=shoulders("#f2b632"),
        hood=band(edge, GOLD, 4) + band("M-46 58C-30 82 30 82 46 58", "#d6336c", 10),
        hair=parted(INK, SHEEN, 39),
        front=svg.lines(INK, 3.4, svg.circle(11, 20, 4.6)) + svg.lines(GOLD, 1.8, svg.circle(11, 20, 4.6)),
        shows_ears=False,
        zoom=1.06,
    )


def moustache() -> Sitter:
    """A stout uncle in a checked shirt, proud of his moustache."""
    curl = shape("M0 21C10 15 18 24 27 22C32 21 34 17 33 12C42 22 34 33 20 31C11 31 4 30 0 27Z", INK, 1)
    checks = pair(line("M42 64V83M54 65V75M22 84H46M36 72H58", WHITE, 1.6))
    return Sitter(
        "#f7c9b8",
        replace(MAN, skin="#a9693a", width=44, cheek=50, jaw=30, brow=5, nose_width=1.25, mouth_line=37),
        dress=shoulders("#2456a6", V_NECK) + checks + _collar("#9dc0f0"),
        hair=svg.group(_side_parting(INK, SHEEN), transform="scale(1.07 1)"),
        front=pair(curl),
        zoom=1.08,
    )


def topknots() -> Sitter:
    """A girl with her hair in two knots, in a dress with a round collar."""
    knot = (
        bead(37, -56, 17, INK)
        + line("M30-62C36-70 48-64 46-54", SHEEN, 1.4)
        + band("M22-58Q34-54 39-41", GOLD, 4)
    )
    fringe = shape(
        "M-42 0C-54-40-32-66 0-65C32-66 54-40 42 0C40-12 38-22 35-29Q0-36-35-29C-38-22-40-12-42 0Z", INK
    )
    collar = pair(shape("M0 70C8 68 16 64 19 56C34 60 34 78 20 82C10 84 2 78 0 70Z", WHITE, 2))
    return Sitter(
        "#ffe27a",
        replace(CHILD, lashes=True, brow=2, lips="#d6453c", mouth_size=0.85),
        behind=pair(knot),
        dress=shoulders("#2a9d5c", ROUND_NECK) + collar + bead(0, 72, 3.4, RED),
        hair=fringe + strokes(1.2, SHEEN, "-14 -56 -17 -48 -18 -42 -18 -36", "14 -56 17 -48 18 -42 18 -36"),
        front=pair(bead(45, 13, 2.8, GOLD)),
        zoom=1.08,
    )


def cap() -> Sitter:
    """A boy in a peaked cap and a striped shirt."""
    crown = shape("M-45-32C-48-86 48-86 45-32Z", "#1f6fd0") + line(
        "M-20-38Q-20-62 0-72Q20-62 20-38", "#12407c", 1.6
    )
    peak = shape("M-46-33C-24-48 24-48 46-33C56-30 64-26 68-21C40-22 20-36-46-33Z", RED)
    badge = (
        bead(0, -55, 7.5, GOLD) + line("M-3-61Q1-55-3-49M2-62Q6-55 2-48", RED, 1.2) + bead(0, -73, 3.4, RED)
    )
    return Sitter(
        "#b5d35a",
        replace(CHILD, skin="#b9773f", ear_size=1.3, brow=3.2, brow_height=-2, mouth_size=1.05),
        dress=shoulders(WHITE, ROUND_NECK) + line("M-52 74H52M-34 85H34", "#f2762e", 5.5),
        hair=pair(shape("M44-34C46-24 44-14 41-8L36-16 33-34Z", INK, 1.5)) + crown + peak + badge,
        zoom=1.08,
    )


def spectacles() -> Sitter:
    """A grandmother with a silver bun, gold spectacles and a blue shawl."""
    rims = svg.circle(19.5, -4, 15), svg.path("M34.5-7 42-10M0-8Q3-8 4.5-6")
    return Sitter(
        "#6f7d22",
        replace(
            WOMAN,
            skin="#c4814a",
            cheek=45,
            jaw=21,
            eye_size=0.86,
            eye_gap=19,
            wrinkled=True,
            brow_height=6,
            brow=2,
            brow_colour=SILVER,
        ),
        behind=bead(0, -64, 18, GREY, 2.4) + line("M-10-70Q0-80 10-70", GREY_SHEEN, 1.3),
        dress=shoulders(WHITE) + dotted("M-17 61C-12 76 8 76 16 62", RED, 4.6, 5) + _drape("#2d4f9e", WHITE),
        hair=svg.place(parted(GREY, GREY_SHEEN, 41), 0, 2),
        front=pair(svg.lines(INK, 3.8, *rims), svg.lines(GOLD, 1.8, *rims), bead(45, 14, 3.8, WHITE)),
        zoom=1.05,
    )


def muffler() -> Sitter:
    """A grandfather with a full head of white hair, wrapped up for the winter."""
    wool = band("M-30 56C-18 76 18 76 30 56", RED, 15) + shape("M12 70H32L34 87 14 93Z", RED, 2)
    wool += line("M-22 58-28 70M-8 64-10 77M8 64 10 77M22 58 28 70M14 82 33 78", GOLD, 2.6)
    whiskers = pair(shape("M0 22C8 18 18 21 23 30C14 31 6 31 0 28Z", WHITE, 1.7))
    return Sitter(
        "#1f5f4a",
        replace(
            MAN,
            skin="#d3935a",
            cheek=39,
            jaw=18,
            wrinkled=True,
            brow_colour=WHITE,
            lids=0.3,
            ear_size=1.25,
            nose_width=1.15,
            mouth_line=36,
            mouth_size=0.9,
        ),
        dress=shoulders("#6b4a32") + wool,
        hair=_side_parting(GREY, GREY_SHEEN),
        front=whiskers,
        zoom=1.08,
    )


def beads() -> Sitter:
    """A woman of the hills, with a gold disc in her hair, green beads and a plait tied in red."""
    disc = bead(0, 0, 12, GOLD, 1.8) + motifs.flower(9.5, "#b9791a", RED, 8)
    hoop = svg.lines(INK, 5, svg.circle(48, 19, 7)) + svg.lines(GOLD, 2.8, svg.circle(48, 19, 7))
    strands = band("M-19 59C-16 90 16 90 19 59", "#2fae5a", 6) + svg.place(
        shape("M-8-4H8V4H-8Z", GOLD, 1.6), 0, 82
    )
    return Sitter(
        "#34408c",
        replace(
            WOMAN,
            skin="#e6b07c",
            width=43,
            cheek=46,
            jaw=20,
            chin=47,
            eye_size=0.92,
            eye_gap=21,
            blush=0.36,
            mouth_line=28,
            nose_tip=15,
        ),
        dress=shoulders("#9c1f3a") + strands,
        hood=plait((38, 30), (41, 42), (41, 54)) + shape("M41 60 32 74Q41 75 48 66Z", RED, 1.8),
        hair=parted(INK, SHEEN, 43) + svg.place(disc, -29, -52),
        front=pair(hoop) + bead(9, 13, 2.2, GOLD, 0.9),
        zoom=1.08,
    )


def skullcap() -> Sitter:
    """A man with a trim beard, a stitched white cap and a green kurta."""
    hat = shape("M-42-33C-46-84 46-84 42-33C22-43-22-43-42-33Z", WHITE)
    hat += dotted("M-36-43C-20-51 20-51 38-43", "#1d7a48", 4, 7.4) + line(
        "M-35-53C-18-60 18-60 35-53", GOLD, 2.2
    )
    beard = shape(symmetric("0 45 12 45 21 42 24 27 32 24 38 14 40 0 47 36 28 63 0 64"), "#33221c")
    return Sitter(
        "#6d2f7a",
        replace(MAN, skin="#bd7d48", width=40, jaw=20, nose_tip=18, mouth_line=34, mouth_size=0.92),
        dress=shoulders("#1d7a48", ROUND_NECK) + line("M0 68V93", GOLD, 5) + dotted("M0 78V92", INK, 2.4, 7),
        beard=beard,
        hair=pair(shape("M42-34C45-24 43-12 40-2L36-12 34-36Z", "#33221c", 1.5)) + hat,
        front=pair(stroke("0 25 8 22 16 24 24 29", 4.6, "#33221c")),
        zoom=1.08,
    )


def curls() -> Sitter:
    """Short curls, one earring and a denim jacket."""
    colour = "#3a2018"
    crown = [
        (-44, -18),
        (-46, -36),
        (-37, -53),
        (-21, -64),
        (0, -68),
        (21, -64),
        (37, -53),
        (46, -36),
        (44, -18),
    ]
    fringe = [(-30, -41), (-15, -47), (2, -48), (18, -47), (31, -40)]

    def locks(places: list[tuple[int, int]], radius: float) -> str:
        lock = bead(0, 0, radius, colour, 2) + line("M-5 2C-6-6 5-7 5 0", "#8a5a44", 1.4)
        return "".join(svg.place(lock, x, y) for x, y in places)

    return Sitter(
        "#35d0c0",
        replace(
            MAN,
            skin="#9d5f34",
            width=39,
            cheek=39,
            jaw=14,
            chin=49,
            eye_size=1.02,
            brow=3,
            nose_width=0.9,
            mouth_line=30,
            lips="#8a3428",
            blush=0.2,
        ),
        behind=locks(crown, 13),
        dress=shoulders(GOLD, ROUND_NECK)
        + pair(shape("M22 57C40 62 56 60 66 68Q48 88 18 93Z", "#3f74ad"))
        + pair(shape("M21 56 16 78 36 70Z", "#7fa9d6", 2)),
        hair=wash("M-38-36C-36-70 36-70 38-36Z", colour) + locks(fringe, 11),
        front=svg.lines(SILVER, 2.4, svg.circle(43, 16, 5)),
        zoom=1.06,
    )


def necktie() -> Sitter:
    """A man straight from the office, in square spectacles."""
    rim = svg.place(svg.box(29, 22, 6), 20, -4), svg.path("M35-8 42-10M0-8H5")
    tie = shape("M-6 68H6L4 76 8 93H-8L-4 76Z", RED, 1.8)
    jacket = shoulders(WHITE, ROUND_NECK) + pair(shape("M23 58C40 62 56 60 66 68Q46 90 13 94Z", "#34344a"))
    return Sitter(
        "#8ab8f0",
        replace(MAN, skin="#e2ad78", width=40, cheek=39, eye_size=0.86, brow_height=4, mouth_line=32),
        dress=jacket + tie + pair(shape("M18 55 1 68 13 77 23 60Z", WHITE, 1.8)),
        hair=svg.mirrored(_side_parting(INK, SHEEN)),
        front=pair(svg.lines(INK, 3, *rim)),
        zoom=1.1,
    )


PLAYERS = {
    draw.__name__: draw
    for draw in (
        hibiscus,
        headphones,
        dupatta,
        moustache,
        topknots,
        cap,
        spectacles,
        muffler,
        beads,
        skullcap,
        curls,
        necktie,
    )
}

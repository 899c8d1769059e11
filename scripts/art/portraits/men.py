"""The six men."""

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


def montu() -> Sitter:
    """A checked gamchha round his head, and hair that escapes from it."""
    tufts = shape(
        "M-41-38C-52-40-50-56-42-62L-50-69C-40-72-34-71-29-70C-29-77-24-82-17-85C-17-80-14-78-10-77"
        "C-4-85 8-88 19-85C14-83 13-80 14-77C24-81 35-78 41-72C36-71 35-69 36-66C48-58 50-40 41-38Z",
        INK,
    ) + strokes(
        1.5,
        SHEEN,
        "-22 -58 -25 -64 -24 -70 -21 -75",
        "-6 -60 -6 -68 -2 -75 5 -80",
        "12 -60 15 -67 21 -72 28 -73",
    )
    cloth = shape("M-44-27C-24-42 24-42 44-27L45-44C24-62-24-62-45-44Z", RED)
    cloth += line("M-43-33C-24-49 24-49 43-33M-43-40C-24-56 24-56 43-40", WHITE, 1.3)
    cloth += line("M-35-35v-13M-22-39v-14M-8-40v-15M8-40v-15M22-39v-14M35-35v-13", GOLD, 2.2)
    ends = shape("M-46-37C-56-54-66-54-74-47C-68-36-58-33-46-37C-62-34-70-22-68-11C-56-13-48-22-46-37Z", RED)
    ends += line("M-52-40-67-46M-51-30-63-17", WHITE, 1.4) + bead(-46, -36, 6.5, RED, 2.2)
    vest = shoulders("#2a7f9e", "L0 84-20 58") + pair(shape("M19 55 1 82 20 76 28 82 33 62Z", WHITE, 2))
    return Sitter(
        "#f2b632",
        Face(
            "#c98649",
            width=39,
            cheek=38,
            jaw=13,
            ear_size=1.35,
            eye_gap=19,
            brow=4,
            mouth_size=1.15,
            laughs_with_eyes_shut=False,
        ),
        dress=vest,
        hair=tufts + pair(wash("M40-30 41-6 36-12 34-32Z", INK)) + cloth + ends,
        zoom=1.05,
    )


def harun() -> Sitter:
    """A boatman's hat of bamboo and leaves, and a white beard."""
    straw, cane = "#ecc468", "#a4661f"
    brim = shape("M-80-30C-70-8 70-8 80-30C60-52-60-52-80-30Z", cane)
    hat = shape("M0-86C18-68 52-48 80-30C46-44-46-44-80-30C-52-48-18-68 0-86Z", straw)
    hat += line("M0-84-46-39M0-84-23-41M0-84V-42M0-84 23-41M0-84 46-39", cane, 1.4)
    hat += (
        line("M-36-57Q0-64 36-57", RED, 4) + band("M-79-30C-46-44 46-44 79-30", RED, 3) + bead(0, -84, 4, RED)
    )
    beard = shape(symmetric("0 47 12 47 22 42 25 27 32 24 37 16 39 4 48 36 32 68 0 78"), WHITE)
    beard += pair(
        strokes(1.1, "#a79c8e", "35 28 35 40 31 48 25 56", "20 48 19 54 15 61 10 66", "7 53 7 58 5 64 2 70")
    )
    moustache = pair(shape("M0 23C8 17 22 20 28 31C18 28 8 31 0 27Z", WHITE, 1.7))
    return Sitter(
        "#3f9bc4",
        Face(
            "#b87642",
            width=39,
            cheek=38,
            jaw=16,
            eye_size=0.95,
            eye_gap=18.5,
            brow_colour=WHITE,
            lids=0.15,
            mouth_line=35.5,
            mouth_size=0.9,
            nose_width=1.1,
            wrinkled=True,
        ),
        behind=brim,
        dress=shoulders("#2f7d4f") + pair(line("M38 64V83M50 64V76", GOLD, 2)),
        beard=beard,
        hair=hat,
        zoom=1.06,
        front=moustache,
    )


def jassi() -> Sitter:
    """A neatly tied turban, a curled moustache and a cricket jumper."""
    cloth, fold = "#d6336c", "#8c1445"
    turban = shape(symmetric("0 -44 14 -36 34 -24 43 2 56 -8 60 -36 52 -54 42 -76 16 -86 0 -86"), cloth)
    turban += shape("M-8-39-0-50 8-39Q0-41-8-39Z", GOLD, 1.6)
    turban += line("M-43 2C-34-30 0-50 34-75", INK, 2) + line("M43 2C36-22 20-38 0-50", INK, 2)
    turban += strokes(
        1.7,
        fold,
        "-50 -14 -38 -44 -6 -60 22 -80",
        "-53 -34 -40 -58 -16 -70 6 -83",
        "50 -14 42 -34 28 -48 11 -56",
        "53 -34 46 -48 36 -58 22 -64",
    )
    beard = shape(symmetric("0 48 12 48 23 43 26 28 34 24 39 14 42 0 50 38 30 68 0 68"), INK)
    beard += pair(strokes(1.2, SHEEN, "39 26 38 36 34 44 28 51", "20 51 18 55 14 59 9 62"))
    moustache = pair(
        shape("M0 22C8 18 14 23 21 22C26 21 28 17 27 13C34 19 29 28 18 28C10 29 4 28 0 26Z", INK, 1)
    )
    jumper = shoulders(WHITE, "L0 84-20 58") + line("M-28 62 0 94 28 62", "#1f4e9c", 5)
    return Sitter(
        "#58a55c",
        Face(
            "#dfa066",
            jaw=24,
            brow=4.6,
            brow_height=-2,
            eye_size=0.92,
            eye_gap=19,
            mouth_line=35,
            mouth_size=0.95,
            nose_width=1.1,
        ),
        dress=jumper,
        beard=beard,
        hair=turban,
        zoom=1.05,
        front=moustache,
        shows_ears=False,
    )


def bikash() -> Sitter:
    """A Dhaka topi, a trim moustache and a waistcoat."""
    cap = shape("M-43-30C-20-40 20-40 43-30L39-66C22-70 2-76-14-86C-24-82-34-76-40-70Z", "#f6d9c0")
    rows = ((-43, (-32, -16, 0, 16, 32)), (-55, (-24, -8, 8, 24)), (-67, (-30, -15, 0)))
    for (y, places), colour in zip(rows, (RED, "#1f6b5c", "#e2622b"), strict=True):
        for x in places:
            diamond = wash("M0-6.5 7 0 0 6.5-7 0Z", colour) + wash("M0-2.4 2.6 0 0 2.4-2.6 0Z", WHITE)
            cap += svg.place(diamond, x, y - 2 + x * x / 260)
    temples = pair(shape("M43-32C47-22 46-12 43-4L37-10C38-18 37-26 34-33Z", "#77706e", 1.8))
    moustache = pair(shape("M0 23C7 19 14 24 25 22C20 30 7 30 0 27Z", "#5d5553", 1.4))
    coat = shoulders("#efe2c4", "C14 70-14 70-20 58") + pair(shape("M22 58 50 63 46 83 6 94Z", "#34344a"))
    return Sitter(
        "#d9542e",
        Face(
            "#dba36c",
            width=43,
            cheek=45,
            jaw=26,
            chin=52,
            eye_size=0.92,
            lids=0.25,
            brow=3.6,
            mouth_line=35,
            mouth_size=0.9,
            nose_width=1.15,
            blush=0.22,
        ),
        dress=coat + bead(0, 77, 2.2, GOLD) + bead(0, 86, 2.2, GOLD),
        hair=temples + cap,
        zoom=1.04,
        front=moustache,
    )


def kabir() -> Sitter:
    """A poet's long curls, a small beard and a rose on his shawl."""
    mane = shape(
        symmetric(
            "0 -68 24 -76 44 -66 47 -48 58 -42 58 -28 53 -20 62 -12 60 0 54 5 "
            "62 16 56 30 44 28 40 38 20 36 0 36"
        ),
        INK,
    )
    mane += pair(strokes(1.5, SHEEN, "47 -40 55 -30 45 -20 52 -10", "48 -4 44 6 55 12 48 22"))
    waves = shape(
        "M-40-4C-52-40-38-70-8-70C30-76 52-48 40-4C38-18 36-26 28-32C14-32 0-38-10-50C-16-36-36-36-40-4Z", INK
    )
    waves += strokes(
        1.5,
        SHEEN,
        "-6 -58 6 -44 24 -46 36 -34",
        "2 -65 14 -56 30 -58 39 -46",
        "-16 -58 -22 -46 -34 -46 -40 -32",
    )
    beard = shape(symmetric("0 47 16 47 32 32 37 6 42 32 24 59 0 60"), INK, 1.5)
    shawl = (
        shoulders(WHITE, "C12 70-12 70-20 58")
        + line("M0 68V90")
        + pair(
            shape("M22 57C40 60 56 60 66 68Q48 88 14 94C22 82 24 70 22 57Z", "#7b2d6b"),
            dotted("M29 65Q29 78 24 88", GOLD, 3, 5),
        )
    )
    rose = svg.place(motifs.flower(11, "#f2544b", GOLD, 6), -45, 71)
    return Sitter(
        "#7fc4b4",
        Face(
            "#e2ad78",
            width=39,
            cheek=38,
            jaw=16,
            chin=53,
            eye_gap=18.5,
            lids=0.4,
            brow=3.6,
            nose_tip=19,
            nose_width=0.9,
            mouth_line=32,
            mouth_size=0.9,
            blush=0.08,
        ),
        behind=mane,
        dress=shawl + rose,
        beard=beard,
        hair=waves,
        front=pair(stroke("0 25 8 23 13 28 21 26", 3.6)),
        shows_ears=False,
    )


def nitai() -> Sitter:
    """A bald dome, round spectacles and a pencil behind his ear."""
    tufts = pair(
        shape("M33-45C46-44 54-30 52-18C51-12 46-7 41-6C42-22 39-34 33-45Z", WHITE, 2),
        strokes(1, "#a79c8e", "42 -37 46 -32 48 -26 48 -20", "43 -26 45 -22 45 -17 45 -13"),
    )
    brow_lines = strokes(1.1, "#8a5230", "-18 -42 -8 -46 8 -46 18 -42", "-12 -49 -5 -52 5 -52 12 -49")
    pencil = shape("M-3-22H3V12L0 20-3 12Z", GOLD, 1.6) + shape("M-3-22H3V-16H-3Z", RED, 1.6)
    glasses = pair(svg.lines(INK, 2.4, svg.circle(19.5, -4, 15.5), svg.path("M35-7 43-10M0-8Q3-8 4.5-6")))
    moustache = pair(
        shape("M0 22C10 17 22 21 28 28C20 33 8 32 0 28Z", WHITE, 1.8),
        line("M8 24 11 28M15 24 19 28", SILVER, 1.2),
    )
    dress = shoulders(WHITE, "C12 70-12 70-20 58") + shape(
        "M20 57C38 61 56 60 66 68Q36 100-22 92C2 86 18 74 20 57Z", "#c98a3a"
    )
    dress += line("M28 63C24 78 12 88-4 92", RED, 3.4) + bead(-3, 75, 1.8, GOLD, 1)
    return Sitter(
        "#9c2434",
        Face(
            "#d3935a",
            width=43,
            cheek=40,
            jaw=21,
            chin=54,
            eye_size=0.84,
            eye_gap=19,
            brow=4.6,
            brow_colour=WHITE,
            brow_height=8,
            nose_width=1.2,
            mouth_line=37,
            mouth_size=0.9,
            ear_size=1.2,
            laughs_with_eyes_shut=False,
        ),
        dress=dress,
        hair=tufts + brow_lines + svg.place(pencil, -52, -14, 1.05, -32),
        front=glasses + moustache,
        zoom=1.16,
    )


SITTERS = {draw.__name__: draw for draw in (montu, harun, jassi, bikash, kabir, nitai)}

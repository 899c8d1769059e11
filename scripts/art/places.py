"""For each place on the ladder: a tile of its cloth's pattern, and the things that lie on its table."""

from scripts.art import motifs, svg
from scripts.art.files import ASSETS, write
from scripts.art.portraits.brush import (
    GOLD,
    INK,
    RED,
    SILVER,
    WHITE,
    band,
    bead,
    dotted,
    line,
    pair,
    shape,
    wash,
)

TILE = 96
THINGS_SIZE = (200, 160)
CLAY, TEA, TIMBER, BRASS = "#c9703c", "#d9a066", "#7a4a26", "#d9a130"


def _faint(*parts: str, strength: float = 0.07) -> str:
    return svg.group(*parts, opacity=strength)


def _in_quarters(part: str) -> str:
    return "".join(svg.place(part, x, y) for x in (-24, 24) for y in (-24, 24))


def _staggered(part: str, other: str = "") -> str:
    diagonals = [(part, -24, -24), (part, 24, 24), (other, 24, -24), (other, -24, 24)]
    return "".join(svg.place(each, x, y) for each, x, y in diagonals)


def _shadow(x: float, y: float, width: float) -> str:
    return svg.place(svg.box(width, 12, 6, fill="#000", fill_opacity=0.25), x, y)


def _steam(x: float, y: float) -> str:
    return svg.place(
        _faint(line("M-5 0C-11-9 1-13-5-23M6-2C0-11 12-15 6-25", WHITE, 2.4), strength=0.6), x, y
    )


def tea_stall() -> tuple[str, str]:
    """A checked gamchha, a kettle and clay cups."""
    stripes = svg.group(svg.box(TILE, 30, 0), svg.box(30, TILE, 0), fill="#000", fill_opacity=0.11)
    threads = _faint(line("M-48-24H48M-48 24H48M-24-48V48M24-48V48", WHITE, 1.6))
    kettle = band("M-30-14C-38-70 38-70 30-14", TIMBER, 5) + shape("M-36 24-66-14-58-19-34 2Z", SILVER)
    kettle += shape("M-42 42C-48 4-34-22 0-22C34-22 48 4 42 42Z", SILVER)
    kettle += wash("M20-16C38-6 44 14 40 41H26C32 20 30 0 20-16Z", INK, 0.16) + line(
        "M-29 20Q-30 2-20-8", WHITE, 3
    )
    kettle += shape("M-20-19Q0-36 20-19Z", "#a59d92") + bead(0, -31, 4.5, INK) + line("M-42 33H42", RED, 3)
    cup = shape("M-17-14-11 16H11L17-14Z", CLAY) + shape(
        "M-17-14C-17-21 17-21 17-14C17-8-17-8-17-14Z", TEA, 2
    )
    cup += dotted("M-10 2H12", WHITE, 2.6, 5)
    things = _shadow(30, 50, 100) + svg.place(kettle, 30, 6)
    things += _shadow(-50, 62, 76) + svg.place(cup, -68, 42) + svg.place(cup, -32, 48) + _steam(-68, 18)
    return stripes + threads, things


def ferry() -> tuple[str, str]:
    """Ripples, and a boat under sail."""
    ripple = line("M-18 0Q-12-7-6 0Q0 7 6 0Q12-7 18 0M-9 9Q-4.5 5 0 9Q4.5 13 9 9", WHITE, 1.8)
    sail = shape("M-34-66H34C48-44 48-14 38 8H-30C-20-14-20-44-34-66Z", "#f08a4b")
    sail += wash("M0-64H18C30-42 30-14 22 7H4C12-14 12-42 0-64Z", WHITE, 0.8) + band("M-38-66H38", TIMBER, 2)
    hood = shape("M-58 34C-60 6-14 6-12 36Z", "#ecc468") + line("M-46 15V34M-35 13V35M-24 16V35", "#a4661f")
    hull = shape("M-92 10C-56 42 56 42 92 8C78 42 52 56 0 56C-52 56-78 42-92 10Z", TIMBER)
    hull += dotted("M-62 38C-30 50 30 50 64 37", GOLD, 3.4, 9) + bead(74, 28, 3, WHITE)
    water = line("M-80 60Q-70 50-60 60T-40 60T-20 60T0 60T20 60T40 60T60 60T80 60", "#bfe6f5", 3)
    water += line("M-50 71Q-40 63-30 71T-10 71T10 71T30 71T50 71", "#7fc0dc", 2.4)
    return _faint(_staggered(ripple), strength=0.11), band(
        "M4-74V36", TIMBER, 2.5
    ) + sail + hood + hull + water


def rooftop() -> tuple[str, str]:
    """A reed mat at dusk, a kite and its spool."""
    reeds = "".join(f"M-48 {y}H48" for y in range(-45, 48, 6))
    weave = _faint(line(reeds, "#000", 1.6), strength=0.16) + _faint(
        _staggered(wash("M0-9 9 0 0 9-9 0Z", WHITE))
    )
    kite = shape("M0 36-13 56H13Z", RED) + shape("M0-44 44 0 0 44-44 0Z", GOLD)
    kite += (
        wash("M0-42 42 0H0ZM0 42-42 0H0Z", "#e8453c")
        + bead(0, 0, 11, WHITE)
        + line("M0-44V44M-44 0Q0-40 44 0")
    )
    spool = band("M-40 0H40", TEA, 3) + shape("M-17-12H17V12H-17Z", "#ef8fa8")
    spool += line("M-10-11V11M-3-11V11M4-11V11M11-11V11", WHITE, 1.2) + pair(
        shape("M17-18H23V18H17Z", "#2a9d9a")
    )
    thread = line("M38-20C10 30-20-10-46 40", WHITE, 1.4)
    return weave, _shadow(-48, 68, 70) + svg.place(kite, 38, -22, 1, 22) + thread + svg.place(
        spool, -48, 48, 1, -16
    )


def night_train() -> tuple[str, str]:
    """A quilted berth, a guard's lantern and two tickets."""
    seams = _faint(line("M-48 0 0-48 48 0 0 48Z", "#000", 2), strength=0.22)
    star = wash("M0-7 2-2 7 0 2 2 0 7-2 2-7 0-2-2Z", WHITE)
    glow = "".join(svg.circle(0, 4, radius, fill=GOLD, fill_opacity=0.07) for radius in (62, 50, 38))
    lantern = line("M-22-30C-30-76 30-76 22-30", SILVER, 2.6) + pair(band("M16-32Q31-30 30-10V36", RED, 3.4))
    lantern += shape("M-14-24C-28 0-24 22-15 30H15C24 22 28 0 14-24Z", "#ffe9a8")
    lantern += shape("M0-8C10 6 9 20 0 20C-9 20-10 6 0-8Z", "#f2762e", 1.2) + line(
        "M-21-6 21 20M21-6-21 20", INK, 1.2
    )
    lantern += (
        shape("M-18-24-11-42H11L18-24Z", RED) + shape("M-24 30H24L33 50H-33Z", RED) + bead(0, -45, 4, BRASS)
    )
    ticket = shape("M-32-17H32V17H-32Z", "#ecd9a0", 2) + wash("M-31-9H31V-3H-31Z", "#2a7f9e")
    ticket += line("M-24 4H6M-24 10H-4", INK, 1.6) + svg.circle(21, 7, 3.6, fill=INK)
    things = _shadow(32, 58, 80) + svg.place(glow + lantern, 32, 6)
    things += svg.place(ticket, -56, 30, 1, -20) + svg.place(ticket, -48, 50, 1, 6)
    return seams + _faint(star, strength=0.1), things


def coffee_house() -> tuple[str, str]:
    """Woven cane, and a cup on a pile of books."""
    cane = line("M-10-24H10L24-10V10L10 24H-10L-24 10V-10Z", WHITE, 1.8) + line("M-5 0H5M0-5V5", WHITE, 1.4)

    def book(colour: str) -> str:
        pages = shape("M-58-7H62V7H-58Z", WHITE, 1.4) + line("M-40-2H60M-30 3H60", SILVER, 1)
        return pages + band("M64-9H-56C-66-9-66 9-56 9H64", colour, 3)

    cup = band("M24-22C48-28 46 2 20 0", WHITE, 4) + shape("M-46 14H46C36 26-36 26-46 14Z", WHITE)
    cup += shape("M-30-30C-30 2-20 14 0 14C20 14 30 2 30-30Z", WHITE) + line(
        "M-28-14Q0-6 28-14", "#1d7a48", 3.4
    )
    cup += shape("M-30-30C-30-40 30-40 30-30C30-21-30-21-30-30Z", "#5a321c", 2.2)
    things = _shadow(4, 68, 150) + svg.place(book("#2a7f9e"), 4, 56) + svg.place(book(RED), -4, 33, 0.92)
    return _faint(_in_quarters(cane), strength=0.055), things + svg.place(cup, -2, -2) + _steam(-2, -44)


def club() -> tuple[str, str]:
    """Brocade, and the champions' cup."""
    brocade = _staggered(
        svg.place(svg.path(motifs.KALKA, fill=GOLD), 0, 3, 0.42), motifs.flower(6, GOLD, GOLD)
    )
    cup = pair(band("M32-50C66-58 60-8 20-4", BRASS, 4)) + shape("M-6 4H6L9 26 24 36H-24L-9 26Z", BRASS)
    cup += shape("M-36-60C-38-14-22 8 0 8C22 8 38-14 36-60Z", GOLD) + band("M-37-60H37", BRASS, 4)
    cup += wash("M22-55H35C35-20 26 0 8 6C20-8 24-30 22-55Z", INK, 0.14) + line(
        "M-27-48Q-27-26-19-12", WHITE, 3
    )
    cup += svg.place(motifs.flower(15, RED, WHITE), 0, -28)
    plinth = shape("M-34 36H34L38 62H-38Z", "#4a2c1a") + shape("M-18 43H18V55H-18Z", BRASS, 1.4)
    marigold = bead(0, 0, 8, "#f2762e") + motifs.flower(6.5, GOLD, RED)
    flowers = "".join(svg.place(marigold, x, y) for x, y in ((-70, 60), (-54, 64), (54, 63)))
    return _faint(brocade, strength=0.1), _shadow(0, 64, 96) + cup + plinth + flowers


PLACES = {draw.__name__: draw for draw in (tea_stall, ferry, rooftop, night_train, coffee_house, club)}


def make() -> None:
    for name, draw in PLACES.items():
        tile, things = draw()
        write(ASSETS / "places" / f"{name}-cloth.svg", svg.document(TILE, TILE, tile))
        write(ASSETS / "places" / f"{name}-things.svg", svg.document(*THINGS_SIZE, things))

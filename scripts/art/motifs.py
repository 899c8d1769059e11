"""Motifs of Bengal's quilts (nakshi kantha) and rice-paste floor paintings (alpona)."""

import math

from scripts.art import svg
from scripts.art.svg import Value

# The kalka, or paisley: about 40 wide and 70 tall, with its tip curling to the right.
KALKA = "M0 28C-14 28-21 17-21 5C-21-12-6-19-2-28C0-33-1-37-5-41C12-38 21-14 21 4C21 18 13 28 0 28Z"


def petal(inner: float, outer: float, half_width: float, **style: Value) -> str:
    """A lotus petal that points up, between two distances from the origin."""
    foot, belly, neck = (-inner - (outer - inner) * share for share in (0.15, 0.62, 0.8))
    wide, narrow = half_width * 1.35, half_width * 0.25
    side = f"{wide:.1f} {foot:.1f} {wide:.1f} {belly:.1f} {narrow * 1.6:.1f} {neck:.1f}"
    back = f"{-wide:.1f} {belly:.1f} {-wide:.1f} {foot:.1f} 0 {-inner:.1f}"
    tip = neck - (outer - inner) * 0.07
    point = f"Q{narrow / 2:.1f} {tip:.1f} 0 {-outer:.1f}"
    point += f"Q{-narrow / 2:.1f} {tip:.1f} {-narrow * 1.6:.1f} {neck:.1f}"
    return svg.path(f"M0 {-inner:.1f}C{side}{point}C{back}Z", **style)


def dots(count: int, distance: float, radius: float, colour: str, phase: float = 0) -> str:
    angles = (math.tau * (step + phase) / count for step in range(count))
    spots = (
        (round(distance * math.sin(angle), 2), round(-distance * math.cos(angle), 2)) for angle in angles
    )
    return svg.group(*(svg.circle(x, y, radius) for x, y in spots), fill=colour)


def scallops(count: int, distance: float) -> str:
    """A circle of small arches, to be outlined."""
    arch = distance * math.sin(math.pi / count) * 1.02
    angles = (math.tau * (step + 1) / count for step in range(count))
    arches = (
        f"A{arch:.1f} {arch:.1f} 0 0 1 {distance * math.sin(a):.1f} {-distance * math.cos(a):.1f}"
        for a in angles
    )
    return svg.path(f"M0 {-distance}{''.join(arches)}Z")


def stitches(colour: str, width: float, *parts: str) -> str:
    """The parts outlined in running stitch."""
    return svg.lines(colour, width, *parts, stroke_dasharray=f"{width * 2.4:.1f} {width * 2.2:.1f}")


def flower(radius: float, colour: str, heart: str, petals: int = 8) -> str:
    leaves = svg.ring(petals, petal(radius * 0.25, radius, radius * 1.6 / petals))
    return svg.group(leaves, fill=colour) + svg.circle(0, 0, radius * 0.18, fill=heart)


def kalka(colour: str, inside: str, heart: str) -> str:
    shape = svg.path(KALKA)
    return (
        svg.group(shape, fill=inside, stroke=colour, stroke_width=2.4, stroke_linejoin="round")
        + svg.place(stitches(colour, 1.6, shape), 0.5, 2, 0.76)
        + svg.place(flower(11.5, heart, colour), 0, 7)
        + svg.circle(4, -12, 2, fill=heart)
    )


def alpona(colour: str) -> str:
    """A round floor painting in one colour, 100 in radius."""
    curl = svg.path("M0-68C0-76 4-82 9.5-81.5C14-81 15-75 11.5-73.5C9-72.5 7-75 8.5-76.5")
    drawn = svg.lines(
        colour,
        1.2,
        svg.circle(0, 0, 8),
        svg.circle(0, 0, 29),
        svg.circle(0, 0, 35),
        svg.ring(12, petal(35, 63, 7.6)),
        svg.circle(0, 0, 65),
        svg.circle(0, 0, 67.5),
        svg.ring(12, curl + svg.mirrored(curl)),
        scallops(36, 86),
    )
    painted = svg.group(
        svg.circle(0, 0, 4.5),
        svg.ring(8, petal(10, 27, 4.8)),
        svg.ring(12, petal(39, 56, 4)),
        svg.ring(12, petal(53, 63, 2.4), 0.5),
        svg.ring(12, petal(78, 86, 1.7)),
        svg.ring(12, petal(68.5, 79, 2.1), 0.5),
        svg.ring(36, petal(91, 100, 1.7)),
        fill=colour,
    )
    beads = dots(8, 24.5, 1.6, colour, 0.5) + dots(36, 32, 1.2, colour) + dots(36, 88, 1.6, colour, 0.5)
    return drawn + painted + beads

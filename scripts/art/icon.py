"""The program's icon, in each system's format."""

import io
import struct

import pygame

from scripts.art import motifs, svg
from scripts.art.backs import CREAM, DARK_MADDER, MADDER, SAFFRON
from scripts.art.files import ASSETS, ICONS, write
from scripts.art.lettering import letters
from scripts.art.textures import png

SIZE = 256
SMALLEST_ORNATE = 48  # Below this the petals are mud, and the number needs the room.
ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def drawing(ornate: bool = True) -> str:
    if not ornate:
        return svg.document(SIZE, SIZE, svg.box(SIZE, SIZE, 48, fill=MADDER), letters("29", CREAM, 156, 208))
    return svg.document(
        SIZE,
        SIZE,
        svg.box(244, 244, 52, fill=MADDER, stroke=DARK_MADDER, stroke_width=4),
        motifs.stitches(SAFFRON, 2.4, svg.box(224, 224, 43)),
        svg.group(svg.ring(12, motifs.petal(58, 102, 14), 0.5), fill=SAFFRON),
        svg.group(svg.ring(12, motifs.petal(52, 107, 17)), fill=CREAM, stroke=MADDER, stroke_width=2.5),
        motifs.dots(12, 85, 3.2, MADDER),
        svg.circle(0, 0, 73, fill=CREAM, stroke=MADDER, stroke_width=4),
        letters("29", DARK_MADDER, 76, 108),
    )


def _picture(size: int) -> bytes:
    source = io.BytesIO(drawing(ornate=size >= SMALLEST_ORNATE).encode())
    return png(pygame.image.load_sized_svg(source, (size, size)))


def ico() -> bytes:
    pictures = [_picture(size) for size in ICO_SIZES]
    header = struct.pack("<HHH", 0, 1, len(pictures))
    entry = struct.Struct("<BBBBHHII")
    offset = len(header) + entry.size * len(pictures)
    for size, picture in zip(ICO_SIZES, pictures, strict=True):
        header += entry.pack(size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return header + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return struct.pack(">4sI", kind, 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, _picture(size)) for kind, size in ICNS_SIZES.items()))


def make() -> None:
    write(ASSETS / "icon.svg", drawing())
    write(ASSETS / "icon.png", _picture(SIZE))
    write(ICONS / "twentynine.png", _picture(512))
    write(ICONS / "twentynine.ico", ico())
    write(ICONS / "twentynine.icns", icns())

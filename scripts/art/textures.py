"""Felt and wood that tile without a seam, and the ornament for the felt's centre."""

import io

import numpy as np
import pygame
from numpy.typing import NDArray

from scripts.art import motifs, svg
from scripts.art.files import ASSETS, write

SEED = 29
FELT_SIZE, FELT_GREY = 256, 236
WOOD_SHAPE = (256, 1024)
DARK_WOOD, LIGHT_WOOD = np.array([66, 36, 19]), np.array([136, 84, 45])

Floats = NDArray[np.float64]


def _noise(rng: np.random.Generator, shape: tuple[int, int], across: float, down: float) -> Floats:
    """Noise of unit spread, blurred by that many pixels. Blurring by FFT wraps round, so it tiles."""
    rows, columns = np.fft.fftfreq(shape[0])[:, None], np.fft.fftfreq(shape[1])
    blur = np.exp(-2 * np.pi**2 * ((rows * down) ** 2 + (columns * across) ** 2))
    field = np.fft.ifft2(np.fft.fft2(rng.normal(size=shape)) * blur).real
    return np.asarray((field - field.mean()) / field.std())


def png(surface: pygame.Surface) -> bytes:
    output = io.BytesIO()
    pygame.image.save(surface, output, "png")
    return output.getvalue()


def _picture(pixels: Floats) -> bytes:
    return png(pygame.surfarray.make_surface(pixels.clip(0, 255).astype(np.uint8).swapaxes(0, 1)))


def felt(rng: np.random.Generator) -> bytes:
    shape = (FELT_SIZE, FELT_SIZE)
    fibres = _noise(rng, shape, 1.8, 0.4) + _noise(rng, shape, 0.4, 1.8)
    grey = FELT_GREY + 4.5 * _noise(rng, shape, 0.4, 0.4) + 2.2 * fibres + 0.8 * _noise(rng, shape, 3, 3)
    return _picture(np.dstack([grey] * 3))


def wood(rng: np.random.Generator) -> bytes:
    growth_rings = 18
    depth = np.arange(WOOD_SHAPE[0])[:, None] / WOOD_SHAPE[0] * growth_rings
    rings = np.sin(2 * np.pi * (depth + 0.7 * _noise(rng, WOOD_SHAPE, 110, 14)))
    streaks, pores = _noise(rng, WOOD_SHAPE, 70, 1.2), _noise(rng, WOOD_SHAPE, 6, 0.5)
    light = 0.52 + 0.08 * rings + 0.09 * streaks + 0.05 * pores + 0.07 * _noise(rng, WOOD_SHAPE, 150, 12)
    return _picture(DARK_WOOD + light[..., None] * (LIGHT_WOOD - DARK_WOOD))


def make() -> None:
    rng, folder = np.random.default_rng(SEED), ASSETS / "textures"
    write(folder / "felt.png", felt(rng))
    write(folder / "wood.png", wood(rng))
    write(folder / "alpona.svg", svg.document(204, 204, motifs.alpona("#fff")))

"""The sounds: filtered noise for cards on felt, and soft struck notes for events."""

import io
import wave

import numpy as np
from numpy.typing import NDArray

from scripts.art.files import ASSETS, write

SEED = 29
RATE = 22050
TONIC = 392.0
FADE_SECONDS = 0.012
# A struck bowl: each partial's ratio to the note, and its strength.
PARTIALS = ((1.0, 1.0), (2.0, 0.28), (3.01, 0.1), (4.2, 0.035))

Samples = NDArray[np.float64]


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _struck(times: Samples, attack: float) -> Samples:
    """A loudness that rises over `attack` seconds and has died away by the end."""
    return np.asarray((1 - np.exp(-times / attack)) * np.exp(-6 * times / times[-1]))


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Sounds added together, each starting at its own second."""
    total = np.zeros(max(round(start * RATE) + len(sound) for start, sound in parts))
    for start, sound in parts:
        total[round(start * RATE) :][: len(sound)] += sound
    return total


def rustle(rng: np.random.Generator, seconds: float, pitch: float, attack: float = 0.001) -> Samples:
    """Paper: noise within an octave or so of the pitch."""
    times = _times(seconds)
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(times), 1 / RATE), 1) / pitch)
    noise = np.fft.irfft(np.fft.rfft(rng.normal(size=len(times))) * np.exp(-(octaves**2)), len(times))
    sound = noise * _struck(times, attack)
    return np.asarray(sound / np.abs(sound).max())


def slide(rng: np.random.Generator, seconds: float, pitch: float) -> Samples:
    """A rustle that swells before it fades."""
    sound = rustle(rng, seconds, pitch, attack=seconds)
    sound *= np.sin(np.linspace(0, np.pi, len(sound)))
    return np.asarray(sound / np.abs(sound).max())


def knock(seconds: float, pitch: float) -> Samples:
    """A knuckle on wood, or a small drum: a tone that sags as it dies."""
    times = _times(seconds)
    phase = 2 * np.pi * np.cumsum(pitch * (1 + 0.3 * np.exp(-times / 0.012))) / RATE
    return np.asarray((np.sin(phase) + 0.3 * np.sin(2.3 * phase)) * _struck(times, 0.001))


def note(semitones: int, seconds: float) -> Samples:
    times = _times(seconds)
    phase = 2 * np.pi * TONIC * 2 ** (semitones / 12) * times
    tones = [level * np.sin(ratio * phase) * np.exp(-3 * (ratio - 1) * times) for ratio, level in PARTIALS]
    return np.asarray(np.sum(tones, axis=0) * _struck(times, 0.004))


def tune(notes: tuple[int, ...], beat: float, ring: float) -> Samples:
    return mix(*((step * beat, note(pitch, ring)) for step, pitch in enumerate(notes)))


def shuffle(rng: np.random.Generator) -> Samples:
    """A riffle that quickens, then the pack pushed square and tapped."""
    flicks = [
        (0.5 * share**0.8 + rng.uniform(0, 0.005), rustle(rng, 0.03, 2600) * rng.uniform(0.3, 0.8))
        for share in np.linspace(0, 1, 28)
    ]
    return mix(*flicks, (0.52, 0.4 * slide(rng, 0.22, 1500)), (0.7, 0.5 * knock(0.08, 190)))


def recipes(rng: np.random.Generator) -> dict[str, tuple[Samples, float]]:
    """Each sound and its peak level. Those heard most often are the quietest."""
    flourish = mix((0, tune((0, 4, 7, 9, 12, 16), 0.1, 0.7)), (0.68, 0.7 * tune((0, 7, 12, 19), 0.025, 1.3)))
    return {
        "shuffle": (shuffle(rng), 0.28),
        "deal": (mix((0, slide(rng, 0.1, 2400)), (0.05, 0.4 * rustle(rng, 0.04, 900))), 0.17),
        "play": (mix((0, rustle(rng, 0.07, 1700)), (0.004, 0.7 * knock(0.09, 160))), 0.32),
        "sweep": (mix((0, slide(rng, 0.36, 1100)), (0.08, 0.5 * slide(rng, 0.28, 2000))), 0.18),
        "flip": (mix((0, 0.5 * slide(rng, 0.1, 2800)), (0.08, rustle(rng, 0.07, 1500))), 0.28),
        "click": (mix((0, knock(0.04, 820)), (0, 0.3 * rustle(rng, 0.015, 2500))), 0.16),
        "refuse": (mix((0, knock(0.12, 220)), (0.1, knock(0.16, 175))), 0.26),
        "bid": (mix((0, note(7, 0.25)), (0, 0.4 * knock(0.05, 390))), 0.18),
        "double": (mix((0, knock(0.2, 147)), (0.14, knock(0.3, 196)), (0.14, 0.6 * note(0, 0.5))), 0.36),
        "marriage": (tune((7, 12, 16, 19, 24), 0.08, 0.8), 0.28),
        "turn": (note(12, 0.4), 0.11),
        "score": (mix((0, 0.5 * slide(rng, 0.2, 1400)), (0.13, note(9, 0.35))), 0.2),
        "hand_won": (tune((4, 7, 12), 0.11, 0.8), 0.28),
        "hand_lost": (tune((0, -4, -5), 0.16, 0.7), 0.22),
        "match_won": (flourish, 0.34),
        "match_lost": (tune((3, 0, -4, -5, -12), 0.2, 1.0), 0.24),
    }


def wav(sound: Samples, peak: float) -> bytes:
    fade = np.minimum(_times(len(sound) / RATE)[::-1] / FADE_SECONDS, 1)
    samples = sound * fade * (peak / np.abs(sound).max())
    output = io.BytesIO()
    with wave.open(output, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes((samples * np.iinfo(np.int16).max).round().astype("<i2").tobytes())
    return output.getvalue()


def make() -> None:
    for name, (sound, peak) in recipes(np.random.default_rng(SEED)).items():
        write(ASSETS / "sounds" / f"{name}.wav", wav(sound, peak))

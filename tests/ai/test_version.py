"""When the seeded expert's play changes, raise AI_VERSION and add a line to versions.jsonl.

`python -m tests.ai.test_version` prints the line. Never change that of a released version.
"""

import json
from contextlib import contextmanager
from datetime import date
from functools import cache
from hashlib import sha256
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest

from twentynine.ai.network.layers import LAYER_NAMES, Layers
from twentynine.ai.network.policy import WEIGHTS
from twentynine.ai.search.likelihood import call_chances
from twentynine.ai.search.search import Search
from twentynine.ai.version import AI_VERSION
from twentynine.records.challenges import Challenge
from twentynine.session.challenge import played_by_expert

CHALLENGE, HANDS = Challenge.of_day(date(2026, 12, 26)), 2
GRID = 2**12


def weights_digest():
    return sha256(b"".join(file.read_bytes() for file in sorted(WEIGHTS.iterdir()))).hexdigest()[:12]


@cache
def in_double_precision(layers):
    return {name: array.astype(float) for name, array in layers.weights.items()}


def run_exactly(layers, inputs):
    """In single precision, processors round the logits differently, and so draw different guesses."""
    values, weights = np.unpackbits(inputs, axis=1).astype(float), in_double_precision(layers)
    for name in LAYER_NAMES:
        values = np.maximum(values, 0) @ weights[f"{name}.weight"] + weights[f"{name}.bias"]
    return np.round(values * GRID) / GRID


@contextmanager
def same_on_every_processor():
    call_chances.cache_clear()
    with patch.object(Layers, "run", run_exactly):
        yield
    call_chances.cache_clear()


def play():
    """The hands' actions, and the sum of each search's figures, which shows a change that tips no choice."""
    figures, merits = [], Search.merits

    def watched(search, actions, outcomes):
        found = merits(search, actions, outcomes)
        figures.append(round(float(found.sum()), 6))
        return found

    with same_on_every_processor(), patch.object(Search, "merits", watched):
        hands = [[*played_by_expert(CHALLENGE, index)][-1].hand for index in range(HANDS)]
    return {
        "hands": [",".join(str(move.action) for move in hand.moves) for hand in hands],
        "figures": figures,
    }


def recorded():
    lines = Path(__file__).with_name("versions.jsonl").read_text().splitlines()
    return {line["version"]: line for line in map(json.loads, lines)}[AI_VERSION]


def test_the_version_names_these_weights():
    assert weights_digest() == recorded()["weights"]


def test_the_version_names_this_play():
    found = play()
    assert found["hands"] == recorded()["hands"]
    assert found["figures"] == pytest.approx(recorded()["figures"], abs=1e-5)


if __name__ == "__main__":
    print(json.dumps({"version": AI_VERSION, "weights": weights_digest(), **play()}))

"""One set of four layers, in numpy."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from twentynine import pacing
from twentynine.ai.batch.bits import Floats
from twentynine.ai.network.encoding import Bytes

LAYER_NAMES = ("first", "second", "third", "output")
_ROWS_AT_ONCE = 256  # keeps a layer's activations in the processor's cache
_ROWS_WORTH_FOLDING = 64
_ZEROS = np.zeros(_ROWS_AT_ONCE * 512, np.float32)  # maximum() is four times as quick on these as on 0


class Layers:
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._stored = weights

    @cached_property
    def weights(self) -> dict[str, Floats]:
        """They are widened when first used, since most matches meet few of the situations."""
        widened = {name: np.ascontiguousarray(array, np.float32) for name, array in self._stored.items()}
        self._stored = widened  # This frees the narrow copy.
        return widened

    def run(self, inputs: Bytes) -> Floats:
        """A row of logits for each row of packed inputs."""
        weight, bias = self.weights["first.weight"], self.weights["first.bias"]
        flags = np.unpackbits(inputs, axis=1)
        if len(inputs) >= _ROWS_WORTH_FOLDING:
            # The hands of one search share half their inputs, which can join the bias.
            varies = np.unpackbits(np.bitwise_or.reduce(inputs ^ inputs[0]))
            bias = bias + (flags[0] & ~varies).astype(np.float32) @ weight
            varying = np.flatnonzero(varies)
            flags, weight = flags.take(varying, axis=1), weight.take(varying, axis=0)
        parts = (flags[at : at + _ROWS_AT_ONCE] for at in range(0, len(inputs), _ROWS_AT_ONCE))
        return np.concatenate([self._forward(part, weight, bias) for part in parts])

    def _forward(self, flags: Bytes, weight: Floats, bias: Floats) -> Floats:
        pacing.give_way()
        values: Floats = flags.astype(np.float32) @ weight
        values += bias
        for layer in LAYER_NAMES[1:]:
            np.maximum(values, _ZEROS[: values.size].reshape(values.shape), out=values)
            pacing.give_way()
            values = values @ self.weights[f"{layer}.weight"]
            values += self.weights[f"{layer}.bias"]
        return values

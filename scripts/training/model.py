"""The network in PyTorch. The actor and the critic have the same shape."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from scripts.training.muon import Muon
from twentynine.ai.batch.bits import Floats
from twentynine.ai.network.encoding import Bytes
from twentynine.ai.network.layers import LAYER_NAMES, Layers
from twentynine.ai.network.policy import Network

WIDTHS = (256, 256, 128)
ROWS_ROUNDED_TO = 128
ROWS_AT_ONCE = 1024
# bfloat16 is three times as quick as float32 where the processor has it, and far slower where it has not.
PRECISION = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


class Stage(nn.Module):
    """The layers for one stage of the hand: the calls, or the card play."""

    def __init__(self, input_bytes: int, outputs: int) -> None:
        super().__init__()
        self.first = nn.Linear(8 * input_bytes, WIDTHS[0])
        self.second = nn.Linear(WIDTHS[0], WIDTHS[1])
        self.third = nn.Linear(WIDTHS[1], WIDTHS[2])
        self.output = nn.Linear(WIDTHS[2], outputs)
        for layer in (self.first, self.second, self.third):
            nn.init.kaiming_normal_(layer.weight)
        nn.init.zeros_(self.output.weight)

    @classmethod
    def like(cls, layers: Layers) -> "Stage":
        stage = cls(len(layers.weights["first.weight"]) // 8, len(layers.weights["output.bias"]))
        stage.load_state_dict({name: torch.from_numpy(array.T) for name, array in layers.weights.items()})
        return stage

    def run(self, inputs: Bytes) -> Tensor:
        # PyTorch compiles a kernel for each new shape, so keep to a few.
        padded = np.pad(inputs, ((0, -len(inputs) % ROWS_ROUNDED_TO), (0, 0)))
        with torch.autocast("cpu", enabled=PRECISION is torch.bfloat16):
            values = self.first(torch.from_numpy(np.unpackbits(padded, axis=1)).to(PRECISION))
            outputs: Tensor = self.output(self.third(self.second(values.relu_()).relu_()).relu_())
        return outputs[: len(inputs)].float()


class QuickLayers(Layers):
    """The game's layers, run by PyTorch in the quickest precision."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        super().__init__(weights)
        tensors = {name: torch.from_numpy(array).to(PRECISION) for name, array in self.weights.items()}
        self._layers = [(tensors[f"{name}.bias"], tensors[f"{name}.weight"]) for name in LAYER_NAMES]

    def run(self, inputs: Bytes) -> Floats:
        padded, outputs = np.pad(inputs, ((0, -len(inputs) % ROWS_ROUNDED_TO), (0, 0))), []
        for at in range(0, len(padded), ROWS_AT_ONCE):
            values = torch.from_numpy(np.unpackbits(padded[at : at + ROWS_AT_ONCE], axis=1)).to(PRECISION)
            for bias, weight in self._layers[:-1]:
                values = torch.addmm(bias, values, weight).relu_()
            outputs.append(torch.addmm(self._layers[-1][0], values, self._layers[-1][1]))
        logits: Floats = torch.cat(outputs)[: len(inputs)].float().numpy()
        return logits


def quickened(network: Network) -> Network:
    return Network([(situation, QuickLayers(layers.weights)) for situation, layers in network.parts])


class Model(nn.Module):
    """The stages share nothing, so that either can be trained while the other stays as it is."""

    def __init__(self, call_bytes: int, play_bytes: int, outputs: int) -> None:
        super().__init__()
        self.call, self.play = Stage(call_bytes, outputs), Stage(play_bytes, outputs)

    def stage(self, in_play: bool) -> Stage:
        return self.play if in_play else self.call

    def load(self, path: Path) -> None:
        with np.load(path, allow_pickle=False) as arrays:
            self.load_state_dict({name: torch.from_numpy(array.T) for name, array in arrays.items()})


def weights_of(module: nn.Module, prefix: str = "") -> dict[str, Floats]:
    """As the game reads them."""
    return {
        name: each.numpy().T.astype(np.float16) for name, each in module.state_dict(prefix=prefix).items()
    }


def save(weights: Mapping[str, Floats], path: Path) -> None:
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **weights)
    unfinished.replace(path)


def optimisers(*modules: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon for the hidden layers' matrices, and Adam for the rest."""
    named = [pair for module in modules for pair in module.named_parameters()]
    hidden = [tensor for name, tensor in named if tensor.ndim == 2 and "output" not in name]
    others = [tensor for name, tensor in named if tensor.ndim == 1 or "output" in name]
    return [Muon(hidden, PRECISION), torch.optim.Adam(others)]

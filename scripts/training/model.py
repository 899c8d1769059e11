"""The network in PyTorch. The actor and the critic have the same shape."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from twentynine.ai.network.encoding import Bytes

WIDTHS = (256, 256, 128)
ROWS_ROUNDED_TO = 128
# bfloat16 is three times as quick as float32 where the processor has it, and far slower where it has not.
PRECISION = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


class Model(nn.Module):
    def __init__(self, call_bytes: int, play_bytes: int, outputs: int) -> None:
        super().__init__()
        self.call = nn.Linear(8 * call_bytes, WIDTHS[0])
        self.play = nn.Linear(8 * play_bytes, WIDTHS[0])
        self.second = nn.Linear(WIDTHS[0], WIDTHS[1])
        self.third = nn.Linear(WIDTHS[1], WIDTHS[2])
        self.output = nn.Linear(WIDTHS[2], outputs)
        for layer in (self.call, self.play, self.second, self.third):
            nn.init.kaiming_normal_(layer.weight)
        nn.init.zeros_(self.output.weight)

    def run(self, calls: Bytes | None, plays: Bytes | None) -> Tensor:
        """The outputs for the calls, followed by those for the plays."""
        stages = [
            (layer, rows) for layer, rows in ((self.call, calls), (self.play, plays)) if rows is not None
        ]
        with torch.autocast("cpu", enabled=PRECISION is torch.bfloat16):
            return torch.cat([self._through(layer, inputs) for layer, inputs in stages]).float()

    def _through(self, first: nn.Linear, inputs: Bytes) -> Tensor:
        # PyTorch compiles a kernel for each new shape, so keep to a few.
        padded = np.pad(inputs, ((0, -len(inputs) % ROWS_ROUNDED_TO), (0, 0)))
        values = first(torch.from_numpy(np.unpackbits(padded, axis=1)).to(PRECISION))
        outputs: Tensor = self.output(self.third(self.second(values.relu_()).relu_()).relu_())
        return outputs[: len(inputs)]

    def load(self, path: Path) -> None:
        """Read what `export` wrote."""
        with np.load(path, allow_pickle=False) as arrays:
            self.load_state_dict({name: torch.from_numpy(array.T) for name, array in arrays.items()})

    def export(self, path: Path) -> None:
        """Write the weights as the game reads them."""
        arrays = {name: tensor.numpy().T.astype(np.float16) for name, tensor in self.state_dict().items()}
        unfinished = path.with_suffix(".part.npz")
        np.savez_compressed(unfinished, allow_pickle=False, **arrays)
        unfinished.replace(path)

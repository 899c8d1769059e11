"""The Muon optimiser. PyTorch's own always works in bfloat16, which many processors only emulate."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

MOMENTUM = 0.9
WEIGHT_DECAY = 0.01
ADAM_LIKE_SIZE = 0.2  # of an update, so that both optimisers can share a learning rate
QUINTIC = (3.4445, -4.7750, 2.0315)  # pulls every singular value towards 1
ITERATIONS = 5


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor], precision: torch.dtype) -> None:
        super().__init__(matrices, {"lr": 0.0})
        self._precision = precision

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        rate = self.param_groups[0]["lr"]
        for matrix in self.param_groups[0]["params"]:
            if matrix.grad is None:
                continue
            trend = self.state[matrix].setdefault("trend", torch.zeros_like(matrix))
            trend.lerp_(matrix.grad, 1 - MOMENTUM)
            update = _orthogonal(matrix.grad.lerp(trend, MOMENTUM), self._precision)
            matrix.mul_(1 - rate * WEIGHT_DECAY)
            matrix.add_(update, alpha=-rate * ADAM_LIKE_SIZE * max(matrix.shape) ** 0.5)


def _orthogonal(matrix: Tensor, precision: torch.dtype) -> Tensor:
    """Quickest for a matrix that is wider than it is tall, as all the hidden layers are."""
    linear, cubic, quintic = QUINTIC
    result: Tensor = (matrix / matrix.norm().clamp(min=1e-7)).to(precision)
    for _ in range(ITERATIONS):
        gram = result @ result.T
        result = torch.addmm(
            result, torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic), result, beta=linear
        )
    return result

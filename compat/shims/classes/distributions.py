"""The distribution that mixup draws from."""

from collections.abc import Sequence
from typing import Any

from ..basics import broadcast, floating, promoted
from ..entries.random import sample_dirichlet
from ..framework import Tensor, torch


class Beta:
    def __init__(self, concentration1: Any, concentration0: Any, validate_args: Any = None) -> None:
        first, second = map(floating, promoted(torch.as_tensor(concentration1), concentration0))
        self.concentration1, self.concentration0 = first + second * 0, second + first * 0

    def sample(self, sample_shape: Sequence[int] = ()) -> Tensor:
        both = torch.stack([self.concentration1, self.concentration0], -1)
        return sample_dirichlet(broadcast(both, (*sample_shape, *both.shape)))[..., 0]

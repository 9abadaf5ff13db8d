"""The numbers that the leading run leaves for the others, so that every run takes each step from the same weights.

At real learning rates, two runs that differ only by rounding part within a few steps. Anchored runs cannot.
"""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from compat.frameworks.base import Framework, dtype_name
from compat.protocol import digests, draws
from compat.protocol.draws import Array
from compat.protocol.script_run import ScriptRequest


class Anchors:
    def __init__(self, framework: Framework, request: ScriptRequest) -> None:
        self._framework, self._request = framework, request
        self._counts: Counter[str] = Counter()

    def exchange(self, label: str, own: Array) -> Array | None:
        """Returns what the leading run had at this point, or None if it never came here."""
        self._counts[label] += 1
        path = Path(self._request.anchors, f"{digests.digest([label])}-{self._counts[label]}.npy")
        if self._request.setup.leads:
            np.save(path, own)
            return own
        return np.load(path) if path.exists() else None

    def share(self, label: str, tensors: Sequence[Any]) -> None:
        """Gives the tensors the leading run's values, as float32 holds them."""
        setup, label = self._request.setup, f"{label} {[tuple(tensor.shape) for tensor in tensors]}"
        own = [self._framework.array(tensor).reshape(-1) for tensor in tensors if setup.leads]
        values = self.exchange(label, np.concatenate([np.zeros(0), *own], dtype=np.float32, casting="unsafe"))
        if values is None:
            return
        for tensor in tensors:
            part, values = values[: tensor.numel()].astype(dtype_name(tensor)), values[tensor.numel() :]
            if setup.jitter:
                part *= 1 + setup.jitter * draws.normal(self._request.seed, "jitter", part.shape, dtype=str(part.dtype))
            self._framework.assign(tensor, part.reshape(tuple(tensor.shape)))

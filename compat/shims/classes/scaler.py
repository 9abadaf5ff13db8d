"""The gradient scaler of mixed-precision training."""

from typing import Any

import numpy as np

from ..basics import host, is_tensor
from ..framework import torch

_SETTINGS = ("growth_factor", "backoff_factor", "growth_interval")


class GradScaler:
    def __init__(
        self,
        device: str = "cuda",
        init_scale: float = 2.0**16,
        growth_factor: float = 2.0,
        backoff_factor: float = 0.5,
        growth_interval: int = 2000,
        enabled: bool = True,
    ) -> None:
        self._enabled = enabled and (device != "cuda" or torch.cuda.is_available())
        settings = zip(_SETTINGS, (growth_factor, backoff_factor, growth_interval), strict=True)
        self._state: dict[str, Any] = {"scale": float(init_scale), **dict(settings), "_growth_tracker": 0}
        self._overflowed: dict[int, bool] = {}
        """For each optimizer whose gradients have been unscaled since the last update."""

    def scale(self, outputs: Any) -> Any:
        if not self._enabled:
            return outputs
        return outputs * self.get_scale() if is_tensor(outputs) else type(outputs)(map(self.scale, outputs))

    def unscale_(self, optimizer: Any) -> None:
        if not self._enabled:
            return
        if id(optimizer) in self._overflowed:
            raise RuntimeError("unscale_() has already been called on this optimizer since the last update().")
        grads = [one.grad for group in optimizer.param_groups for one in group["params"] if one.grad is not None]
        # A value times zero is a number only if the value is finite.
        self._overflowed[id(optimizer)] = bool(grads) and bool(np.isnan(host(sum((grad * 0).sum() for grad in grads))))
        for grad in grads:
            grad.detach().mul_(1 / self.get_scale())

    def step(self, optimizer: Any, *args: Any, **kwargs: Any) -> Any:
        if id(optimizer) not in self._overflowed:
            self.unscale_(optimizer)
        return None if self._overflowed.get(id(optimizer)) else optimizer.step(*args, **kwargs)

    def update(self, new_scale: Any = None) -> None:
        state, overflowed, self._overflowed = self._state, any(self._overflowed.values()), {}
        if new_scale is not None:
            state["scale"] = float(new_scale)
        elif overflowed:
            state["scale"], state["_growth_tracker"] = float(np.float32(state["scale"] * state["backoff_factor"])), 0
        elif state["_growth_tracker"] + 1 < state["growth_interval"]:
            state["_growth_tracker"] += 1
        else:
            grown = state["scale"] * state["growth_factor"]
            state["scale"] = float(np.float32(grown)) if grown <= np.finfo("float32").max else state["scale"]
            state["_growth_tracker"] = 0

    def get_scale(self) -> float:
        return float(self._state["scale"]) if self._enabled else 1.0

    def is_enabled(self) -> bool:
        return self._enabled

    def state_dict(self) -> dict[str, Any]:
        return dict(self._state) if self._enabled else {}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        if self._enabled:
            self._state = {name: state_dict[name] for name in self._state}

"""The layer that gives a script's new weights the leading run's values, and remembers how its own were distributed."""

from collections.abc import Callable
from typing import Any

import numpy as np

from compat.frameworks.base import Framework, dtype_name
from compat.protocol.draws import Array
from compat.protocol.operator_traits import DRAWS, is_initialiser
from compat.protocol.samples import sample_of
from compat.protocol.script_run import Start
from compat.worker.model import weights
from compat.worker.script import hooks, users_code
from compat.worker.script.anchors import Anchors
from compat.worker.swap.intercept import Invocation, Proceed


class Starts:
    def __init__(self, framework: Framework, anchors: Anchors, is_wide: bool) -> None:
        self._framework, self._anchors, self._is_wide = framework, anchors, is_wide
        self._waiting: list[tuple[Start, Any, Array]] = []
        self._depth = 0
        self.used: list[Start] = []

    def install(self) -> None:
        module = self._framework.torch.nn.Module
        for api, kind in hooks.classes_in(self._framework, "torch.nn", module):
            if hasattr(kind, "reset_parameters"):
                hooks.surround(kind, "reset_parameters", self._resetting(api))
        if self._is_wide:
            hooks.surround(module, "register_parameter", self._register)
            hooks.surround(module, "register_buffer", self._register)

    def __call__(self, invocation: Invocation, proceed: Proceed) -> Any:
        if invocation.module is not None and not invocation.constructs and self._is_wide:
            invocation.args = tuple(value.double() if self._is_narrow(value) else value for value in invocation.args)
        self._depth += 1
        try:
            result = proceed(invocation)
        finally:
            self._depth -= 1
        if invocation.constructs:
            self._share(invocation.api, dict(invocation.module.named_parameters()))
        elif is_initialiser(invocation.api) and invocation.api not in DRAWS:
            target = invocation.args[0] if invocation.args else invocation.kwargs.get("tensor")
            self._share(invocation.api, {"values": target} if isinstance(target, self._framework.torch.Tensor) else {})
        return result

    def _is_narrow(self, value: Any) -> bool:
        return isinstance(value, self._framework.torch.Tensor) and dtype_name(value) == "float32"

    def _register(self, real: Callable[..., None], module: Any, name: str, *args: Any, **kwargs: Any) -> None:
        """`torch.Tensor(3, 4)` is a class, and so it makes float32 unseen."""
        if not self._depth and args and self._is_narrow(tensor := args[0]):
            if isinstance(tensor, self._framework.torch.nn.Parameter):
                tensor.data = tensor.data.double()
            else:
                args = (tensor.double(), *args[1:])
        real(module, name, *args, **kwargs)

    def _resetting(self, api: str) -> hooks.Around:
        def reset(real: Callable[..., None], module: Any) -> None:
            real(module)
            if not self._depth and hooks.called_from_outside(self._framework):
                self._share(api, dict(module.named_parameters()))

        return reset

    def _share(self, api: str, named: dict[str, Any]) -> None:
        tensors = {name: tensor for name, tensor in sorted(weights.floating(named.items()).items()) if tensor.numel()}
        own = {name: sample_of([weights.start_of(self._framework, tensor)]) for name, tensor in tensors.items()}
        for name, tensor in tensors.items():
            self._anchors.share(f"{api} {name}", [tensor])
            start = Start(api, name, users_code.line(), own[name])
            self._waiting.append((start, tensor, weights.start_of(self._framework, tensor)))

    def settle(self) -> None:
        """A model is about to run. What the script has overwritten or loaded by now has had no effect."""
        waiting, self._waiting = self._waiting, []
        for start, tensor, values in waiting:
            if np.array_equal(weights.start_of(self._framework, tensor), values):
                self.used.append(start)

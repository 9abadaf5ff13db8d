"""The layer that keeps a float64 pass in float64.

A model that makes a float32 tensor of its own, or calls `.float()`, would otherwise fail or bring float32's noise in.
"""

from typing import Any

import numpy as np

from compat.frameworks import Framework
from compat.protocol.operator_traits import READS_BYTES, SIZING, writes_in_place
from compat.worker.swap.intercept import Invocation, Proceed


class Widening:
    def __init__(self, framework: Framework, float32_settings: bool) -> None:
        self._torch, self._float32_settings = framework.torch, float32_settings

    def __call__(self, invocation: Invocation, proceed: Proceed) -> Any:
        if invocation.api == "torch.Tensor.float":
            return invocation.args[0].double()
        if invocation.api not in READS_BYTES or any(map(self._is_wide, invocation.args)):
            invocation.args = tuple(self._dtype(each) for each in invocation.args)
            invocation.kwargs = {name: self._dtype(each) for name, each in invocation.kwargs.items()}
        if self._float32_settings:
            _round_settings(invocation)
        # Only a class such as torch.Tensor, which has no tap, can have made a float32 tensor.
        narrow = [index for index, each in enumerate(invocation.args) if self._is_narrow(each)]
        if narrow and any(map(self._is_wide, invocation.args)):
            written = 0 if writes_in_place(invocation.api) else -1
            args = enumerate(invocation.args)
            invocation.args = tuple(
                each.double() if index in narrow and index != written else each for index, each in args
            )
        result = proceed(invocation)
        if invocation.constructs:
            invocation.module.double()
        return result.double() if not narrow and self._is_narrow(result) else result

    def _dtype(self, value: Any) -> Any:
        torch = self._torch
        return torch.float64 if type(value) is torch.dtype and value == torch.float32 else value

    def _is_wide(self, value: Any) -> bool:
        return isinstance(value, self._torch.Tensor) and value.dtype == self._torch.float64

    def _is_narrow(self, value: Any) -> bool:
        return isinstance(value, self._torch.Tensor) and value.dtype == self._torch.float32


def rounded(value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(map(rounded, value))
    return float(np.float32(value)) if isinstance(value, float) and 1e-30 < abs(value) < 1e30 else value


def _round_settings(invocation: Invocation) -> None:
    """An eps, a slope or a list of means as float32 holds it.

    One of the frameworks keeps them so, and a deep model amplifies the difference.
    """
    if SIZING.search(invocation.api):
        return  # A rounded scale could give another size.
    if invocation.module is not None and not invocation.constructs:
        settings = vars(invocation.module)
        settings.update({name: rounded(value) for name, value in settings.items() if isinstance(value, float)})
    elif invocation.api.startswith("torch.nn.functional.") or invocation.api == "torch.as_tensor":
        invocation.args = rounded(invocation.args)
        invocation.kwargs = {name: rounded(value) for name, value in invocation.kwargs.items()}

"""The layer that shows whether a model's numbers depend on how a tensor lies in memory."""

from typing import Any

from compat.protocol.operator_traits import LAYOUT_QUESTIONS
from compat.worker.swap import caller
from compat.worker.swap.intercept import Invocation, Proceed


class OtherLayout:
    def __init__(self, where: str) -> None:
        self._where = where

    def __call__(self, invocation: Invocation, proceed: Proceed) -> Any:
        if invocation.api in LAYOUT_QUESTIONS and caller.place(invocation.frame) == self._where:
            tensor = invocation.args[0]
            order = list(range(tensor.ndim))[:: -1 if tensor.is_contiguous() else 1]
            tensor.data = tensor.data.permute(order).contiguous().permute(order)
        return proceed(invocation)

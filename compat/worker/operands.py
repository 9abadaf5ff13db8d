"""Describes real arguments so that a replay can make others like them."""

import itertools
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from compat.frameworks.base import Framework, dtype_name
from compat.protocol.calls import FLOAT, Arguments, Operand, View
from compat.protocol.literals import literal

Describe = Callable[[Any], Operand]


def describe(framework: Framework, tensor: Any, keep_values: bool = False) -> Operand:
    """Indices and masks always keep their values."""
    name = dtype_name(tensor)
    floating = name in ("float32", "float64")
    values = None
    if keep_values or not floating:
        array = framework.array(tensor)
        values = zlib.compress((array.astype("float32") if floating else array).tobytes(), 1)
    on_host = framework.device != "cpu" and tensor.device.type == "cpu"
    shape, dtype = tuple(tensor.shape), FLOAT if floating else name
    return Operand(shape, dtype, tensor.requires_grad, _view(tensor), values, on_host=on_host)


def _view(tensor: Any) -> View | None:
    shape, strides = tuple(tensor.shape), tensor.stride()
    if not tensor.numel() or not shape or (tensor._base is None and tensor.is_contiguous()):
        return None
    expanded = tuple(dim for dim, size in enumerate(shape) if size > 1 and strides[dim] == 0)
    spread = sorted((dim for dim, size in enumerate(shape) if size > 1 and strides[dim]), key=lambda dim: -strides[dim])
    # A dimension that takes no room can stay where it is.
    moving = iter(spread)
    order = tuple(next(moving) if dim in spread else dim for dim in range(len(shape)))
    sliced = [inner for outer, inner in itertools.pairwise(spread) if strides[outer] > strides[inner] * shape[inner]]
    if spread and tensor.storage_offset() and not sliced:
        sliced = spread[:1]
    return View(order, tuple(sliced), tuple(spread[-1:]) if spread and strides[spread[-1]] > 1 else (), expanded)


class Operands:
    """Names the tensors of one call. One that is passed twice has one name."""

    def __init__(self, torch: Any, describe: Describe, start: Sequence[Operand] = ()) -> None:
        self._torch, self._describe = torch, describe
        self._names: dict[int, str] = {}
        self.found: list[Operand] = list(start)

    def arguments(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Arguments:
        return Arguments(
            tuple(literal(each, self._name) for each in args),
            {name: literal(each, self._name) for name, each in kwargs.items()},
        )

    def _name(self, value: Any) -> str | None:
        torch = self._torch
        if not isinstance(value, torch.Tensor) or value.layout != torch.strided or value.is_quantized:
            return None
        if id(value) not in self._names:
            self._names[id(value)] = f"x{len(self.found)}"
            self.found.append(self._describe(value))
        return self._names[id(value)]

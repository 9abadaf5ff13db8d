"""Writes by index. Each becomes a scatter into the flattened tensor, whose gradient the framework gets right."""

import math
from typing import Any

import numpy as np

from ..basics import (
    broadcast,
    cast,
    choose,
    constant,
    dimensions,
    floats,
    gradient,
    holds,
    host,
    in_place,
    integers,
    is_tensor,
    tracks,
    write,
)
from ..framework import Tensor, original, torch
from ..table import Function, Role, both, corrects, supplies, supply, wraps


def _places(input: Tensor, index: Any) -> Any:
    """Returns the positions in the flattened tensor that an index picks, in the shape that it gives."""
    parts = tuple(host(part) if is_tensor(part) else part for part in (index if isinstance(index, tuple) else (index,)))
    parts = tuple(part.astype(bool) if getattr(part, "dtype", None) == np.uint8 else part for part in parts)
    if any(isinstance(part, (list, np.ndarray)) for part in parts) and not any(map(_is_flag, parts)):
        # PyTorch applies plain numbers first, where NumPy would take them for index arrays.
        numbers = tuple(part if isinstance(part, int) or part in (None, ...) else slice(None) for part in _wide(parts))
        rest = tuple(slice(None) if part is None else part for part in parts if not isinstance(part, int))
        return np.arange(input.numel()).reshape(tuple(input.shape))[numbers][rest]
    return np.asarray(np.arange(input.numel()).reshape(tuple(input.shape))[parts])


def _is_flag(part: Any) -> bool:
    return isinstance(part, bool) or (getattr(part, "dtype", None) == np.bool_ and not part.ndim)


def _wide(parts: tuple[Any, ...]) -> list[Any]:
    """Returns one entry for each dimension that the parts use up, with a slice for each of an array's."""
    wide: list[Any] = []
    for part in parts:
        array = np.asarray(part) if isinstance(part, (list, np.ndarray)) else None
        wide += [part] if array is None else [slice(None)] * (array.ndim if array.dtype == bool else 1)
    return wide


def _put(input: Tensor, places: Any, values: Any, accumulate: bool = False) -> Tensor:
    values = cast(values, input.dtype).to(input.device) if is_tensor(values) else constant(values, input)
    while values.ndim > places.ndim and values.shape[0] == 1:
        values = values.squeeze(0)
    if not places.size:
        return input.clone()
    wide = input.dtype if input.is_floating_point() else torch.int64
    flat, source = cast(input, wide).reshape(-1), cast(broadcast(values, places.shape), wide).reshape(-1)
    index = constant(places.reshape(-1), input, torch.int64)
    result = (torch.scatter_add if accumulate else torch.scatter)(flat, 0, index, source)
    return cast(result, input.dtype).reshape(tuple(input.shape))


def _is_plain(part: Any) -> bool:
    return part is ... or isinstance(part, slice) or type(part) is int


def _assignment_is_followed() -> bool:
    def assign(values: Tensor) -> Tensor:
        target = torch.zeros(1, 2)
        target[:, [1]] = values.reshape(1, 1)
        return target

    return holds(gradient(assign, 1), 1)


@corrects("Tensor.__setitem__", _assignment_is_followed)
def set_item(input: Tensor, index: Any, values: Any) -> None:
    parts = index if isinstance(index, tuple) else (index,)
    if is_tensor(values) and values.dtype != input.dtype:
        values = values.to(input.dtype)
    if all(map(_is_plain, parts)) or not tracks(input, values):
        try:
            original("torch.Tensor.__setitem__")(input, index, values)
            return
        except RuntimeError:
            if not input.is_local:
                raise
    write(input, _put(input.clone(), _places(input, index), values), refuses_views=False)


@supplies(both("index_put"))
def index_put(input: Tensor, indices: Any, values: Tensor, accumulate: bool = False) -> Tensor:
    index = tuple(slice(None) if part is None else part for part in indices)
    return _put(input, _places(input, index), values, accumulate)


def _along(input: Tensor, dim: int, index: Tensor) -> Any:
    if not input.ndim:
        return np.zeros(index.numel(), "int64")
    return _places(input, (*[slice(None)] * dimensions(dim, input.ndim)[0], index.reshape(-1).to(torch.int64)))


def _adds_by_index() -> bool:
    return holds(gradient(lambda values: values.index_add(0, integers(0), floats(1)), 1), 1)


@corrects(both("index_add"), _adds_by_index)
def index_add(input: Tensor, dim: int, index: Tensor, source: Tensor, *, alpha: Any = 1) -> Tensor:
    alpha = alpha if input.is_floating_point() else int(alpha)
    return _put(input, _along(input, dim, index), source if alpha == 1 else source * alpha, accumulate=True)


@supplies(both("index_copy"))
def index_copy(input: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor:
    return _put(input, _along(input, dim, index), source)


@supplies(both("index_fill"))
def index_fill(input: Tensor, dim: int, index: Tensor, value: Any) -> Tensor:
    return _put(input, np.unique(_along(input, dim, index)), value)


@supplies(both("masked_scatter"))
def masked_scatter(input: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    if source is input:
        raise NotImplementedError("no shim scatters a tensor into itself")
    shape = np.broadcast_shapes(tuple(input.shape), tuple(mask.shape))
    places = np.flatnonzero(np.broadcast_to(host(mask), shape))
    return _put(broadcast(input, shape), places, source.reshape(-1)[: len(places)])


corrects("Tensor.index_add_", _adds_by_index)(in_place(index_add))
supply(both("index_put_"), in_place(index_put))
for _function in (index_copy, index_fill, masked_scatter):
    supply(f"Tensor.{_function.__name__}_", in_place(_function))


@supplies("Tensor.fill_diagonal_")
@in_place
def _fill_diagonal(input: Tensor, fill_value: Any, wrap: bool = False) -> Tensor:
    mask = np.zeros(tuple(input.shape), bool)
    np.fill_diagonal(mask, True, wrap)
    return _put(input, np.flatnonzero(mask), fill_value)


@supplies(both("take"))
def take(input: Tensor, index: Tensor) -> Tensor:
    return input.reshape(-1)[index]


@supplies(both("take_along_dim"))
def take_along_dim(input: Tensor, indices: Tensor, dim: int | None = None) -> Tensor:
    if dim is None:
        return take(input, indices.reshape(-1))
    dim = dimensions(dim, input.ndim)[0]
    shapes = [[1 if axis == dim else size for axis, size in enumerate(one.shape)] for one in (input, indices)]
    shape = np.broadcast_shapes(*map(tuple, shapes))
    source, index = (broadcast(one, (*shape[:dim], one.shape[dim], *shape[dim + 1 :])) for one in (input, indices))
    if index.numel() and not -input.shape[dim] <= index.min().item() <= index.max().item() < input.shape[dim]:
        raise IndexError(f"an index is out of bounds for dimension {dim} with size {input.shape[dim]}")
    return torch.gather(source, dim, choose(index < 0, index + input.shape[dim], index))


@wraps(both("scatter") + " Tensor.scatter_", Role.COMPLETES, lambda: floats(1).scatter(0, floats(0).long(), value=2))
def _taking_a_value(own: Function) -> Function:
    def call(input: Tensor, dim: int, index: Tensor, src: Any = None, *, value: Any = None, **options: Any) -> Tensor:
        return own(input, dim, index, value if src is None else src, **{"reduce": None} | options)

    return call


@corrects(
    both("repeat_interleave"),
    lambda: holds(floats(1, 2).repeat_interleave(integers(2, 1), output_size=3), 1, 1, 2),
)
def repeat_interleave(input: Tensor, repeats: Any = None, dim: Any = None, *, output_size: Any = None) -> Tensor:
    if repeats is None:
        return constant(np.repeat(np.arange(input.numel()), host(input)), input)
    source, dim = (input.reshape(-1), 0) if dim is None else (input, dimensions(dim, input.ndim)[0])
    index = np.repeat(np.arange(source.shape[dim]), host(repeats) if is_tensor(repeats) else repeats)
    if not math.prod(index.shape):
        return source.narrow(dim, 0, 0)
    return source.index_select(dim, constant(index, input, torch.int64))

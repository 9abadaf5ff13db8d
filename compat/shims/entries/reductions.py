"""Sums, moments, norms, and what puts values in order."""

import functools
import math
from collections import namedtuple
from typing import Any

import numpy as np

from ..basics import (
    cast,
    choose,
    constant,
    dimensions,
    floating,
    floats,
    holds,
    host,
    integers,
    is_tensor,
    promoted,
    tracks,
)
from ..framework import Tensor, native, torch
from ..table import Function, Role, both, completes, corrects, supplies, supply, wraps

Ordered = namedtuple("Ordered", "values indices")
Extremes = namedtuple("Extremes", "min max")


def _kept_shape(input: Tensor, dims: list[int], keepdim: bool) -> list[int]:
    return [1 if index in dims else size for index, size in enumerate(input.shape) if keepdim or index not in dims]


def _reduction(name: str) -> Function:
    def reduce(input: Tensor, dim: Any = None, keepdim: bool = False, *, dtype: Any = None) -> Tensor:
        dims = dimensions(dim, input.ndim)
        function, source = getattr(native, name), cast(input, dtype)
        return cast(function(source, dims, bool(keepdim)) if dims else function(source), dtype)

    return reduce


for _name in ("sum", "mean"):
    completes(both(_name), lambda: floats(1).sum(dtype=torch.float64) is not None, bridges=True)(_reduction(_name))


@corrects(both("prod"), lambda: integers(1).int().prod().dtype == torch.int64)
def prod(input: Tensor, dim: Any = None, keepdim: bool = False, *, dtype: Any = None) -> Tensor:
    dims, source = dimensions(dim, input.ndim), cast(input, dtype)
    source = source if source.is_floating_point() else source.to(torch.int64)
    if tracks(source) and dims and (source == 0).any():
        # The framework's gradient divides by each value.
        rest = [index for index in range(input.ndim) if index not in dims]
        factors = source.permute(*dims, *rest).reshape(-1, *_kept_shape(input, dims, keepdim))
        return functools.reduce(torch.mul, factors.unbind(0))
    return cast(native.prod(source, dims, keepdim) if dims else source.clone(), dtype)


def _logical(name: str) -> Function:
    def reduce(input: Tensor, dim: Any = None, keepdim: bool = False) -> Tensor:
        dims = tuple(dimensions(dim, input.ndim)) if dim not in ((), []) else ()
        result = getattr(np, name)(host(input), dims, keepdims=keepdim)
        return constant(result, input, torch.uint8 if input.dtype == torch.uint8 else torch.bool)

    return reduce


for _name in ("all", "any"):
    completes(both(_name), lambda: floats(1).any(None, keepdim=True).ndim, (TypeError, RuntimeError))(_logical(_name))


@wraps(both("argmax argmin"), Role.CORRECTS, lambda: floats(1).argmax(keepdim=True).ndim)
def _keeping_dimensions(own: Function) -> Function:
    def call(input: Tensor, dim: Any = None, keepdim: bool = False, **options: Any) -> Tensor:
        found = own(input, dim, keepdim, **options)
        return found.reshape(*[1] * input.ndim) if dim is None and keepdim and input.ndim else found

    return call


def _casting_first(own: Function) -> Function:
    def call(input: Tensor, dim: Any = None, dtype: Any = None) -> Tensor:
        return cast(own(cast(input, dtype), dim), dtype)

    return call


wraps(both("cumsum cumprod"), Role.CORRECTS, lambda: holds(floats(0.5).cumsum(0, dtype=torch.int64), 0))(_casting_first)


def _softmax(name: str) -> Function:
    def call(input: Tensor, dim: Any = None, _stacklevel: Any = 3, dtype: Any = None) -> Tensor:
        dtype = _stacklevel if isinstance(_stacklevel, torch.dtype) else dtype
        return getattr(native, name)(cast(input, dtype), int(input.ndim not in (0, 1, 3)) if dim is None else int(dim))

    return call


for _name in ("softmax", "log_softmax"):
    completes(f"{both(_name)} F.{_name}", lambda: floats(1).softmax(0, dtype=torch.float64), bridges=True)(
        _softmax(_name)
    )


def _takes_correction() -> bool:
    return holds(floats(1, 3).var(False), 1) and holds(floats(1, 3).var(correction=0), 1)


@corrects(both("var"), _takes_correction)
def var(
    input: Tensor, dim: Any = None, unbiased: Any = None, keepdim: bool = False, *, correction: Any = None
) -> Tensor:
    dim, unbiased = (None, dim) if isinstance(dim, bool) else (dim, unbiased)
    correction = (1 if unbiased is None else int(unbiased)) if correction is None else correction
    dims = dimensions(dim, input.ndim)
    count = math.prod(input.shape[index] for index in dims)
    if correction in (0, 1) and count > 1 and input.numel() and dims[0] and dims == list(range(dims[0], input.ndim)):
        return native.var(input, dims, bool(correction), keepdim)
    source, dims = (input, dims) if dims else (input.reshape(1), [0])
    centred = source - source.mean(dims, keepdim=True)
    squares = (centred * centred).sum(dims, keepdim=keepdim and input.ndim > 0)
    return squares / (count - correction) if count > correction else squares * math.inf


def _root(squares: Tensor, power: float = 2) -> Tensor:
    """Its gradient is zero at zero, as that of PyTorch's norms is."""
    if not tracks(squares):
        return squares.sqrt() if power == 2 else squares ** (1 / power)
    is_zero = cast(squares.detach() == 0, squares.dtype)
    return ((squares + is_zero).sqrt() if power == 2 else (squares + is_zero) ** (1 / power)) * (1 - is_zero)


@corrects(both("std"), _takes_correction)
def std(*args: Any, **kwargs: Any) -> Tensor:
    return _root(var(*args, **kwargs))


def _with_mean(spread: Function) -> Function:
    def call(input: Tensor, dim: Any = None, unbiased: Any = None, keepdim: bool = False, **options: Any) -> Any:
        mean = _reduction("mean")(input, None if isinstance(dim, bool) else dim, keepdim)
        return spread(input, dim, unbiased, keepdim, **options), mean

    return call


supply("var_mean", _with_mean(var))
supply("std_mean", _with_mean(std))


def _norms_work() -> bool:
    return holds(torch.ones(1, 1, 1).norm(3), 1) and holds(floats([1, 2], [3, 4]).norm(-math.inf), 1)


@corrects(both("norm"), _norms_work)
def norm(
    input: Tensor, p: Any = "fro", dim: Any = None, keepdim: bool = False, out: None = None, dtype: Any = None
) -> Tensor:
    if p == "nuc" or out is not None:
        raise NotImplementedError("OneFlow has no nuclear norm, and its norm takes no `out`")
    if not cast(input, dtype).is_floating_point():
        raise RuntimeError("norm(): input dtype should be either floating point or complex")
    power, dims = 2.0 if p in ("fro", None) else float(p), dimensions(dim, input.ndim)
    source, dims, keepdim = (input, dims, keepdim) if dims else (input.reshape(1), [0], False)
    source = cast(source, dtype)
    if math.isinf(power):
        return (torch.amax if power > 0 else torch.amin)(source.abs(), dims, keepdim)
    if power in (0, 1):
        return (source.abs() if power else cast(source != 0, source.dtype)).sum(dims, keepdim=keepdim)
    if power == 2:
        return _root((source * source).sum(dims, keepdim=keepdim))
    is_zero = source == 0
    powers = choose(is_zero, 0.0 if power > 0 else math.inf, choose(is_zero, 1.0, source.abs()) ** power)
    return _root(powers.sum(dims, keepdim=keepdim), power)


@supplies(both("dist"))
def dist(input: Tensor, other: Tensor, p: float = 2) -> Tensor:
    return norm(input - other, p)


@supplies("cdist")
def cdist(x1: Tensor, x2: Tensor, p: float = 2.0, compute_mode: str = "") -> Tensor:
    return norm(x1.unsqueeze(-2) - x2.unsqueeze(-3), p, -1)


def _indices_are_long() -> bool:
    return bool(floats(1).argsort().dtype == torch.int64)


@corrects(both("argsort"), _indices_are_long)
def argsort(input: Tensor, dim: int = -1, descending: Any = False, stable: bool = False) -> Tensor:
    """It is always stable, as PyTorch's is on the CPU."""
    axis = dimensions(dim, input.ndim)[0] if input.ndim else 0
    values = np.atleast_1d(host(input))
    order = np.argsort(np.flip(values, axis) if descending else values, axis, kind="stable")
    order = values.shape[axis] - 1 - np.flip(order, axis) if descending else order
    return constant(order.reshape(tuple(input.shape)), input, torch.int64)


def _at(input: Tensor, dim: int, indices: Tensor) -> Ordered:
    if not input.ndim or not indices.numel():
        return Ordered(input.clone() if not input.ndim else input.narrow(dim, 0, indices.shape[dim]), indices)
    source = input.to(torch.int64) if input.dtype == torch.bool else input
    return Ordered(cast(torch.gather(source, dim % input.ndim, indices), input.dtype), indices)


@corrects(both("sort"), _indices_are_long)
def sort(input: Tensor, dim: int = -1, descending: Any = False, stable: Any = False) -> Ordered:
    return _at(input, dim, argsort(input, dim, descending))


@corrects(both("topk"), lambda: holds(floats(1, 2).topk(1)[0], 2))
def topk(input: Tensor, k: int, dim: Any = -1, largest: bool = True, sorted: bool = True) -> Any:
    k, dim = int(k), dimensions(-1 if dim is None else dim, input.ndim)[0] if input.ndim else 0
    if not 0 <= k <= (input.shape[dim] if input.ndim else 1):
        raise RuntimeError("selected index k out of range")
    if k and input.ndim and input.numel() and input.is_floating_point():
        return native.topk(input, k, dim, bool(largest), True)
    order = argsort(input, dim, largest)
    return _at(input, dim, order.narrow(dim, 0, k) if input.ndim else order)


@supplies(both("kthvalue"))
def kthvalue(input: Tensor, k: int, dim: int = -1, keepdim: bool = False) -> Ordered:
    if not 1 <= k <= (input.shape[dim] if input.ndim else 1):
        raise RuntimeError("kthvalue(): selected number k out of range")
    if not input.ndim:
        return sort(input)
    parts = (part.narrow(dim, k - 1, 1) for part in sort(input, dim))
    return Ordered(*(part if keepdim else part.squeeze(dim) for part in parts))


@wraps(both("argwhere"), Role.CORRECTS, lambda: floats(1).argwhere().dtype == torch.int64)
def _with_long_indices(own: Function) -> Function:
    return lambda *args, **kwargs: own(*args, **kwargs).to(torch.int64)


@corrects(both("unique"), lambda: floats(1).unique(return_counts=True)[1].dtype == torch.int64)
def unique(
    input: Tensor, sorted: bool = True, return_inverse: bool = False, return_counts: bool = False, dim: Any = None
) -> Any:
    if input.is_floating_point() and np.isnan(host(input)).any():
        raise NotImplementedError("no shim places NaNs among unique values as PyTorch does")
    values, inverse, counts = np.unique(host(input), False, True, True, dim)
    inverse = inverse.reshape(tuple(input.shape) if dim is None else -1)
    extras = [constant(one, input, torch.int64) for one in [inverse] * return_inverse + [counts] * return_counts]
    return (constant(values, input), *extras) if extras else constant(values, input)


@supplies(both("count_nonzero"))
def count_nonzero(input: Tensor, dim: Any = None) -> Tensor:
    return _reduction("sum")((input != 0).to(torch.int64), dim)


@supplies(both("aminmax"))
def aminmax(input: Tensor, *, dim: Any = None, keepdim: bool = False) -> Extremes:
    dims = dimensions(dim, input.ndim)
    extremes = torch.amin(input, dims, keepdim), torch.amax(input, dims, keepdim)
    if not input.is_floating_point():
        return Extremes(*extremes)
    has_nan = _logical("any")(torch.isnan(input), dims, keepdim)
    return Extremes(*(choose(has_nan, math.nan, values) for values in extremes))


@corrects(both("nansum"), lambda: floats(1).nansum(keepdim=True).ndim)
def nansum(input: Tensor, dim: Any = None, keepdim: bool = False, *, dtype: Any = None) -> Tensor:
    return _reduction("sum")(choose(torch.isnan(floating(input)), False, input), dim, keepdim, dtype=dtype)


@supplies(both("nanmean"))
def nanmean(input: Tensor, dim: Any = None, keepdim: bool = False, *, dtype: Any = None) -> Tensor:
    total = nansum(input, dim, keepdim, dtype=dtype)
    return total / _reduction("sum")(1 - cast(torch.isnan(input), total.dtype), dim, keepdim)


@supplies("bucketize")
def bucketize(input: Any, boundaries: Tensor, *, out_int32: bool = False, right: bool = False) -> Tensor:
    values, edges = map(host, promoted(input, boundaries))
    found = np.searchsorted(edges, values, "right" if right else "left")
    return constant(found, boundaries, torch.int32 if out_int32 else torch.int64)


@supplies("isin")
def isin(elements: Any, test_elements: Any, *, invert: bool = False) -> Tensor:
    like = elements if is_tensor(elements) else test_elements
    values, wanted = map(host, promoted(elements, test_elements))
    return constant(np.isin(values, wanted, invert=invert), like, torch.bool)

"""Padding, and the resizing of images."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..basics import batched, cast, constant, floats, holds, repeated
from ..framework import F, Tensor, native_functional, torch
from ..table import Function, Role, completes, corrects, supply, wraps

_NUMPY_MODES = {"reflect": "reflect", "replicate": "edge", "circular": "wrap"}


@corrects("F.pad", lambda: holds(F.pad(floats([1, 2]), (1, 0), "circular", None), 2, 1, 2))
def pad(input: Tensor, pad: Sequence[Any], mode: str = "constant", value: Any = None) -> Tensor:
    sizes = [int(size) for size in pad]
    if len(sizes) % 2 or len(sizes) > 2 * input.ndim:
        raise RuntimeError(f"Padding length must be even and at most twice the dimensions, but got {sizes}")
    if mode != "constant" and (value or mode not in _NUMPY_MODES):
        raise RuntimeError(f'Padding mode "{mode}" does not exist, or takes no value')
    if not any(sizes):
        return input.clone()
    pairs = [(input.ndim - 1 - index, sizes[2 * index], sizes[2 * index + 1]) for index in range(len(sizes) // 2)]
    if mode == "constant":
        for dim, before, after in pairs if min(sizes) < 0 else ():
            input = input.narrow(dim, max(-before, 0), input.shape[dim] + min(before, 0) + min(after, 0))
        wide = input.dtype if input.is_floating_point() else torch.int64
        padded = native_functional.pad(cast(input, wide), [max(size, 0) for size in sizes], mode, value or 0)
        return cast(padded, input.dtype)
    for dim, before, after in pairs:
        if mode != "replicate" and max(before, after) > input.shape[dim] - (mode == "reflect"):
            raise RuntimeError(f"Padding size {(before, after)} is too large for dimension {dim} of {input.shape}")
    if mode != "circular" and min(sizes) >= 0 and (input.ndim, len(sizes)) == (4, 4) and input.is_floating_point():
        return native_functional.pad(input, sizes, mode)
    for dim, before, after in pairs:
        places = np.arange(input.shape[dim])
        if mode == "circular":  # It crops first, and the other two pad first.
            places = places[max(-before, 0) : len(places) + min(after, 0)]
            before, after = max(before, 0), max(after, 0)
        places = np.pad(places, (max(before, 0), max(after, 0)), _NUMPY_MODES[mode])  # type: ignore[call-overload]
        places = places[max(-before, 0) : len(places) + min(after, 0)]
        input = input.index_select(dim, constant(places, input, torch.int64))
    return input


supply("constant_pad_nd", lambda input, sizes, value=0: pad(input, sizes, "constant", value))


def _triangle(distance: Any) -> Any:
    return np.maximum(1 - distance, 0)


def _cubic(distance: Any) -> Any:
    """Keys's kernel with a = -0.5, as Pillow has it."""
    near = (1.5 * distance - 2.5) * distance**2 + 1
    far = -0.5 * (((distance - 5) * distance + 8) * distance - 4)
    return np.where(distance < 1, near, np.where(distance < 2, far, 0))


def _antialiasing_weights(size: int, new_size: int, step: float, mode: str) -> Any:
    centres = (np.arange(new_size) + 0.5) * step
    distances = np.abs(np.arange(size)[:, None] + 0.5 - centres) / max(step, 1)
    weights = (_triangle if mode == "bilinear" else _cubic)(distances)
    return weights / weights.sum(0)


def _resizes() -> bool:
    return F.interpolate(torch.ones(1, 1, 2, 2), 1, mode="bilinear", antialias=True) is not None


@corrects("F.interpolate", _resizes)
def interpolate(
    input: Tensor,
    size: Any = None,
    scale_factor: Any = None,
    mode: str = "nearest",
    align_corners: bool | None = None,
    recompute_scale_factor: bool | None = None,
    antialias: bool = False,
) -> Tensor:
    rank = input.ndim - 2
    if (size is None) == (scale_factor is None):
        raise ValueError("exactly one of size and scale_factor should be defined")
    if antialias and (mode not in ("bilinear", "bicubic") or rank != 2):
        raise ValueError("Anti-alias option is restricted to bilinear and bicubic modes and requires a 4-D tensor")
    sizes = None if size is None else [int(one) for one in repeated(size, rank)]
    factors = None if scale_factor is None else [float(one) for one in repeated(scale_factor, rank)]
    if not input.is_floating_point():
        if not mode.startswith("nearest"):
            raise NotImplementedError(f"OneFlow cannot interpolate integers in the mode {mode}")
        return interpolate(input.double(), size, scale_factor, mode, None, recompute_scale_factor).to(input.dtype)
    if not antialias and mode != "nearest-exact":
        scales = factors and (tuple(factors) if rank > 1 else factors[0])
        return native_functional.interpolate(input, sizes, scales, mode, align_corners, recompute_scale_factor)
    if align_corners:
        raise NotImplementedError("no shim combines align_corners with antialias")
    for axis, old in enumerate(input.shape[2:]):
        new = sizes[axis] if sizes else math.floor(old * factors[axis])  # type: ignore[index]
        step = 1 / factors[axis] if factors and not recompute_scale_factor else old / new
        if antialias:
            weights = constant(_antialiasing_weights(old, new, step, mode), input)
            input = torch.matmul(input.transpose(2 + axis, -1), weights).transpose(2 + axis, -1)
        else:
            places = np.floor((np.arange(new, dtype="float32") + 0.5) * np.float32(step)).clip(max=old - 1)
            input = input.index_select(2 + axis, constant(places, input, torch.int64))
    return input.contiguous()


@corrects("F.upsample", _resizes)
def upsample(
    input: Tensor, size: Any = None, scale_factor: Any = None, mode: str = "nearest", align_corners: Any = None
) -> Tensor:
    return interpolate(input, size, scale_factor, mode, align_corners)


supply("F.upsample_nearest", lambda input, size=None, scale_factor=None: interpolate(input, size, scale_factor))
supply(
    "F.upsample_bilinear",
    lambda input, size=None, scale_factor=None: interpolate(input, size, scale_factor, "bilinear", True),
)


def _samples_by_default() -> bool:
    return F.grid_sample(torch.ones(1, 1, 1, 1), torch.zeros(1, 1, 1, 2), align_corners=None) is not None


@completes("F.grid_sample", _samples_by_default, bridges=True)
def grid_sample(
    input: Tensor, grid: Tensor, mode: str = "bilinear", padding_mode: str = "zeros", align_corners: Any = None
) -> Tensor:
    return native_functional.grid_sample(input, grid, mode, padding_mode, bool(align_corners))


def _unfolds_one_sample() -> bool:
    return F.unfold(torch.ones(1, 1, 1), 1) is not None


@wraps("F.unfold", Role.COMPLETES, _unfolds_one_sample)
def _unfolding_one_sample(own: Function) -> Function:
    return batched(4, own)


@wraps("F.fold", Role.COMPLETES, _unfolds_one_sample)
def _folding_one_sample(own: Function) -> Function:
    return batched(3, own)

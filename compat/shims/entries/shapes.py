"""What only rearranges values."""

from collections.abc import Sequence
from typing import Any

from ..basics import cast, dimensions, floats, holds, integers, promoted, repeated
from ..framework import Tensor, native, torch
from ..table import Function, Role, both, completes, corrects, supplies, supply, wraps
from .pointwise import alias

supply("concatenate", lambda tensors, axis=0, *, dim=None: torch.cat(tensors, axis if dim is None else dim))
supply(both("moveaxis") + " Tensor.movedim", alias("movedim"))
for _name in ("select", "tensor_split", "hsplit", "vsplit", "multinomial"):
    supply(f"Tensor.{_name}", alias(_name))
supply(both("ravel"), lambda input: input.reshape(-1))
supply(both("fliplr"), lambda input: input.flip(1))
supply(both("flipud"), lambda input: input.flip(0))
supply(both("trace"), lambda input: torch.diagonal(input).sum())
supply("Tensor.mT", property(lambda input: input.transpose(-2, -1)))
supply(both("split_with_sizes"), lambda input, split_sizes, dim=0: input.split(list(split_sizes), dim))


@supplies(both("unflatten"))
def unflatten(input: Tensor, dim: int, sizes: Sequence[int]) -> Tensor:
    shape, dim = tuple(input.shape), dimensions(dim, input.ndim)[0]
    return input.reshape(*shape[:dim], *map(int, sizes), *shape[dim + 1 :])


@supplies(both("outer ger"))
def outer(input: Tensor, vec2: Tensor) -> Tensor:
    if input.ndim != 1 or vec2.ndim != 1:
        raise RuntimeError("outer: Expected two 1-D arguments")
    # A bridge should lean on little: a candidate may get the product wrong when both factors are broadcast.
    return input.unsqueeze(1).repeat(1, vec2.shape[0]) * vec2


@supplies(both("diff"))
def diff(input: Tensor, n: int = 1, dim: int = -1, prepend: Any = None, append: Any = None) -> Tensor:
    parts = [part for part in (prepend, input, append) if part is not None]
    result = torch.cat(promoted(*parts), dim) if len(parts) > 1 and n else input
    for _ in range(min(n, result.shape[dim])):
        length = result.shape[dim] - 1
        later, earlier = result.narrow(dim, 1, length), result.narrow(dim, 0, length)
        result = later != earlier if result.dtype == torch.bool else later - earlier
    return result


@corrects(both("narrow"), lambda: holds(floats([1, 2, 3]).narrow(1, -2, 1), 2))
def narrow(input: Tensor, dim: int, start: Any, length: int) -> Tensor:
    start = int(start)
    return native.narrow(input, int(dim), start + input.shape[dim] if start < 0 else start, int(length))


@corrects(both("roll"), lambda: holds(floats([1, 2], [3, 4]).roll(1, -1), 2, 1, 4, 3))
def roll(input: Tensor, shifts: Any, dims: Any = None) -> Tensor:
    if dims is None or dims in ((), []):
        return native.roll(input, shifts)
    axes = [dimensions(dim, input.ndim)[0] for dim in repeated(dims, 1)]
    return native.roll(input, [int(shift) for shift in repeated(shifts, 1)], axes)


@completes(both("squeeze"), lambda: not floats([1]).squeeze(0, 1).ndim, bridges=True)
def squeeze(input: Tensor, *several: Any, dim: Any = None) -> Tensor:
    dim = dim if dim is not None else several[0] if len(several) == 1 else several or None
    if dim in ((), []):
        return input.view(input.shape)
    for index in sorted(dimensions(dim, input.ndim), reverse=True):
        input = native.squeeze(input, index)
    return input


@completes("Tensor.flip", lambda: floats([1]).flip(0, 1), bridges=True)
def flip(input: Tensor, *dims: int) -> Tensor:
    return torch.flip(input, list(dims))


@supplies(both("rot90"))
def rot90(input: Tensor, k: int = 1, dims: Sequence[int] = (0, 1)) -> Tensor:
    first, second = dimensions(dims, input.ndim)
    turned = input.clone()
    for _ in range(k % 4):
        turned = turned.flip(second).transpose(first, second)
    return turned


@wraps("cat concat stack", Role.COMPLETES, lambda: holds(torch.stack([floats(1), integers(2)]), 1, 2))
def _joining_other_dtypes(own: Function) -> Function:
    def join(tensors: Sequence[Tensor], *args: Any, **kwargs: Any) -> Tensor:
        if len({tensor.dtype for tensor in tensors}) > 1:
            dtype = promoted(*(torch.empty(1, dtype=tensor.dtype) for tensor in tensors))[0].dtype
            tensors = [cast(tensor, dtype) for tensor in tensors]
        return own(tensors, *args, **kwargs)

    return join


@completes("meshgrid", lambda: torch.meshgrid(floats(1), floats(1), indexing=None), bridges=True)
def meshgrid(*tensors: Any, indexing: str | None = None) -> Any:
    return native.meshgrid(*tensors, indexing=indexing or "ij")


@supplies(both("diag_embed"))
def diag_embed(input: Tensor, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Tensor:
    size = input.shape[-1]
    is_diagonal = torch.eye(size, device=input.device) > 0
    spread = input.unsqueeze(-1).expand(*input.shape, size).masked_fill(torch.logical_not(is_diagonal), 0)
    above, below = max(offset, 0), max(-offset, 0)
    spread = torch.nn.functional.pad(spread, [above, below, below, above]) if offset else spread
    return torch.movedim(spread, (spread.ndim - 2, spread.ndim - 1), tuple(dimensions((dim1, dim2), spread.ndim)))


@supplies("pixel_shuffle F.pixel_shuffle")
def pixel_shuffle(input: Tensor, upscale_factor: int) -> Tensor:
    (*batch, channels, height, width), step = input.shape, upscale_factor
    blocks = input.reshape(-1, step, step, height, width).permute(0, 3, 1, 4, 2)
    return blocks.reshape(*batch, channels // step**2, height * step, width * step)


@supplies("pixel_unshuffle F.pixel_unshuffle")
def pixel_unshuffle(input: Tensor, downscale_factor: int) -> Tensor:
    (*batch, channels, height, width), step = input.shape, downscale_factor
    blocks = input.reshape(-1, height // step, step, width // step, step).permute(0, 2, 4, 1, 3)
    return blocks.reshape(*batch, channels * step**2, height // step, width // step)


@supplies("channel_shuffle F.channel_shuffle")
def channel_shuffle(input: Tensor, groups: int) -> Tensor:
    return unflatten(input, 1, (groups, input.shape[1] // groups)).transpose(1, 2).reshape(*input.shape)

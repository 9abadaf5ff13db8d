"""Calls that the framework rejects only for how they are written. Each gets its first try unchanged."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..basics import floats, is_tensor, write
from ..framework import torch
from ..table import Function, Role, both, wraps
from .dtypes import Label

_BOTH = (
    "abs add all amax amin any argmax argmin argsort bmm broadcast_to ceil chunk clamp cos cumprod cumsum div dot eq "
    "exp flatten flip floor gather ge gt index_select le log log_softmax logsumexp lt masked_fill matmul max maximum "
    "mean median min minimum mm mul narrow ne neg norm permute pow prod repeat_interleave reshape roll round rsqrt "
    "scatter scatter_add sigmoid sign sin softmax sort split sqrt squeeze std sub sum tanh tile topk transpose tril "
    "triu unbind unsqueeze var"
)
_FUNCTIONS = (
    "arange as_tensor cat concat empty eye full full_like ones ones_like rand randint randn randperm stack tensor "
    "zeros zeros_like multinomial bernoulli searchsorted linalg.norm linalg.vector_norm"
)
# PyTorch documents no `out=` for these.
_FUNCTIONAL = "relu gelu softmax log_softmax softplus sigmoid tanh dropout one_hot prelu glu logsigmoid affine_grid"
_METHODS = (
    "view expand repeat contiguous clone cpu float double half long int bool byte type_as new_zeros new_ones "
    "new_empty new_full add_ mul_ div_ sub_ addcmul_ addcdiv_ scatter_ scatter_add_ masked_fill_ unfold"
)
_RENAMED = {"axis": "dim", "keepdims": "keepdim"}
# Their None is the default, which the framework knows only as being left out.
_OPTIONAL = ("dtype", "device", "generator", "layout", "memory_format", "out", "align_corners", "names")
_SWITCHED_OFF = ("pin_memory", "sparse_grad", "implicit")
# In the order in which they can follow the positional arguments.
_OPERANDS = (
    "input",
    "tensors",
    "other",
    "mat2",
    "tensor",
    "exponent",
    "weight",
    "size",
    "shape",
    "repeats",
    "split_size",
    "dims",
)


def _plain(value: Any) -> Any:
    if isinstance(value, (np.integer, np.floating, np.bool_)):
        return value.item()
    if type(value) in (list, tuple) and not any(map(is_tensor, value)):
        return type(value)(map(_plain, value))
    return value


def _as_sizes(value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(map(_as_sizes, value))
    return value.item() if is_tensor(value) and value.numel() == 1 and not value.requires_grad else _plain(value)


def _spellings(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Iterator[tuple[tuple[Any, ...], dict[str, Any]]]:
    kept = {
        _RENAMED.get(name, name): _plain(value)
        for name, value in kwargs.items()
        if not (name in _OPTIONAL and value is None) and not (name in _SWITCHED_OFF and not value)
        if not (name in ("layout", "memory_format") and isinstance(value, Label))
    }
    args = tuple(map(_plain, args))
    yield args, kept
    for name in (name for name in _OPERANDS if name in kept):
        args, kept = (*args, kept[name]), {key: value for key, value in kept.items() if key != name}
        yield args, kept
    # A tensor of one value counts as a number where the framework takes no tensor.
    yield (*args[:1], *map(_as_sizes, args[1:])), {name: _as_sizes(value) for name, value in kept.items()}


def _written_to(out: Any, result: Any) -> Any:
    if not is_tensor(out):
        return tuple(map(_written_to, out, result))
    if result.requires_grad:
        raise RuntimeError("functions with out=... arguments don't support automatic differentiation")
    if tuple(out.shape) == tuple(result.shape):
        return write(out, result)
    if out.numel():
        raise RuntimeError(f"out= has the shape {tuple(out.shape)}, but the result has {tuple(result.shape)}")
    out.data = result.to(out.dtype)
    return out


def _takes_other_spellings() -> bool:
    return torch.sum(input=floats(1), axis=np.int64(0), out=floats(0)[0]) is not None


@wraps(
    f"{both(_BOTH)} {_FUNCTIONS} {' '.join(f'Tensor.{name}' for name in _METHODS.split())}",
    Role.COMPLETES,
    _takes_other_spellings,
)
def _respelling(own: Function, takes_out: bool = True) -> Function:
    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return own(*args, **kwargs)
        except TypeError as error:
            refusal = error
        out = kwargs.pop("out", None) if takes_out else None
        for positional, keywords in _spellings(args, kwargs):
            try:
                result = own(*positional, **keywords)
            except TypeError:
                continue
            return result if out is None else _written_to(out, result)
        raise refusal

    return call


wraps(" ".join(f"F.{name}" for name in _FUNCTIONAL.split()), Role.COMPLETES, _takes_other_spellings)(
    lambda own: _respelling(own, takes_out=False)
)

"""Exact stand-ins for operators that a framework lacks, so that a blocked model can show what lies behind.

Each takes the framework, then PyTorch's arguments. Crossing one always leaves the model `blocked`.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

from compat.worker.swap.attention import multihead_attention, scaled_dot_product_attention

Bridge = Callable[..., Any]


def _alias(name: str) -> Bridge:
    return lambda torch, *args, **kwargs: getattr(torch, name)(*args, **kwargs)


def _unflatten(torch: Any, tensor: Any, dim: int, sizes: Sequence[int]) -> Any:
    shape, dim = tuple(tensor.shape), dim % tensor.ndim
    return tensor.reshape(*shape[:dim], *sizes, *shape[dim + 1 :])


def _outer(torch: Any, left: Any, right: Any) -> Any:
    # A bridge should lean on little: a candidate may get the product wrong when both factors are broadcast.
    return left.unsqueeze(1).repeat(1, right.shape[0]) * right


def _diff(torch: Any, tensor: Any, n: int = 1, dim: int = -1) -> Any:
    for _ in range(n):
        length = tensor.shape[dim] - 1
        tensor = tensor.narrow(dim, 1, length) - tensor.narrow(dim, 0, length)
    return tensor


def _var_mean(torch: Any, tensor: Any, dim: Any, unbiased: bool = True, keepdim: bool = False) -> Any:
    mean = tensor.mean(dim, keepdim=True)
    count = tensor.numel() // mean.numel()
    squares = ((tensor - mean) * (tensor - mean)).sum(dim, keepdim=keepdim)
    return squares / (count - unbiased), tensor.mean(dim, keepdim=keepdim)


def _group_norm(
    torch: Any, input: Any, num_groups: int, weight: Any = None, bias: Any = None, eps: float = 1e-5
) -> Any:
    grouped = input.reshape(input.shape[0], num_groups, -1)
    variance, mean = _var_mean(torch, grouped, 2, unbiased=False, keepdim=True)
    output = ((grouped - mean) / torch.sqrt(variance + eps)).reshape(*input.shape)
    channels = (1, -1) + (1,) * (input.ndim - 2)
    output = output if weight is None else output * weight.reshape(*channels)
    return output if bias is None else output + bias.reshape(*channels)


def _rms_norm(torch: Any, input: Any, normalized_shape: Sequence[int], weight: Any, eps: float) -> Any:
    dims = list(range(input.ndim - len(normalized_shape), input.ndim))
    output = input / torch.sqrt((input * input).mean(dims, keepdim=True) + eps)
    return output if weight is None else output * weight


def _div(torch: Any, tensor: Any, other: Any, *, rounding_mode: str | None) -> Any:
    if rounding_mode is None:
        return tensor / other
    # From the remainder, as PyTorch does: 1 / 0.1 rounds to 10, but 0.1 fits only 9 times.
    other = torch.zeros_like(tensor) + other
    rest = torch.fmod(tensor.to(other.dtype), other)
    whole = torch.round(((tensor - rest) / other).double()).to(other.dtype)
    return whole if rounding_mode == "trunc" else whole - (torch.sign(rest) * torch.sign(other) < 0).to(other.dtype)


def _append(torch: Any, sequence: Any, module: Any) -> Any:
    sequence.add_module(str(len(sequence)), module)
    return sequence


def _rand_like(torch: Any, tensor: Any) -> Any:
    return torch.rand(*tensor.shape, device=tensor.device).to(tensor.dtype)


def _bernoulli_(torch: Any, tensor: Any, p: float = 0.5) -> Any:
    return tensor.copy_((_rand_like(torch, tensor) < p).to(tensor.dtype))


_ALIASES = {
    **{"divide": "div", "true_divide": "div", "multiply": "mul", "subtract": "sub", "absolute": "abs"},
    **{"concatenate": "cat", "moveaxis": "movedim", "less": "lt", "less_equal": "le"},
}
_FUNCTIONS: dict[str, Bridge] = {
    **{name: _alias(original) for name, original in _ALIASES.items()},
    "unflatten": _unflatten,
    "outer": _outer,
    "diff": _diff,
    "div": _div,
}

BRIDGES: dict[str, Bridge] = {
    **{f"torch.{name}": bridge for name, bridge in _FUNCTIONS.items()},
    **{f"torch.Tensor.{name}": bridge for name, bridge in _FUNCTIONS.items() if name != "concatenate"},
    "torch.Tensor.movedim": _alias("movedim"),
    "torch.Tensor.bernoulli_": _bernoulli_,
    "torch.Tensor.abs_": lambda torch, tensor: tensor.mul_(torch.sign(tensor.detach())),
    "torch.nn.Sequential.append": _append,
    "torch.clone": lambda torch, tensor: tensor.clone(),
    "torch.rand_like": _rand_like,
    "torch.var_mean": _var_mean,
    "torch.nn.functional.group_norm": _group_norm,
    "torch.nn.functional.rms_norm": _rms_norm,
    "torch.nn.functional.scaled_dot_product_attention": scaled_dot_product_attention,
}
MODULE_BRIDGES: dict[str, Callable[[Any], type]] = {"torch.nn.MultiheadAttention": multihead_attention}
CONSTANTS = {"torch.pi": math.pi, "torch.e": math.e, "torch.inf": math.inf, "torch.nan": math.nan}

"""Exact stand-ins for operators that a framework lacks, so that a blocked model can show what lies behind.

Each takes the framework, then PyTorch's arguments. Crossing one always leaves the model `blocked`.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

from compat.worker.swap.attention import multihead_attention, scaled_dot_product_attention
from compat.worker.swap.saved_tensors import on_cpu, values_of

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


def _extend(torch: Any, sequence: Any, modules: Any) -> Any:
    for module in modules:
        _append(torch, sequence, module)
    return sequence


def _pixel_shuffle(torch: Any, input: Any, upscale_factor: int) -> Any:
    (*batch, _, height, width), step = input.shape, upscale_factor
    blocks = input.reshape(-1, step, step, height, width).permute(0, 3, 1, 4, 2)
    return blocks.reshape(*batch, -1, height * step, width * step)


def _pixel_unshuffle(torch: Any, input: Any, downscale_factor: int) -> Any:
    (*batch, _, height, width), step = input.shape, downscale_factor
    blocks = input.reshape(-1, height // step, step, width // step, step).permute(0, 2, 4, 1, 3)
    return blocks.reshape(*batch, -1, height // step, width // step)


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
    "lerp": lambda torch, input, end, weight: input + weight * (end - input),
    "ravel": lambda torch, input: input.reshape(-1),
    "fliplr": lambda torch, input: input.flip(1),
    "flipud": lambda torch, input: input.flip(0),
    "deg2rad": lambda torch, input: input * (math.pi / 180),
    "rad2deg": lambda torch, input: input * (180 / math.pi),
    "is_complex": lambda torch, input: "complex" in str(input.dtype),
}

BRIDGES: dict[str, Bridge] = {
    **{f"torch.{name}": bridge for name, bridge in _FUNCTIONS.items()},
    **{f"torch.Tensor.{name}": bridge for name, bridge in _FUNCTIONS.items() if name != "concatenate"},
    "torch.Tensor.movedim": _alias("movedim"),
    "torch.Tensor.bernoulli_": _bernoulli_,
    "torch.Tensor.abs_": lambda torch, tensor: tensor.mul_(torch.sign(tensor.detach())),
    "torch.nn.Sequential.append": _append,
    "torch.nn.Sequential.extend": _extend,
    "torch.nn.functional.pixel_shuffle": _pixel_shuffle,
    "torch.nn.functional.pixel_unshuffle": _pixel_unshuffle,
    "torch.clone": lambda torch, tensor: tensor.clone(),
    "torch.get_default_device": lambda torch: torch.empty(0).device,
    "torch.frombuffer": lambda torch, buffer, *, dtype: on_cpu(torch, values_of(buffer, str(dtype).split(".")[1])),
    "torch.rand_like": _rand_like,
    "torch.var_mean": _var_mean,
    "torch.nn.functional.group_norm": _group_norm,
    "torch.nn.functional.rms_norm": _rms_norm,
    "torch.nn.functional.scaled_dot_product_attention": scaled_dot_product_attention,
}
MODULE_BRIDGES: dict[str, Callable[[Any], type]] = {"torch.nn.MultiheadAttention": multihead_attention}
CONSTANTS = {"torch.pi": math.pi, "torch.e": math.e, "torch.inf": math.inf, "torch.nan": math.nan}
HOMES = {
    "torch.nn.modules.": "torch.nn",
    "torch.functional.": "torch",
    **{f"torch.optim.{name}.": "torch.optim" for name in ("optimizer", "sgd", "adam", "adamw")},
    **{f"torch.utils.data.{name}.": "torch.utils.data" for name in ("dataset", "dataloader", "sampler")},
    "torch.autograd.function.": "torch.autograd",
    "torch.autograd.grad_mode.": "torch",
}
"""The modules in which PyTorch defines names that it also offers at a shorter path."""

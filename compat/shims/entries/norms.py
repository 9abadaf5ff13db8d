"""Normalisations."""

import math
from collections.abc import Sequence
from typing import Any

from ..basics import cast, choose, floats, holds, promoted, repeated, write
from ..framework import F, Tensor, native_functional, nn, torch
from ..table import Role, corrects, supplies, wraps
from .reductions import norm, var

_BATCH_NORMS = "nn.BatchNorm1d nn.BatchNorm2d nn.BatchNorm3d"


def _scaled(values: Tensor, weight: Any, bias: Any) -> Tensor:
    """By one weight and one bias for each channel."""
    channels = (1, -1) + (1,) * (values.ndim - 2)
    values = values if weight is None else values * weight.reshape(*channels)
    return values if bias is None else values + bias.reshape(*channels)


def _standardised(values: Tensor, dims: list[int], eps: float) -> Tensor:
    return (values - values.mean(dims, keepdim=True)) / torch.sqrt(var(values, dims, False, True) + eps)


@corrects("F.batch_norm", lambda: holds(F.batch_norm(floats([1]), floats(0), floats(1), floats(2), eps=1e-9), 2))
def batch_norm(
    input: Tensor,
    running_mean: Any,
    running_var: Any,
    weight: Any = None,
    bias: Any = None,
    training: bool = False,
    momentum: float = 0.1,
    eps: float = 1e-5,
) -> Tensor:
    if training and input.numel() == input.shape[1]:
        raise ValueError(f"Expected more than 1 value per channel when training, got input size {input.shape}")
    if (weight is None) != (bias is None):
        weight, bias = torch.ones_like(bias) if weight is None else weight, bias
        bias = torch.zeros_like(weight) if bias is None else bias
    if not training or running_mean is None or (running_mean.is_contiguous() and running_var.is_contiguous()):
        return native_functional.batch_norm(input, running_mean, running_var, weight, bias, training, momentum, eps)
    copies = running_mean.contiguous(), running_var.contiguous()
    output = native_functional.batch_norm(input, *copies, weight, bias, training, momentum, eps)
    write(running_mean, copies[0])
    write(running_var, copies[1])
    return output


def _averages_without_momentum() -> bool:
    layer = nn.BatchNorm1d(1, momentum=None)
    layer(floats([1], [3]))
    return holds(layer.running_mean, 2)


@corrects("nn.modules.batchnorm._BatchNorm.forward", _averages_without_momentum, also=_BATCH_NORMS)
def _batch_norm_forward(self: Any, input: Tensor) -> Tensor:
    self._check_input_dim(input)
    momentum, is_tracked = self.momentum or 0.0, self.track_running_stats
    if self.training and is_tracked and self.num_batches_tracked is not None:
        self.num_batches_tracked.add_(1)
        momentum = 1 / self.num_batches_tracked.item() if self.momentum is None else momentum
    running = (self.running_mean, self.running_var) if is_tracked or not self.training else (None, None)
    uses_batch = self.training or self.running_mean is None
    return batch_norm(input, running[0], running[1], self.weight, self.bias, uses_batch, momentum, self.eps)


def _layer_norm_works() -> bool:
    return holds(F.layer_norm(floats([1, 3]), (2,), floats(2, 2)), -2, 2)


@corrects("F.layer_norm", _layer_norm_works)
@supplies("layer_norm")
def layer_norm(
    input: Tensor, normalized_shape: Sequence[int], weight: Any = None, bias: Any = None, eps: float = 1e-5
) -> Tensor:
    shape = repeated(normalized_shape, 1)
    if input.ndim == len(shape):
        return layer_norm(input.unsqueeze(0), shape, weight, bias, eps).squeeze(0)
    if weight is not None and bias is not None:
        return native_functional.layer_norm(input, shape, weight, bias, eps)
    output = native_functional.layer_norm(input, shape, None, None, eps)
    return output * weight if weight is not None else output if bias is None else output + bias


@corrects("nn.LayerNorm.forward", _layer_norm_works)
def _layer_norm_forward(self: Any, input: Tensor) -> Tensor:
    return layer_norm(input, self.normalized_shape, self.weight, self.bias, self.eps)


@supplies("F.group_norm group_norm")
def group_norm(input: Tensor, num_groups: int, weight: Any = None, bias: Any = None, eps: float = 1e-5) -> Tensor:
    if input.ndim < 2 or input.shape[1] % num_groups:
        raise RuntimeError(f"Expected the channels of {tuple(input.shape)} to be divisible by num_groups")
    grouped = input.reshape(input.shape[0], num_groups, math.prod(input.shape[1:]) // num_groups)
    return _scaled(_standardised(grouped, [2], eps).reshape(*input.shape), weight, bias)


@wraps("nn.GroupNorm.forward", Role.COMPLETES, lambda: nn.GroupNorm(1, 2)(floats([1, 3])) is not None)
def _on_any_input(own: Any) -> Any:
    def forward(self: Any, input: Tensor) -> Tensor:
        if input.ndim > 2 and input.is_cuda and self.bias is not None:
            return own(self, input)
        return group_norm(input, self.num_groups, self.weight, self.bias, self.eps)

    return forward


@supplies("F.instance_norm")
def instance_norm(
    input: Tensor,
    running_mean: Any = None,
    running_var: Any = None,
    weight: Any = None,
    bias: Any = None,
    use_input_stats: bool = True,
    momentum: float = 0.1,
    eps: float = 1e-5,
) -> Tensor:
    if not use_input_stats:
        return batch_norm(input, running_mean, running_var, weight, bias, False, momentum, eps)
    flat = input.reshape(*input.shape[:2], math.prod(input.shape[2:]))
    if flat.shape[2] == 1:
        raise ValueError(f"Expected more than 1 spatial element when training, got input size {input.shape}")
    if running_mean is not None:
        with torch.no_grad():
            for running, found in ((running_mean, flat.mean(2)), (running_var, var(flat, 2))):
                # OneFlow's `mean` multiplies by a reciprocal, which can move a value that a momentum of 0 keeps.
                total = (running * (1 - momentum) + found * momentum).sum(0)
                write(running, total / torch.full_like(total, flat.shape[0]))
    return _scaled(_standardised(flat, [2], eps).reshape(*input.shape), weight, bias)


def _tracks_instances() -> bool:
    layer = nn.InstanceNorm1d(1, track_running_stats=True)
    layer(floats([[1, 3]]))
    return holds(layer.running_mean, 0.2)


def _instance_norm_forward(rank: int) -> Any:
    def forward(self: Any, input: Tensor) -> Tensor:
        if input.ndim == rank + 1:
            return forward(self, input.unsqueeze(0)).squeeze(0)
        self._check_input_dim(input)
        state = self.running_mean, self.running_var, self.weight, self.bias
        return instance_norm(input, *state, self.training or not self.track_running_stats, self.momentum or 0, self.eps)

    return forward


for _rank in (1, 2, 3):
    corrects(f"nn.InstanceNorm{_rank}d.forward", _tracks_instances)(_instance_norm_forward(_rank))


@supplies("F.rms_norm rms_norm")
def rms_norm(input: Tensor, normalized_shape: Sequence[int], weight: Any = None, eps: float | None = None) -> Tensor:
    dims = list(range(input.ndim - len(normalized_shape), input.ndim))
    if tuple(input.shape[dims[0] :]) != tuple(normalized_shape):
        raise RuntimeError(f"Given normalized_shape={normalized_shape}, but got input of size {tuple(input.shape)}")
    eps = torch.finfo(input.dtype).eps if eps is None else eps
    output = input / torch.sqrt((input * input).mean(dims, keepdim=True) + eps)
    return output if weight is None else cast(output * weight, input.dtype)


def _rms_norm_works() -> bool:
    return nn.RMSNorm(1).eps is None


@corrects("nn.RMSNorm.__init__", _rms_norm_works)
def _rms_norm_init(
    self: Any,
    normalized_shape: Any,
    eps: Any = None,
    elementwise_affine: bool = True,
    device: Any = None,
    dtype: Any = None,
) -> None:
    nn.Module.__init__(self)
    self.normalized_shape, self.eps, self.elementwise_affine = repeated(normalized_shape, 1), eps, elementwise_affine
    ones = torch.ones(*self.normalized_shape, device=device, dtype=dtype)
    self.register_parameter("weight", nn.Parameter(ones) if elementwise_affine else None)


@corrects("nn.RMSNorm.forward", _rms_norm_works)
def _rms_norm_forward(self: Any, x: Tensor) -> Tensor:
    return rms_norm(x, self.normalized_shape, self.weight, self.eps)


@supplies("F.local_response_norm")
def local_response_norm(input: Tensor, size: int, alpha: float = 1e-4, beta: float = 0.75, k: float = 1.0) -> Tensor:
    if input.ndim < 3:
        raise ValueError(f"Expected 3D or higher dimensionality input (got {input.ndim} dimensions)")
    squares = F.pad((input * input).flatten(2), [0, 0, size // 2, (size - 1) // 2])
    window = sum(squares.narrow(1, start, input.shape[1]) for start in range(size))
    return input / ((window * (alpha / size) + k) ** beta).reshape(*input.shape)


@corrects("F.normalize", lambda: holds(F.normalize(floats([1]), eps=2), 0.5))
def normalize(input: Tensor, p: float = 2.0, dim: Any = 1, eps: float = 1e-12) -> Tensor:
    return input / norm(input, p, dim, keepdim=True).clamp(min=eps)


@corrects("F.cosine_similarity", lambda: holds(F.cosine_similarity(floats([1]), floats([1]), eps=2), 0.25))
@supplies("cosine_similarity")
def cosine_similarity(x1: Tensor, x2: Tensor, dim: int = 1, eps: float = 1e-8) -> Tensor:
    units = []
    for operand in promoted(*torch.broadcast_tensors(x1, x2)):
        length = norm(operand, 2, dim, keepdim=True)
        # PyTorch raises a small length to eps, and leaves its gradient as it was.
        units.append(operand / choose(length < eps, length - length.detach() + eps, length))
    return (units[0] * units[1]).sum(dim)

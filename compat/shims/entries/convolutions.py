"""Convolutions, linear layers and pooling: padding by name, other padding modes, and samples without a batch."""

from typing import Any

from ..basics import batched, cast, floats, holds, repeated, tracks
from ..framework import F, Tensor, native_functional, nn, torch
from ..table import Function, Role, corrects, supply, wraps
from .resampling import pad


def _same(kernel: Any, dilation: Any) -> list[int]:
    """Returns the padding in the order that `pad` takes. What is odd goes to the end."""
    totals = [step * (size - 1) for size, step in zip(kernel, dilation, strict=True)]
    return [side for total in reversed(totals) for side in (total // 2, total - total // 2)]


def _convolution(rank: int) -> Function:
    def convolve(
        input: Tensor,
        weight: Tensor,
        bias: Any = None,
        stride: Any = 1,
        padding: Any = 0,
        dilation: Any = 1,
        groups: int = 1,
    ) -> Tensor:
        strides, dilations = repeated(stride, rank), repeated(dilation, rank)
        if padding == "same":
            if set(strides) != {1}:
                raise RuntimeError("padding='same' is not supported for strided convolutions")
            input = pad(input, _same(weight.shape[2:], dilations))
        bias = None if bias is None else cast(bias, input.dtype)
        paddings = repeated(0 if padding in ("same", "valid") else padding, rank)
        return getattr(native_functional, f"conv{rank}d")(input, weight, bias, strides, paddings, dilations, groups)

    return batched(rank + 2, convolve)


def _pads_by_name() -> bool:
    return tuple(F.conv1d(torch.ones(1, 1, 3), torch.ones(1, 1, 2), padding="same").shape) == (1, 1, 3)


def _layers_pad_by_name() -> bool:
    return bool(nn.Conv1d(1, 1, 2, padding="same", padding_mode="reflect").padding == "same")


def _keeping_padding(own: Function) -> Function:
    def __init__(
        self: Any,
        in_channels: int,
        out_channels: int,
        kernel_size: Any,
        stride: Any = 1,
        padding: Any = 0,
        dilation: Any = 1,
        groups: int = 1,
        bias: bool = True,
        padding_mode: str = "zeros",
    ) -> None:
        if padding_mode not in ("zeros", "reflect", "replicate", "circular"):
            raise ValueError(f"padding_mode must be zeros, reflect, replicate or circular, but got {padding_mode!r}")
        own(self, int(in_channels), int(out_channels), kernel_size, stride, padding, dilation, int(groups), bias)
        self.padding = padding if isinstance(padding, str) else self.padding
        self.padding_mode, self.transposed, self.output_padding = padding_mode, False, (0,) * len(self.kernel_size)

    return __init__


def _layer_forward(convolve: Function, self: Any, input: Tensor, weight: Tensor, bias: Any) -> Tensor:
    padding = self.padding
    if self.padding_mode != "zeros" and padding != "valid":
        both_ends = [] if padding == "same" else [side for size in reversed(padding) for side in (size, size)]
        input, padding = pad(input, both_ends or _same(self.kernel_size, self.dilation), self.padding_mode), 0
    return convolve(input, weight, bias, self.stride, padding, self.dilation, self.groups)


def _transposed_convolution(rank: int) -> Function:
    def convolve(
        input: Tensor,
        weight: Tensor,
        bias: Any = None,
        stride: Any = 1,
        padding: Any = 0,
        output_padding: Any = 0,
        groups: int = 1,
        dilation: Any = 1,
    ) -> Tensor:
        sizes = (repeated(value, rank) for value in (stride, padding, output_padding))
        bias = None if bias is None else cast(bias, input.dtype)
        if tracks(input) and not weight.requires_grad:  # With frozen weights, the backward pass would abort.
            weight = weight.detach().requires_grad_()
        function = getattr(native_functional, f"conv_transpose{rank}d")
        return function(input, weight, bias, *sizes, groups, repeated(dilation, rank))

    return batched(rank + 2, convolve)


def _transposed_forward(convolve: Function, self: Any, input: Tensor, output_size: Any = None) -> Tensor:
    extra, rank = self.output_padding, len(self.kernel_size)
    if output_size is not None:
        settings = input.shape[-rank:], self.stride, self.padding, self.dilation, self.kernel_size
        least = [
            (size - 1) * step - 2 * cut + gap * (k - 1) + 1 for size, step, cut, gap, k in zip(*settings, strict=True)
        ]
        extra = [int(wanted) - size for wanted, size in zip(tuple(output_size)[-rank:], least, strict=True)]
        if not all(0 <= more < step for more, step in zip(extra, self.stride, strict=True)):
            raise ValueError(f"requested an output size of {output_size}, but the least is {least}")
    return convolve(input, self.weight, self.bias, self.stride, self.padding, extra, self.groups, self.dilation)


def _with_channels(own: Function) -> Function:
    def __init__(self: Any, in_channels: int, out_channels: int, *args: Any, **kwargs: Any) -> None:
        own(self, in_channels, out_channels, *args, **kwargs)
        self.in_channels, self.out_channels, self.transposed = in_channels, out_channels, True

    return __init__


def _as_method(function: Function, first: Any) -> Function:
    return lambda *args, **kwargs: function(first, *args, **kwargs)


def _takes_output_size() -> bool:
    return nn.ConvTranspose1d(1, 1, 1)(torch.ones(1, 1, 1), output_size=[1]) is not None


for _rank in (1, 2, 3):
    _convolve, _transposed = _convolution(_rank), _transposed_convolution(_rank)
    corrects(f"F.conv{_rank}d conv{_rank}d", _pads_by_name)(_convolve)
    wraps(f"nn.Conv{_rank}d.__init__", Role.CORRECTS, _layers_pad_by_name)(_keeping_padding)
    corrects(f"nn.Conv{_rank}d._conv_forward", _layers_pad_by_name)(_as_method(_layer_forward, _convolve))
    corrects(f"F.conv_transpose{_rank}d conv_transpose{_rank}d", _takes_output_size)(_transposed)
    wraps(f"nn.ConvTranspose{_rank}d.__init__", Role.COMPLETES, _takes_output_size)(_with_channels)
    corrects(f"nn.ConvTranspose{_rank}d.forward", _takes_output_size)(_as_method(_transposed_forward, _transposed))


def _linear_works() -> bool:
    return holds(F.linear(floats(1, 0), floats([1, 2], [3, 4])), 1, 3)


@corrects("F.linear", _linear_works)
def linear(input: Tensor, weight: Tensor, bias: Any = None) -> Tensor:
    if input.ndim == 1:
        return linear(input.unsqueeze(0), weight, bias).squeeze(0)
    if weight.ndim == 1:
        return linear(input, weight.unsqueeze(0), bias).squeeze(-1)
    return native_functional.linear(input, weight, bias)


@wraps("nn.Linear.forward", Role.CORRECTS, _linear_works)
def _on_one_sample(own: Function) -> Function:
    return lambda self, input: own(self, input) if input.ndim > 1 else linear(input, self.weight, self.bias)


def _max_pool(rank: int) -> Function:
    def pool(
        input: Tensor,
        kernel_size: Any,
        stride: Any = None,
        padding: Any = 0,
        dilation: Any = 1,
        ceil_mode: bool = False,
        return_indices: bool = False,
    ) -> Any:
        sizes = (repeated(value, rank) for value in (kernel_size, stride or kernel_size, padding, dilation))
        found = getattr(native_functional, f"max_pool{rank}d")(input, *sizes, bool(return_indices), bool(ceil_mode))
        return tuple(found) if return_indices else found

    return batched(rank + 2, pool)


def _avg_pool(rank: int) -> Function:
    def pool(
        input: Tensor,
        kernel_size: Any,
        stride: Any = None,
        padding: Any = 0,
        ceil_mode: bool = False,
        count_include_pad: bool = True,
        divisor_override: int | None = None,
    ) -> Tensor:
        sizes = (tuple(map(int, repeated(value, rank))) for value in (kernel_size, stride or kernel_size, padding))
        function = getattr(native_functional, f"avg_pool{rank}d")
        return function(input, *sizes, bool(ceil_mode), bool(count_include_pad), divisor_override or 0)

    return batched(rank + 2, pool)


def _adaptive_pool(name: str, rank: int) -> Function:
    def pool(input: Tensor, output_size: Any, *args: Any, **kwargs: Any) -> Any:
        wanted = zip(repeated(output_size, rank), input.shape[2:], strict=True)
        sizes = tuple(own if size is None else int(size) for size, own in wanted)
        found = getattr(native_functional, f"{name}{rank}d")(input, sizes, *args, **kwargs)
        return found if isinstance(found, torch.Tensor) else tuple(found)

    return batched(rank + 2, pool)


def pools_work() -> bool:
    """OneFlow takes `return_indices` where PyTorch takes `ceil_mode`."""
    return isinstance(F.max_pool1d(torch.ones(1, 1, 3), 2, 2, 0, 1, True), torch.Tensor)


POOLS = {
    f"{name}{rank}d": pool
    for rank in (1, 2, 3)
    for name, pool in (
        ("max_pool", _max_pool(rank)),
        ("avg_pool", _avg_pool(rank)),
        *((name, _adaptive_pool(name, rank)) for name in ("adaptive_avg_pool", "adaptive_max_pool")),
    )
}
for _name, _pool in POOLS.items():
    corrects(f"F.{_name}", pools_work)(_pool)
for _name in ("max_pool1d", "max_pool2d", "max_pool3d", "avg_pool1d"):
    supply(_name, POOLS[_name])

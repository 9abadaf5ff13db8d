"""Activations, with PyTorch's defaults and with `inplace` taking effect."""

from typing import Any

from ..basics import choose, floats, gradient, holds, in_place
from ..framework import F, Tensor, native_functional, torch
from ..table import Function, corrects, supplies, supply


def _applied(function: Function, input: Tensor, inplace: bool, *settings: Any) -> Tensor:
    """Models give these a view and go on with the result, whose gradient is right, so a view is not refused."""
    return (in_place(function, refuses_views=False) if inplace else function)(input, *settings)


def _writes(name: str) -> bool:
    target = floats(-9, 9)
    getattr(F, name)(target, inplace=True)
    return not holds(target, -9, 9)


@corrects("F.hardtanh", lambda: _writes("hardtanh"))
def hardtanh(input: Tensor, min_val: float = -1.0, max_val: float = 1.0, inplace: bool = False) -> Tensor:
    return _applied(native_functional.hardtanh, input, inplace, float(min_val), float(max_val))


@corrects("F.relu6", lambda: _writes("relu6"))
def relu6(input: Tensor, inplace: bool = False) -> Tensor:
    return hardtanh(input, 0, 6, inplace)


@corrects("F.hardswish", lambda: _writes("hardswish"))
def hardswish(input: Tensor, inplace: bool = False) -> Tensor:
    return _applied(native_functional.hardswish, input, inplace)


@corrects("F.hardsigmoid", lambda: holds(gradient(lambda values: F.hardsigmoid(values, inplace=True), 9), 0))
def hardsigmoid(input: Tensor, inplace: bool = False) -> Tensor:
    return _applied(native_functional.hardsigmoid, input, inplace)


@corrects("F.silu", lambda: _writes("silu"))
def silu(input: Tensor, inplace: bool = False) -> Tensor:
    return _applied(native_functional.silu, input, inplace)


@corrects("F.selu", lambda: _writes("selu"))
def selu(input: Tensor, inplace: bool = False) -> Tensor:
    return _applied(native_functional.selu, input, inplace)


@corrects("F.elu", lambda: _writes("elu"))
def elu(input: Tensor, alpha: float = 1.0, inplace: bool = False) -> Tensor:
    return _applied(native_functional.elu, input, inplace, float(alpha))


@corrects("F.celu", lambda: holds(gradient(lambda values: F.celu(values, inplace=True), -1), 0.36788))
def celu(input: Tensor, alpha: float = 1.0, inplace: bool = False) -> Tensor:
    return _applied(lambda values: native_functional.celu(values, alpha=float(alpha)), input, inplace)


@corrects("F.mish", lambda: _writes("mish") and holds(F.mish(floats(200)), 200))
def mish(input: Tensor, inplace: bool = False) -> Tensor:
    return _applied(lambda values: values * torch.tanh(F.softplus(values)), input, inplace)


@corrects("F.logsigmoid", lambda: holds(F.logsigmoid(floats(-1000)), -1000))
def logsigmoid(input: Tensor) -> Tensor:
    is_negative = input < 0
    return choose(is_negative, input, 0) - torch.log1p(choose(is_negative, input, -input).exp())


@corrects("F.leaky_relu", lambda: holds(F.leaky_relu(floats(-100)), -1))
def leaky_relu(input: Tensor, negative_slope: float = 0.01, inplace: bool = False) -> Tensor:
    return native_functional.leaky_relu(input, float(negative_slope), inplace)


@corrects("F.threshold", lambda: holds(F.threshold(floats(1), 2, 3, inplace=True), 3))
def threshold(input: Tensor, threshold: float, value: float, inplace: bool = False) -> Tensor:
    value = value if input.is_floating_point() else int(value)
    return _applied(lambda values: choose(values <= threshold, value, values), input, inplace)


@supplies("F.tanhshrink")
def tanhshrink(input: Tensor) -> Tensor:
    return input - input.tanh()


supply("F.relu_", in_place(lambda input: F.relu(input)))
supply("F.leaky_relu_", in_place(leaky_relu))

"""The methods that write into their tensor, and the `_foreach_` functions that optimizers of libraries use."""

from typing import Any

import numpy as np

from ..basics import constant, floats, gradient, holds, in_place, integers, is_tensor, tracks, write
from ..framework import Tensor, native, torch
from ..table import Function, Role, both, completes, corrects, supplies, supply, wraps
from . import pointwise

_NATIVE = (
    "abs acos asin atan ceil cos cosh erf exp expm1 log log10 log1p log2 neg reciprocal round rsqrt sigmoid sign sinh "
    "sqrt square tan tanh trunc fmod tril"
)
_OWN: dict[str, Any] = {
    **{"lerp": pointwise.lerp, "nan_to_num": pointwise.nan_to_num, "remainder": pointwise.remainder},
    **{"floor_divide": pointwise.floor_divide, "bitwise_not": pointwise.bitwise_not, "logit": pointwise.logit},
    **{"divide": pointwise.divide, "true_divide": pointwise.divide, "subtract": pointwise.subtract},
    **pointwise.COMPARISONS,
    **{f"bitwise_{name}": function for name, function in pointwise.BITWISE.items()},
}
_FOREACH = "add sub mul div neg abs sqrt exp sign reciprocal pow lerp addcmul addcdiv clamp_min clamp_max"

for _name in _NATIVE.split():
    supply(f"Tensor.{_name}_", in_place(pointwise.alias(_name)))
for _name, _function in _OWN.items():
    supply(f"Tensor.{_name}_", in_place(_function))
supply("Tensor.multiply_", in_place(pointwise.alias("mul")))


def _outside_autograd(name: str) -> Function:
    def call(input: Tensor, *args: Any, **kwargs: Any) -> Tensor:
        if tracks(input, *args, *kwargs.values()):
            raise NotImplementedError(f"no shim gives {name}_ its gradient: write x = x.{name}(...)")
        return getattr(torch, name)(input, *args, **kwargs)

    return in_place(call)


for _name in ("pow", "logical_and", "logical_or", "logical_xor", "logical_not"):
    supply(f"Tensor.{_name}_", _outside_autograd(_name))
for _name in ("abs", "exp", "log", "neg", "sigmoid", "sqrt", "tanh"):
    supply(f"{_name}_", lambda input, name=_name: getattr(input, f"{name}_")(), bridges=False)


def _assignments_write() -> bool:
    first = second = integers(4)
    second //= 2
    return first is second


for _name, _function in {
    **{"floordiv": pointwise.floor_divide, "mod": pointwise.remainder, "pow": pointwise.alias("pow")},
    **pointwise.BITWISE,
}.items():
    corrects(f"Tensor.__i{_name}__", _assignments_write)(in_place(_function))
for _name, _function in pointwise.SHIFTS.items():
    # Without these, Python would fall back on the shifts that do not write.
    supply(f"Tensor.__i{_name}__", in_place(_function))

completes("Tensor.div_", lambda: floats(3).div_(2, rounding_mode="floor"), bridges=True)(in_place(pointwise.divide))


@completes("Tensor.sub_", lambda: holds(floats(3).sub_(floats(1), alpha=2), 1), bridges=True)
def sub_(input: Tensor, other: Any, *, alpha: Any = 1) -> Tensor:
    return input.add_(other, alpha=-alpha)


def _takes_tensor_bounds() -> bool:
    return holds(floats(1, 1).clamp_(floats(2, 3)), 2, 3)


def _clamping(name: str, function: Function) -> None:
    @wraps(both(name), Role.COMPLETES, _takes_tensor_bounds)
    def wrap(own: Function) -> Function:
        def clamp_(input: Tensor, *args: Any, **kwargs: Any) -> Tensor:
            is_plain = all(bound is None or type(bound) in (int, float) for bound in (*args, *kwargs.values()))
            return (own if is_plain else in_place(function))(input, *args, **kwargs)

        return clamp_


_clamping("clamp_ clip_", pointwise.clamp)
_clamping("clamp_min_", lambda input, min: pointwise.clamp(input, min))
_clamping("clamp_max_", lambda input, max: pointwise.clamp(input, None, max))


@corrects("Tensor.copy_", lambda: holds(gradient(lambda source: torch.zeros(1).copy_(source), 1), 1))
def copy_(input: Tensor, other: Any, non_blocking: bool = False) -> Tensor:
    if isinstance(other, np.ndarray) or not input.is_local:
        native.Tensor.copy_(input, other)
        return input
    return write(input, other if is_tensor(other) else constant(other, input))


def _fills_views() -> bool:
    whole = torch.ones(2, 2)
    whole[:, 0].zero_()
    return holds(whole, 0, 1, 0, 1)


@corrects("Tensor.fill_", _fills_views)
@supplies("fill_", bridges=False)
def fill_(input: Tensor, value: Any) -> Tensor:
    if input.is_contiguous() and type(value) in (int, float, bool) and not tracks(input):
        return native.Tensor.fill_(input, value)
    if is_tensor(value) and value.ndim:
        raise RuntimeError(f"fill_ only supports 0-dimension value tensor but got tensor with {value.ndim} dimensions.")
    return write(input, value if is_tensor(value) else constant(value, input))


@corrects("Tensor.zero_", _fills_views)
def zero_(input: Tensor) -> Tensor:
    if input.is_contiguous() and not tracks(input):
        native.Tensor.zero_(input)
        return input
    return write(input, constant(0, input))


@wraps("nn.init.constant_", Role.COMPLETES, _fills_views, also="nn.init.ones_ nn.init.zeros_")
def _filling(own: Function) -> Function:
    def constant_(tensor: Tensor, val: Any) -> Tensor:
        with torch.no_grad():
            return fill_(tensor, val) if tensor.is_local else own(tensor, val)

    return constant_


def _reshaping(name: str) -> Function:
    def reshape_(input: Tensor, *args: Any, **kwargs: Any) -> Tensor:
        if not (input.is_leaf and input.ndim and input.is_contiguous()) or input.storage_offset():
            raise NotImplementedError(f"OneFlow cannot reshape this tensor in place: write x = x.{name}(...)")
        input.data = getattr(input.detach(), name)(*args, **kwargs)
        return input

    return reshape_


for _name in ("squeeze", "unsqueeze", "transpose", "t"):
    supply(f"Tensor.{_name}_", _reshaping(_name))


def _for_each(function: Function) -> Function:
    def call(tensors: Any, *args: Any, **kwargs: Any) -> list[Tensor]:
        columns = [value if isinstance(value, (list, tuple)) else [value] * len(tensors) for value in args]
        return [function(*row, **kwargs) for row in zip(tensors, *columns, strict=True)]

    return call


def _method(name: str) -> Function:
    def call(input: Tensor, *args: Any, **kwargs: Any) -> Tensor:
        if name.startswith("addc") and len(args) == 3:
            kwargs, args = {"value": args[2]}, args[:2]
        return getattr(input, name)(*args, **kwargs)

    return call


for _name in (*_FOREACH.split(), *(f"{name}_" for name in _FOREACH.split()), "zero_", "copy_", "norm"):
    supply(f"_foreach_{_name}", _for_each(_method(_name)), bridges=False)
for _name, _bound in (("maximum", "clamp_min"), ("minimum", "clamp_max")):
    supply(f"_foreach_{_name}", _for_each(_method(_bound)), bridges=False)
    supply(f"_foreach_{_name}_", _for_each(_method(f"{_bound}_")), bridges=False)

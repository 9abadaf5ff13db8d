"""Arithmetic on each value by itself."""

import math
import operator
from typing import Any

import numpy as np

from ..basics import (
    cast,
    choose,
    constant,
    floating,
    floats,
    holds,
    host,
    integers,
    is_tensor,
    on_host,
    promoted,
    result_type,
    tracks,
)
from ..framework import Tensor, Unshimmed, native, torch
from ..table import Function, Role, both, completes, corrects, supplies, supply, wraps

_COMPARISONS = {
    "lt": "less",
    "le": "less_equal",
    "gt": "greater",
    "ge": "greater_equal",
    "ne": "not_equal",
    "eq": "equal",
}


def alias(name: str) -> Function:
    return lambda *args, **kwargs: getattr(torch, name)(*args, **kwargs)


def _comparison(function: Function) -> Function:
    def compare(input: Tensor, other: Any) -> Tensor:
        return constant(function(*map(host, promoted(input, other))), input, torch.bool)

    return compare


COMPARISONS = {short: _comparison(getattr(np, name)) for short, name in _COMPARISONS.items()}
for _short in ("lt", "le", "gt", "ge", "ne"):
    _name = _COMPARISONS[_short]
    supply(both(_name) if _name.startswith("less") else f"Tensor.{_name}", COMPARISONS[_short])
supply(both("absolute"), alias("abs"))
supply(both("multiply"), lambda input, other: torch.mul(*promoted(input, other)))
supply("Tensor.isfinite", alias("isfinite"))
supply(both("deg2rad"), lambda input: floating(input) * (math.pi / 180))
supply(both("rad2deg"), lambda input: floating(input) * (180 / math.pi))
supply(both("exp2"), lambda input: torch.exp(floating(input) * math.log(2)))
supply(both("frac"), lambda input: input - torch.trunc(input.detach()))
supply(both("positive") + " Tensor.__pos__", lambda input: input)
supply(both("isposinf"), lambda input: input == math.inf)
supply(both("isneginf"), lambda input: input == -math.inf)
supply(both("signbit"), lambda input: constant(np.signbit(host(input)), input, torch.bool))
supply("special.expit", alias("sigmoid"))
for _name in ("erf", "erfc", "erfinv", "expm1", "log1p", "logsumexp"):
    supply(f"special.{_name}", alias(_name))


def _reflected(function: Function) -> Function:
    return lambda tensor, other: function(other, tensor)


def _whole_division(function: Function, dividend: Any, divisor: Any) -> Tensor:
    """From the exact remainder, as in PyTorch: 1 / 0.1 rounds to 10, but 0.1 fits only 9 times."""
    if not result_type(dividend, divisor).is_floating_point and not np.all(host(promoted(dividend, divisor)[1])):
        raise RuntimeError("ZeroDivisionError")
    return on_host(function, dividend, divisor)


def _floors() -> bool:
    return holds(integers(-1) // 2, -1)


@corrects(both("floor_divide") + " Tensor.__floordiv__", _floors)
def floor_divide(input: Any, other: Any) -> Tensor:
    return _whole_division(np.floor_divide, input, other)


def _takes_sign_of_divisor() -> bool:
    return holds(floats(-1) % 3, 2)


@corrects(both("remainder") + " Tensor.__mod__", _takes_sign_of_divisor)
def remainder(input: Any, other: Any) -> Tensor:
    rest = _whole_division(np.remainder, input, other)
    if not tracks(input, other):
        return rest
    dividend, divisor = promoted(input, other)
    line = dividend - floor_divide(input, other) * divisor
    return rest + (line - line.detach())


corrects("Tensor.__rfloordiv__", _floors)(_reflected(floor_divide))
corrects("Tensor.__rmod__", _takes_sign_of_divisor)(_reflected(remainder))


def _truncated(dividend: Any, divisor: Any) -> Any:
    is_whole = dividend.dtype.kind in "iub"
    return (dividend - np.fmod(dividend, divisor)) // divisor if is_whole else np.trunc(dividend / divisor)


@completes(both("div"), lambda: holds(torch.div(integers(3), 2, rounding_mode="floor"), 1), bridges=True)
@supplies(both("divide true_divide"))
def divide(input: Any, other: Any, *, rounding_mode: str | None = None) -> Tensor:
    if rounding_mode is None:
        dividend, divisor = promoted(input, other)
        return floating(dividend) / floating(divisor)
    if rounding_mode not in ("floor", "trunc"):
        raise RuntimeError(f"div expected rounding_mode to be None, 'trunc' or 'floor', but found {rounding_mode!r}")
    whole = _whole_division(np.floor_divide if rounding_mode == "floor" else _truncated, input, other)
    # Its gradient is zero, and not absent.
    never = constant(False, whole, torch.bool)
    for operand in (input, other):
        whole = choose(never, cast(operand, whole.dtype), whole) if tracks(operand) else whole
    return whole


@wraps(both("div") + " Tensor.__truediv__", Role.CORRECTS, lambda: holds((integers(1) > 0) / 2, 0.5))
def _dividing_booleans(own: Function) -> Function:
    def call(input: Any, *args: Any, **kwargs: Any) -> Tensor:
        is_boolean = getattr(input, "dtype", None) == torch.bool and not kwargs.get("rounding_mode")
        return own(input.to(torch.int64) if is_boolean else input, *args, **kwargs)

    return call


@completes(both("sub"), lambda: holds(floats(3).sub(floats(1), alpha=2), 1), bridges=True)
@supplies(both("subtract"))
def subtract(input: Any, other: Any, *, alpha: Any = 1) -> Tensor:
    if not (is_tensor(input) or is_tensor(other)):
        raise TypeError("sub() takes at least one tensor")
    first, second = promoted(input, other)
    return first - second * alpha


supply("rsub", lambda input, other, *, alpha=1: subtract(other, input, alpha=alpha))


def _bits_work() -> bool:
    return holds(integers(6) & integers(3), 2)


def _bitwise(function: Function, logical: str = "") -> Function:
    def call(input: Any, other: Any) -> Tensor:
        dtype = result_type(input, other)
        if dtype.is_floating_point:
            raise RuntimeError("bitwise operators are not implemented for floating-point tensors")
        if logical and dtype == torch.bool and is_tensor(input) and is_tensor(other):
            return getattr(torch, logical)(input, other)
        return on_host(function, input, other)

    return call


BITWISE = {name: _bitwise(getattr(operator, f"__{name}__"), f"logical_{name}") for name in ("and", "or", "xor")}
for _name, _function in BITWISE.items():
    supply(both(f"bitwise_{_name}"), _function)
    corrects(f"Tensor.__{_name}__ Tensor.__r{_name}__", _bits_work)(_function)
SHIFTS = {"lshift": _bitwise(np.left_shift), "rshift": _bitwise(np.right_shift)}
supply(both("bitwise_left_shift") + " Tensor.__lshift__", SHIFTS["lshift"])
supply(both("bitwise_right_shift") + " Tensor.__rshift__", SHIFTS["rshift"])


@corrects("Tensor.__invert__", lambda: holds(~integers(1), -2))
@supplies(both("bitwise_not"))
def bitwise_not(input: Tensor) -> Tensor:
    return torch.logical_not(input) if input.dtype == torch.bool else on_host(np.invert, input)


def _whole_numbers_stay_whole(function: Function) -> Function:
    def wrap(own: Function) -> Function:
        def call(input: Any, *args: Any, **kwargs: Any) -> Tensor:
            if is_tensor(input) and input.is_floating_point():
                return own(input, *args, **kwargs)
            operands = input, *args, *kwargs.values()
            if "out" in kwargs or result_type(*operands).is_floating_point:
                return own(input, *args, **kwargs)
            return on_host(function, *operands)

        return call

    return wrap


def _whole_power(base: Any, exponent: Any) -> Any:
    inverse = np.where(np.abs(base) == 1, np.power(base, np.abs(exponent)), 0)
    return np.where(exponent < 0, inverse, np.power(base, np.abs(exponent)))


for _names, _on_host, _test in (
    (both("neg negative") + " Tensor.__neg__", np.negative, lambda: -integers(1)),
    (both("sign"), lambda values: values if values.dtype == bool else np.sign(values), lambda: integers(1).sign()),
    (both("pow") + " Tensor.__pow__", _whole_power, lambda: integers(1) ** integers(1).to(torch.int8)),
):
    wraps(_names, Role.CORRECTS, lambda test=_test: test().dtype == torch.int64)(_whole_numbers_stay_whole(_on_host))  # type: ignore[misc]


@corrects(both("square"), lambda: integers(1).square().dtype == torch.int64)
def square(input: Tensor) -> Tensor:
    return native.square(input) if input.is_floating_point() else on_host(np.multiply, input * 1, input)


def _clamp_works() -> bool:
    return holds(integers(1).clamp(1.5), 1.5) and holds(floats(1).clamp(floats(2)), 2)


@corrects(both("clamp clip"), _clamp_works)
def clamp(input: Tensor, min: Any = None, max: Any = None) -> Tensor:
    bounds = [bound for bound in (min, max) if bound is not None]
    if not bounds:
        raise RuntimeError("torch.clamp: At least one of 'min' or 'max' must not be None")
    if not any(map(is_tensor, bounds)):
        numbers = (bound.item() if isinstance(bound, np.generic) else bound for bound in (min, max))
        return native.clamp(input if input.is_floating_point() else cast(input, result_type(input, *bounds)), *numbers)
    clamped, *rest = promoted(input, *bounds)
    for bound, is_beyond in zip(rest, [torch.lt] * (min is not None) + [torch.gt], strict=False):
        # OneFlow may take a NaN for greater than a number.
        moves = torch.logical_and(is_beyond(clamped, bound), torch.logical_not(torch.isnan(floating(clamped))))
        clamped = choose(torch.logical_or(moves, torch.isnan(floating(bound))), bound, clamped)
    return clamped


corrects(both("clamp_min"), _clamp_works)(lambda input, min: clamp(input, min))
corrects(both("clamp_max"), _clamp_works)(lambda input, max: clamp(input, None, max))


def _where_works() -> bool:
    return holds(floats(3).where(floats(1) > 0, floats(2)), 3)


@corrects("where", _where_works)
def where(condition: Tensor, input: Any = None, other: Any = None, **oneflows: Any) -> Any:
    input, other = oneflows.pop("x", input), oneflows.pop("y", other)
    if oneflows:
        raise TypeError(f"where() got an unexpected keyword argument '{min(oneflows)}'")
    if input is None and other is None:
        return torch.nonzero(condition, as_tuple=True)
    return choose(cast(condition, torch.bool), input, other)


corrects("Tensor.where", _where_works)(lambda input, condition, other: where(condition, input, other))


@supplies(both("lerp"))
def lerp(input: Tensor, end: Tensor, weight: Any) -> Tensor:
    """From the nearer end, so that a weight of 1 gives that end exactly."""
    span = end - input
    if is_tensor(weight):
        return choose(weight.abs() < 0.5, input + weight * span, end - span * (1 - weight))
    return input + span * weight if abs(weight) < 0.5 else end - span * (1 - weight)


@supplies(both("nan_to_num"))
def nan_to_num(input: Tensor, nan: Any = 0.0, posinf: Any = None, neginf: Any = None) -> Tensor:
    if not input.is_floating_point():
        return input.clone()
    largest = torch.finfo(input.dtype).max
    result = choose(torch.isnan(input), nan or 0.0, input)
    result = choose(input == math.inf, largest if posinf is None else posinf, result)
    return choose(input == -math.inf, -largest if neginf is None else neginf, result)


@supplies(both("logit") + " special.logit")
def logit(input: Tensor, eps: float | None = None) -> Tensor:
    chance = floating(input)
    if eps is not None and eps >= 0:
        chance = choose(chance < eps, eps, choose(chance > 1 - eps, 1 - eps, chance))
    return torch.log(chance / (1 - chance))


@supplies(both("xlogy") + " special.xlogy")
def xlogy(input: Any, other: Any) -> Tensor:
    factor, argument = map(floating, promoted(input, other))
    is_void = torch.logical_and(factor == 0, torch.logical_or(argument <= 0, argument == math.inf))
    return choose(is_void, 0.0, factor * torch.log(choose(is_void, 1.0, argument)))


@supplies(both("hypot"))
def hypot(input: Tensor, other: Tensor) -> Tensor:
    scale = on_host(lambda *sides: np.nan_to_num(np.hypot(*sides), nan=1, posinf=1), input, other)
    scale = choose(scale == 0, 1.0, scale)
    return torch.sqrt((input / scale) ** 2 + (other / scale) ** 2) * scale


@completes(both("round"), lambda: holds(floats(1.26).round(decimals=1), 1.3), bridges=True)
def round_(input: Tensor, *, decimals: int) -> Tensor:
    if decimals < 0:
        return torch.round(input / 10.0**-decimals) * 10.0**-decimals
    return torch.round(input * 10.0**decimals) / 10.0**decimals


def _rtol_comes_first() -> bool:
    return not torch.isclose(floats(100), floats(101), 1e-5, 0.5).item()


@corrects(both("isclose"), _rtol_comes_first)
def isclose(input: Tensor, other: Tensor, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False) -> Tensor:
    first, second = (host(one if one.is_floating_point() else one.double()) for one in (input, other))
    return constant(np.isclose(first, second, float(rtol), float(atol), equal_nan), input, torch.bool)


@corrects(both("allclose"), _rtol_comes_first)
def allclose(input: Tensor, other: Tensor, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False) -> bool:
    return bool(host(isclose(input, other, rtol, atol, equal_nan)).all())


@completes(both("equal"), lambda: torch.equal(floats(1), integers(1)), (RuntimeError,))
def equal(input: Tensor, other: Tensor) -> bool:
    return bool(np.array_equal(*map(host, promoted(input, other))))


def _refusing_gradients(name: str, finding: str, works: Function) -> None:
    @wraps(name, Role.REFUSES, works)
    def wrap(own: Function) -> Function:
        def call(input: Tensor, *args: Any, **kwargs: Any) -> Tensor:
            if tracks(input):
                raise Unshimmed(finding, f"OneFlow does not give torch.{name} its gradient")
            return own(input, *args, **kwargs)

        return call


def _lgamma_works() -> bool:
    leaf = floats(3).requires_grad_()
    torch.lgamma(leaf).sum().backward()
    return holds(leaf.grad, 0.92278)


_refusing_gradients("lgamma", "torch.lgamma:wrong-gradient:values", _lgamma_works)
_refusing_gradients(
    "stft",
    "torch.stft:wrong-gradient:absent",
    lambda: torch.stft(torch.ones(8, requires_grad=True), 4, return_complex=False).requires_grad,
)

"""The functions that make tensors."""

from typing import Any

import numpy as np

from ..basics import constant, default_dtype, floats, holds, is_tensor, name_of, write
from ..files.saved_tensors import on_cpu, values_of
from ..framework import Tensor, torch
from ..table import Function, Role, completes, corrects, supplies, wraps


def from_values(values: Any, dtype: Any, device: Any = None, requires_grad: bool = False, **idle: Any) -> Tensor:
    if unknown := [name for name, value in idle.items() if value and name not in ("layout", "memory_format")]:
        raise TypeError(f"got an unexpected keyword argument '{unknown[0]}'")
    made = constant(values, torch.empty(0, device=device or "cpu"), dtype)
    return made.requires_grad_() if requires_grad else made


@wraps("tensor as_tensor", Role.CORRECTS, lambda: torch.tensor(np.float64(1)).dtype == torch.float64)
def _keeping_numpy_dtypes(own: Function) -> Function:
    def make(data: Any, *args: Any, **kwargs: Any) -> Tensor:
        if isinstance(data, np.generic) or (isinstance(data, np.ndarray) and not data.flags.c_contiguous):
            data = np.array(data, order="C")
        return own(data, *args, **kwargs)

    return make


@wraps("tensor", Role.CORRECTS, lambda: torch.tensor(floats(1).requires_grad_(), requires_grad=True).is_leaf)
def _detaching(own: Function) -> Function:
    return lambda data, *args, **kwargs: own(data.detach() if is_tensor(data) else data, *args, **kwargs)


@corrects("linspace", lambda: torch.linspace(1, 1, 2, dtype=torch.float64).dtype == torch.float64)
def linspace(start: Any, end: Any, steps: int, *, dtype: Any = None, **options: Any) -> Tensor:
    whole = dtype is not None and not dtype.is_floating_point
    ends = (int(one) if whole else float(one) for one in (start, end))
    return from_values(np.linspace(*ends, int(steps)), dtype or default_dtype(), **options)  # type: ignore[call-overload]


@corrects("logspace", lambda: torch.logspace(1, 1, 2, dtype=torch.float64).dtype == torch.float64)
def logspace(start: Any, end: Any, steps: int, base: float = 10.0, *, dtype: Any = None, **options: Any) -> Tensor:
    values = float(base) ** np.linspace(float(start), float(end), int(steps))
    return from_values(values, dtype or default_dtype(), **options)


@corrects("hann_window", lambda: torch.hann_window(1).is_floating_point())
def hann_window(window_length: int, periodic: bool = True, *, dtype: Any = None, **options: Any) -> Tensor:
    values = np.hanning(window_length + (periodic and window_length > 1))[:window_length]
    return from_values(values, dtype or default_dtype(), **options)


@supplies("scalar_tensor")
def scalar_tensor(value: Any, *, dtype: Any = None, **options: Any) -> Tensor:
    return from_values(value, dtype or default_dtype(), **options)


@supplies("asarray")
def asarray(obj: Any, *, dtype: Any = None, device: Any = None, copy: bool | None = None) -> Tensor:
    made = torch.as_tensor(obj, dtype=dtype, device=device)
    return made.clone() if copy else made


@supplies("frombuffer")
def frombuffer(buffer: Any, *, dtype: Any, count: int = -1, offset: int = 0, requires_grad: bool = False) -> Tensor:
    values = values_of(memoryview(buffer).cast("B")[offset:], name_of(dtype))
    values = values if count < 0 else values[:count]
    shares = values.flags.writeable and name_of(dtype) == str(values.dtype)
    made = torch.from_numpy(values) if shares else on_cpu(torch, values).to(dtype)
    return made.requires_grad_() if requires_grad else made


def like(make: Function) -> Function:
    """Returns the variant of a function of a shape that takes a tensor instead."""

    def make_like(
        input: Tensor,
        *args: Any,
        dtype: Any = None,
        device: Any = None,
        requires_grad: bool = False,
        layout: Any = None,
        memory_format: Any = None,
        **options: Any,
    ) -> Tensor:
        made = make(tuple(input.shape), *args, dtype=dtype or input.dtype, device=device or input.device, **options)
        return made.requires_grad_() if requires_grad else made

    return make_like


def _takes_options(name: str, *args: Any) -> Any:
    return getattr(torch, name)(floats(1), *args, dtype=torch.int64, memory_format=None).dtype == torch.int64


completes("zeros_like", lambda: _takes_options("zeros_like"), bridges=True)(like(lambda *a, **k: torch.zeros(*a, **k)))
completes("ones_like", lambda: _takes_options("ones_like"), bridges=True)(like(lambda *a, **k: torch.ones(*a, **k)))
completes("empty_like", lambda: _takes_options("empty_like"), bridges=True)(like(lambda *a, **k: torch.empty(*a, **k)))
completes("full_like", lambda: _takes_options("full_like", 1))(like(lambda *a, **k: torch.full(*a, **k)))


@completes(
    "full",
    lambda: holds(torch.full((), 2.0), 2),
    (TypeError, AssertionError, RuntimeError),
)
def full(size: Any, fill_value: Any, *, dtype: Any = None, **options: Any) -> Tensor:
    value = fill_value.item() if hasattr(fill_value, "item") else fill_value
    dtype = dtype or {bool: torch.bool, int: torch.int64}.get(type(value)) or default_dtype()
    return from_values(np.full(tuple(map(int, size)), value), dtype, **options)


def _triangle(indices: Function) -> Function:
    def make(row: int, col: int, offset: int = 0, *, dtype: Any = None, **options: Any) -> Tensor:
        return from_values(np.stack(indices(row, offset, col)), dtype or torch.int64, **options)

    return make


supplies("tril_indices")(_triangle(np.tril_indices))
supplies("triu_indices")(_triangle(np.triu_indices))


@supplies("nn.init.dirac_")
def dirac_(tensor: Tensor, groups: int = 1) -> Tensor:
    if tensor.ndim not in (3, 4, 5) or tensor.shape[0] % groups:
        raise ValueError("dirac_ takes 3, 4 or 5 dimensions, the first of which is divisible by groups")
    values, outputs = np.zeros(tuple(tensor.shape)), tensor.shape[0] // groups
    for group in range(groups):
        for channel in range(min(outputs, tensor.shape[1])):
            place = (group * outputs + channel, channel, *(size // 2 for size in tensor.shape[2:]))
            values[place] = 1
    with torch.no_grad():
        return write(tensor, constant(values, tensor))

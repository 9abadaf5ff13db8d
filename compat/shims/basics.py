"""The small pieces that many shims are made of. They call only what the framework gets right by itself."""

import functools
import itertools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .framework import Tensor, Unshimmed, native, original, torch
from .table import Function

_LEAF = "a leaf Variable that requires grad is being used in an in-place operation."
_ORDER = ("bool", "uint8", "int8", "int32", "int64", "float16", "bfloat16", "float32", "float64")
_HOOK_NUMBERS = itertools.count(1 << 32)  # Clear of those that the framework gives out itself.


def floats(*values: Any) -> Tensor:
    return torch.tensor(list(values), dtype=torch.float32)


def integers(*values: Any) -> Tensor:
    return torch.tensor(list(values), dtype=torch.int64)


def holds(tensor: Tensor, *values: Any) -> bool:
    """For the tests of whether a build needs a shim."""
    return tensor.numel() == len(values) and bool(np.allclose(host(tensor).reshape(-1), values, atol=1e-4))


def gradient(function: Function, *values: float) -> Tensor:
    with torch.enable_grad():
        leaf = floats(*values).requires_grad_()
        function(leaf * 1).sum().backward()
    return leaf.grad


def always(value: object) -> Function:
    return lambda *args, **kwargs: value


def is_tensor(value: object) -> bool:
    return isinstance(value, torch.Tensor)


def name_of(dtype: Any) -> str:
    return str(dtype).rpartition(".")[2]


def host(tensor: Tensor) -> Any:
    return np.asarray(tensor.detach().cpu().numpy())


def constant(values: Any, like: Tensor, dtype: Any = None) -> Tensor:
    """Returns the values on the device of `like`, in its dtype unless another is given."""
    array = np.array(values, order="C")
    made = native.tensor(array, dtype=getattr(torch, str(array.dtype)))
    return made.to(device=like.device, dtype=dtype or like.dtype)


def cast(tensor: Tensor, dtype: Any) -> Tensor:
    return tensor if dtype is None or tensor.dtype == dtype else tensor.to(dtype)


def default_dtype() -> Any:
    return torch.get_default_dtype() if hasattr(torch, "get_default_dtype") else torch.float32


def floating(tensor: Tensor) -> Tensor:
    return tensor if tensor.is_floating_point() else tensor.to(default_dtype())


def tracks(*values: Any) -> bool:
    """Whether autograd would record a call on these values."""
    return torch.is_grad_enabled() and any(is_tensor(value) and value.requires_grad for value in values)


def dimensions(dim: Any, rank: int) -> list[int]:
    """Returns the dimensions counted from the front. None, or none at all, stands for all of them."""
    named = [] if dim is None else [int(one) for one in dim] if isinstance(dim, (list, tuple)) else [int(dim)]
    for one in named:
        if not -max(rank, 1) <= one < max(rank, 1):
            raise IndexError(
                f"Dimension out of range (expected to be in range of [{-rank}, {rank - 1}], but got {one})"
            )
    if rank and len({one % rank for one in named}) < len(named):
        raise RuntimeError(f"a dimension appears multiple times in {dim}")
    return [one % rank for one in named] if named and rank else list(range(rank))


def repeated(value: Any, count: int) -> tuple[Any, ...]:
    values = tuple(value) if isinstance(value, (list, tuple)) else (value,)
    return values * count if len(values) == 1 else values


def promote_types(first: Any, second: Any) -> Any:
    names = name_of(first), name_of(second)
    if set(names) == {"uint8", "int8"}:
        raise NotImplementedError("uint8 and int8 together give int16, which OneFlow lacks")
    return getattr(torch, "float32" if set(names) == {"float16", "bfloat16"} else max(names, key=_ORDER.index))


def result_type(*operands: Any) -> Any:
    """A tensor without dimensions, and then a number, count only if they are of a higher sort than those before."""

    def dtype_of(value: Any) -> Any:
        if is_tensor(value):
            return value.dtype
        is_whole = isinstance(value, (int, np.integer))
        return torch.bool if isinstance(value, (bool, np.bool_)) else torch.int64 if is_whole else default_dtype()

    def sort(dtype: Any) -> int:
        return 2 if dtype.is_floating_point else int(dtype != torch.bool)

    result = None
    for tier in range(3):
        dtypes = [dtype_of(one) for one in operands if (int(not one.ndim) if is_tensor(one) else 2) == tier]
        if dtypes:
            joined = functools.reduce(promote_types, dtypes)
            result = joined if result is None or sort(joined) > sort(result) else result
    return result


def promoted(*operands: Any) -> list[Tensor]:
    dtype, like = result_type(*operands), next(filter(is_tensor, operands))
    return [cast(one, dtype) if is_tensor(one) else constant(one, like, dtype) for one in operands]


def on_host(function: Function, *operands: Any) -> Tensor:
    """NumPy computes it, in the dtype that PyTorch would use. The result has no gradient."""
    tensors = promoted(*operands)
    with np.errstate(all="ignore"):
        return constant(function(*map(host, tensors)), tensors[0])


def choose(condition: Tensor, chosen: Any, other: Any) -> Tensor:
    operands = promoted(chosen, other) if is_tensor(chosen) or is_tensor(other) else ()
    operands = operands or [constant(one, condition, result_type(chosen, other)) for one in (chosen, other)]
    shape = np.broadcast_shapes(*(tuple(one.shape) for one in (condition, *operands)))
    dtype = operands[0].dtype
    wide = dtype if dtype.is_floating_point else torch.int64
    parts = (broadcast(one, shape) for one in (condition, *(cast(one, wide) for one in operands)))
    return cast(native.where(*parts), dtype)


def broadcast(tensor: Tensor, shape: Sequence[int]) -> Tensor:
    if tuple(tensor.shape) == tuple(shape):
        return tensor
    if np.broadcast_shapes(tuple(tensor.shape), tuple(shape)) != tuple(shape):
        raise RuntimeError(f"a tensor of shape {tuple(tensor.shape)} cannot be broadcast to {tuple(shape)}")
    return tensor.reshape(*[1] * (len(shape) - tensor.ndim), *tensor.shape).expand(*shape)


def is_tracked_view(tensor: Tensor) -> bool:
    return tracks(tensor) and tensor.grad_fn is not None and tensor.grad_fn.name().startswith("view::")


def write(target: Tensor, values: Tensor, refuses_views: bool = True) -> Tensor:
    """Overwrites the target, also if it is a view, and in a way that autograd follows.

    Autograd cannot follow it from a view to its base. Without `refuses_views`, the base's gradient is wrong.
    """
    if refuses_views and is_tracked_view(target):
        why = "OneFlow would give this view's base a wrong gradient: write the result to a new tensor"
        raise Unshimmed("torch.Tensor.mul_:wrong-gradient:view+values", why)
    if values.dtype != target.dtype or values.device != target.device:
        values = values.to(device=target.device, dtype=target.dtype)
    if not target.numel():
        return target
    if (
        repeats := []
        if target.is_contiguous()
        else [dim for dim, step in enumerate(target.stride()) if not step and target.shape[dim] > 1]
    ):
        if values.ndim:
            raise RuntimeError("more than one element of the written-to tensor refers to a single memory location")
        write(target.narrow(repeats[0], 0, 1), values, refuses_views)
        return target
    values = broadcast(values, target.shape)
    if not tracks(target, values):
        native.Tensor.copy_(target, values)
    elif target.requires_grad and target.is_leaf:
        raise RuntimeError(_LEAF)
    else:
        original("torch.Tensor.__setitem__")(target, ..., values)
    return target


def in_place(function: Function, refuses_views: bool = True) -> Function:
    def written(input: Tensor, *args: Any, **kwargs: Any) -> Tensor:
        # The backward may need the values that are about to be overwritten.
        before = input.clone() if tracks(input, *args, *kwargs.values()) else input
        result = function(before, *(before if one is input else one for one in args), **kwargs)
        if result.is_floating_point() and not input.is_floating_point():
            raise RuntimeError(f"result type {name_of(result.dtype)} can't be cast to {name_of(input.dtype)}")
        return write(input, result, refuses_views)

    return written


def batched(rank: int, function: Function) -> Function:
    """Lets a function of inputs with `rank` dimensions take a single sample, which has one less."""

    def call(input: Tensor, *args: Any, **kwargs: Any) -> Any:
        if input.ndim == rank:
            return function(input, *args, **kwargs)
        if input.ndim != rank - 1:
            raise RuntimeError(f"Expected {rank - 1}D or {rank}D input, but got input of size {tuple(input.shape)}")
        result = function(input.unsqueeze(0), *args, **kwargs)
        return result.squeeze(0) if is_tensor(result) else tuple(part.squeeze(0) for part in result)

    return call


def made_by(make: Function, real: type, is_instance: Callable[[object], bool] | None = None) -> Any:
    """Returns a class that stands for `real` in all but the making and the recognising of an instance."""

    class Proxy(type):
        def __new__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any]) -> Any:
            """A subclass is one of `real`."""
            own = tuple(real if isinstance(base, Proxy) else base for base in bases)
            return type(real)(name, own, members) if bases else super().__new__(cls, name, bases, members)

        def __call__(cls, *args: Any, **kwargs: Any) -> Any:
            return make(*args, **kwargs)

        def __instancecheck__(cls, instance: object) -> bool:
            return is_instance(instance) if is_instance else isinstance(instance, real)

        def __getattr__(cls, name: str) -> Any:
            return getattr(real, name)

    return Proxy(real.__name__, (), {"stands_for": real})


class Handle:
    """What the registering of a hook returns."""

    def __init__(self, hooks: dict[Any, Any], hook: Function) -> None:
        self._hooks, self.id = hooks, next(_HOOK_NUMBERS)
        hooks[self.id] = hook

    def remove(self) -> None:
        self._hooks.pop(self.id, None)

    def __enter__(self) -> "Handle":
        return self

    def __exit__(self, *details: object) -> None:
        self.remove()

"""A tensor as an object: moving it, copying it, pickling it, and handing it to NumPy."""

import copy
import sys
from typing import Any

import numpy as np

from ..basics import floats, host, is_tensor, name_of
from ..framework import Tensor, native, nn, torch
from ..table import Function, Role, add, completes, corrects, supplies, supply, wraps
from .dtypes import CHANNELS_LAST, CHANNELS_LAST_3D

supply("Tensor.__array_priority__", 1000, bridges=False)  # Else a NumPy number times a tensor is an array.
supply("clone", lambda input, *, memory_format=None: input.clone())
supply("detach", lambda input: input.detach())
supply("is_complex Tensor.is_complex", lambda input: "complex" in str(input.dtype))
supply("is_signed Tensor.is_signed", lambda input: name_of(input.dtype) not in ("bool", "uint8"))
supply("Tensor.data_ptr", lambda input: input.detach().to_numpy().ctypes.data, bridges=False)
supply("Tensor.record_stream", lambda input, stream: None, bridges=False)
supply("typename", lambda value: value.type() if is_tensor(value) else type(value).__qualname__, bridges=False)


def destination(args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[Any, Any, list[bool]]:
    """Returns the device, the dtype and the flags that the arguments of `to` name."""
    if unknown := kwargs.keys() - {"device", "dtype", "other", "tensor", "non_blocking", "copy", "memory_format"}:
        raise TypeError(f"to() got an unexpected keyword argument '{min(unknown)}'")
    device, dtype, flags = kwargs.get("device"), kwargs.get("dtype"), []
    for value in (*args, *(kwargs[name] for name in ("other", "tensor") if name in kwargs)):
        if is_tensor(value):
            device, dtype = value.device, value.dtype
        elif isinstance(value, bool):
            flags.append(value)
        elif isinstance(value, torch.dtype):
            dtype = value
        elif value is not None:
            device = value
    return device, dtype, flags


def _to_works() -> bool:
    source = floats(1)
    return source.to(source, non_blocking=True, copy=True) is not source


@completes("Tensor.to", _to_works, bridges=True)
def to(input: Tensor, *args: Any, **kwargs: Any) -> Tensor:
    """A memory format is not kept, since it changes no value."""
    device, dtype, flags = destination(args, kwargs)
    moved = native.Tensor.to(input, device=input.device if device is None else device, dtype=dtype or input.dtype)
    is_same = moved.dtype == input.dtype and moved.device == input.device
    return input.clone() if is_same and kwargs.get("copy", any(flags[1:])) else moved


@completes("Tensor.cuda", _to_works)
def cuda(input: Tensor, device: Any = None, non_blocking: bool = False, memory_format: Any = None) -> Tensor:
    return native.Tensor.cuda(input, device)


@completes("Tensor.is_contiguous", lambda: not floats(1).is_contiguous(memory_format=torch.channels_last))
def is_contiguous(input: Tensor, memory_format: Any) -> bool:
    if rank := {CHANNELS_LAST: 4, CHANNELS_LAST_3D: 5}.get(memory_format):
        return bool(input.ndim == rank and input.permute(0, *range(2, rank), 1).is_contiguous())
    return bool(input.is_contiguous())


@completes("Tensor.stride", lambda: floats(1).stride(0) == 1, bridges=True)
def stride(input: Tensor, dim: int) -> int:
    if not input.numel():
        raise NotImplementedError("OneFlow gives an empty tensor other strides than PyTorch")
    return int(input.stride()[dim])


@completes("Tensor.size", lambda: floats(1).size(dim=0) == 1, bridges=True)
def size(input: Tensor, dim: Any = None) -> Any:
    return input.shape if dim is None else input.shape[int(dim)]


@completes("Tensor.numpy", lambda: floats(1).numpy(force=True), bridges=True)
def numpy(input: Tensor, *, force: bool = False) -> Any:
    return host(input)


@completes("Tensor.__array__", lambda: np.asarray(floats(1), "float64"))
def _array(input: Tensor, dtype: Any = None, copy: bool | None = None) -> Any:
    return host(input).astype(dtype or host(input).dtype, copy=bool(copy))


def _copies_work() -> bool:
    return not copy.deepcopy(nn.Parameter(floats(1), requires_grad=False)).requires_grad


@corrects("Tensor.__deepcopy__", _copies_work, also="copy.deepcopy")
def deep_copy(input: Tensor, memo: dict[int, Any]) -> Tensor:
    if not input.is_leaf:
        raise RuntimeError("Only Tensors created explicitly by the user (graph leaves) support the deepcopy protocol")
    made = input.detach().clone()
    if isinstance(input, nn.Parameter):
        return nn.Parameter(made, input.requires_grad)
    made.requires_grad = input.requires_grad
    if input.grad is not None:
        made.grad = copy.deepcopy(input.grad, memo)
    return made


def _unpickled(values: Any, dtype: str, device: str, requires_grad: bool, is_parameter: bool) -> Tensor:
    made = native.tensor(values, dtype=getattr(torch, str(values.dtype))).to(device, getattr(torch, dtype))
    return nn.Parameter(made, requires_grad) if is_parameter else made.requires_grad_(requires_grad)


@corrects("Tensor.__reduce_ex__", _copies_work)
def _reduced(input: Tensor, protocol: int) -> Any:
    details = name_of(input.dtype), str(input.device), input.requires_grad, isinstance(input, nn.Parameter)
    return _unpickled, (np.array(host(input), order="C"), *details)


supply("_utils._rebuild_from_numpy", _unpickled, bridges=False)


class Attribute:
    """Holds one attribute for the tensors of a framework whose tensors can hold none themselves."""

    def __init__(self, name: str) -> None:
        self._name, self._values = name, dict[int, tuple[Any, Any]]()
        self._swept_at = 64

    def __set__(self, tensor: Any, value: Any) -> None:
        self._values[id(tensor)] = tensor, value
        if len(self._values) >= self._swept_at:
            # A tensor takes no weak reference, so those that nothing else refers to are dropped now and then.
            self._values = {key: pair for key, pair in self._values.items() if sys.getrefcount(pair[0]) > 2}
            self._swept_at = 2 * len(self._values) + 64

    def __get__(self, tensor: Any, kind: type) -> Any:
        if tensor is not None and id(tensor) not in self._values:
            raise AttributeError(f"'Tensor' object has no attribute '{self._name}'")
        return self if tensor is None else self._values[id(tensor)][1]

    def __delete__(self, tensor: Any) -> None:
        self._values.pop(id(tensor), None)


def set_attribute(tensor: Tensor, name: str, value: Any, assign: Function = setattr) -> None:
    try:
        assign(tensor, name, value)
    except AttributeError:
        if hasattr(type(tensor), name):
            raise
        setattr(type(tensor), name, Attribute(name))
        assign(tensor, name, value)


def _parameters_hold_attributes() -> bool:
    nn.Parameter(floats(1)).note = 1
    return True


@wraps("nn.Parameter.__setattr__", Role.COMPLETES, _parameters_hold_attributes)
def _holding_attributes(own: Function) -> Function:
    return lambda parameter, name, value: set_attribute(parameter, name, value, own)


@supplies("Tensor.detach_")
def detach_(input: Tensor) -> Tensor:
    if not input.is_leaf:
        raise NotImplementedError("OneFlow cannot detach a result in place: write x = x.detach()")
    return input.requires_grad_(False)


def _legacy_new(api: str, own: Any) -> Function:
    def new(input: Tensor, *args: Any, device: Any = None) -> Tensor:
        if len(args) == 1 and not isinstance(args[0], (int, torch.Size)):
            return input.new_tensor(args[0], device=device)
        sizes = tuple(args[0]) if args and isinstance(args[0], torch.Size) else args or (0,)
        return torch.empty(sizes, dtype=input.dtype, device=device or input.device)

    return new


add("Tensor.new", Role.SUPPLIES, _legacy_new, bridges=True)


@supplies("Tensor.as_subclass", bridges=False)
def as_subclass(input: Tensor, cls: Any) -> Tensor:
    """OneFlow's operators give plain tensors, so this takes only torchvision's classes, which ask for just that."""
    if cls is torch.Tensor:
        return input[...] if input.ndim else input.reshape(())
    if not any(base.__name__ == "TVTensor" for base in cls.__mro__) or input.requires_grad:
        raise NotImplementedError("OneFlow's operators do not keep a subclass of Tensor")
    cls.__init__ = lambda *args, **kwargs: None  # Its `__new__` has done all, and OneFlow's would start afresh.
    made = torch.Tensor.__new__(cls)
    torch.Tensor.__init__(made)
    made.data = input.clone() if input.storage_offset() else input
    return made

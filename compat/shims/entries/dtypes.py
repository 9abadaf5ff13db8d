"""Dtypes, devices and layouts as objects that code compares, prints and pickles."""

import functools
import math
from dataclasses import dataclass
from typing import Any

from ..basics import floats, is_tensor, made_by, name_of, promote_types, result_type
from ..framework import Tensor, Unshimmed, native, torch
from ..table import ABSENT, Role, add, corrects, supply, wraps

OTHER_DEVICES = ("meta", "mps", "xpu")
_TENSOR_TYPES = {
    **{"Float": "float32", "Double": "float64", "Half": "float16", "Bool": "bool"},
    **{"Long": "int64", "Int": "int32", "Char": "int8", "Byte": "uint8"},
}
_BYTES = {"bool": 1, "uint8": 1, "int8": 1, "float16": 2, "bfloat16": 2, "int32": 4, "float32": 4}


@dataclass(frozen=True, repr=False)
class Label:
    """A constant that code only compares and hands on. A call that would have to act on it raises."""

    name: str
    is_floating_point: bool = False

    def __repr__(self) -> str:
        return f"torch.{self.name}"


@dataclass(frozen=True)
class AbsentDevice:
    """No tensor is ever on it."""

    type: str
    index: None = None


STRIDED, CHANNELS_LAST, CHANNELS_LAST_3D = Label("strided"), Label("channels_last"), Label("channels_last_3d")

for _name, _value in {"pi": math.pi, "e": math.e, "inf": math.inf, "nan": math.nan}.items():
    supply(_name, _value)
for _name in ("strided", "contiguous_format", "preserve_format", "channels_last", "channels_last_3d"):
    supply(_name, Label(_name), bridges=False)
add(
    "int16 uint16 uint32 uint64 complex32 complex64 complex128",
    Role.NAMES,
    lambda api, own: Label(api.partition(".")[2]),
)
supply("memory_format layout", Label, bridges=False)
supply("Tensor.layout", property(lambda tensor: STRIDED), bridges=False)
supply("promote_types", promote_types)
supply("result_type", result_type)
supply("dtype.itemsize", property(lambda dtype: _BYTES.get(name_of(dtype), 8)), bridges=False)
supply("Tensor.itemsize", property(lambda tensor: tensor.element_size()))
supply("Tensor.nbytes", property(lambda tensor: tensor.element_size() * tensor.numel()))


def _tensor_type(api: str, own: Any) -> Any:
    dtype = getattr(torch, _TENSOR_TYPES[api.rpartition(".")[2].removesuffix("Tensor")])
    is_instance = lambda value: is_tensor(value) and value.dtype == dtype and not value.is_cuda  # noqa: E731
    return own if own is ABSENT else made_by(own, own, is_instance)


def _types_know_instances() -> bool:
    return isinstance(floats(1), torch.FloatTensor)


add(
    " ".join(f"{name}Tensor" for name in _TENSOR_TYPES),
    Role.CORRECTS,
    _tensor_type,
    _types_know_instances,
    also="torchvision.transforms.ToTensor",
)


@corrects("Tensor.type", _types_know_instances)
def type_(input: Tensor, dtype: Any = None, non_blocking: bool = False) -> Any:
    if dtype is None:
        return native.Tensor.type(input).replace("oneflow.", "torch.")
    named = dtype.replace("torch.", "oneflow.") if isinstance(dtype, str) else getattr(dtype, "stands_for", dtype)
    return input.to(named) if isinstance(named, torch.dtype) else native.Tensor.type(input, named)


@wraps("set_default_tensor_type", Role.COMPLETES, _types_know_instances)
def _takes_tensor_types(own: Any) -> Any:
    return lambda kind: own(getattr(kind, "stands_for", kind))


def _device(real: Any, *args: Any, **kwargs: Any) -> Any:
    first, *rest = *args, *(value for value in kwargs.values() if value is not None)
    if isinstance(first, (real, AbsentDevice)):
        return first
    if isinstance(first, int):
        return real("cuda", first)
    return AbsentDevice(first) if first in OTHER_DEVICES else real(first, *rest)


def _enter(device: Any) -> Any:
    if device.type != "cpu":
        raise Unshimmed("torch.device:raises", "OneFlow makes new tensors only on the CPU by default")
    return device


@wraps("device", Role.COMPLETES, lambda: str(torch.device(torch.device("cpu"))) == "cpu")
def _devices(own: Any) -> Any:
    own.__str__ = lambda device: "cpu" if device.type == "cpu" else f"{device.type}:{device.index}"
    own.__reduce__ = lambda device: (torch.device, (str(device),))
    own.__enter__, own.__exit__ = _enter, lambda *details: None
    return made_by(functools.partial(_device, own), own)

"""Reads what `torch.save` writes, without PyTorch."""

import io
import math
import pickle
import zipfile
from collections.abc import Callable, Mapping
from typing import IO, Any

import numpy as np

from ..entries.tensors import set_attribute
from ..loading.placeholders import Missing
from .unpickling import Unpickler

Array = np.ndarray[Any, Any]

STORAGES = {
    **{"Double": "float64", "Float": "float32", "Half": "float16", "BFloat16": "bfloat16", "Bool": "bool"},
    **{"Long": "int64", "Int": "int32", "Short": "int16", "Char": "int8", "Byte": "uint8"},
    **{"ComplexFloat": "complex64", "ComplexDouble": "complex128"},
    **{"QInt8": "int8", "QUInt8": "uint8", "QInt32": "int32", "QUInt4x2": "uint8", "QUInt2x4": "uint8"},
}
_NUMPY_DTYPES = {*STORAGES.values(), "uint16", "uint32", "uint64"}
# Where a framework lacks one of these, the other holds its values exactly.
_WIDER = {"int16": "int32", "uint16": "int32", "uint32": "int64", "uint64": "int64"}
_OTHER_CONSTANTS = ("float8_", "float4_", "bits", "complex32", "qint", "quint", "per_tensor_", "per_channel_")
_OTHER_TENSORS = {
    "torch._utils._rebuild_sparse_tensor": "torch.sparse_coo_tensor",
    "torch._utils._rebuild_qtensor": "torch.quantize_per_tensor",
    "torch._utils._rebuild_nested_tensor": "torch.nested",
    "torch._utils._rebuild_meta_tensor_no_storage": "torch.Tensor.is_meta",
}
_MAGIC_NUMBER = 0x1950A86A20F9469CFC6C

Storage = Callable[[str, str, int], Array]
"""From a storage's key, dtype and length to its values."""


def values_of(data: Any, dtype: str) -> Array:
    """NumPy has no bfloat16, which is the upper half of a float32."""
    if dtype == "bfloat16":
        return np.asarray(np.frombuffer(data, "uint16").astype("uint32") << 16).view("float32")
    return np.frombuffer(data, dtype)


def _has(torch: Any, dtype: str) -> bool:
    return isinstance(getattr(torch, dtype, None), torch.dtype)


def on_cpu(torch: Any, values: Array) -> Any:
    name = str(values.dtype)
    if not _has(torch, name) and name in _WIDER and np.array_equal(wider := values.astype(_WIDER[name]), values):
        values, name = wider, _WIDER[name]
    if not _has(torch, name):
        return _Absent(f"torch.{name}", values, torch)
    return torch.tensor(values.copy(), dtype=getattr(torch, name))


class _Absent:
    """A tensor of a kind that the framework lacks. The rest of its file can be used, and so can its real parts."""

    def __init__(self, api: str, values: Array | None = None, torch: Any = None) -> None:
        self._api = api
        if values is not None and values.dtype.kind == "c":
            self.shape, self.real, self.imag = values.shape, on_cpu(torch, values.real), on_cpu(torch, values.imag)
            self.abs, self.numpy = lambda: on_cpu(torch, np.abs(values)), values.copy

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(name) if name.startswith("_") else Missing(self._api)


def read(
    file: IO[bytes], torch: Any, safe: Mapping[str, Any] | None, device_for: Callable[[str], Any] | None = None
) -> Any:
    """It raises for a file that holds other objects of PyTorch's, such as modules.

    With `weights_only`, `safe` are the names that the user has allowed besides. Without it, `safe` is None.
    `device_for` gets the device that a tensor was saved from. Without it, all come back on the CPU, none in bfloat16.
    """

    def load(stream: IO[bytes], storage: Storage | None = None) -> Any:
        def stored(saved: Any) -> Array:
            if storage is None or saved[0] != "storage":
                raise pickle.UnpicklingError("it refers to something that is no storage")
            values = storage(saved[2], saved[1], saved[4]).view(_Stored)
            values.saved_as, values.device_name = saved[1], device_for and device_for(saved[3])
            return values

        return Unpickler(stream, _Names(torch).find, stored, safe).load()

    start = file.tell()
    is_zip = file.read(4) == b"PK\x03\x04"
    file.seek(start)
    if not is_zip:
        return _read_legacy(file, load)
    with zipfile.ZipFile(file) as archive:
        members = {name.partition("/")[2]: name for name in archive.namelist()}
        if "byteorder" in members and archive.read(members["byteorder"]) != b"little":
            raise pickle.UnpicklingError("it was written on a big-endian machine")
        pickled = io.BytesIO(archive.read(members["data.pkl"]))
        return load(pickled, lambda key, dtype, count: _whole(archive.read(members[f"data/{key}"]), dtype, count))


def _read_legacy(file: IO[bytes], load: Callable[..., Any]) -> Any:
    """The format before PyTorch 1.6. The values follow the object, so that is read twice."""
    if load(file) != _MAGIC_NUMBER:
        raise pickle.UnpicklingError("Invalid magic number; corrupt file?")
    for _ in ("version", "machine"):
        load(file)
    start, layouts, stored = file.tell(), {}, {}

    def blank(key: str, dtype: str, count: int) -> Array:
        layouts[key] = dtype, count
        return np.zeros(count, values_of(b"", dtype).dtype)

    load(file, blank)
    for key in load(file):
        dtype, count = layouts[key]
        if int.from_bytes(file.read(8), "little") != count:
            raise pickle.UnpicklingError(f"its storage {key} has another size than it should")
        stored[key] = _whole(file.read(count * _width(dtype)), dtype, count)
    file.seek(start)
    return load(file, lambda key, *_: stored[key])


def _width(dtype: str) -> int:
    return 2 if dtype == "bfloat16" else np.dtype(dtype).itemsize


def _whole(data: bytes, dtype: str, count: int) -> Array:
    if len(data) < count * _width(dtype):
        raise pickle.UnpicklingError(f"a storage holds {len(data)} bytes, but should hold {count * _width(dtype)}")
    return values_of(data[: count * _width(dtype)], dtype)


class _Stored(Array):
    saved_as = device_name = None


class _Dtype(str):
    """The name of a dtype or of another constant that the framework lacks."""


class _Names:
    """What stands for each name of PyTorch's that a file of tensors can hold."""

    def __init__(self, torch: Any) -> None:
        self._torch = torch
        self._known: dict[str, Any] = {
            **{f"torch.{kind}Storage": dtype for kind, dtype in STORAGES.items()},
            **{name: lambda *_, api=api: _Absent(api) for name, api in _OTHER_TENSORS.items()},
            "torch.storage.UntypedStorage": "uint8",
            "torch._utils._rebuild_tensor": self._tensor,
            "torch._utils._rebuild_tensor_v2": self._tensor,
            "torch._utils._rebuild_tensor_v3": self._tensor_of_bytes,
            "torch._utils._rebuild_parameter": self._parameter,
            "torch._utils._rebuild_parameter_with_state": self._parameter,
            "torch._tensor._rebuild_from_type_v2": lambda build, kind, args, state: _with(build(*args), state),
            "torch.serialization._get_layout": str,
            "torch.torch_version.TorchVersion": str,
            "torch.Tensor": torch.Tensor,
            "torch.nn.parameter.Parameter": torch.nn.Parameter,
            "torch.Size": torch.Size,
            "torch.device": lambda kind, index=None: torch.device(kind if index is None else f"{kind}:{index}"),
        }

    def find(self, whole: str) -> Any:
        """Returns None for any other name."""
        module, _, name = whole.rpartition(".")
        if module == "torch" and (name in _NUMPY_DTYPES or name.startswith(_OTHER_CONSTANTS)):
            return getattr(self._torch, name, _Dtype(name))
        return self._known.get(whole)

    def _tensor(self, values: Array, offset: int, shape: Any, steps: Any, *others: Any) -> Any:
        requires_grad, _, flags = (*others, None, None, None)[:3]
        last = offset + sum((size - 1) * step for size, step in zip(shape, steps, strict=True))
        if min((offset, *shape, *steps)) < 0 or (math.prod(shape) and last >= values.size):
            raise pickle.UnpicklingError(f"a tensor of shape {tuple(shape)} reaches outside its storage")
        view = np.lib.stride_tricks.as_strided(values[offset:], shape, [step * values.itemsize for step in steps])
        view = np.conj(view) if flags and flags.get("conj") else view
        tensor = on_cpu(self._torch, np.asarray(-view if flags and flags.get("neg") else view))
        if (device := getattr(values, "device_name", None)) and not isinstance(tensor, _Absent):
            tensor = tensor.to(device, self._torch.bfloat16 if values.saved_as == "bfloat16" else tensor.dtype)  # type: ignore[attr-defined]
        return tensor.requires_grad_() if requires_grad and not isinstance(tensor, _Absent) else tensor

    def _tensor_of_bytes(self, data: Array, *arguments: Any) -> Any:
        """A dtype that has no class of storage is saved as bytes, and named after the hooks."""
        name = str(arguments[5]).rpartition(".")[2]
        if name not in _NUMPY_DTYPES:
            return _Absent(f"torch.{name}")
        return self._tensor(values_of(data.tobytes(), name), *arguments[:5], *arguments[6:])

    def _parameter(self, data: Any, requires_grad: bool, hooks: object, state: Any = None) -> Any:
        return data if isinstance(data, _Absent) else _with(self._torch.nn.Parameter(data, requires_grad), state)


def _with(tensor: Any, state: Any) -> Any:
    """Gives a tensor the attributes that it was saved with."""
    if not isinstance(tensor, _Absent) and not hasattr(tensor, "requires_grad"):
        raise pickle.UnpicklingError("it sets attributes on something that is no tensor")
    for attributes in state if isinstance(state, tuple) else (state,):
        for name, value in (attributes or {}).items():
            set_attribute(tensor, name, value)
    return tensor

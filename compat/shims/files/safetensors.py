"""The compiled reader and the writer of safetensors make tensors through PyTorch's storages. These do without."""

import contextlib
import importlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..basics import host, name_of
from ..framework import torch
from . import saved_tensors

FOR_PYTORCH = ("pt", "torch", "pytorch")
_DTYPES = {
    **{"F64": "float64", "F32": "float32", "F16": "float16", "BF16": "bfloat16", "BOOL": "bool"},
    **{"I64": "int64", "I32": "int32", "I16": "int16", "I8": "int8", "U8": "uint8"},
    **{"U16": "uint16", "U32": "uint32", "U64": "uint64", "C64": "complex64"},
}


class OpenFile(contextlib.AbstractContextManager):  # type: ignore[type-arg]
    """What `safetensors.safe_open` returns."""

    def __init__(self, filename: Any, metadata: dict[str, str] | None, device: Any = None) -> None:
        self._metadata, self._device = metadata, device
        self._entries = dict(sorted(sys.modules["safetensors"].deserialize(Path(filename).read_bytes())))

    def __exit__(self, *details: object) -> None:
        pass

    def metadata(self) -> dict[str, str] | None:
        return self._metadata

    def keys(self) -> list[str]:
        return list(self._entries)

    offset_keys = keys

    def get_tensor(self, name: str) -> Any:
        entry = self._entries[name]
        values = saved_tensors.values_of(entry["data"], _DTYPES[entry["dtype"]])
        tensor = saved_tensors.on_cpu(torch, values.reshape(entry["shape"]))
        if self._device is None:  # As for `torch.load`, a bridge leaves bfloat16 widened.
            return tensor
        return tensor.to(self._device, torch.bfloat16 if entry["dtype"] == "BF16" else tensor.dtype)

    def get_tensors(self) -> dict[str, Any]:
        return {name: self.get_tensor(name) for name in self._entries}

    def get_slice(self, name: str) -> "_Slice":
        return _Slice(self._entries[name], lambda: self.get_tensor(name))


class _Slice:
    def __init__(self, entry: dict[str, Any], tensor: Callable[[], Any]) -> None:
        self._entry, self._tensor = entry, tensor

    def get_shape(self) -> list[int]:
        return list(self._entry["shape"])

    def get_dtype(self) -> str:
        return str(self._entry["dtype"])

    def __getitem__(self, index: Any) -> Any:
        return self._tensor() if index is Ellipsis else self._tensor()[index]


def replace_reader(package: Any) -> None:
    own = package.safe_open

    def safe_open(filename: Any, framework: str, device: Any = "cpu", **options: Any) -> Any:
        if framework not in FOR_PYTORCH:
            return own(filename, framework, device, **options)
        return OpenFile(filename, own(filename, "numpy").metadata(), device)

    package.safe_open = safe_open


def replace_writer(module: Any) -> None:
    def save(tensors: dict[str, Any], metadata: dict[str, str] | None = None) -> bytes:
        if any(name_of(tensor.dtype) == "bfloat16" for tensor in tensors.values()):
            raise NotImplementedError("no shim writes bfloat16 to a safetensors file")
        arrays = {name: host(tensor).copy() for name, tensor in tensors.items()}
        return bytes(importlib.import_module("safetensors.numpy").save(arrays, metadata))

    def save_file(tensors: dict[str, Any], filename: Any, metadata: dict[str, str] | None = None) -> None:
        Path(filename).write_bytes(save(tensors, metadata))

    module.save, module.save_file = save, save_file

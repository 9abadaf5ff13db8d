"""Writes what `torch.load` reads: a zip archive of one pickle, and of the bytes of each tensor."""

import io
import pickle
import zipfile
from collections import OrderedDict
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..basics import host, is_tensor, name_of
from ..framework import nn, torch
from .saved_tensors import STORAGES

_STORAGE_NAMES = {dtype: f"{kind}Storage" for kind, dtype in reversed(STORAGES.items())}
# Only the pickler that is written in Python can name a class that cannot be imported.
_Base: Any = pickle._Pickler


@dataclass(frozen=True)
class _Name:
    """A function or class of PyTorch's."""

    module: str
    name: str

    def __call__(self) -> None:
        """A pickler insists that what rebuilds an object can be called."""


@dataclass(frozen=True)
class _Storage:
    key: str
    tensor: Any


class _Pickler(_Base):  # type: ignore[misc]
    def __init__(self, file: Any, protocol: int) -> None:
        super().__init__(file, protocol)
        self.storages: list[_Storage] = []

    def persistent_id(self, value: Any) -> Any:
        if not isinstance(value, _Storage):
            return None
        kind = _Name("torch", _STORAGE_NAMES[name_of(value.tensor.dtype)])
        location = f"cuda:{value.tensor.device.index}" if value.tensor.is_cuda else "cpu"
        return "storage", kind, value.key, location, value.tensor.numel()

    def save(self, value: Any, save_persistent_id: bool = True) -> None:
        value = _Name("torch", name_of(value)) if isinstance(value, torch.dtype) else value
        if isinstance(value, _Name):
            self.write(pickle.GLOBAL + f"{value.module}\n{value.name}\n".encode())
        else:
            super().save(value, save_persistent_id)

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, nn.Parameter):
            return _Name("torch._utils", "_rebuild_parameter"), (value.detach(), value.requires_grad, OrderedDict())
        if is_tensor(value):
            self.storages.append(storage := _Storage(str(len(self.storages)), value))
            shape = tuple(value.shape)
            steps = tuple(int(np.prod(shape[dim + 1 :])) for dim in range(len(shape)))
            return _Name("torch._utils", "_rebuild_tensor_v2"), (
                storage,
                0,
                shape,
                steps,
                value.requires_grad,
                OrderedDict(),
            )
        if isinstance(value, torch.device):
            return _Name("torch", "device"), (str(value),)
        return (_Name("torch", "Size"), (tuple(value),)) if isinstance(value, torch.Size) else NotImplemented


def bytes_of(tensor: Any) -> bytes:
    values = np.ascontiguousarray(host(tensor))
    is_halved = name_of(tensor.dtype) == "bfloat16"
    return ((values.view("uint32") >> 16).astype("uint16") if is_halved else values).tobytes()


def write(value: Any, file: Any, protocol: int) -> None:
    """The object is pickled first, so that one which cannot be leaves the file as it was."""
    pickler = _Pickler(pickled := io.BytesIO(), protocol)
    pickler.dump(value)
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("archive/data.pkl", pickled.getvalue())
        archive.writestr("archive/byteorder", "little")
        for storage in pickler.storages:
            archive.writestr(f"archive/data/{storage.key}", bytes_of(storage.tensor))
        archive.writestr("archive/version", "3\n")

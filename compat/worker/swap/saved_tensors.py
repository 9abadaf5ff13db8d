"""Reads what `torch.save` writes, without PyTorch."""

import io
import pickle
import zipfile
from collections.abc import Callable
from typing import IO, Any

import numpy as np

from compat.frameworks import Framework
from compat.protocol.draws import Array

_STORAGES = {
    **{"Double": "float64", "Float": "float32", "Half": "float16", "BFloat16": "bfloat16", "Bool": "bool"},
    **{"Long": "int64", "Int": "int32", "Short": "int16", "Char": "int8", "Byte": "uint8"},
}
_LEGACY_START = pickle.dumps(0x1950A86A20F9469CFC6C, protocol=2)


def values_of(data: Any, dtype: str) -> Array:
    """NumPy has no bfloat16, which is the upper half of a float32."""
    if dtype == "bfloat16":
        return np.asarray(np.frombuffer(data, "uint16").astype("uint32") << 16).view("float32")
    return np.frombuffer(data, dtype)


def read(file: IO[bytes], framework: Framework) -> Any:
    """Tensors come back on the CPU. It raises for a file that holds other objects of PyTorch's, such as modules."""
    start = file.tell()
    is_legacy = file.read(len(_LEGACY_START)) == _LEGACY_START
    file.seek(start)
    if is_legacy:
        return _read_legacy(file, framework)
    with zipfile.ZipFile(file) as archive:
        members = {name.partition("/")[2]: name for name in archive.namelist()}

        def storage(key: str, dtype: str, count: int) -> Array:
            return values_of(archive.read(members[f"data/{key}"]), dtype)

        return _Unpickler(io.BytesIO(archive.read(members["data.pkl"])), framework, storage).load()


def _read_legacy(file: IO[bytes], framework: Framework) -> Any:
    """The format before PyTorch 1.6. The values follow the object, so that is read twice."""
    for _ in ("magic number", "version", "machine"):
        pickle.load(file)
    start, dtypes, stored = file.tell(), {}, {}

    def blank(key: str, dtype: str, count: int) -> Array:
        dtypes[key] = dtype
        return np.zeros(count, values_of(b"", dtype).dtype)

    _Unpickler(file, framework, blank).load()
    for key in pickle.load(file):
        count = int.from_bytes(file.read(8), "little")
        width = 2 if dtypes[key] == "bfloat16" else np.dtype(dtypes[key]).itemsize
        stored[key] = values_of(file.read(count * width), dtypes[key])
    file.seek(start)
    return _Unpickler(file, framework, lambda key, *_: stored[key]).load()


class _Unpickler(pickle.Unpickler):
    def __init__(self, file: IO[bytes], framework: Framework, storage: Callable[[str, str, int], Array]) -> None:
        super().__init__(file, encoding="utf-8")
        self._torch, self._storage = framework.torch, storage

    def persistent_load(self, saved: Any) -> Array:
        _, dtype, key, _, count = saved[:5]
        return self._storage(key, dtype, count)

    def find_class(self, module: str, name: str) -> Any:
        if module.partition(".")[0] != "torch":
            old_numpy = module.startswith("numpy._core") and np.__version__.startswith("1.")
            return super().find_class(module.replace("._core", ".core") if old_numpy else module, name)
        if name.removesuffix("Storage") in _STORAGES:
            return _STORAGES[name.removesuffix("Storage")]
        if name in ("_rebuild_tensor", "_rebuild_tensor_v2"):
            return self._tensor
        if name == "_rebuild_parameter":
            return lambda data, requires_grad, hooks: self._torch.nn.Parameter(data, requires_grad)
        if module == "torch" or name == "TorchVersion":
            return getattr(self._torch, name, str)
        raise pickle.UnpicklingError(f"it holds a {module}.{name}")

    def _tensor(self, values: Array, offset: int, shape: tuple[int, ...], steps: tuple[int, ...], *_: object) -> Any:
        view = np.lib.stride_tricks.as_strided(values[offset:], shape, [step * values.itemsize for step in steps])
        return on_cpu(self._torch, view)


def on_cpu(torch: Any, values: Array) -> Any:
    return torch.tensor(values.copy(), dtype=getattr(torch, str(values.dtype)))

"""Reads PyTorch's checkpoints for a framework that cannot. That is a finding, and the weights reach the model."""

import contextlib
import inspect
import os
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urlparse

from compat.frameworks import Framework
from compat.frameworks.base import TORCH_VERSION_VARIABLE
from compat.protocol.stops import Stop, StopReason, missing
from compat.worker.swap import caller, saved_tensors
from compat.worker.swap.missing_names import Absences
from compat.worker.swap.unpickling import Refused

LOAD = "torch.load"
DOWNLOADERS = ("torch.hub.load_state_dict_from_url", "torch.utils.model_zoo.load_url")

ALLOWERS = ("torch.serialization.add_safe_globals", "torch.serialization.safe_globals")
_SAFE_BY_DEFAULT_FROM = (2, 6)
_ALWAYS, _NEVER_BY_DEFAULT = "TORCH_FORCE_WEIGHTS_ONLY_LOAD", "TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"
_SAFETENSORS_DTYPES = {
    **{"F64": "float64", "F32": "float32", "F16": "float16", "BF16": "bfloat16", "BOOL": "bool"},
    **{"I64": "int64", "I32": "int32", "I16": "int16", "I8": "int8", "U8": "uint8"},
    **{"U16": "uint16", "U32": "uint32", "U64": "uint64", "C64": "complex64"},
}


class Readers:
    def __init__(self, framework: Framework, absences: Absences) -> None:
        self._framework, self._absences = framework, absences
        self._loading = False
        self._allowed: dict[str, Any] = {}
        """What the model has declared safe to load, by its name."""
        self._safe_open: Callable[..., Any] | None = None

    def load(self, *args: Any, **kwargs: Any) -> Any:
        return self._load(args, kwargs, _weights_only(args, kwargs))

    def _load(self, args: tuple[Any, ...], kwargs: dict[str, Any], weights_only: bool) -> Any:
        real = self._framework.torch.load
        source: Any = args[0] if args else kwargs.get("f", kwargs.get("path"))
        if self._loading:
            # The framework's own reader has asked PyTorch for help, and found the swap.
            raise ModuleNotFoundError("No module named 'torch'", name="torch")
        with contextlib.ExitStack() as opened:
            if isinstance(source, (str, os.PathLike)) and not Path(source).is_file():
                return real(*args, **kwargs)
            file: Any = source if hasattr(source, "read") else opened.enter_context(Path(source).open("rb"))
            start, safe = file.tell(), self._allowed if weights_only or _is_set(_ALWAYS) else None
            if safe is not None:
                self._refuse_code(file, safe)  # Before the framework's own reader, which may run it.
                file.seek(start)
            failure = self._failure_to_load(source)
            file.seek(start)
            if failure is None:
                return real(*args, **kwargs)
            try:
                result = saved_tensors.read(file, self._framework.torch, safe)
            except Exception:
                raise failure from None
        try:
            inspect.signature(real).bind(*args, **kwargs)
        except TypeError as error:
            self._cross(self._framework.stop_for(error, LOAD))
        self._cross(Stop(StopReason.RAISES, LOAD, f"it cannot read what torch.save writes ({type(failure).__name__})"))
        return result

    def _refuse_code(self, file: Any, safe: dict[str, Any]) -> None:
        """A file that the framework itself saved names its classes, and is left to its reader."""
        try:
            saved_tensors.read(file, self._framework.torch, safe)
        except Refused as refusal:
            if not refusal.what.startswith(f"global: {self._framework.name}."):
                raise
        except Exception:
            pass

    def add_safe_globals(self, allowed: list[Any]) -> None:
        for item in allowed:
            value, name = item if isinstance(item, tuple) else (item, f"{item.__module__}.{item.__qualname__}")
            self._allowed[name.replace("numpy._core.", "numpy.core.")] = value

    @contextlib.contextmanager
    def safe_globals(self, allowed: list[Any]) -> Iterator[None]:
        before = dict(self._allowed)
        self.add_safe_globals(allowed)
        try:
            yield
        finally:
            self._allowed = before

    def _failure_to_load(self, source: Any) -> Exception | None:
        self._loading = True
        try:
            self._framework.torch.load(source)
        except Exception as error:
            return error
        finally:
            self._loading = False
        return None

    def load_downloaded(self, url: str, model_dir: str | None = None, *args: Any, **kwargs: Any) -> Any:
        """From where the reference has left it."""
        cache = Path(os.environ.get("XDG_CACHE_HOME", "~/.cache"), "torch")
        folder = model_dir or Path(os.environ.get("TORCH_HOME", cache), "hub", "checkpoints").expanduser()
        file = Path(folder, kwargs.get("file_name") or Path(urlparse(url).path).name)
        return self._load((file,), {}, bool(kwargs.get("weights_only")))

    def watch_safetensors(self, package: Any) -> None:
        """Its compiled reader opens files unseen, and makes tensors by PyTorch's storage classes."""
        if self._safe_open is None and hasattr(package, "safe_open"):
            self._safe_open, package.safe_open = package.safe_open, self._open_safetensors

    def _open_safetensors(self, filename: Any, framework: str, *args: Any, **kwargs: Any) -> Any:
        assert self._safe_open is not None
        Path(filename).open("rb").close()  # So that it is seen.
        if self._framework.name == "torch" or framework not in ("pt", "torch", "pytorch"):
            return self._safe_open(filename, framework, *args, **kwargs)
        asked_before = set(self._absences.declined)
        try:
            real = self._safe_open(filename, framework, *args, **kwargs)
            for name in real.keys()[:1]:
                real.get_tensor(name)
            return real
        except Exception as error:
            lacking = sorted(self._absences.declined - asked_before)
            for stop in [*map(missing, lacking)] or [self._framework.stop_for(error, "")]:
                self._cross(stop)
        return _Safetensors(self._framework.torch, filename, self._safe_open(filename, "numpy").metadata())

    def _cross(self, stop: Stop) -> None:
        frame = caller.outside(sys._getframe(1))
        self._absences.meet(replace(stop, where=caller.place(frame)), frame)


def _weights_only(args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    """As the PyTorch that the framework stands in for would take these arguments of `torch.load`."""
    if kwargs.get("weights_only") is not None:
        return bool(kwargs["weights_only"])
    release = tuple(map(int, re.findall(r"\d+", os.environ[TORCH_VERSION_VARIABLE])[:2]))
    own_unpickler = any(module is not None for module in (*args[2:3], kwargs.get("pickle_module")))
    return release >= _SAFE_BY_DEFAULT_FROM and not own_unpickler and not _is_set(_NEVER_BY_DEFAULT)


def _is_set(variable: str) -> bool:
    return os.environ.get(variable, "0").lower() in ("1", "y", "yes", "true")


class _Safetensors(contextlib.AbstractContextManager):  # type: ignore[type-arg]
    """What `safetensors.safe_open` returns."""

    def __init__(self, torch: Any, filename: Any, metadata: dict[str, str] | None) -> None:
        self._torch, self._metadata = torch, metadata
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
        values = saved_tensors.values_of(entry["data"], _SAFETENSORS_DTYPES[entry["dtype"]])
        return saved_tensors.on_cpu(self._torch, values.reshape(entry["shape"]))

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

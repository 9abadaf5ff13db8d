"""Reads PyTorch's checkpoints for a framework that cannot. That is a finding, and the weights reach the model."""

import contextlib
import inspect
import os
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from compat.frameworks import Framework
from compat.protocol.stops import Stop, StopReason, missing
from compat.shims.entries.files import download_path, safe_names
from compat.shims.files import safetensors, saved_tensors
from compat.shims.files.unpickling import Refused
from compat.shims.framework import ORIGINALS
from compat.shims.loading import caller
from compat.worker.swap.missing_names import Absences

LOAD = "torch.load"
DOWNLOADERS = ("torch.hub.load_state_dict_from_url", "torch.utils.model_zoo.load_url")


class Readers:
    def __init__(self, framework: Framework, absences: Absences) -> None:
        self._framework, self._absences = framework, absences
        self._loading = False
        self._safe_open: Callable[..., Any] | None = None

    def load(self, *args: Any, **kwargs: Any) -> Any:
        return self._load(
            args,
            kwargs,
            safe_names(kwargs.get("weights_only"), kwargs.get("pickle_module", (*args, None, None, None)[2])),
        )

    def _load(self, args: tuple[Any, ...], kwargs: dict[str, Any], safe: dict[str, Any] | None) -> Any:
        real = self._framework.torch.load
        source: Any = args[0] if args else kwargs.get("f", kwargs.get("path"))
        if self._loading:
            # The framework's own reader has asked PyTorch for help, and found the swap.
            raise ModuleNotFoundError("No module named 'torch'", name="torch")
        with contextlib.ExitStack() as opened:
            if isinstance(source, (str, os.PathLike)) and not Path(source).is_file():
                return real(*args, **kwargs)
            file: Any = source if hasattr(source, "read") else opened.enter_context(Path(source).open("rb"))
            start = file.tell()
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
        file = download_path(url, model_dir, kwargs.get("file_name"))
        return self._load((file,), {}, safe_names(bool(kwargs.get("weights_only"))))

    def watch_safetensors(self, package: Any) -> None:
        """Its compiled reader opens files unseen, and makes tensors by PyTorch's storage classes."""
        if self._safe_open is None and hasattr(package, "safe_open"):
            self._safe_open, package.safe_open = package.safe_open, self._open_safetensors

    def _open_safetensors(self, filename: Any, framework: str, *args: Any, **kwargs: Any) -> Any:
        assert self._safe_open is not None
        Path(filename).open("rb").close()  # So that it is seen.
        if self._framework.name == "torch" or LOAD in ORIGINALS or framework not in safetensors.FOR_PYTORCH:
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
        return safetensors.OpenFile(filename, self._safe_open(filename, "numpy").metadata())

    def _cross(self, stop: Stop) -> None:
        frame = caller.outside(sys._getframe(1))
        self._absences.meet(replace(stop, where=caller.place(frame)), frame)

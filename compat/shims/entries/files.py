"""`torch.save` and `torch.load`, in PyTorch's own format, so that each framework reads what the other wrote."""

import contextlib
import io
import os
import pickle
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlparse

from ..basics import floats, holds
from ..files import saved_tensors, writing
from ..framework import native, torch
from ..loading.version import claimed_version, release
from ..table import corrects, supplies
from .stand_ins import torch_home

_SAFE_BY_DEFAULT_FROM = (2, 6)
_ALWAYS, _NEVER_BY_DEFAULT = "TORCH_FORCE_WEIGHTS_ONLY_LOAD", "TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"
_ALLOWED: dict[str, Any] = {}
"""What the user has declared safe to load, by its name."""


def _is_set(variable: str) -> bool:
    return os.environ.get(variable, "0").lower() in ("1", "y", "yes", "true")


def safe_names(weights_only: bool | None, pickle_module: Any = None) -> dict[str, Any] | None:
    """Returns what a file may name beside tensors, or None for anything, as the release that is claimed would."""
    if weights_only is None:
        is_recent = release(claimed_version()) >= _SAFE_BY_DEFAULT_FROM
        weights_only = is_recent and pickle_module is None and not _is_set(_NEVER_BY_DEFAULT)
    return _ALLOWED if weights_only or _is_set(_ALWAYS) else None


@supplies("serialization.add_safe_globals")
def add_safe_globals(safe_globals: list[Any]) -> None:
    for item in safe_globals:
        value, name = item if isinstance(item, tuple) else (item, f"{item.__module__}.{item.__qualname__}")
        _ALLOWED[name.replace("numpy._core.", "numpy.core.")] = value


@supplies("serialization.safe_globals")
@contextlib.contextmanager
def safe_globals(safe_globals: list[Any]) -> Iterator[None]:
    before = dict(_ALLOWED)
    add_safe_globals(safe_globals)
    try:
        yield
    finally:
        _ALLOWED.clear()
        _ALLOWED.update(before)


def _files_work() -> bool:
    torch.save(floats(1), buffer := io.BytesIO())
    return buffer.getvalue().startswith(b"PK") and holds(
        torch.load(io.BytesIO(buffer.getvalue()), weights_only=True), 1
    )


@corrects("save", _files_work)
def save(
    obj: Any, f: Any, pickle_module: Any = pickle, pickle_protocol: int = 2, _use_new_zipfile_serialization: bool = True
) -> None:
    if pickle_module is not pickle:
        raise NotImplementedError("no shim saves with another module than pickle")
    writing.write(obj, f, pickle_protocol)


@corrects("load", _files_work)
def load(
    f: Any, map_location: Any = None, pickle_module: Any = None, *, weights_only: bool | None = None, mmap: Any = None
) -> Any:
    def device_for(location: str) -> Any:
        if callable(map_location):  # Such a function gets a storage on the CPU, and nearly always hands it back.
            moved = map_location(torch.empty(1), location)
            return location if moved is None else moved.device
        return map_location.get(location, location) if isinstance(map_location, dict) else map_location or location

    safe = safe_names(weights_only, pickle_module)
    if hasattr(f, "read"):
        return saved_tensors.read(f, torch, safe, device_for)
    if Path(f).is_dir():  # OneFlow saves a folder, whose reader runs any code in it.
        if weights_only:
            raise pickle.UnpicklingError(
                f"{f} is a checkpoint of OneFlow's own, which cannot be read with weights_only"
            )
        return native.load(f, map_location=map_location)
    with Path(f).open("rb") as file:
        return saved_tensors.read(file, torch, safe, device_for)


def download_path(url: str, model_dir: Any = None, file_name: str | None = None) -> Path:
    return Path(model_dir or Path(torch_home(), "hub", "checkpoints"), file_name or Path(urlparse(url).path).name)


@corrects("hub.load_state_dict_from_url utils.model_zoo.load_url", _files_work)
def load_state_dict_from_url(
    url: str,
    model_dir: Any = None,
    map_location: Any = None,
    progress: bool = True,
    check_hash: bool = False,
    file_name: str | None = None,
    weights_only: bool = False,
) -> Any:
    if not (path := download_path(url, model_dir, file_name)).exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        digest = torch.hub.HASH_REGEX.search(path.name) if check_hash else None
        torch.hub.download_url_to_file(url, str(path), digest and digest[1], progress=progress)
    return load(path, map_location, weights_only=weights_only)

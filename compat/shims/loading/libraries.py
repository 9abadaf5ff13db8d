"""The parts of torchvision and safetensors that are compiled against PyTorch, and what takes their place."""

import importlib.abc
import importlib.machinery
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from ..files import safetensors


def leave_out_torchvision_extension() -> None:
    """Its operators come from `torch.ops.torchvision`, and the other two modules only register them with PyTorch."""
    for name in ("extension", "_meta_registrations", "_autograd_registrations"):
        sys.modules[f"torchvision.{name}"] = ModuleType(f"torchvision.{name}")
    vars(sys.modules["torchvision.extension"]).update(
        _has_ops=lambda: True, _assert_has_ops=lambda: None, _load_library=lambda name: False, _HAS_OPS=True
    )


class AfterImport(importlib.abc.MetaPathFinder):
    """Changes a module as soon as it has been imported, before anything takes names out of it."""

    def __init__(self, changes: dict[str, Callable[[Any], None]]) -> None:
        self._changes = changes

    def find_spec(self, fullname: str, path: Any = None, target: object = None) -> Any:
        if fullname not in self._changes or not (spec := importlib.machinery.PathFinder.find_spec(fullname, path)):
            return None
        loader: Any = spec.loader
        execute = loader.exec_module

        def execute_and_change(module: ModuleType) -> None:
            execute(module)
            self._changes[fullname](module)

        loader.exec_module = execute_and_change
        return spec


def serve_safetensors() -> None:
    changes = {"safetensors": safetensors.replace_reader, "safetensors.torch": safetensors.replace_writer}
    sys.meta_path.insert(0, AfterImport(changes))
    for name in changes.keys() & sys.modules.keys():
        changes[name](sys.modules[name])

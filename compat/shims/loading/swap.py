"""Makes `import torch` give the shimmed OneFlow, in a user's own process."""

import functools
import importlib
import importlib.abc
import importlib.machinery
import multiprocessing.spawn
import os
import sys
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from ..install import install, member
from ..table import ABSENT
from . import caller, libraries
from .distributions import Distributions
from .homes import at_home, is_home
from .placeholders import placeholder
from .version import claimed_version

_BOOTSTRAP = str(Path(__file__).parents[1] / "bootstrap")


class _Alias(ModuleType):
    """One of OneFlow's modules under PyTorch's name. Each name is looked up once, and then costs nothing."""

    def __getattr__(self, name: str) -> Any:
        api, frame = f"{self.__name__}.{name}", sys._getframe(1)
        real = member(sys.modules["oneflow"], self.__name__)
        if name == "__all__" and real is not ABSENT:
            return [one for one in dir(real) if not one.startswith("_")]
        value = member(sys.modules["oneflow"], api)
        value = at_home(api) if value is ABSENT and not name.startswith("__") else value
        if value is ABSENT:
            if name.startswith("__") or not _may_import_without(frame):
                raise AttributeError(f"module '{self.__name__}' has no attribute '{name}' on OneFlow", name=name)
            return placeholder(api)
        if isinstance(value, ModuleType) and value.__name__.partition(".")[0] == "oneflow":
            value = importlib.import_module(api)
        vars(self)[name] = value
        return value

    def __dir__(self) -> list[str]:
        return dir(member(sys.modules["oneflow"], self.__name__))


def _may_import_without(frame: FrameType) -> bool:
    """A published package may name what is missing as it imports. That raises only when it is used."""
    return not caller.only_asks(frame) and caller.importing_library(frame)


class _Finder(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def find_spec(self, fullname: str, *args: object) -> importlib.machinery.ModuleSpec | None:
        if fullname.partition(".")[0] != "torch":
            return None
        frame: Any = sys._getframe(1)
        is_member = False  # `from torch import name` tries each missing name as a module.
        while frame.f_code.co_filename.startswith("<frozen importlib"):
            is_member, frame = is_member or frame.f_code.co_name == "_handle_fromlist", frame.f_back
        exists = isinstance(member(sys.modules["oneflow"], fullname), ModuleType)
        if exists or (not is_member and (is_home(fullname) or _may_import_without(frame))):
            return importlib.machinery.ModuleSpec(fullname, self, is_package=True)
        return None

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> ModuleType:
        return _Alias(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


def swap_in() -> None:
    if isinstance(sys.modules.get("torch"), _Alias):
        return
    if "torch" in sys.modules:
        raise RuntimeError("compat_shims.enable() must come before the first `import torch`")
    os.environ.setdefault("ONEFLOW_EP_CUDA_ENABLE_TF32_EXECUTION", "0")  # PyTorch multiplies matrices in full float32.
    install(importlib.import_module("oneflow"))
    libraries.leave_out_torchvision_extension()
    libraries.serve_safetensors()
    sys.meta_path[:0] = _Finder(), Distributions("", claimed_version)
    vars(importlib.import_module("torch"))["__version__"] = claimed_version()
    # A process that is spawned starts without the swap, and finds it there.
    if _BOOTSTRAP not in sys.path:
        sys.path.insert(1, _BOOTSTRAP)
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (_BOOTSTRAP, os.environ.get("PYTHONPATH"))))

    multiprocessing.spawn.get_preparation_data = functools.partial(
        _with_swap, multiprocessing.spawn.get_preparation_data
    )


class _ImportsTorch:
    def __reduce__(self) -> Any:
        return importlib.import_module, ("torch",)


def _with_swap(prepare: Any, name: str) -> Any:
    """A spawned process unpickles this first, so it has the shims even if its script imports only `oneflow`."""
    return prepare(name) | {"swap": _ImportsTorch()}

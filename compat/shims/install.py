"""Puts the shims that a build needs into the framework, once."""

import importlib
import importlib.machinery
import sys
import warnings
from collections.abc import Iterable
from types import FunctionType, ModuleType
from typing import Any

from .framework import ORIGINALS, bind
from .table import ABSENT, Shim, all_shims

_PACKAGE = str(__package__)


def install(framework: Any, shims: Iterable[Shim] | None = None) -> list[Shim]:
    """Returns those that were needed. All are tested first, since one shim could hide the need for another."""
    bind(framework)
    state = framework.get_rng_state()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tested = [(shim, _is_faulty(shim)) for shim in (all_shims() if shims is None else shims)]
    framework.set_rng_state(state)
    installed = []
    for shim, is_faulty in tested:
        done = [_put(framework, shim, api) for api in shim.apis if is_faulty or member(framework, api) is ABSENT]
        installed += [shim] if any(done) else []
    return installed


def _is_faulty(shim: Shim) -> bool:
    try:
        return shim.works is not None and not shim.works()
    except Exception:
        return True


def member(framework: Any, api: str) -> Any:
    """Returns `ABSENT` where the framework has no such name."""
    path, _, name = api.rpartition(".")
    if not path:
        return framework
    owner = member(framework, path)
    found = ABSENT if owner is ABSENT else getattr(owner, name, ABSENT)
    folders = getattr(owner, "__path__", None) if found is ABSENT and isinstance(owner, ModuleType) else None
    # It may be a module that the framework has, and does not import by itself.
    if folders and importlib.machinery.PathFinder.find_spec(f"{owner.__name__}.{name}", folders):
        return importlib.import_module(f"{owner.__name__}.{name}")
    return found


def _put(framework: Any, shim: Shim, api: str) -> bool:
    path, _, name = api.rpartition(".")
    own = member(framework, api)
    if (value := shim.make(api, own)) is ABSENT or (owner := _owner(framework, path)) is ABSENT:
        return False
    if own is not ABSENT:
        ORIGINALS.setdefault(api, own)
    # Under its public name it can be pickled, and its errors read as the framework's.
    is_new = isinstance(value, (FunctionType, type)) and str(value.__module__).startswith(_PACKAGE)
    if is_new and isinstance(owner, ModuleType):
        value.__module__, value.__name__, value.__qualname__ = owner.__name__, name, name
    setattr(owner, name, value)
    return True


def _owner(framework: Any, api: str) -> Any:
    """A module that is missing is made. A class that is missing stays so."""
    path, _, name = api.rpartition(".")
    if (found := member(framework, api)) is not ABSENT or name.lstrip("_")[0].isupper():
        return found
    if (parent := _owner(framework, path)) is ABSENT:
        return ABSENT
    module = ModuleType(f"{parent.__name__}.{name}")
    module.__path__, module.__spec__ = [], importlib.machinery.ModuleSpec(module.__name__, None, is_package=True)
    sys.modules[module.__name__] = module
    setattr(parent, name, module)
    return module

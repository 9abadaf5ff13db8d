"""The framework that the shims work on. These names are empty until `bind`, so the table can be read without one."""

from types import ModuleType
from typing import Any

Tensor = Any

ORIGINALS: dict[str, Any] = {}
"""By their APIs, the framework's own members that shims have replaced."""


class _Namespace:
    """It shares a module's own dictionary, so a lookup costs no more than in the module."""


class _Native:
    """A module or a class of the framework's, with its members as they were before any shim."""

    def __init__(self, api: str, real: Any) -> None:
        self._api, self._real = api, real

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._real(*args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        api = f"{self._api}.{name}"
        value = ORIGINALS[api] if api in ORIGINALS else getattr(self._real, name)
        vars(self)[name] = value = _Native(api, value) if isinstance(value, (ModuleType, type)) else value
        return value


torch: Any = _Namespace()
nn: Any = _Namespace()
F: Any = _Namespace()
native: Any = _Native("torch", torch)
native_functional: Any = _Native("torch.nn.functional", F)


def bind(framework: Any) -> None:
    torch.__dict__, nn.__dict__, F.__dict__ = map(vars, (framework, framework.nn, framework.nn.functional))


def original(api: str) -> Any:
    """Returns the member as the framework shipped it. Unlike `native`, it also takes names such as `__init__`."""
    if api in ORIGINALS:
        return ORIGINALS[api]
    owner, _, name = api.rpartition(".")
    return getattr(original(owner), name) if owner else torch


class Unshimmed(NotImplementedError):
    """The framework would silently compute something else than PyTorch, and no shim can mend that."""

    def __init__(self, finding: str, why: str) -> None:
        super().__init__(f"{why} (compat's finding {finding})")

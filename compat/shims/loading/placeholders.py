"""What stands for a missing name that has no bridge. It lets published code import, and stops a model that uses it."""

import sys
from collections.abc import Callable
from typing import Any

from . import caller


class Missing(Exception):
    """Not an AttributeError, which a module's `__getattr__` would turn into a message about something else."""

    def __init__(self, api: str) -> None:
        super().__init__(f"{api} does not exist")
        self.api = api


def _while_importing(answer: Callable[..., Any]) -> Callable[..., Any]:
    def use(cls: "Placeholder", /, *args: Any, **kwargs: Any) -> Any:
        if not caller.importing_library(sys._getframe(1)):
            raise Missing(cls.api)
        return answer(cls, *args)

    return use


class Placeholder(type):
    """Can be named, subclassed and put in an annotation. What an import computes from it is a placeholder too."""

    api: str

    # A function that it is given is one that it decorates.
    __call__ = _while_importing(lambda cls, *args: args[0] if args and callable(args[0]) else cls)
    __add__ = __radd__ = __sub__ = __rsub__ = __neg__ = _while_importing(lambda cls, *_: cls)
    __mul__ = __rmul__ = __truediv__ = __rtruediv__ = __enter__ = __add__
    __lt__ = __le__ = __gt__ = __ge__ = __exit__ = _while_importing(lambda *_: False)
    __iter__ = _while_importing(lambda _: iter(()))

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return cls

    def __getitem__(cls, item: object) -> Any:
        return cls


def placeholder(api: str) -> Placeholder:
    # In an `except` and in a filter of warnings, Python wants a class to be what it is called.
    bases = (Warning,) if api.endswith("Warning") else (Exception,) if api.endswith(("Error", "Exception")) else ()
    return Placeholder(api.rpartition(".")[2], bases, {"api": api})

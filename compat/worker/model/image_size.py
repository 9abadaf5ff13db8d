"""Builds one of flowvision's models for another image size. Most of its builders fix `img_size` and refuse a second."""

import functools
import inspect
from collections.abc import Callable
from types import ModuleType
from typing import Any

_SIZE = "img_size"


def build_at_size(module: ModuleType, builder: Callable[..., Any], arguments: dict[str, Any]) -> Any:
    """The size goes past the builder, to those of the module's classes that it calls and that take one."""
    if _SIZE not in arguments:
        return builder(**arguments)
    classes: list[Any] = [each for each in vars(module).values() if _takes_size(each, module)]
    constructors, depth = {each: each.__init__ for each in classes}, 0

    def construct(model: Any, constructor: Callable[..., None], /, *args: Any, **kwargs: Any) -> None:
        nonlocal depth
        depth += 1  # The model works out its parts' sizes itself.
        constructor(model, *args, **kwargs | ({_SIZE: arguments[_SIZE]} if depth == 1 else {}))
        depth -= 1

    for kind, constructor in constructors.items():
        kind.__init__ = functools.partialmethod(construct, constructor)
    try:
        return builder(**{name: value for name, value in arguments.items() if name != _SIZE})
    finally:
        for kind, constructor in constructors.items():
            kind.__init__ = constructor


def _takes_size(kind: Any, module: ModuleType) -> bool:
    is_own = isinstance(kind, type) and kind.__module__ == module.__name__ and "__init__" in vars(kind)
    return is_own and _SIZE in inspect.signature(vars(kind)["__init__"]).parameters

"""Puts an observer around a method of the framework's, for as long as the worker lives, which is one script."""

import functools
import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

from compat.frameworks import Framework
from compat.shims.loading import caller

Around = Callable[..., Any]
"""It gets the real function, and then that function's arguments."""


def surround(owner: Any, name: str, around: Around) -> None:
    real = getattr(owner, name)

    @functools.wraps(real)
    def hooked(*args: Any, **kwargs: Any) -> Any:
        return around(real, *args, **kwargs)

    setattr(owner, name, hooked)


def calling_frame() -> FrameType:
    return caller.outside(sys._getframe(1))


def called_from_outside(framework: Framework) -> bool:
    """Whether the script or one of its libraries has made this call, and not the framework itself."""
    return caller.package(calling_frame()) != framework.name


def member(framework: Framework, api: str) -> Any:
    """Returns None where the framework has no such name."""
    found = framework.torch
    for name in api.split(".")[1:]:
        found = getattr(found, name, None)
    return found


def classes_in(framework: Framework, namespace: str, base: type = object) -> Iterator[tuple[str, Any]]:
    """Yields each class of the framework's own once, with the first of its names."""
    seen = set()
    for name, kind in list(getattr(member(framework, namespace), "__dict__", {}).items()):
        is_own = isinstance(kind, type) and kind.__module__.partition(".")[0] == framework.name
        if is_own and issubclass(kind, base) and kind not in seen:
            seen.add(kind)
            yield f"{namespace}.{name}", kind

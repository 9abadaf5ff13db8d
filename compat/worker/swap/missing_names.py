"""What happens when code asks for a name that the framework lacks."""

import functools
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from compat.frameworks import Framework
from compat.protocol.stops import Stop, missing
from compat.worker.swap import caller
from compat.worker.swap.bridges import BRIDGES, CONSTANTS, MODULE_BRIDGES
from compat.worker.swap.intercept import Taps
from compat.worker.swap.stand_ins import STAND_INS


class Missing(Exception):
    """Not an AttributeError, which a module's `__getattr__` would turn into a message about something else."""

    def __init__(self, api: str) -> None:
        super().__init__(f"{api} does not exist")
        self.api = api


class Placeholder(type):
    """Can be named, subclassed and put in an annotation, so that a library imports. Using it in a model raises."""

    api: str

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        if not caller.importing_library(sys._getframe(1)):
            raise Missing(cls.api)
        # While a library imports it can only be a decorator, with or without arguments.
        return args[0] if args and callable(args[0]) else cls

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return cls

    def __getitem__(cls, item: object) -> Any:
        return cls


class Absences:
    def __init__(self, framework: Framework, taps: Taps) -> None:
        self._framework = framework
        self._taps = taps
        self.supplied: set[str] = set()
        self.crossed: dict[tuple[str, str], Stop] = {}
        self.declined: set[str] = set()

    def cross(self, stop: Stop) -> None:
        self.crossed.setdefault((stop.api, stop.message), stop)

    def note(self, api: str, frame: FrameType) -> bool:
        """Record the absence. False where the code has its own way round, and must be told the truth."""
        if caller.only_asks(frame):
            self.declined.add(api)
            return False
        if caller.importing_library(frame) or (caller.in_library(frame) and _has_stand_in(api)):
            if not _is_namespace(api):
                self.supplied.add(api)
        elif not _is_namespace(api):
            self.cross(missing(api, caller.place(frame)))
        return True

    @functools.cache  # noqa: B019 (there is one per worker)
    def substitute(self, api: str) -> Any:
        """None for a namespace of which the loader knows members."""
        torch = self._framework.torch
        if api in STAND_INS:
            return STAND_INS[api]
        if api in CONSTANTS:
            return CONSTANTS[api]
        if api in BRIDGES:
            return self._taps.function(api, functools.partial(BRIDGES[api], torch), missing=True)
        if api in MODULE_BRIDGES:
            kind = MODULE_BRIDGES[api](torch)
            for _, name, tapped in self._taps.tap_module(api, kind, missing=True):
                setattr(kind, name, tapped)
            return kind
        return None if _is_namespace(api) else Placeholder(api.rpartition(".")[2], (), {"api": api})

    def methods(self) -> list[tuple[type, str, Any]]:
        """The bridges for methods that the framework's classes lack."""
        torch = self._framework.torch
        kinds = {"torch.Tensor": torch.Tensor, "torch.nn.Sequential": torch.nn.Sequential}
        return [
            (kinds[owner], name, property(self._method_getter(f"{owner}.{name}")))
            for owner, _, name in (api.rpartition(".") for api in BRIDGES)
            if owner in kinds and not hasattr(kinds[owner], name)
        ]

    def _method_getter(self, api: str) -> Callable[[Any], Any]:
        *_, kind, name = api.split(".")
        method = self._taps.method(api, functools.partial(BRIDGES[api], self._framework.torch), missing=True)

        def get(owner: Any) -> Any:
            if not self.note(api, sys._getframe(1)):
                raise AttributeError(f"'{kind}' object has no attribute '{name}'", name=name, obj=owner)
            return functools.partial(method, owner)

        return get


def _has_stand_in(api: str) -> bool:
    return api in STAND_INS or _is_namespace(api)


def _is_namespace(api: str) -> bool:
    return any(known.startswith(api + ".") for known in (*STAND_INS, *BRIDGES))

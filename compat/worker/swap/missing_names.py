"""What happens when code asks for a name that the framework lacks."""

import functools
import sys
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from types import FrameType
from typing import Any

from compat.frameworks import FRAMEWORKS, Framework
from compat.protocol.recording import Stage
from compat.protocol.stops import Stop, StopReason, missing
from compat.shims.entries.modules import registering_buffers
from compat.shims.loading import caller
from compat.shims.loading.homes import at_home
from compat.shims.loading.placeholders import placeholder
from compat.shims.table import ABSENT
from compat.worker.swap.bridges import BRIDGES, STAND_INS, bridge, holds_operators
from compat.worker.swap.classes import CLASS_BRIDGES
from compat.worker.swap.intercept import Taps


class Absences:
    def __init__(self, framework: Framework, taps: Taps) -> None:
        self._framework = framework
        self._taps = taps
        self.supplied: set[str] = set()
        self.crossed: dict[tuple[str, str], Stop] = {}
        self.declined: set[str] = set()
        self.at_import: dict[str, Stop] = {}
        """What installed packages lacked as they imported. They import once, and it blocks each later pass too."""
        self.imported: defaultdict[str | None, set[str]] = defaultdict(set)
        """The packages that each published package has imported. Under None stand those of the model's own code."""
        self._helped = set() if framework.loads_torchvision_extension else {"torchvision"}
        taps.used_as_type = self._used_as_type

    def cross(self, stop: Stop) -> None:
        self.crossed.setdefault((stop.api, stop.message), stop)

    def note(self, api: str, frame: FrameType) -> bool:
        """Record the absence. False where the code has its own way round, and must be told the truth."""
        if caller.only_asks(frame):
            self.declined.add(api)
            return False
        # Otherwise a namespace is named on the way to a member, which is noted in its turn.
        if not _is_namespace(api) or (caller.at_import_statement(frame) and not caller.import_is_excused(frame)):
            self.meet(missing(api, caller.place(frame)), frame)
        return True

    def _used_as_type(self, api: str, frame: FrameType) -> bool:
        if self._framework.name == "torch":
            return False
        self.meet(Stop(StopReason.RAISES, api, f"{api} is a function, not a class", caller.place(frame)), frame)
        return True

    def meet(self, stop: Stop, frame: FrameType) -> None:
        """Cross it, on the account of whoever is at work in `frame`."""
        importer, api = caller.importer(frame), stop.api
        if importer is None and not (caller.in_library(frame) and api in STAND_INS):
            self.cross(stop)
        elif importer is None or caller.in_library(importer) or caller.import_is_excused(frame):
            self.supplied.add(api)
            self._helped |= {caller.package(frame)} if caller.in_library(frame) else set()
        else:
            self.at_import.setdefault(api, stop)

    @functools.cache  # noqa: B019 (there is one per worker)
    def substitute(self, api: str) -> Any:
        """None for a namespace of which the loader knows members."""
        if api not in BRIDGES:
            found = at_home(api)
            return found if found is not ABSENT else None if _is_namespace(api) else placeholder(api)
        value = bridge(api)
        if isinstance(value, type) and issubclass(value, self._framework.torch.nn.Module):
            for _, name, tapped in self._taps.tap_module(api, value, missing=True):
                setattr(value, name, tapped)
        elif callable(value) and api not in STAND_INS and holds_operators(api.rpartition(".")[0]):
            return self._taps.function(api, value, missing=True)
        return value

    @functools.cache  # noqa: B019
    def bridged_class(self, api: str, real: type) -> Any:
        return CLASS_BRIDGES[api](api, real, self.meet)

    def with_imports(self, stage: Stage) -> Stage:
        used, waiting = set[str](), set(self.imported[None])
        while waiting:
            used.add(package := waiting.pop())
            waiting |= self.imported[package] - used
        loader = tuple(sorted(used & self._helped))
        return replace(stage, crossed=(*self.at_import.values(), *stage.crossed), loader=loader)

    def methods(self) -> list[tuple[type, str, Any]]:
        """The bridges for methods that the framework's classes lack."""
        torch = self._framework.torch
        kinds = {"torch.Tensor": torch.Tensor}
        kinds |= {f"torch.nn.{name}": getattr(torch.nn, name) for name in ("Sequential", "ModuleList", "Module")}
        patches: list[tuple[type, str, Any]] = [
            (kinds[owner], name, property(self._method_getter(f"{owner}.{name}")))
            for owner, _, name in (api.rpartition(".") for api in BRIDGES)
            if owner in kinds and name[0] != "_" and not hasattr(kinds[owner], name)
        ]
        for other in FRAMEWORKS.values():
            constants = other.spellings.tensor_constants.items()
            patches += [
                (torch.Tensor, name, _for_libraries(name, value))
                for name, value in constants
                if not hasattr(torch.Tensor, name)
            ]
        if not hasattr(torch.nn, "Buffer"):
            patches.append((torch.nn.Module, "__setattr__", registering_buffers(torch.nn.Module.__setattr__)))
        return patches

    def _method_getter(self, api: str) -> Callable[[Any], Any]:
        *_, kind, name = api.split(".")
        value = bridge(api)
        if callable(value) and api not in STAND_INS:
            value = self._taps.method(api, value, missing=True)

        def get(owner: Any) -> Any:
            if not self.note(api, sys._getframe(1)):
                raise AttributeError(f"'{kind}' object has no attribute '{name}'", name=name, obj=owner)
            return value.__get__(owner)

        return get


def _for_libraries(name: str, value: object) -> property:
    """A user's own code may ask for such an attribute to tell the frameworks apart, and must get the true answer."""

    def get(tensor: Any) -> object:
        if not caller.in_library(sys._getframe(1)):
            raise AttributeError(f"'Tensor' object has no attribute '{name}'", name=name, obj=tensor)
        return value

    return property(get)


def _is_namespace(api: str) -> bool:
    return any(known.startswith(api + ".") for known in BRIDGES)

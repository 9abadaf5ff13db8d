"""The one table of shims. The modules in `entries/` fill it, through the functions here.

A name is written without `torch.`, `F.` stands for `nn.functional.`, and several names are parted by spaces.
"""

import functools
import importlib
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Any, TypeVar

Function = Callable[..., Any]
Decorated = TypeVar("Decorated", bound=Function)
Test = Callable[[], object]

ABSENT: Any = object()
# A later entry wraps an earlier one of the same name.
_MODULES = (
    "stand_ins environment dtypes tensors creation pointwise writes reductions shapes indexing random autograd "
    "activations norms convolutions resampling losses attention vision modules layers weights data training files "
    "respelling"
)
_SILENT = ("wrong-output", "wrong-gradient", "wrong-state")
_LOUD = ("signature", "raises", "aborts", "no-kernel")


class Role(Enum):
    STANDS_IN = "stands in for a name that computes nothing"
    NAMES = "names a dtype that the framework lacks, so that code can compare with it"
    SUPPLIES = "supplies a missing name"
    COMPLETES = "takes the calls that the framework rejects"
    CORRECTS = "replaces what gives other results"
    REFUSES = "raises where the results would silently differ"


_KINDS = {
    Role.STANDS_IN: ("missing",),
    Role.NAMES: (),
    Role.SUPPLIES: ("missing",),
    Role.COMPLETES: ("missing", *_LOUD),
    Role.CORRECTS: ("missing", *_LOUD, *_SILENT),
    Role.REFUSES: _SILENT,
}


@dataclass(frozen=True, eq=False)
class Shim:
    apis: tuple[str, ...]
    role: Role
    make: Callable[[str, Any], Any]
    """From an API and what the framework has there, or `ABSENT`, to what it should have."""
    works: Test | None = None
    """Whether this build is right without the shim. With None, it is right wherever it has the name."""
    bridges: bool = False
    """Whether it is exact without any other shim, so that it can lead a blocked model past one blocker."""
    also: tuple[str, ...] = ()
    """The other APIs whose faults it mends, because they call these."""

    @functools.cached_property
    def answered(self) -> tuple[str, ...]:
        """The APIs under which findings name its faults. Those of a class's main methods go by the class."""
        owners = (re.sub(r"\.(__init__|__iter__|forward|_conv_forward)$", "", api) for api in self.apis)
        return tuple(dict.fromkeys((*owners, *self.also)))

    @property
    def kinds(self) -> tuple[str, ...]:
        return _KINDS[self.role]

    def answers(self, api: str, kind: str) -> bool:
        names = (name for name in self.answered if name == api or (kind == "missing" and name.startswith(f"{api}.")))
        return kind in self.kinds and any(names)


_TABLE: list[Shim] = []


@functools.cache
def all_shims() -> tuple[Shim, ...]:
    modules = _MODULES.split()
    for name in modules:
        importlib.import_module(f".entries.{name}", __package__)
    return tuple(_TABLE)


def answering(findings: Iterable[tuple[str, str]]) -> tuple[Shim, ...]:
    """Returns the shims that mend findings with these APIs and kinds."""
    found = {shim for api, kind in findings for shim in _by_api().get(api, ()) if shim.answers(api, kind)}
    return tuple(shim for shim in all_shims() if shim in found and shim.role is not Role.REFUSES) if found else ()


@functools.cache
def _by_api() -> dict[str, list[Shim]]:
    """A shim stands under the modules of its APIs too, since a whole module may be what is missing."""
    index: dict[str, list[Shim]] = {}
    for shim in all_shims():
        for parts in (api.split(".") for api in shim.answered):
            for length in range(2, len(parts) + 1):
                index.setdefault(".".join(parts[:length]), []).append(shim)
    return index


def both(names: str) -> str:
    """Returns each name as a function and as a method of tensors."""
    return " ".join(f"{name} Tensor.{name}" for name in names.split())


def _apis(names: str) -> tuple[str, ...]:
    """The names of other packages are written whole."""
    spelled = (re.sub(r"^F\.", "nn.functional.", name) for name in names.split())
    return tuple(name if name.startswith(("torchvision.", "copy.")) else f"torch.{name}" for name in spelled)


def add(
    names: str,
    role: Role,
    make: Callable[[str, Any], Any],
    works: Test | None = None,
    bridges: bool = False,
    also: str = "",
) -> None:
    _TABLE.append(Shim(_apis(names), role, make, works, bridges, _apis(also)))


def stand_in(names: str, value: Any) -> None:
    add(names, Role.STANDS_IN, lambda api, own: value, bridges=True)


def supply(names: str, value: Any, bridges: bool = True) -> None:
    add(names, Role.SUPPLIES, lambda api, own: value, bridges=bridges)


def supplies(names: str, bridges: bool = True) -> Callable[[Decorated], Decorated]:
    def register(function: Decorated) -> Decorated:
        supply(names, function, bridges)
        return function

    return register


def from_classes(module: str) -> Callable[[str, Any], Any]:
    """Returns the `make` for members of a module in `classes/`, which can only be imported beside a framework."""
    return lambda api, own: getattr(importlib.import_module(f".classes.{module}", __package__), api.rpartition(".")[2])


def corrects(names: str, works: Test, also: str = "") -> Callable[[Decorated], Decorated]:
    def register(function: Decorated) -> Decorated:
        add(names, Role.CORRECTS, lambda api, own: function, works, also=also)
        return function

    return register


def completes(
    names: str, works: Test, errors: tuple[type[Exception], ...] = (TypeError,), bridges: bool = False, also: str = ""
) -> Callable[[Decorated], Decorated]:
    """The framework's own function gets each call first, and this one gets those that raise one of the `errors`."""

    def register(function: Decorated) -> Decorated:
        def make(api: str, own: Any) -> Any:
            def completed(*args: Any, **kwargs: Any) -> Any:
                try:
                    return own(*args, **kwargs)
                except errors:
                    pass
                return function(*args, **kwargs)

            return function if own is ABSENT else completed

        add(names, Role.COMPLETES, make, works, bridges, also)
        return function

    return register


def wraps(
    names: str, role: Role, works: Test, also: str = "", bridges: bool = False
) -> Callable[[Decorated], Decorated]:
    """For a function that takes what the framework has under each name, and returns what replaces it."""

    def register(wrap: Decorated) -> Decorated:
        add(names, role, lambda api, own: own if own is ABSENT else wrap(own), works, bridges, also)
        return wrap

    return register

"""Whether a user's model has changed the framework itself, which would carry over to the next model."""

import sys
from collections.abc import Iterator
from types import FunctionType, ModuleType
from typing import Any

from compat.frameworks import Framework
from compat.shims.loading.caller import LIBRARIES
from compat.worker.process_state import process_state


class Tampering:
    def __init__(self, framework: Framework) -> None:
        self._framework = framework
        self._members, self._modes = self._read_members(), self._read_modes()

    def changed(self) -> bool:
        """Call it once the model's own modules are forgotten."""
        members = self._read_members()
        new = [each for key, each in members.items() if self._members.get(key) is not each]
        return (
            self._read_modes() != self._modes
            or not self._members.keys() <= members.keys()
            or not all(map(self._is_frameworks_own, new))
            or any(map(_is_left_behind, _library_functions()))
        )

    def _is_frameworks_own(self, member: Any) -> bool:
        """PyTorch wraps some of its own methods at first use."""
        code = getattr(member, "__code__", None)
        known = any(member is each for each in self._members.values())
        return not known and code is not None and code.co_filename.startswith(self._framework.torch.__path__[0])

    def _read_members(self) -> dict[tuple[int, str], Any]:
        torch = self._framework.torch
        kinds = [each for space in (torch.nn, torch.optim) for each in vars(space).values() if isinstance(each, type)]
        owners = {torch.Tensor, torch.nn.functional, *(base for kind in kinds for base in kind.__mro__)}
        return {(id(owner), name): each for owner in owners for name, each in vars(owner).items() if callable(each)}

    def _read_modes(self) -> tuple[object, ...]:
        torch = self._framework.torch
        fresh = torch.ones(1)
        hooks = [
            len(each)
            for name, each in vars(sys.modules[torch.nn.Module.__module__]).items()
            if _holds_hooks(name, each)
        ]
        return torch.is_grad_enabled(), str(fresh.dtype), str(fresh.device), hooks, process_state()


def _holds_hooks(name: str, value: object) -> bool:
    return name.startswith("_global_") and isinstance(value, dict)


def _library_functions() -> Iterator[FunctionType]:
    """Those of the model libraries and of their classes. By `type`, since a stand-in objects to being asked."""
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in LIBRARIES and type(module) is ModuleType:
            for member in vars(module).values():
                inner = vars(member).values() if issubclass(type(member), type) else [member]
                yield from (each for each in inner if type(each) is FunctionType)


def _is_left_behind(function: FunctionType) -> bool:
    return "__file__" in function.__globals__ and function.__globals__.get("__name__") not in sys.modules

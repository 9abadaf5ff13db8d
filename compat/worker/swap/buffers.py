"""`nn.Buffer`: a tensor that registers itself when it is assigned to a module."""

from collections.abc import Callable
from typing import Any

API = "torch.nn.Buffer"


class Buffers:
    def __init__(self) -> None:
        self._unassigned: dict[int, tuple[Any, bool]] = {}

    def make(self, data: Any, *, persistent: bool = True) -> Any:
        tensor = data.detach()
        self._unassigned[id(tensor)] = tensor, persistent
        return tensor

    def registering(self, assign: Callable[[Any, str, Any], None]) -> Callable[[Any, str, Any], None]:
        """For a module's `__setattr__`."""

        def register_or_assign(module: Any, name: str, value: Any) -> None:
            if made := self._unassigned.pop(id(value), None):
                module.register_buffer(name, *made)
            else:
                assign(module, name, value)

        return register_or_assign

"""The values in whatever a model returns, or leaves in its attributes."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from types import MemberDescriptorType
from typing import Any

from compat.frameworks import FRAMEWORKS


def leaves(value: Any, inside: frozenset[int] = frozenset()) -> Iterator[Any]:
    """The tensors and other plain values, in a fixed order. An object that cannot be opened is yielded whole."""
    if value is None or id(value) in inside or (inside and callable(value)):
        return
    if (members := _members(value)) is None:
        yield value
    for member in members or ():
        yield from leaves(member, inside | {id(value)})


def skeleton(value: Any, inside: frozenset[int] = frozenset()) -> str:
    """Writes out the keys and the nesting of a value, as in `{'out': *, 'aux': [*, *]}`."""
    if id(value) in inside or (inside and callable(value)) or (members := _members(value)) is None:
        return "*"
    parts = [skeleton(member, inside | {id(value)}) for member in members]
    if not isinstance(value, Mapping):
        return f"[{', '.join(parts)}]"
    keys = [repr(key) if type(key) in (str, int, bool, type(None)) else type(key).__name__ for key in value]
    return "{" + ", ".join(f"{key}: {part}" for key, part in zip(keys, parts, strict=True)) + "}"


class Attributes:
    """Finds the tensors that a forward has left on the model's modules, other than parameters and buffers."""

    def __init__(self, torch: Any, model: Any) -> None:
        self._torch, self._model, self._usual = torch, model, set(vars(torch.nn.Module()))
        self._before: dict[int, Any] = {}
        self.take()

    def take(self) -> dict[str, Any]:
        """Returns those that were not there the last time, by their paths."""
        present = dict(self._tensors())
        before, self._before = self._before, {id(tensor): tensor for tensor in present.values()}
        return {name: tensor for name, tensor in present.items() if id(tensor) not in before}

    def _tensors(self) -> Iterator[tuple[str, Any]]:
        for path, module in self._model.named_modules():
            # What a framework's own module keeps in private or in containers differs between frameworks.
            is_users = type(module).__module__.partition(".")[0] not in FRAMEWORKS
            for name, value in vars(module).items():
                if isinstance(value, self._torch.Tensor) and (is_users or not name.startswith("_")):
                    yield f"{path}.{name}".lstrip("."), value
                elif is_users and isinstance(value, (list, tuple, dict)) and name not in self._usual:
                    held = value.values() if isinstance(value, dict) else value
                    tensors = (item for item in held if isinstance(item, self._torch.Tensor))
                    yield from ((f"{path}.{name}[{i}]".lstrip("."), tensor) for i, tensor in enumerate(tensors))


def _members(value: Any) -> Sequence[Any] | None:
    if isinstance(value, Mapping):
        return list(value.values())
    if isinstance(value, (list, tuple, deque)):
        return value
    kinds = type(value).__mro__
    # A framework's own objects, tensors first of all, hold other attributes in each framework.
    if isinstance(value, (Enum, str, int, float)) or any(k.__module__.partition(".")[0] in FRAMEWORKS for k in kinds):
        return None
    slots = [each for kind in kinds for each in vars(kind).values() if "__slots__" in vars(kind) and _is_slot(each)]
    members = [*getattr(value, "__dict__", {}).values(), *(getattr(value, each.__name__, None) for each in slots)]
    return members or None


def _is_slot(member: object) -> bool:
    return isinstance(member, MemberDescriptorType)

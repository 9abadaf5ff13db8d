"""The values in whatever a model returns."""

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

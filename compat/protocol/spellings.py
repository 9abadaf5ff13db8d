"""The other ways in which PyTorch lets one write a call's arguments."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from compat.protocol.calls import Parameter, Signature

T = TypeVar("T")
Spelling = tuple[tuple[T, ...], dict[str, T]]


def bind(signature: Signature, positional: Sequence[T], keywords: Mapping[str, T]) -> dict[str, T] | None:
    """The arguments by their parameters' names; None where they do not fit."""
    names = [parameter.name for parameter in signature if not parameter.keyword_only]
    bound = dict(zip(names, positional, strict=False))
    if len(positional) > len(names) or bound.keys() & keywords.keys():
        return None
    bound |= keywords
    if bound.keys() - {parameter.name for parameter in signature}:
        return None
    return bound if all(parameter.optional or parameter.name in bound for parameter in signature) else None


def spell(signature: Signature, bound: Mapping[str, T], count: int, value_of: Callable[[str], T]) -> Spelling[T] | None:
    """The first `count` parameters by position, with defaults in the gaps, and the others by keyword."""
    positional = []
    for parameter in signature[:count]:
        if parameter.keyword_only or (parameter.name not in bound and parameter.default is None):
            return None
        positional.append(bound[parameter.name] if parameter.name in bound else value_of(parameter.default or ""))
    placed = {parameter.name for parameter in signature[:count]}
    return tuple(positional), {name: value for name, value in bound.items() if name not in placed}


def without(
    signature: Signature, bound: Mapping[str, T], count: int, names: set[str], value_of: Callable[[str], T]
) -> Spelling[T] | None:
    """The same spelling with these arguments left out, or at their defaults where a later one needs the place."""
    kept = {name: value for name, value in bound.items() if name not in names}
    while count and signature[count - 1].name not in kept:
        count -= 1
    return spell(signature, kept, count, value_of)


def is_default(parameter: Parameter, text: str) -> bool:
    default = parameter.default
    return default is not None and text in (default, f"({default}, {default})", f"[{default}, {default}]")


def more_positional(
    signature: Signature, bound: Mapping[str, T], count: int, value_of: Callable[[str], T]
) -> Iterator[tuple[str, Spelling[T]]]:
    """Each spelling with one more keyword moved to its position, and that keyword."""
    for index in range(count, len(signature)):
        if signature[index].name in bound and (spelling := spell(signature, bound, index + 1, value_of)):
            yield signature[index].name, spelling


def more_defaults(
    signature: Signature, bound: Mapping[str, T], count: int, value_of: Callable[[str], T]
) -> Iterator[Spelling[T]]:
    """Spellings with defaults written out, for a framework that demands them."""
    omitted = {each.name: each.default for each in signature if each.name not in bound and each.default is not None}
    # None mostly stands for a deprecated or exotic parameter, which the other framework lacks.
    plain = {name: value_of(default) for name, default in omitted.items() if default != "None"}
    for extra in [{name: value} for name, value in plain.items()] + ([plain] if len(plain) > 1 else []):
        if spelling := spell(signature, {**bound, **extra}, count, value_of):
            yield spelling
    for index in range(count, len(signature)):
        if signature[index].name in omitted and (spelling := spell(signature, bound, index + 1, value_of)):
            yield spelling

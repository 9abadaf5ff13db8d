"""Nested lists, tuples and dictionaries as flat lists, which torchvision's `transforms.v2` asks for."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from typing import Any

from ..table import Function

_LEAF = object()


def _mapped(function: Function, tree: Any) -> Any:
    if type(tree) in (dict, OrderedDict):
        return type(tree)((key, _mapped(function, value)) for key, value in tree.items())
    if isinstance(tree, tuple) and hasattr(tree, "_fields"):
        return type(tree)(*(_mapped(function, value) for value in tree))
    if type(tree) in (list, tuple):
        return type(tree)(_mapped(function, value) for value in tree)
    return function(tree)


def tree_map(func: Function, tree: Any) -> Any:
    return _mapped(func, tree)


def tree_flatten(tree: Any) -> tuple[list[Any], Any]:
    leaves: list[Any] = []

    def take(leaf: Any) -> object:
        leaves.append(leaf)
        return _LEAF

    return leaves, _mapped(take, tree)


def tree_unflatten(leaves: Iterable[Any], treespec: Any) -> Any:
    rest: Iterator[Any] = iter(leaves)
    return _mapped(lambda _: next(rest), treespec)

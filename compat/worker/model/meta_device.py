"""Shapes without values, for a model too large to allocate. Runs on the reference."""

import importlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

# Builders read widths and drop rates back from these, so they keep their values.
_TABLES = ("arange", "linspace", "tensor", "as_tensor")


@contextmanager
def outline(torch: Any) -> Iterator[None]:
    trees = importlib.import_module("torch.utils._pytree")
    base: Any = torch.overrides.TorchFunctionMode

    class KeepTables(base):  # type: ignore[misc]
        def __torch_function__(self, function: Callable[..., Any], _: Any, args: Any = (), kwargs: Any = None) -> Any:
            kwargs = kwargs or {}
            on_meta = {each.is_meta for each in trees.tree_leaves((args, kwargs)) if isinstance(each, torch.Tensor)}
            if on_meta == {True, False}:
                args, kwargs = trees.tree_map_only(torch.Tensor, lambda each: each.to("meta"), (args, kwargs))
            elif True not in on_meta and getattr(function, "__name__", "") in _TABLES:
                kwargs = {**kwargs, "device": "cpu"}
            return function(*args, **kwargs)

    with torch.device("meta"), KeepTables():
        yield

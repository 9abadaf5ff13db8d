"""Gives a model new values through `load_state_dict`, as a user does, and sees whether they arrive."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from typing import Any

import numpy as np

from compat.frameworks import Framework
from compat.protocol.draws import Array
from compat.protocol.operator_traits import LOAD_STATE, SAVE_STATE
from compat.protocol.recording import Checkpoint

_LOOKED_AT = 1024


def reload(
    framework: Framework,
    model: Any,
    values: Mapping[int, Array],
    calling: Callable[[str], AbstractContextManager[None]],
) -> Checkpoint:
    """`values` are by the id of their tensor. The model ends with them and its own counters, whatever the load did."""
    tensors = {
        f"{path}.{name}".lstrip("."): tensor
        for path, module in _modules(model)
        for name, tensor in (*module._parameters.items(), *module._buffers.items())
        if tensor is not None
    }
    with calling(SAVE_STATE):
        state = model.state_dict()
    saved = {name: tensor for name, tensor in tensors.items() if name in state}
    not_saved = [name for name, tensor in saved.items() if not _holds(framework, state[name], framework.array(tensor))]
    # By id, since a tensor that is shared stands in the state under each of its names.
    counters = {id(each): framework.array(each).copy() for each in saved.values() if "int" in str(each.dtype)}
    given = {**{key: np.asarray(each + 1) for key, each in counters.items()}, **values}
    for name, tensor in saved.items():
        if id(tensor) in given:
            state[name] = framework.torch.from_numpy(given[id(tensor)])
    with calling(LOAD_STATE):
        model.load_state_dict(state)
    lost = [
        name for name, each in tensors.items() if id(each) in given and not _holds(framework, each, given[id(each)])
    ]
    for tensor in (tensors[name] for name in tensors if name in lost or id(tensors[name]) in counters):
        framework.assign(tensor, counters.get(id(tensor), given[id(tensor)]))
    return Checkpoint(tuple(state), tuple(not_saved), tuple(name for name in lost if name in saved))


def _modules(module: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Unlike `named_modules`, with a shared module under each of its names."""
    yield path, module
    for name, child in module._modules.items():
        yield from _modules(child, f"{path}.{name}") if child is not None else ()


def _holds(framework: Framework, tensor: Any, wanted: Array) -> bool:
    got, step = framework.array(tensor), wanted.size // _LOOKED_AT | 1
    return got.shape == wanted.shape and np.array_equal(
        got.flat[::step], wanted.flat[::step], equal_nan=got.dtype.kind == "f"
    )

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
    tensors = dict(_tensors(model))
    with calling(SAVE_STATE):
        state = model.state_dict()
    saved = [name for name in tensors if name in state]
    not_saved = [name for name in saved if not _holds(framework, state[name], framework.array(tensors[name]))]
    counters = {name: framework.array(each).copy() for name, each in tensors.items() if "int" in str(each.dtype)}
    given = {name: np.asarray(each + 1) for name, each in counters.items()}
    given |= {name: values[id(each)] for name, each in tensors.items() if id(each) in values}
    state.update((name, framework.torch.from_numpy(given[name])) for name in saved if name in given)
    with calling(LOAD_STATE):
        model.load_state_dict(state)
    tensors = {name: each for name, each in _tensors(model) if name in given}
    lost = {name for name, each in tensors.items() if not _holds(framework, each, given[name])}
    for name in lost | (counters.keys() & tensors.keys()):
        framework.assign(tensors[name], counters.get(name, given[name]))
    return Checkpoint(tuple(state), tuple(not_saved), tuple(name for name in saved if name in lost))


def _tensors(module: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Unlike `named_parameters`, with a shared tensor under each of its names."""
    own = (*module._parameters.items(), *module._buffers.items())
    yield from ((prefix + name, each) for name, each in own if each is not None)
    for name, child in module._modules.items():
        yield from _tensors(child, f"{prefix}{name}.") if child is not None else ()


def _holds(framework: Framework, tensor: Any, wanted: Array) -> bool:
    got, step = framework.array(tensor), wanted.size // _LOOKED_AT | 1
    return got.shape == wanted.shape and np.array_equal(
        got.flat[::step], wanted.flat[::step], equal_nan=got.dtype.kind == "f"
    )

"""Equal weights on both sides, drawn around the reference's own initialisation."""

import contextlib
from collections.abc import Callable
from typing import Any

import numpy as np

from compat.frameworks.base import Framework, dtype_name, is_lazy
from compat.protocol import draws, limits
from compat.protocol.draws import Array
from compat.protocol.recording import Moments, Setup
from compat.protocol.samples import SAMPLE


def floating(named: Any) -> dict[str, Any]:
    return {
        name: tensor for name, tensor in named if dtype_name(tensor) in ("float32", "float64") and not is_lazy(tensor)
    }


def state_of(model: Any) -> dict[str, Any]:
    return floating([*model.named_parameters(), *model.named_buffers()])


def start_of(framework: Framework, tensor: Any) -> Array:
    return framework.array(tensor).reshape(-1)[:SAMPLE].copy()


def moments(start: Array) -> Moments:
    sample = start.astype(np.float64) if start.size else np.zeros(1)
    return Moments(_rounded(sample.mean()), _rounded(sample.std()) if np.ptp(sample) else limits.LEAST_DEVIATION)


def _rounded(value: Any) -> float:
    """So that the last bits of a machine's arithmetic do not change the weights."""
    return float(f"{value:.3g}")


def load(framework: Framework, model: Any, setup: Setup) -> None:
    for name, tensor in state_of(model).items():
        name = setup.renamed.get(name, name)
        if name in setup.weights:
            _fill(framework, tensor, setup, name, setup.weights[name])
        elif setup.jitter and isinstance(tensor, framework.torch.nn.Parameter):
            framework.assign(tensor, _jittered(framework.array(tensor), setup, name))


def load_others(framework: Framework, model: Any, setup: Setup) -> None:
    """Gives what trains and the running statistics new values of the first size, so that a stale cache shows."""
    for name, tensor in state_of(model).items():
        if name in setup.weights:
            _fill(framework, tensor, setup, f"{name}/after", setup.weights[name])


def grown(tensor: Any, setup: Setup, name: str) -> Array:
    """Returns other values than the first, so that a load which drops them shows. Only what trains grows."""
    around, factor = setup.weights[name], setup.growth if tensor.requires_grad else 1
    return _values(tensor, setup, f"{name}/grown", Moments(around.mean * factor, around.deviation * factor))


def _fill(framework: Framework, tensor: Any, setup: Setup, name: str, around: Moments) -> None:
    framework.assign(tensor, _values(tensor, setup, name, around))


def _values(tensor: Any, setup: Setup, name: str, around: Moments) -> Array:
    def place(noise: Array) -> Array:
        return np.asarray(np.float32(around.mean) + np.float32(around.deviation) * noise)

    shape, dtype = tuple(tensor.shape), dtype_name(tensor)
    values = draws.normal(setup.seed, name, shape, place, dtype)
    return _jittered(values, setup, name) if setup.jitter else np.asarray(values, dtype)


def _jittered(values: Array, setup: Setup, name: str) -> Array:
    noise = draws.normal(setup.seed, f"{name}/jitter", values.shape, dtype=str(values.dtype))
    return np.asarray(values * (1 + setup.jitter * noise), values.dtype)


def calibrate(
    framework: Framework, model: Any, setup: Setup, forward: Callable[[], object], loaded: set[str]
) -> dict[str, Moments]:
    """Running statistics under which the signal stays alive in eval mode: fresh ones let it die or explode."""
    found: dict[str, Moments] = {}

    def measure(prefix: str) -> Callable[[Any, tuple[Any, ...]], None]:
        def hook(module: Any, inputs: tuple[Any, ...]) -> None:
            if prefix + "running_var" in found or not inputs:
                return
            values = framework.array(inputs[0]).astype(np.float64)
            spread = _rounded(values.std()) or 1.0
            found[prefix + "running_mean"] = Moments(_rounded(values.mean()), spread / 10)
            found[prefix + "running_var"] = Moments(spread**2, spread**2 / 10)
            for name in ("running_mean", "running_var"):
                _fill(framework, getattr(module, name), setup, prefix + name, found[prefix + name])

        return hook

    hooks = [
        module.register_forward_pre_hook(measure(f"{name}." if name else ""))
        for name, module in model.named_modules()
        if {"running_mean", "running_var"} <= dict(module.named_buffers(recurse=False)).keys()
        and f"{name}.running_var".lstrip(".") not in loaded
    ]
    if hooks:
        load(framework, model, setup)
        # The passes that follow meet the same failure, and report it.
        with contextlib.suppress(Exception):
            forward()
    return found

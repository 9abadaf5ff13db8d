"""Layers that make a side behave a little otherwise, to show whether a model's numbers depend on that."""

import random
from dataclasses import replace
from typing import Any

import numpy as np

from compat.frameworks.base import Framework, dtype_name
from compat.protocol import draws, limits
from compat.protocol.operator_traits import LAYOUT_QUESTIONS, writes_in_place
from compat.worker.swap.intercept import Invocation, Layer, Proceed


def other_layout(where: str) -> Layer:
    def layer(invocation: Invocation, proceed: Proceed) -> Any:
        if invocation.api in LAYOUT_QUESTIONS and invocation.place == where:
            tensor = invocation.args[0]
            order = list(range(tensor.ndim))[:: -1 if tensor.is_contiguous() else 1]
            tensor.data = tensor.data.permute(order).contiguous().permute(order)
        return proceed(invocation)

    return layer


def lost_writes(apis: tuple[str, ...]) -> Layer:
    def layer(invocation: Invocation, proceed: Proceed) -> Any:
        if invocation.api in apis and not invocation.constructs and invocation.args:
            invocation = replace(invocation, args=(invocation.args[0].clone(), *invocation.args[1:]))
        return proceed(invocation)

    return layer


def other_seeds(torch: Any, label: str) -> Layer:
    """Before every call, since the model may seed a generator itself. What is left unchanged is not random."""
    seeds = random.Random(label)

    def layer(invocation: Invocation, proceed: Proceed) -> Any:
        generator = invocation.kwargs.get("generator") or torch.default_generator
        generator.manual_seed(seeds.getrandbits(31))
        return proceed(invocation)

    return layer


def parted_ties(framework: Framework, apis: tuple[str, ...], seed: int) -> Layer:
    """Moves the values that these calls are given apart, so that no valid choice among equal ones is left."""

    def layer(invocation: Invocation, proceed: Proceed) -> Any:
        tensor = invocation.args[0] if invocation.args and invocation.api in apis else None
        if not isinstance(tensor, framework.torch.Tensor) or dtype_name(tensor) != "float64":
            return proceed(invocation)
        noise = draws.normal(seed, "parted", tuple(tensor.shape), dtype="float64") * limits.PARTING_A_MODEL
        sizes = np.nan_to_num(np.abs(framework.array(tensor)), posinf=0) + 1  # An infinity must not become NaN.
        shift = framework.tensor(np.asarray(noise * sizes)).to(tensor.device)
        writes = writes_in_place(invocation.api) or getattr(invocation.module, "inplace", False)
        moved = tensor.add_(shift) if writes or invocation.kwargs.get("inplace") else tensor + shift
        return proceed(replace(invocation, args=(moved, *invocation.args[1:])))

    return layer

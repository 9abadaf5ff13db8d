"""Layers that make the reference behave a little otherwise, to show whether a model's numbers depend on that."""

import random
from dataclasses import replace
from typing import Any

from compat.protocol.operator_traits import LAYOUT_QUESTIONS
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

"""The layer that gives both sides the same random numbers.

It first makes the real call, as spelled, so that a random operator that fails still stops the model. Whether its
numbers are right is for the replay to say, which can repeat it often enough to tell. Where the real call repeats an
earlier one, the shared draw does too: a side whose draws relate wrongly then computes other numbers, as it would alone.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from compat.frameworks.base import dtype_name
from compat.protocol import draws
from compat.protocol.draws import Array
from compat.protocol.operator_traits import ALLOCATIONS, BACKWARD, DRAWS, DROPOUTS, SEEDING, Distribution
from compat.protocol.recording import Draw
from compat.worker.layers import own_draws
from compat.worker.swap.imports import Swap
from compat.worker.swap.intercept import Invocation, Proceed

Argument = Callable[..., Any]
Sampler = Callable[[np.random.Generator, tuple[int, ...], Argument], Array]


def _uniform(rng: np.random.Generator, shape: tuple[int, ...]) -> Array:
    # With few bits, adding one to it rounds alike in both precisions, as stochastic depth does before its floor.
    return np.asarray((rng.integers(0, 1 << 16, shape) + 0.5) / (1 << 16))


def _between(low: str, high: str) -> Sampler:
    def draw(rng: np.random.Generator, shape: tuple[int, ...], argument: Argument) -> Array:
        start, end = argument(1, low, 0.0), argument(2, high, 1.0)
        return np.asarray(start + (end - start) * _uniform(rng, shape))

    return draw


def _gaussian(first: int, cut: bool = False) -> Sampler:
    def draw(rng: np.random.Generator, shape: tuple[int, ...], argument: Argument) -> Array:
        values = argument(first, "mean", 0.0) + argument(first + 1, "std", 1.0) * rng.standard_normal(shape)
        return np.asarray(np.clip(values, argument(3, "a", -2.0), argument(4, "b", 2.0)) if cut else values)

    return draw


def _integers(first: int) -> Sampler:
    def draw(rng: np.random.Generator, shape: tuple[int, ...], argument: Argument) -> Array:
        given = [argument(first, "low", None), argument(first + 1, "high", None)]
        low, high = [0, *(each for each in given if isinstance(each, int))][-2:]
        return np.asarray(rng.integers(low, high, shape))

    return draw


# A one always comes from a high uniform, so that a mask is the same through dropout, Bernoulli, or rand and floor.
_DRAWS: dict[Distribution, Sampler] = {
    Distribution.UNIT: lambda rng, shape, _: _uniform(rng, shape),
    Distribution.STANDARD: lambda rng, shape, _: np.asarray(rng.standard_normal(shape)),
    Distribution.BERNOULLI: lambda rng, shape, read: _uniform(rng, shape) >= 1 - read(1, "p", read(0, "input", None)),
    Distribution.BERNOULLI_FILL: lambda rng, shape, read: _uniform(rng, shape) >= 1 - read(1, "p", 0.5),
    Distribution.PERMUTATION: lambda rng, shape, _: rng.permutation(shape[0]),
    Distribution.INTEGERS: _integers(0),
    Distribution.INTEGERS_LIKE: _integers(1),
    Distribution.NORMAL: _gaussian(0),
    Distribution.NORMAL_FILL: _gaussian(1),
    Distribution.TRUNCATED: _gaussian(1, cut=True),
    Distribution.UNIFORM_FILL: _between("from", "to"),
    Distribution.UNIFORM_INIT: _between("a", "b"),
    Distribution.EXPONENTIAL: lambda rng, shape, read: -np.log(_uniform(rng, shape)) / read(1, "lambd", 1.0),
}


class Randomness:
    def __init__(self, swap: Swap, seed: int, keeps_relations: bool = True) -> None:
        """Without `keeps_relations`, no value is read from a tensor, which a graph or an outline would not allow."""
        self._swap, self._framework, self._seed, self._keeps_relations = swap, swap.framework, seed, keeps_relations
        self._label = self._after = ""
        self._counts: Counter[str] = Counter()
        self._firsts: dict[bytes, int] = {}
        """For the numbers that each real draw began with, the index of the first draw that had them."""
        self._names: list[str] = []
        self._draws: list[Draw] = []
        self._taken = 0
        self.module_names: dict[int, str] = {}
        self.in_backward = False

    def restart(self, label: str) -> None:
        self._label, self._after = label, ""
        self._counts.clear()

    @property
    def count(self) -> int:
        return len(self._draws)

    def take(self) -> tuple[Draw, ...]:
        taken, self._taken = self._taken, len(self._draws)
        return tuple(self._draws[taken:])

    def _generator(self, invocation: Invocation, shape: tuple[int, ...], identity: bytes | None) -> np.random.Generator:
        # By shape and not by name: flowvision and its original may draw the same mask through different calls.
        name = f"{self._label}/{shape}"
        self._counts[name] += 1
        self._names.append(f"{name}/{self._counts[name]}")
        index = len(self._draws)
        first = self._firsts.setdefault(identity, index) if identity else index
        module, after = self.module_names.get(id(invocation.module), ""), BACKWARD if self.in_backward else self._after
        self._draws.append(Draw(invocation.api, invocation.place, module, first if first < index else None, after))
        return draws.generator(self._seed, self._names[first])

    def __call__(self, invocation: Invocation, proceed: Proceed) -> Any:
        if invocation.api in DROPOUTS and not invocation.constructs:
            return self._dropout(invocation, proceed)
        if invocation.api in DRAWS:
            return self._draw(invocation, proceed)
        self._after = invocation.api if invocation.api in SEEDING else self._after
        result = proceed(invocation)
        if invocation.api in ALLOCATIONS and self._label == "build":
            result.detach().fill_(0)  # What lies in fresh memory is as random as any draw.
        return result

    def _real_call_on_copy(self, invocation: Invocation, proceed: Proceed, target: Any) -> Any:
        """In float32, which is what a user has. None if it fails."""
        copy = target.detach().clone()
        copy = copy.float() if dtype_name(copy) == "float64" else copy
        args = tuple(copy if each is target else each for each in invocation.args)
        kwargs = {name: copy if each is target else each for name, each in invocation.kwargs.items()}
        return self._attempt(replace(invocation, args=args, kwargs=kwargs), proceed, None)

    def _attempt(self, invocation: Invocation, proceed: Proceed, bridge: Any) -> Any:
        """What the call should give is known, so its failure can be crossed."""
        try:
            return proceed(invocation)
        except Exception as error:
            self._swap.absences.cross(self._framework.stop_for(error, invocation.api, invocation.place))
            return bridge

    def _dropout(self, invocation: Invocation, proceed: Proceed) -> Any:
        argument, module = _reader(invocation), invocation.module
        tensor = argument(0, "input", None)
        if module is not None:
            rate, training, in_place = module.p, module.training, module.inplace
        else:
            rate, in_place = argument(1, "p", 0.5), argument(3, "inplace", False)
            training = argument(2, "training", argument(2, "train", True))
        if rate >= 1:
            return proceed(invocation)
        if not training or rate <= 0:
            return self._attempt(invocation, proceed, tensor)
        identity = (
            own_draws.of_dropout(self._framework, invocation, proceed, tensor.ndim) if self._keeps_relations else None
        )
        self._real_call_on_copy(invocation, proceed, tensor)
        shape, shared = tuple(tensor.shape), DROPOUTS[invocation.api]
        kept = len(shape) if not shared else 2 if shared == 2 else len(shape) - shared
        shape = shape[:kept] + (1,) * (len(shape) - kept)
        mask = self._like((_uniform(self._generator(invocation, shape, identity), shape) >= rate) / (1 - rate), tensor)
        return tensor.mul_(mask) if in_place else tensor * mask

    def _draw(self, invocation: Invocation, proceed: Proceed) -> Any:
        torch, read = self._framework.torch, _reader(invocation)

        def argument(position: int, name: str, default: Any) -> Any:
            value = read(position, name, default)
            return self._framework.array(value).astype(np.float64) if isinstance(value, torch.Tensor) else value

        in_place = invocation.api.endswith("_")
        target = read(0, "tensor", None) if in_place else proceed(invocation)
        if in_place and isinstance(target, torch.nn.Parameter) and self._label == "build":
            return proceed(invocation)  # Shared weights replace it.
        real = self._real_call_on_copy(invocation, proceed, target) if in_place else target
        shape = tuple(target.shape)
        identity = own_draws.of_draw(self._framework, invocation, real) if self._keeps_relations else None
        values = self._like(
            _DRAWS[DRAWS[invocation.api]](self._generator(invocation, shape, identity), shape, argument), target
        )
        if not in_place:
            return values.requires_grad_() if target.requires_grad and target.is_leaf else values
        with torch.no_grad():
            target.copy_(values)
        return target

    def _like(self, values: Array, template: Any) -> Any:
        name = dtype_name(template)
        tensor = self._framework.tensor(np.asarray(values, "float32" if name == "bfloat16" else name))
        return tensor.to(device=template.device, dtype=template.dtype)


def _reader(invocation: Invocation) -> Argument:
    args, kwargs = invocation.args, invocation.kwargs
    return lambda position, name, default: args[position] if position < len(args) else kwargs.get(name, default)

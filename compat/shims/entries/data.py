"""Samplers and loaders, which must draw from the generator that `manual_seed` seeds."""

import importlib
import itertools
import math
import multiprocessing
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ..basics import host, is_tensor
from ..framework import torch
from ..table import ABSENT, Function, Role, add, corrects, wraps
from .random import draw_seed


def _generator(given: Any) -> np.random.Generator:
    return np.random.default_rng(draw_seed(given))


def _follows_the_seed() -> bool:
    sampler, orders, numpy_state = torch.utils.data.RandomSampler(range(16)), [], np.random.get_state()
    state = torch.get_rng_state()
    for _ in range(2):
        torch.set_rng_state(state)
        orders.append(list(sampler))
    np.random.set_state(numpy_state)
    return orders[0] == orders[1]


@corrects("utils.data.RandomSampler.__init__", _follows_the_seed)
def _random_sampler(
    self: Any, data_source: Any, replacement: bool = False, num_samples: int | None = None, generator: Any = None
) -> None:
    self.data_source, self.replacement, self._num_samples, self.generator = (
        data_source,
        replacement,
        num_samples,
        generator,
    )
    if not isinstance(self.num_samples, int) or self.num_samples <= 0:
        raise ValueError(f"num_samples should be a positive integer value, but got num_samples={self.num_samples}")


@corrects("utils.data.RandomSampler.__iter__", _follows_the_seed, also="utils.data.DataLoader")
def _shuffled(self: Any) -> Iterator[int]:
    generator, size, wanted = _generator(self.generator), len(self.data_source), self.num_samples
    if self.replacement:
        yield from generator.integers(0, size, wanted).tolist()
    else:
        yield from np.concatenate([generator.permutation(size) for _ in range(0, wanted, size)])[:wanted].tolist()


@corrects("utils.data.SubsetRandomSampler.__iter__", _follows_the_seed)
def _shuffled_subset(self: Any) -> Iterator[int]:
    for index in _generator(self.generator).permutation(len(self.indices)).tolist():
        yield self.indices[index]


@corrects("utils.data.Sampler.__init__", lambda: torch.utils.data.Sampler() is not None)
def _sampler(self: Any, data_source: Any = None) -> None:
    pass


class _Weighted:
    def __init__(self, weights: Any, num_samples: int, replacement: bool = True, generator: Any = None) -> None:
        if not isinstance(num_samples, int) or num_samples <= 0:
            raise ValueError(f"num_samples should be a positive integer value, but got num_samples={num_samples}")
        values = host(weights) if is_tensor(weights) else [float(weight) for weight in weights]
        self.weights = torch.tensor(np.asarray(values, "float64"), dtype=torch.float64)
        self.num_samples, self.replacement, self.generator = num_samples, replacement, generator

    def __iter__(self) -> Iterator[int]:
        weights = host(self.weights)
        drawn = _generator(self.generator).choice(
            len(weights), self.num_samples, self.replacement, weights / weights.sum()
        )
        yield from drawn.tolist()

    def __len__(self) -> int:
        return self.num_samples


add(
    "utils.data.WeightedRandomSampler",
    Role.SUPPLIES,
    lambda api, own: type("WeightedRandomSampler", (_Weighted, torch.utils.data.Sampler), {"__module__": __name__}),
    bridges=True,
)


@corrects("utils.data.random_split", lambda: torch.utils.data.random_split(range(2), [0.5, 0.5]))
def random_split(dataset: Any, lengths: Sequence[Any], generator: Any = None) -> list[Any]:
    if math.isclose(sum(lengths), 1) and sum(lengths) <= 1:
        lengths = [math.floor(len(dataset) * share) for share in lengths]
        for index in range(len(dataset) - sum(lengths)):
            lengths[index % len(lengths)] += 1
    if sum(lengths) != len(dataset):
        raise ValueError("Sum of input lengths does not equal the length of the input dataset!")
    order = iter(_generator(generator).permutation(len(dataset)).tolist())
    return [torch.utils.data.Subset(dataset, list(itertools.islice(order, length))) for length in lengths]


@wraps("utils.data.DataLoader.__init__", Role.CORRECTS, _follows_the_seed)
def _with_pytorchs_defaults(own: Function) -> Function:
    def __init__(self: Any, *args: Any, prefetch_factor: Any = None, **kwargs: Any) -> None:
        # Batches always come in their order, and pinning changes no value.
        given = {name: value for name, value in kwargs.items() if name not in ("in_order", "pin_memory_device")}
        if isinstance(given.get("multiprocessing_context"), str):
            given["multiprocessing_context"] = multiprocessing.get_context(given["multiprocessing_context"])
        own(self, *args, prefetch_factor=prefetch_factor or 2, **{"generator": None} | given)

    return __init__


def _inner(module: str) -> Function:
    def make(api: str, own: Any) -> Any:
        found = importlib.import_module(f"{torch.__name__}.utils.data.{module}")
        return getattr(found, api.rpartition(".")[2], ABSENT)

    return make


add("utils.data.default_collate utils.data.default_convert", Role.SUPPLIES, _inner("_utils.collate"), bridges=True)
add("utils.data.get_worker_info", Role.SUPPLIES, _inner("_utils.worker"), bridges=True)
add("utils.data.ChainDataset", Role.SUPPLIES, _inner("dataset"), bridges=True)

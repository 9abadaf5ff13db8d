"""Numbers that both sides derive from a seed and a name, so that none has to be shipped."""

import hashlib
import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any, TypeAlias

import numpy as np

Array: TypeAlias = np.ndarray[Any, Any]

# A prime, so that the rows of a matrix that is larger than the pool never repeat.
_POOL_SIZE = 1_048_573


def generator(seed: int, name: str) -> np.random.Generator:
    digest = hashlib.sha256(f"{seed}/{name}".encode()).digest()
    return np.random.default_rng(int.from_bytes(digest[:16], "big"))


@cache
def _pool() -> Array:
    noise = generator(0, "pool").standard_normal(_POOL_SIZE).astype(np.float32)
    return np.concatenate([noise, noise])


@lru_cache(maxsize=1 << 14)
def _start(seed: int, name: str) -> int:
    return int(generator(seed, name).integers(_POOL_SIZE))


def normal(
    seed: int, name: str, shape: Sequence[int], transform: Callable[[Array], Array] = np.asarray, dtype: str = "float32"
) -> Array:
    """`transform` of standard normal noise, which float32 holds exactly.

    It is cut from one pool: drawing afresh would cost more than a training step.
    """
    size, start = math.prod(shape), _start(seed, name)
    period = transform(_pool()[start : start + min(size, _POOL_SIZE)]).astype(np.float32, copy=False)
    drawn = np.empty(size, dtype)
    for first in range(0, size, _POOL_SIZE):
        drawn[first : first + _POOL_SIZE] = period[: size - first]
    return drawn.reshape(tuple(shape))

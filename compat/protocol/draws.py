"""Numbers that both sides derive from a seed and a name, so that none has to be shipped."""

import hashlib
import math
from collections.abc import Callable, Sequence
from functools import cache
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


def normal(
    seed: int, name: str, shape: Sequence[int], transform: Callable[[Array], Array] = np.copy, dtype: str = "float32"
) -> Array:
    """`transform` of standard normal noise, which float32 holds exactly.

    It is cut from one pool: drawing afresh would cost more than a training step.
    """
    size = math.prod(shape)
    start = int(generator(seed, name).integers(_POOL_SIZE))
    period = transform(_pool()[start : start + min(size, _POOL_SIZE)]).astype(np.float32).astype(dtype, copy=False)
    return (period if size <= _POOL_SIZE else np.resize(period, size)).reshape(tuple(shape))

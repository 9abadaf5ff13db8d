"""A tensor in a few hundred bytes, from which its distance to another can be measured."""

import math
import zlib
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from compat.protocol.draws import Array, generator

BUCKETS = 31
_ROW = BUCKETS * 32
_BLOCK = _ROW * 128
_WEIGHT_COUNT = 1 << 20


@dataclass(frozen=True)
class Fingerprint:
    dtype: str
    """For what is no tensor or number (None, a device), its text."""
    shape: tuple[int, ...] = ()
    norm: float = 0.0
    sketch: bytes = b""
    """A seeded projection that keeps distances and is linear. A small tensor is its own sketch."""
    non_finite: int = 0
    non_finite_places: int = 0
    """A checksum of where the NaNs and infinities are."""
    checksum: int = 0
    """Of the values of a tensor of whole numbers, which are either equal or wrong."""

    @property
    def values(self) -> Array:
        return np.frombuffer(self.sketch, np.float64)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def is_floating(self) -> bool:
        return self.dtype.startswith(("float", "bfloat", "complex"))


ABSENT = Fingerprint("None")
UNREADABLE = Fingerprint("an object whose values cannot be read")


def fingerprint(array: Array) -> Fingerprint:
    flat = array.reshape(-1)
    if flat.dtype.kind == "c":
        flat = np.concatenate([flat.real, flat.imag])
    with np.errstate(all="ignore"):
        norm, sketch = _project(flat)
        count = places = 0
        if not math.isfinite(norm):
            finite = np.isfinite(flat)
            count = int(flat.size - finite.sum())
            places = zlib.crc32((np.isposinf(flat) + 2 * np.isneginf(flat) + 3 * np.isnan(flat)).astype(np.uint8))
            norm, sketch = _project(np.where(finite, flat, 0).astype(np.float64).clip(-1e140, 1e140))
    checksum = zlib.crc32(flat.astype(np.int64)) if flat.dtype.kind in "biu" else 0
    return Fingerprint(str(array.dtype), tuple(array.shape), norm, sketch.tobytes(), count, places, checksum)


def added_since(before: Fingerprint, after: Fingerprint) -> Fingerprint:
    """Returns what was added to a tensor, which needs no copy of it, since sketches are linear."""
    if not before.norm or (after != ABSENT and after.shape != before.shape):
        return after
    added = -before.values if after == ABSENT else after.values - before.values
    known = before if after == ABSENT else after
    return replace(known, norm=float(np.linalg.norm(added)), sketch=added.tobytes())


@cache
def _weights() -> Array:
    """Random signs would let two equal errors cancel exactly, so the sizes vary too."""
    rng = generator(0, "sketch")
    weights: Array = rng.uniform(0.5, 1.5, _WEIGHT_COUNT) * np.where(rng.random(_WEIGHT_COUNT) < 0.5, -1, 1)
    return weights / math.sqrt(13 / 12)


def _project(flat: Array) -> tuple[float, Array]:
    if flat.size <= BUCKETS:
        values = flat.astype(np.float64)
        return math.sqrt(values @ values), values
    squares, folded = 0.0, np.zeros(_ROW)
    for start in range(0, flat.size, _BLOCK):
        block = flat[start : start + _BLOCK].astype(np.float64, copy=False)
        squares += float(block @ block)
        rows, rest = divmod(block.size, _ROW)
        weights = _weights()[start // _ROW % (_WEIGHT_COUNT // 2) :]
        if rows:
            folded += weights[:rows] @ block[: rows * _ROW].reshape(rows, _ROW)
        folded[:rest] += weights[rows] * block[rows * _ROW :]
    return math.sqrt(squares), (folded * _weights()[-_ROW:]).reshape(-1, BUCKETS).sum(axis=0)

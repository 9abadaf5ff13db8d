"""How far off a known fault is, and when it has become far worse."""

import math

from compat.protocol import limits

_STEADY = 1.6
_LARGEST = 1e30


def size(delta: float) -> float:
    """All that is not finite has one size."""
    return min(delta, _LARGEST) if math.isfinite(delta) else _LARGEST


def far_worse(before: float | None, now: float | None) -> bool:
    return bool(before and now and now >= limits.FAR_WORSE * before)


def to_store(now: float, stored: float | None) -> float:
    """One digit, and the stored one while it is near, so that noise at the edge of a digit changes no line."""
    return stored if stored and 1 / _STEADY < now / stored < _STEADY else float(f"{now:.0e}")

"""How far apart two fingerprints are."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from compat.protocol.fingerprint import ABSENT, Fingerprint
from compat.results.schema import Symptom


def gap(expected: Fingerprint, actual: Fingerprint) -> float:
    """The L2 distance; infinite where the two cannot be laid over each other."""
    if mismatch(expected, actual):
        return math.inf
    # The norms bound it from below whatever the sketch's luck.
    return max(float(np.linalg.norm(expected.values - actual.values)), abs(expected.norm - actual.norm))


def distance(expected: Fingerprint, actual: Fingerprint, floor: float = 0.0) -> float:
    """Relative to the expected tensor's norm, or to `floor` if that is larger."""
    return ratio(gap(expected, actual), max(expected.norm, floor))


def ratio(difference: float, size: float) -> float:
    return difference / size if size else math.inf if difference else 0.0


@dataclass(frozen=True)
class Mismatch:
    """What differs besides finite values."""

    symptom: Symptom
    text: str


_DTYPES = ("float", "bfloat", "int", "uint", "bool", "complex")
NO_GRADIENT = Mismatch(Symptom.ABSENT, "got no gradient")


def mismatch(expected: Fingerprint, actual: Fingerprint) -> Mismatch | None:
    other = expected.shape != actual.shape or len(expected.sketch) != len(actual.sketch)
    if other or (not expected.sketch and expected.dtype != actual.dtype and not expected.shape):
        typed = expected.dtype.startswith(_DTYPES) and actual.dtype.startswith(_DTYPES)
        symptom = Symptom.SHAPE if other else Symptom.DTYPE if typed else Symptom.VALUES
        symptom = Symptom.ABSENT if ABSENT in (expected, actual) else symptom
        return Mismatch(symptom, f"got {_name(actual)}, but should be {_name(expected)}")
    if expected.non_finite != actual.non_finite:
        text = f"got {actual.non_finite} NaN or infinite values, but should have {expected.non_finite}"
        return Mismatch(Symptom.NOT_FINITE, text)
    if expected.non_finite_places != actual.non_finite_places:
        return Mismatch(Symptom.NOT_FINITE, "got NaN or infinite values of another sign or in other places")
    return None


def _name(value: Fingerprint) -> str:
    if value.shape or value.sketch:
        return f"{value.dtype} of shape {value.shape}"
    return value.dtype


def zero_if_absent(gradient: Fingerprint, other: Fingerprint) -> Fingerprint:
    """A framework may leave a gradient that nothing reached at None, or at zero."""
    if gradient != ABSENT or other == ABSENT:
        return gradient
    return Fingerprint(other.dtype, other.shape, 0.0, bytes(len(other.sketch)))


def pooled(expected: Mapping[str, Fingerprint], actual: Mapping[str, Fingerprint]) -> float:
    """The distance of all gradients, taken as one vector."""
    pairs = [
        (zero_if_absent(each, actual.get(name, ABSENT)), actual.get(name, ABSENT)) for name, each in expected.items()
    ]
    gaps = [gap(one, zero_if_absent(other, one)) for one, other in pairs]
    return ratio(math.hypot(*gaps), math.hypot(*(one.norm for one, _ in pairs)))

"""Whether a whole program, such as a model cut down, does on the candidate what it does on the reference."""

import math
import re
import statistics

from compat.judge.calls.faults import kind_of
from compat.judge.facts import Departure
from compat.judge.numbers.distance import distance, mismatch, zero_if_absent
from compat.protocol import limits
from compat.protocol.fingerprint import ABSENT
from compat.protocol.replay import Outcome, Role
from compat.protocol.stops import Stop
from compat.results.schema import Kind, Symptom

_KINDS = {Role.OUTPUT: Kind.WRONG_OUTPUT, Role.GRADIENT: Kind.WRONG_GRADIENT, Role.STATE: Kind.WRONG_STATE}


def first_departure(expected: Outcome, actual: Outcome, precision: str) -> Departure | None:
    if stop := actual.stop:
        return None if stop.exhausted else Departure(kind_of(stop), stop.message, stop=stop)
    gradients = [each.value for each in expected.results.values() if each.role is Role.GRADIENT and each.value]
    typical = statistics.median([each.norm / math.sqrt(each.size) for each in gradients if each.norm] or [0.0])
    for name, wanted in expected.results.items():
        one, other, floor = wanted.value or ABSENT, actual.value(name) or ABSENT, 0.0
        limit = limits.MODEL_FLOAT64 if precision == "float64" else limits.FLOAT32
        if one.non_finite:
            return None
        if wanted.role is Role.GRADIENT:
            one, other = zero_if_absent(one, other), zero_if_absent(other, one)
            floor = limits.GRADIENT_FLOOR * typical * math.sqrt(one.size)
            limit = limit if precision == "float64" else limits.TOO_NOISY
        if not (delta := distance(one, other, floor)) <= limit:
            detail = mismatch(one, other)
            amount = f"off by {delta:.1e}" if one.norm else "is not zero, but should be"
            message = f"{name}: {detail.text if detail else amount}"
            return Departure(
                _KINDS[wanted.role],
                message,
                detail.symptom if detail else Symptom.VALUES,
                name,
                should_be_zero=not one.norm,
            )
    return None


def same_stop(one: Stop | None, other: Stop | None) -> bool:
    if one is None or other is None:
        return one is other
    return one.error == other.error and (not one.error or _words(one) == _words(other))


def alike(one: Departure, other: Departure | None) -> bool:
    return other is not None and _manner(one) == _manner(other) and same_stop(one.stop, other.stop)


def _manner(departure: Departure) -> tuple[object, ...]:
    return departure.kind, departure.symptom, departure.should_be_zero


def _words(stop: Stop) -> str:
    """Sizes change as a model shrinks."""
    return re.sub(r"[\d, ]+", "", stop.message)

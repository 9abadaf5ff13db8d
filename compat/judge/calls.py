"""Whether one replay of one call gave what the reference gave."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from compat.judge import limits
from compat.judge.distance import distance, mismatch, zero_if_absent
from compat.protocol.calls import FLOAT, Call
from compat.protocol.fingerprint import ABSENT, Fingerprint
from compat.protocol.replay import UNCHANGED, Expected, Outcome, Section, Trial
from compat.protocol.stops import Stop, StopReason
from compat.protocol.values import stored
from compat.results.schema import Kind

# In float64 the candidate may be as far off as this many float32 roundings: OneFlow keeps attributes in float32.
_ATTRIBUTE_FACTOR = 4.0
_NUMERICALLY_ZERO = 1e-10
# A single number can be small by cancellation, and its noise can be small by luck.
_SCALAR_FACTOR = 10.0
_ROUNDING_SQUARED = 1e-14
_EXACT = 1e-12
_ORDERING = re.compile(r"(sort|topk|median|mode|kthvalue)$")


@dataclass(frozen=True)
class Fault:
    kind: Kind
    message: str
    trial: Trial
    result: str = ""
    """The expression of the wrong result."""
    delta: float | None = None
    limit: float = 0.0
    section: Section | None = None
    api: str = ""
    """For a stop: the call's own name, or that of a constant among its arguments which is missing."""
    incidental: bool = False
    """The returned values are right: it is a dtype or a write, which a model may never notice."""
    may_be_a_tie: bool = False
    only_float32: bool = False
    """A model's float64 pass cannot show it."""

    def matters(self, result_discarded: bool) -> bool:
        """Whether a model that makes the call surely uses what is wrong."""
        return not self.incidental or (result_discarded and self.kind is Kind.WRONG_STATE)


@dataclass(frozen=True)
class TrialJudgement:
    faults: tuple[Fault, ...] = ()
    delta: float | None = None
    unanswered: str = ""


def kind_of(stop: Stop) -> Kind:
    """A call that never returns costs the process, as an abort does."""
    return Kind.ABORTS if stop.exhausted else Kind(stop.reason.value)


def judge_trial(expected: Expected, actual: Outcome) -> TrialJudgement:
    if stop := actual.stop:
        if actual.section in (Section.OPERANDS, Section.STATE) or stop.reason is StopReason.MEMORY:
            return TrialJudgement(unanswered=stop.message)
        return TrialJudgement(
            (Fault(kind_of(stop), stop.message, expected.trial, section=actual.section, api=stop.api),)
        )
    compared = [*_results(expected, actual), *_statistics(expected, actual)]
    faults = tuple(each for each in compared if not (each.delta or 0.0) <= each.limit)
    deltas = [
        each.delta for each in compared if each.delta is not None and not (expected.trial.repeats or each.incidental)
    ]
    return TrialJudgement(faults, max(deltas, default=None))


def aspect(result: str) -> Kind:
    name = result.partition(": ")[0]
    return (
        Kind.WRONG_GRADIENT
        if name.endswith(".grad")
        else Kind.WRONG_OUTPUT
        if name.startswith("outputs")
        else Kind.WRONG_STATE
    )


def _results(expected: Expected, actual: Outcome) -> Iterator[Fault]:
    """Every result as the fault that it would be if its delta passed its limit."""
    trial, wanted = expected.trial, expected.outcome.results
    counts = [sum(name.startswith("outputs") for name in results) for results in (wanted, actual.results)]
    if counts[0] != counts[1]:
        message = f"got {counts[1]} outputs, but should be {counts[0]}"
        yield Fault(Kind.WRONG_OUTPUT, message, trial, "len(outputs)", math.inf)
        return
    for name, one in wanted.items():
        kind, other = aspect(name), actual.results.get(name, ABSENT)
        if trial.extreme and one.non_finite:
            continue  # PyTorch does not accept these values either.
        if kind is Kind.WRONG_GRADIENT:
            one, other = zero_if_absent(one, other), zero_if_absent(other, one)
        on_operand = kind is Kind.WRONG_STATE and not name.startswith("state")
        if UNCHANGED in (one, other) and one != other:
            got = (
                "got no such buffer"
                if other == ABSENT
                else "is left as it was"
                if other == UNCHANGED
                else "is overwritten"
            )
            should = "stay as it was" if one == UNCHANGED else "be written to"
            yield Fault(
                kind,
                f"{name} {got}, but should {should}",
                trial,
                name,
                math.inf,
                incidental=on_operand or other == ABSENT,
            )
            continue
        twin = expected.other.results.get(name) if expected.other else None
        floor = _floor(one if trial.precision == "float64" or twin is None else twin)
        delta, limit = distance(one, other, floor), _limit(trial, one, twin, floor)
        detail = (
            "got no gradient"
            if kind is Kind.WRONG_GRADIENT and actual.results.get(name, ABSENT) == ABSENT
            else mismatch(one, other)
        )
        message = f"{name}: {detail or f'off by {delta:.1e}, but should be within {limit:.0e}'}"
        tie = not detail and (kind is Kind.WRONG_GRADIENT or "int" in one.dtype)
        # A result that is not there stops whoever uses it, and is nothing to the others.
        absent = other == ABSENT and (kind is Kind.WRONG_OUTPUT or not one.dtype.startswith("float"))
        yield Fault(kind, message, trial, name, delta, limit, incidental=on_operand or absent, may_be_a_tie=tie)
        if math.isfinite(delta) and one.dtype != other.dtype:
            message = f"{name}: got {other.dtype}, but should be {one.dtype}"
            yield Fault(kind, message, trial, name, math.inf, incidental=True)


def _floor(exact: Fingerprint) -> float:
    """A result that is zero in exact arithmetic is measured against inputs of ordinary size."""
    ordinary = math.sqrt(exact.size)
    return ordinary if exact.dtype.startswith("float") and exact.norm <= _NUMERICALLY_ZERO * ordinary else 0.0


def _limit(trial: Trial, expected: Fingerprint, twin: Fingerprint | None, floor: float) -> float:
    if not expected.dtype.startswith(("float", "complex")):
        return _EXACT
    if expected.dtype == "float16":
        return limits.HALF
    noise = distance(expected, twin, floor) if twin is not None and twin != UNCHANGED else 0.0
    noise = noise if math.isfinite(noise) else 0.0
    if trial.precision == "float64" and expected.dtype in ("float64", "complex128"):
        return max(limits.CALL_FLOAT64, min(_ATTRIBUTE_FACTOR * noise, limits.FLOAT32))
    return max(limits.FLOAT32 * (_SCALAR_FACTOR if expected.size == 1 else 1), limits.NOISE_FACTOR * noise)


def _statistics(expected: Expected, actual: Outcome) -> Iterator[Fault]:
    for name, one in expected.outcome.statistics.items():
        kind, other = aspect(name), actual.statistics.get(name)
        squares = [
            side.statistics.get(name.partition(": ")[0] + ": mean square") for side in (expected.outcome, actual)
        ]
        if all(each is None or each.mean < _ROUNDING_SQUARED for each in squares):
            continue  # It is zero but for rounding, whose statistics mean nothing.
        if other is None:
            if name.endswith(": mean square") and one.mean:
                yield Fault(kind, f"{name.partition(': ')[0]}: got none", expected.trial, name, math.inf)
            continue
        limit = limits.STANDARD_ERRORS * math.hypot(one.error, other.error) + limits.MODEL_FLOAT64 * abs(one.mean)
        message = f"{name}: got {other.mean:.4g}, but should be {one.mean:.4g}"
        same = one.mean == other.mean or (math.isnan(one.mean) and math.isnan(other.mean))
        if not same:
            yield Fault(
                kind,
                message,
                expected.trial,
                name,
                abs(one.mean - other.mean),
                limit,
                incidental=kind is Kind.WRONG_STATE,
            )


def is_tie(fault: Fault, exact: Outcome, parted: Outcome) -> bool:
    """Whether parting equal values moves the reference's own result as far, so that either answer is valid."""
    if fault.result not in exact.results or fault.result not in parted.results or fault.delta is None:
        return False
    return distance(exact.results[fault.result], parted.results[fault.result]) >= min(fault.delta, 1.0) / 10


def orders_equal_integers(call: Call) -> bool:
    """Whether its indices are a choice among equal integers, which no small move could part."""
    first = stored(call.operands[0]) if call.operands and call.operands[0].dtype != FLOAT else None
    stable = call.arguments.keywords.get("stable") == "True"
    return first is not None and bool(_ORDERING.search(call.api)) and not stable and np.unique(first).size < first.size


def distinct(faults: list[Fault]) -> list[Fault]:
    """One fault of each kind. What follows from a wrong output is no fault of its own."""
    if any(each.kind is Kind.WRONG_OUTPUT and not each.incidental for each in faults):
        faults = [each for each in faults if each.kind not in (Kind.WRONG_GRADIENT, Kind.WRONG_STATE)]
    firsts: dict[Kind, Fault] = {}
    for each in sorted(faults, key=lambda fault: fault.incidental):
        firsts.setdefault(each.kind, each)
    return list(firsts.values())

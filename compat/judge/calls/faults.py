"""Whether one replay of one call gave what the reference gave."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from compat.judge.numbers.distance import NO_GRADIENT, distance, mismatch, zero_if_absent
from compat.protocol import limits
from compat.protocol.calls import HALVES
from compat.protocol.fingerprint import ABSENT, UNREADABLE, Fingerprint
from compat.protocol.replay import UNCHANGED, Expected, Outcome, Result, Role, Section, Trial
from compat.protocol.script import MEAN, MEAN_SQUARE
from compat.protocol.stops import Stop, StopReason
from compat.results.schema import Kind, Symptom

_KINDS = {Role.OUTPUT: Kind.WRONG_OUTPUT, Role.GRADIENT: Kind.WRONG_GRADIENT}


@dataclass(frozen=True)
class Fault:
    """One way in which a replay departs from the reference's."""

    kind: Kind
    message: str
    expected: Expected
    symptom: Symptom | None = None
    result: str = ""
    """The expression of the wrong result. Empty where their number is wrong, or the call stops."""
    delta: float | None = None
    limit: float = 0.0
    statistic: str = ""
    stop: Stop | None = None
    section: Section | None = None
    incidental: bool = False
    """The returned values are right: it is a dtype or a write, which a model may never notice."""
    only_float32: bool = False
    """A model's float64 pass cannot show it."""
    got: Fingerprint | None = None

    @property
    def trial(self) -> Trial:
        return self.expected.trial

    @property
    def sort(self) -> tuple[Kind, Symptom | None]:
        return self.kind, self.symptom

    @property
    def in_integers(self) -> bool:
        wanted = self.expected.outcome.value(self.result)
        return wanted is not None and "int" in wanted.dtype

    @property
    def may_be_a_tie(self) -> bool:
        return self.symptom is Symptom.VALUES and (self.kind is Kind.WRONG_GRADIENT or self.in_integers)

    @property
    def spoils_the_rest(self) -> bool:
        return self.kind is Kind.WRONG_OUTPUT and not self.incidental

    def matters(self, result_discarded: bool) -> bool:
        """Whether a model that makes the call surely uses what is wrong."""
        return not self.incidental or (result_discarded and self.kind is Kind.WRONG_STATE)


def may_be_rounding(fault: Fault) -> bool:
    """Among all of a model's own values, some call can be ill-conditioned by chance, and a long sum loses digits."""
    return fault.only_float32 and fault.delta is not None and fault.delta < limits.TOO_NOISY


def kind_of(stop: Stop) -> Kind:
    """A call that never returns costs the process, as an abort does."""
    return Kind.ABORTS if stop.exhausted else Kind(stop.reason.value)


def says_nothing(actual: Outcome) -> bool:
    """Whether the replay stopped before the call, or for a reason that is not the call's."""
    if actual.stop is None:
        return False
    return actual.section in (Section.OPERANDS, Section.STATE) or actual.stop.reason is StopReason.MEMORY


def compare_trial(expected: Expected, actual: Outcome, float32_settings: bool) -> tuple[list[Fault], float | None]:
    """The faults, and the largest difference. `float32_settings` is as the candidate's framework has it."""
    if stop := actual.stop:
        return [Fault(kind_of(stop), stop.message, expected, stop=stop, section=actual.section)], None
    if (count := expected.outcome.output_count) != actual.output_count:
        message = f"got {actual.output_count} outputs, but should be {count}"
        return [Fault(Kind.WRONG_OUTPUT, message, expected, Symptom.SHAPE, delta=math.inf)], math.inf
    compared = []
    for name, wanted in expected.outcome.results.items():
        got = actual.results.get(name, Result(wanted.role, ABSENT))
        blank = Fault(_KINDS.get(wanted.role, Kind.WRONG_STATE), "", expected, result=name)
        compared += [*_values(blank, wanted, got, float32_settings), *_statistics(blank, wanted, got)]
    deltas = [each.delta or 0.0 for each in compared if not (expected.trial.repeats or each.incidental)]
    return [each for each in compared if not (each.delta or 0.0) <= each.limit], max(deltas, default=None)


def _values(blank: Fault, wanted: Result, got: Result, float32_settings: bool) -> Iterator[Fault]:
    """The faults that the result would be if their deltas passed their limits."""
    name, trial, one, other = blank.result, blank.trial, wanted.value, got.value or ABSENT
    if one is None or one == UNREADABLE or one == other == UNCHANGED or (trial.extreme and one.non_finite):
        return  # In the last case, PyTorch does not accept these values either.
    absent = other == ABSENT
    if wanted.role is Role.GRADIENT:
        one, other = zero_if_absent(one, other), zero_if_absent(other, one)
    if UNCHANGED in (one, other) and one != other:
        symptom, what = _other_write(one, other)
        incidental = wanted.role is Role.OPERAND or absent
        yield replace(blank, message=f"{name} {what}", symptom=symptom, delta=math.inf, incidental=incidental)
        return
    twin = blank.expected.other.value(name) if blank.expected.other else None
    exact = twin if trial.precision == "float32" and twin and twin.shape == one.shape else one
    if one.non_finite_places != exact.non_finite_places == other.non_finite_places:
        # PyTorch's own kernels disagree on what is finite, and the candidate sides with the more exact one.
        one = replace(exact, dtype=one.dtype)
    floor = _floor(one if trial.precision == "float64" or twin is None else twin)
    delta, limit = distance(one, other, floor), _limit(trial, one, twin, floor, float32_settings)
    detail = NO_GRADIENT if wanted.role is Role.GRADIENT and absent else mismatch(one, other)
    message = f"{name}: {detail.text if detail else f'off by {delta:.1e}, but should be within {limit:.0e}'}"
    # A result that is not there stops whoever uses it, and is nothing to the others.
    incidental = wanted.role is Role.OPERAND or (
        other == ABSENT and (wanted.role is Role.OUTPUT or not one.is_floating)
    )
    symptom = detail.symptom if detail else Symptom.VALUES
    blank = replace(blank, got=ABSENT if absent else other)
    yield replace(blank, message=message, symptom=symptom, delta=delta, limit=limit, incidental=incidental)
    if math.isfinite(delta) and one.dtype != other.dtype:
        message = f"{name}: got {other.dtype}, but should be {one.dtype}"
        yield replace(blank, message=message, symptom=Symptom.DTYPE, delta=math.inf, incidental=True)


def _other_write(wanted: Fingerprint, got: Fingerprint) -> tuple[Symptom, str]:
    should = "stay as it was" if wanted == UNCHANGED else "be written to"
    if got == ABSENT:
        return Symptom.ABSENT, f"got no such buffer, but should {should}"
    if got == UNCHANGED:
        return Symptom.LOST_WRITE, f"is left as it was, but should {should}"
    return Symptom.EXTRA_WRITE, f"is overwritten, but should {should}"


def _floor(exact: Fingerprint) -> float:
    """A result that is zero in exact arithmetic is measured against inputs of ordinary size."""
    ordinary = math.sqrt(exact.size)
    return ordinary if exact.is_floating and exact.norm <= limits.NUMERICALLY_ZERO * ordinary else 0.0


def _limit(trial: Trial, wanted: Fingerprint, twin: Fingerprint | None, floor: float, float32_settings: bool) -> float:
    if not wanted.is_floating:
        return limits.INTEGERS
    if wanted.dtype in HALVES:
        return (limits.HALF if wanted.dtype == "float16" else limits.BFLOAT) * (
            limits.SCALAR_FACTOR if wanted.size == 1 else 1
        )
    noise = distance(wanted, twin, floor) if twin is not None and twin != UNCHANGED else 0.0
    noise = noise if math.isfinite(noise) else 0.0
    if trial.precision == "float64" and wanted.dtype in ("float64", "complex128"):
        return max(limits.CALL_FLOAT64, min(limits.SETTINGS_FACTOR * noise * float32_settings, limits.FLOAT32))
    return max(limits.FLOAT32 * (limits.SCALAR_FACTOR if wanted.size == 1 else 1), limits.NOISE_FACTOR * noise)


def _statistics(blank: Fault, wanted: Result, got: Result) -> Iterator[Fault]:
    squares = [each.statistics[MEAN_SQUARE].mean for each in (wanted, got) if each.statistics]
    if not wanted.statistics or all(each < limits.ZERO_MEAN_SQUARE for each in squares):
        return  # It is zero but for rounding, whose statistics mean nothing.
    if not got.statistics:
        message = f"{blank.result}: got none"
        yield replace(blank, message=message, symptom=Symptom.ABSENT, statistic=MEAN_SQUARE, delta=math.inf)
        return
    for label, one in wanted.statistics.items():
        other = got.statistics[label]
        # A mean can be zero in exact arithmetic, so its rounding is measured against the values.
        size = math.sqrt(squares[0]) if label == MEAN else abs(one.mean)
        if one.mean != other.mean and not (math.isnan(one.mean) and math.isnan(other.mean)):
            yield replace(
                blank,
                message=f"{blank.result}: {label}: got {other.mean:.4g}, but should be {one.mean:.4g}",
                symptom=Symptom.DISTRIBUTION,
                statistic=label,
                delta=abs(one.mean - other.mean),
                limit=limits.STANDARD_ERRORS * math.hypot(one.error, other.error) + limits.MODEL_FLOAT64 * size,
                incidental=blank.kind is Kind.WRONG_STATE,
            )


def distinct(faults: Sequence[Fault]) -> tuple[Fault, ...]:
    """Of all the trials' faults, one of each sort. What follows from a wrong output is no fault of its own."""
    wide = {each.sort for each in faults if each.trial.precision == "float64"}
    if any(each.spoils_the_rest for each in faults):
        faults = [each for each in faults if each.kind not in (Kind.WRONG_GRADIENT, Kind.WRONG_STATE)]
    firsts: dict[tuple[Kind, Symptom | None], Fault] = {}
    for each in sorted(faults, key=lambda fault: fault.incidental):
        firsts.setdefault(each.sort, replace(each, only_float32=each.sort not in wide and not each.trial.extreme))
    return tuple(firsts.values())


def as_unwritten(faults: Sequence[Fault]) -> list[Fault]:
    """For a call on an empty tensor, whose wrong result is whatever was in memory: a NaN there is only chance."""
    return [replace(each, symptom=Symptom.VALUES) if each.symptom is Symptom.NOT_FINITE else each for each in faults]

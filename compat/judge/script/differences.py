"""Where two runs of a script part."""

import math
import statistics
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from compat.judge.numbers.distance import distance, gap, mismatch, pooled, zero_if_absent
from compat.protocol import limits
from compat.protocol.calls import HALVES
from compat.protocol.fingerprint import ABSENT, Fingerprint
from compat.protocol.script_run import Event, Schedule, ScriptRun, Seen, TracedCall
from compat.results.schema import Symptom

_OF_PARAMETERS = (Seen.GRADIENTS, Seen.UPDATES)
type Values = Mapping[str, Fingerprint]


@dataclass(frozen=True)
class Difference:
    index: int
    event: Event
    """The reference's."""
    text: str
    symptom: Symptom = Symptom.VALUES
    delta: float = math.inf
    is_course: bool = False
    """The script has done another thing than on the reference, so nothing after it can be compared."""

    def __str__(self) -> str:
        when = f"step {self.event.step}" if self.event.step else "before the first step"
        return f"{when}, at {self.event.where}: {self.text}"


def in_float64(reference: ScriptRun, candidate: ScriptRun) -> list[Difference]:
    return list(_differences(reference, candidate, None))


def in_float32(reference: ScriptRun, candidate: ScriptRun, rounded: ScriptRun, is_alone: bool) -> list[Difference]:
    """`rounded` is the reference with other rounding. Where float32 `is_alone`, it must answer for the gradients."""
    found = _differences(reference, candidate, rounded, gross=limits.TOO_NOISY if is_alone else limits.GROSS)
    # A count of right answers can tip by rounding, and with it the script's course. Float64 answers for both.
    return [one for one in found if is_alone or not (one.is_course or one.event.seen is Seen.READING)]


def _differences(
    reference: ScriptRun, candidate: ScriptRun, rounded: ScriptRun | None, gross: float = 0.0
) -> Iterator[Difference]:
    exact, noisy = rounded is None, rounded.events if rounded else ()
    for index, (expected, actual) in enumerate(zip(reference.events, candidate.events, strict=False)):
        if expected.seen is not actual.seen:
            text = f"it goes on to a {actual.seen.value} at {actual.where}, and should to a {expected.seen.value}"
            yield Difference(index, expected, text, is_course=True)
            return
        limit = limits.MODEL_FLOAT64 if exact else gross if expected.seen in _OF_PARAMETERS else limits.FLOAT32
        delta, name = apart(expected, actual.values, as_one=not exact)
        if rounded and not delta <= limit and index < len(noisy) and noisy[index].seen is expected.seen:
            noise = apart(expected, noisy[index].values, as_one=True)[0]
            limit = max(limit, limits.NOISE_FACTOR * noise) if math.isfinite(noise) else limit
        if other := _other_precision(expected.values, actual.values):
            yield Difference(index, expected, f"the {expected.seen.value} is {other}", Symptom.DTYPE)
        elif not delta <= limit:
            yield _described(index, expected, actual.values, name, delta)
    count = min(len(reference.events), len(candidate.events))
    if not candidate.stop and len(reference.events) > count:
        expected = reference.events[count]
        yield Difference(count, expected, f"it ends, and should go on to a {expected.seen.value}", is_course=True)
    elif len(candidate.events) > count:
        actual = candidate.events[count]
        yield Difference(count, actual, f"it goes on to a {actual.seen.value}, and should end", is_course=True)


def apart(expected: Event, actual: Values, as_one: bool = False) -> tuple[float, str]:
    """Returns the largest relative distance, and the name of its value. `as_one` pools those of all parameters."""
    wanted = expected.values
    if odd := wanted.keys() ^ actual.keys():
        return math.inf, min(odd)
    if expected.seen in _OF_PARAMETERS and as_one:
        return pooled(wanted, actual), ""
    norms = [value.norm for value in wanted.values() if value.norm]
    floor = limits.GRADIENT_FLOOR * statistics.median(norms) if norms and expected.seen in _OF_PARAMETERS else 0.0
    distances = ((_distance(value, actual[name], floor, expected.seen), name) for name, value in wanted.items())
    return max(distances, key=lambda pair: pair[0], default=(0.0, ""))


def _distance(expected: Fingerprint, actual: Fingerprint, floor: float = 0.0, seen: Seen | None = None) -> float:
    if seen is Seen.GRADIENTS:
        expected, actual = zero_if_absent(expected, actual), zero_if_absent(actual, expected)
    if not (expected.is_floating or actual.is_floating) and expected.checksum != actual.checksum:
        return math.inf
    least = 0.0 if seen is Seen.RATES else limits.NUMERICALLY_ZERO
    return (
        0.0 if gap(expected, actual) <= max(least, limits.RESOLUTION["float64"]) else distance(expected, actual, floor)
    )


def _other_precision(expected: Values, actual: Values) -> str:
    for name, value in expected.items():
        got = actual.get(name, value)
        if got.dtype != value.dtype and {got.dtype, value.dtype} & set(HALVES) and ABSENT not in (got, value):
            return f"{got.dtype}, but should be {value.dtype}"
    return ""


def _described(index: int, expected: Event, actual: Values, name: str, delta: float) -> Difference:
    wanted, got = expected.values.get(name, ABSENT), actual.get(name, ABSENT)
    joint = {Seen.SHUFFLE: "'s ", Seen.GRADIENTS: " of ", Seen.UPDATES: " of "}.get(expected.seen, " ")
    what = f"the {expected.seen.value}" + (f"{joint}{name}" if name and not name.isdigit() else "")
    if other := mismatch(wanted, got):
        return Difference(index, expected, f"for {what}, it {other.text}", other.symptom, delta)
    if wanted.sketch and wanted.size == 1:
        return Difference(
            index, expected, f"{what} is {got.values[0]:.7g}, but should be {wanted.values[0]:.7g}", delta=delta
        )
    amount = f"is off by {delta:.1e}" if math.isfinite(delta) else "has other values"
    return Difference(index, expected, f"{what} {amount}", delta=delta)


def repeats_in(own: Sequence[Difference], difference: Difference) -> bool:
    """Whether the reference's `own` differences from itself, under other seeds, explain this very one.

    A number that is only read, such as a time, need not be as far off there. It does not come from the training.
    """
    least = 0.0 if difference.event.seen is Seen.READING else limits.TIE_SHARE * difference.delta
    at_hand = (one for one in own if one.index == difference.index or (one.is_course and one.index < difference.index))
    return any(one.delta >= least for one in at_hand)


@dataclass(frozen=True)
class LateRate:
    schedule: Schedule
    step: int
    text: str
    delta: float | None = None


def late_rates(reference: Sequence[Schedule], candidate: Sequence[Schedule]) -> Iterator[LateRate]:
    """Yields the first difference in the rest of each schedule."""
    for expected, actual in zip(reference, candidate, strict=False):
        wanted, got = (np.frombuffer(schedule.rates) for schedule in (expected, actual))
        count, peak = min(len(wanted), len(got)), float(np.abs(wanted).max(initial=0))
        close = np.isclose(got[:count], wanted[:count], limits.MODEL_FLOAT64, peak * limits.NUMERICALLY_ZERO)
        first = int(np.argmin(close)) if not close.all() else count
        step = expected.taken + first // max(expected.groups, 1) + 1
        if first < count:
            text = f"after {step:,} steps of its scheduler, the rate is {got[first]:.7g}, not {wanted[first]:.7g}"
            yield LateRate(expected, step, text, abs(got[first] - wanted[first]) / (peak or 1))
        elif actual.stop and count < len(wanted):
            yield LateRate(actual, step, f"at step {step:,} of its scheduler: {actual.stop.message}")


def first_culprit(reference: Sequence[TracedCall], candidate: Sequence[TracedCall], limit: float) -> TracedCall | None:
    """Returns the first call that gives other results for the same input, or the name on which the sides part.

    It returns None where a call is given other input, which something that is not traced has then changed.
    """
    calls, name = (call for call in candidate if not call.is_name), None
    for expected in reference:
        if expected.is_name:
            name = expected
            continue
        if (actual := next(calls, None)) is None or actual.api != expected.api:
            return name
        if _differ(expected.given, actual.given, limit):
            return None
        if _differ(expected.results, actual.results, limit):
            return expected
        name = None
    return None


def _differ(expected: Values, actual: Values, limit: float) -> bool:
    pairs = ((value, actual[name]) for name, value in expected.items() if name in actual)
    return any(not _distance(*pair, seen=Seen.GRADIENTS) <= limit for pair in pairs)

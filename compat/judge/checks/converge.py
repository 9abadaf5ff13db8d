"""Training as a user would, with nothing shared but the data. It is the safety net under all that compat replaces."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import replace

from compat.catalog import Entry
from compat.frameworks import Framework
from compat.judge.checks.training import failed, of_stop, untrainable
from compat.judge.evidence import RunCandidate, RunReference
from compat.judge.findings import Found, new_finding
from compat.judge.model.inquiry import MODEL_CODE, Inquiry
from compat.judge.numbers.passes import describe, losses
from compat.protocol import limits
from compat.protocol.recording import Mode, Setup
from compat.results.schema import CheckResult, Kind, Symptom, Verdict

NAME = "converge"

type Curve = tuple[float | None, ...]


def check(inquiry: Inquiry, entry: Entry, candidate: type[Framework]) -> CheckResult:
    training = inquiry.training
    if (answer := untrainable(training)) is not None:
        return answer
    for rate in limits.ALONE_RATES:
        expected: list[Curve] = []
        while len(expected) < limits.ALONE_SEEDS and all(map(_has_learnt, expected)):
            done = inquiry.evidence[RunReference(_alone(training.setup, rate, len(expected)), limits.ALONE_STEPS)].train
            if done.stop and done.stop.exhausted:
                return CheckResult(Verdict.INCONCLUSIVE, cause=f"the reference {describe(done.stop)}")
            expected.append(losses(done))
        if all(map(_has_learnt, expected)):
            break
    else:
        return CheckResult(
            Verdict.INCONCLUSIVE, cause=f"the reference does not learn in {limits.ALONE_STEPS} steps at any rate tried"
        )
    actual = []
    for index in range(limits.ALONE_SEEDS):
        done = inquiry.evidence[RunCandidate(_alone(training.candidate_setup, rate, index), limits.ALONE_STEPS)].train
        if (stop := done.stop) and stop.exhausted:
            return CheckResult(Verdict.INCONCLUSIVE, cause=f"the candidate {describe(stop)}")
        if stop:
            cause = f"at step {len(done.steps) + 1}: {stop.message}"
            return failed(inquiry, Verdict.BLOCKED, cause, of_stop(NAME, stop.api or MODEL_CODE, stop))
        actual.append(losses(done))
    result = CheckResult(Verdict.PASS)
    if cause := leaves_band(expected, actual):
        # Where the default comparison has found the cause, that needs no second finding.
        finding = new_finding(MODEL_CODE, Kind.WRONG_OUTPUT, cause, Symptom.DISTRIBUTION, check=NAME)
        result = failed(inquiry, Verdict.WRONG, cause, inquiry.silent_causes or [Found(finding)])
    figures = {"learning rate": rate, "reference loss": _typical_end(expected), "candidate loss": _typical_end(actual)}
    return replace(result, figures=figures, reference_curves=tuple(expected), candidate_curves=tuple(actual))


def leaves_band(expected: Sequence[Curve], actual: Sequence[Curve]) -> str:
    """Why the candidate's typical seed ends too far from where the reference's seeds do; empty if it does not."""
    ends = [_end(curve) for curve in expected]
    fall = statistics.median((curve[0] or 0.0) - _end(curve) for curve in expected)
    margin = max(ends) - min(ends) + limits.BAND_MARGIN * fall
    if min(ends) - margin <= (end := _typical_end(actual)) <= max(ends) + margin:
        return ""
    loss = f"{end:.3g}" if math.isfinite(end) else "not finite"
    band = f"{min(ends):.3g} to {max(ends):.3g}, give or take {margin:.3g}"
    return f"after {limits.ALONE_STEPS} steps its loss is {loss}, but should be {band}"


def _alone(setup: Setup, rate: float, index: int) -> Setup:
    recipe = replace(setup.recipe, batch=max(setup.recipe.batch, limits.ALONE_BATCH))
    return replace(
        setup,
        recipe=recipe,
        weights={},
        mode=Mode.ALONE,
        learning_rate=rate,
        seed=setup.seed * limits.ALONE_SEEDS + index,
    )


def _end(curve: Curve) -> float:
    """A median, since a single batch's loss can leap."""
    return statistics.median(math.inf if each is None else each for each in curve[-limits.LAST_STEPS :])


def _typical_end(curves: Sequence[Curve]) -> float:
    return statistics.median(map(_end, curves))


def _has_learnt(curve: Curve) -> bool:
    """And steadily: after a loss has leapt up, where it ends is chance."""
    if len(curve) < limits.ALONE_STEPS or (first := curve[0]) is None:
        return False
    highest = max(
        _end(curve[start : start + limits.SMOOTHED_STEPS])
        for start in range(0, limits.ALONE_STEPS, limits.SMOOTHED_STEPS)
    )
    return _end(curve) <= first - (1 - limits.LEARNT) * abs(first) and highest <= first + limits.LEAP * abs(first)

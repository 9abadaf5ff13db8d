"""The answers that the checks share which train a model once more."""

from collections.abc import Sequence

from compat.judge.calls.faults import kind_of
from compat.judge.facts import Training
from compat.judge.findings import Found, new_finding
from compat.judge.model.inquiry import Inquiry
from compat.judge.numbers.agreement import Divergence
from compat.protocol.stops import Stop
from compat.results.schema import CheckResult, Verdict


def failed(inquiry: Inquiry, verdict: Verdict, cause: str, causes: Sequence[Found]) -> CheckResult:
    inquiry.tables.add(causes)
    return CheckResult(verdict, tuple(sorted({each.finding.id for each in causes})), cause)


def of_stop(check: str, api: str, stop: Stop, message: str = "") -> list[Found]:
    return [Found(new_finding(api, kind_of(stop), message or stop.message, check=check))]


def of_divergence(check: str, api: str, divergence: Divergence) -> list[Found]:
    difference = divergence.difference
    return [Found(new_finding(api, difference.kind, str(divergence), difference.symptom, check=check))]


def untrainable(training: Training) -> CheckResult | None:
    """The answer for a model on which the default comparison could not finish training."""
    train = training.judgement.train
    if train.numbers in (Verdict.PASS, Verdict.WRONG):
        return None
    return CheckResult(train.numbers, cause=train.reason or "it does not train in eager mode either")

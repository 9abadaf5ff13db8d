"""For a difference that no call explains on drawn values."""

from dataclasses import dataclass, replace

from compat.judge import limits
from compat.judge.call import Fault
from compat.judge.evidence import Evidence, ReplayOwnValues, RunCandidate, RunReference, Train
from compat.judge.facts import Training, Unanswered
from compat.judge.findings import Found, new_finding
from compat.judge.inquiry import MODEL_CODE, Inquiry
from compat.judge.training import Judgement, differs_from_itself, first_diverging_module
from compat.protocol.operator_traits import LAYOUT_QUESTIONS, OPTIMIZER
from compat.results.schema import Kind, OperatorRow, Verdict


@dataclass(frozen=True)
class Conclusion:
    training: Training
    """The one whose curves stand for the model."""
    judgement: Judgement
    causes: tuple[Found, ...] = ()
    module: str = ""
    """The first that diverges, where no call explains the difference."""


def steadily(evidence: Evidence, asked: Train) -> Training:
    """A difference that rounding could have made stands only if another seed repeats it."""
    first = evidence[asked]
    if not first.judgement.divergences or not all(each.fragile for each in first.judgement.divergences):
        return first
    second = evidence[replace(asked, other_seed=True)]
    agrees = second.judgement.numbers is Verdict.PASS and second.judgement.stops == first.judgement.stops
    return second if agrees else first


def explain_otherwise(inquiry: Inquiry, asked: Train) -> Conclusion:
    evidence, training = inquiry.evidence, inquiry.training
    judgement, first = training.judgement, training.judgement.divergences[0]

    def excused(verdict: Verdict, reason: str) -> Conclusion:
        return Conclusion(training, judgement.overruled(Verdict.WRONG, verdict, reason))

    if first.difference.optimizer:
        finding = new_finding(OPTIMIZER, Kind.WRONG_STATE, f"{first}; no call shows it alone", first.difference.symptom)
        inquiry.tables.add([], OperatorRow(OPTIMIZER, Verdict.WRONG, forward=Verdict.WRONG, findings=(finding.id,)))
        return Conclusion(training, judgement, (Found(finding),))
    if line := _depends_on_layout(evidence, training):
        return excused(
            Verdict.INVALID, f"its result on the reference depends on a tensor's layout in memory, at {line}"
        )
    replays = evidence[ReplayOwnValues(training.setup)]
    replays = () if isinstance(replays, Unanswered) else replays
    own = [each for each in inquiry.suspects(replays) if not each.fault.stop and not each.fault.trial.repeats]
    used = [each for each in own if each.fault.matters(each.site.discarded)]
    if not used and differs_from_itself(
        training.reference.single, evidence[RunReference(replace(training.setup, twin=True))]
    ):
        return excused(Verdict.INCONCLUSIVE, "it draws random numbers in a way that the two sides cannot share")
    if all(_may_be_rounding(each.fault) for each in used) and (steady := steadily(evidence, asked)) is not training:
        return Conclusion(steady, steady.judgement)
    if used:
        return Conclusion(training, judgement, tuple(each.found for each in used))
    ties = any(replayed.working.ties for _, replayed in replays)
    if ties and all(each.difference.kind is Kind.WRONG_GRADIENT for each in judgement.divergences):
        return excused(Verdict.INCONCLUSIVE, "the gradients differ by a valid choice among tied values")
    expected = evidence[RunReference(replace(training.setup, precision=first.when.precision, watch_modules=True))]
    actual = evidence[
        RunCandidate(replace(training.candidate_setup, precision=first.when.precision, watch_modules=True))
    ]
    module = first_diverging_module(expected, actual, first.when.precision)
    api, message = (
        (f"module {module.kind}", f"first differs in the {module.name}") if module else (MODEL_CODE, str(first))
    )
    fallback = new_finding(
        api,
        first.difference.kind,
        f"{message}; no call shows it alone",
        first.difference.symptom,
        where=module.where if module else "",
    )
    # What is left are lost writes and dtypes, which the model turns out to rely on.
    relied_on = [each.found for each in own if not (each.site.discarded and each.fault.kind is Kind.WRONG_OUTPUT)]
    return Conclusion(training, judgement, tuple(relied_on or [Found(fallback)]), module.name if module else "")


def _depends_on_layout(evidence: Evidence, training: Training) -> str:
    """The line at which the model asks how a tensor lies in memory, and computes something else on another answer."""
    wide = training.reference.double
    if wide is None or wide.train.stop:
        return ""
    for line in dict.fromkeys(site.where for site in training.sites if site.api in LAYOUT_QUESTIONS):
        if differs_from_itself(
            wide, evidence[RunReference(replace(training.setup, precision="float64", other_layout=line))]
        ):
            return line
    return ""


def _may_be_rounding(fault: Fault) -> bool:
    """Among all of a model's own values, some call can be ill-conditioned by chance."""
    return fault.only_float32 and fault.delta is not None and fault.delta < limits.TOO_NOISY

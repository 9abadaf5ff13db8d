"""For a difference that no call explains on drawn values."""

from dataclasses import replace

from compat.investigate.blame.evidence import Evidence
from compat.investigate.blame.layouts import asks_layout, other_layout
from compat.investigate.ledger import Found
from compat.investigate.train import OTHER_SEED, attempt
from compat.judge import limits
from compat.judge.calls import Fault
from compat.judge.causes import finding_id
from compat.judge.models import Judgement, first_diverging_module, repeats_itself
from compat.results.schema import Finding, Kind, OperatorRow, Verdict
from compat.worker.model.session import OPTIMIZER


def explain_otherwise(evidence: Evidence) -> tuple[Judgement, list[Found], str]:
    """The judgement that stands, its causes, and the first module that diverges."""
    sides, tried = evidence.sides, evidence.attempt
    judgement, first = tried.judgement, tried.judgement.divergences[0]
    if first.difference.optimizer:
        found = _unexplained(OPTIMIZER, Kind.WRONG_STATE, str(first))
        evidence.add_row(OperatorRow(OPTIMIZER, Verdict.WRONG, forward=Verdict.WRONG, findings=(found.finding.id,)))
        return judgement, [found], ""
    precision = "float32" if "float32" in first.when else "float64"
    # Two passes tell, where the model's own values would take a replay of every call.
    module = _first_module(evidence, precision) if asks_layout(tried.sites) else ""
    if module and (laid_out := other_layout(evidence, module, precision)):
        return judgement, [laid_out], module
    own = [
        each
        for each in evidence.examine(evidence.with_own_values())
        if each.fault.kind.silent and not each.fault.trial.repeats
    ]
    used = [each for each in own if each.fault.matters(each.site.discarded)]
    sides.next_model()
    if not used and not repeats_itself(tried.reference.single, sides.reference.run(replace(tried.setup, twin=True), 1)):
        return judgement.excused("it draws random numbers in a way that the two sides cannot share"), [], ""
    if all(each.fragile for each in judgement.divergences) and all(_may_be_rounding(each.fault) for each in used):
        second = attempt(sides, tried.setup.recipe, tried.setup.seed + OTHER_SEED).judgement
        if second.numbers is not Verdict.WRONG and second.stops == judgement.stops:
            return second, [], ""
    if used:
        return judgement, [each.found for each in used], ""
    if evidence.has_ties and all(each.difference.kind is Kind.WRONG_GRADIENT for each in judgement.divergences):
        return judgement.excused("the gradients differ by a valid choice among tied values"), [], ""
    module = module or _first_module(evidence, precision)
    api = "module " + module.rpartition("(")[2].partition(")")[0] if module else "model code"
    fallback = _unexplained(api, first.difference.kind, f"first differs in the {module}" if module else str(first))
    # What is left are lost writes and dtypes, which the model turns out to rely on.
    relied_on = [each.found for each in own if not (each.site.discarded and each.fault.kind is Kind.WRONG_OUTPUT)]
    return judgement, relied_on or [fallback], module


def _may_be_rounding(fault: Fault) -> bool:
    """Among all of a model's own values, some call can be ill-conditioned by chance."""
    return fault.only_float32 and fault.delta is not None and fault.delta < limits.TOO_NOISY


def _first_module(evidence: Evidence, precision: str) -> str:
    sides, tried = evidence.sides, evidence.attempt
    sides.next_model()
    expected = sides.reference.run(replace(tried.setup, precision=precision, watch_modules=True), 1)
    actual = sides.candidate.run(replace(tried.candidate_setup, precision=precision, watch_modules=True), 1)
    return first_diverging_module(expected, actual, limits.FLOAT32 if precision == "float32" else limits.MODEL_FLOAT64)


def _unexplained(api: str, kind: Kind, message: str) -> Found:
    return Found(Finding(finding_id(api, kind), api, kind, f"{message}; no call shows it alone"))

"""The findings that stop a model, and those that would once it got further."""

from compat.investigate import reproduce
from compat.investigate.blame.evidence import Evidence, Suspect
from compat.investigate.ledger import Found
from compat.judge.calls import kind_of
from compat.judge.causes import finding_id
from compat.protocol.calls import Phase
from compat.protocol.replay import Section
from compat.protocol.stops import Stop, StopReason
from compat.results.schema import Finding, Kind, OperatorRow, Verdict
from compat.worker.model.session import BACKWARD


def blockers(evidence: Evidence, suspects: list[Suspect], misshapen: bool) -> list[Found]:
    """`misshapen`: a call gives a wrong shape, on which a later and blameless one may fail."""
    behind, found = _not_reached(evidence, suspects), []
    for stop in evidence.attempt.judgement.stops:
        named = _matching(stop, suspects)
        if not named and not stop.api and behind:
            continue  # It surfaced outside any call, and the replay has seen what stops the model.
        keys = [site.call.key for site in evidence.attempt.sites if site.call and site.api == stop.api]
        if not named and stop.reason is not StopReason.MISSING and (keys or stop.api in ("", BACKWARD)):
            named = _matching(stop, evidence.examine(evidence.with_own_values(keys)))
        if named or not misshapen or stop.reason is StopReason.MISSING:
            found += named or [from_stop(evidence, stop)]
    return found + behind


def _matching(stop: Stop, suspects: list[Suspect]) -> list[Found]:
    loud = [each for each in suspects if not each.fault.kind.silent]
    if stop.api == BACKWARD:
        return [each.found for each in loud if each.fault.section is Section.BACKWARD]
    return [each.found for each in loud if each.site.api == stop.api]


def _not_reached(evidence: Evidence, suspects: list[Suspect]) -> list[Found]:
    """The failing calls of the phases that the candidate could not finish."""
    tried = evidence.attempt
    assert tried.candidate is not None
    stopped = {
        Phase.BUILD: tried.candidate.single.build.stop is not None,
        Phase.EVAL: tried.judgement.eval.numbers is Verdict.BLOCKED,
        Phase.TRAIN: tried.judgement.train.numbers is Verdict.BLOCKED,
    }
    # By name, since a call of both modes is replayed only as training made it.
    names = {site.api for site in tried.sites if stopped[site.phase]}
    names -= {name for stage in tried.candidate.single.stages for name in stage.declined}
    return [
        each.found
        for each in suspects
        if each.site.api in names
        and not (each.fault.kind.silent or each.site.guarded or each.fault.trial.extreme)
        and (stopped[Phase.TRAIN] or each.fault.section is not Section.BACKWARD)
    ]


def from_stop(evidence: Evidence, stop: Stop) -> Found:
    """For a stop that no replay shows."""
    kind, api = kind_of(stop), stop.api or "model code"
    name = finding_id(api, kind, "" if stop.api else stop.where.partition(":")[0])
    if kind is Kind.MISSING:
        evidence.add_row(OperatorRow(api, Verdict.BLOCKED, exists=Verdict.BLOCKED, findings=(name,)))
    elif stop.api:
        evidence.add_row(OperatorRow(api, Verdict.BLOCKED, call=Verdict.BLOCKED, findings=(name,)))
    script = reproduce.for_missing(evidence.sides, api) if kind is Kind.MISSING else None
    return Found(Finding(name, api, kind, stop.message, where=stop.where), script)

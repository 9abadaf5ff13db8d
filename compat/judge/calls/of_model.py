"""The operator rows for the calls of models, on the inputs on which they would be trained."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from compat.catalog import Entry
from compat.judge import unanswered
from compat.judge.answers import Unanswered
from compat.judge.calls.faults import may_be_rounding
from compat.judge.calls.sites import calls_to_replay, size_of
from compat.judge.calls.tables import Tables
from compat.judge.evidence import Evidence, RecordCalls, ReplayCalls
from compat.judge.findings import Found
from compat.judge.model.inquiry import replay_sites
from compat.protocol.calls import CallSite
from compat.protocol.names import matches
from compat.results.job import JobResult
from compat.results.outcomes import REPLAYED_CALLS
from compat.results.schema import CheckResult, Reach, Verdict


def calls_result(
    evidence: Evidence, entries: Sequence[Entry], patterns: Sequence[str], fits: Callable[[int], bool]
) -> JobResult:
    entry, tables = entries[0], Tables()
    outline = evidence[RecordCalls(entry.recipe, whole_batch=True)]
    reason, sites = (outline.reason, []) if isinstance(outline, Unanswered) else ("", calls_to_replay(outline.sites))
    sites = [site for site in sites if any(matches(site.api, each) for each in patterns or ["*"])]
    for site in sites:
        if site.call and not fits(size_of(site.call)):
            reason = f"its call of {site.api} needs more memory than is free"
    fitting = [site for site in sites if not site.call or fits(size_of(site.call))]
    for site, replayed in replay_sites(evidence, tables, fitting):
        tables.add_call(replayed, site.place)
        if (stopped := replayed.working.unanswered) and stopped.exhausted:
            reason = f"{site.api} could not be replayed: {stopped.reason}"
    result, names = tables.result(), tuple(sorted(each.name for each in entries))
    rows = tuple(replace(row, models=names) for row in result.operators)
    return replace(result, operators=rows, checks=unanswered.calls_checks(names, reason) if reason else {})


def replays_result(evidence: Evidence, sites: Sequence[CallSite], fits: Callable[[int], bool]) -> JobResult:
    """For `--within`. No model has a row, so one check fails for what would stop the models or change their numbers."""
    tables, harmful = Tables(), []
    fitting = [(site, site.call) for site in sites if site.call and fits(size_of(site.call))]
    reasons = {
        site.api: "a call needs more memory than is free"
        for site in sites
        if site.call and not fits(size_of(site.call))
    }
    for (site, _), replayed in zip(fitting, evidence[ReplayCalls(tuple(call for _, call in fitting))], strict=True):
        harmful += [found.finding for found in tables.add_call(replayed, site.place) if _harms(site, found)]
        if (stopped := replayed.working.unanswered) and (stopped.exhausted or stopped.lost):
            reasons[site.api] = f"it could not be replayed: {stopped.reason}"
    checks = {
        name: check for api, why in reasons.items() for name, check in unanswered.calls_checks([api], why).items()
    }
    if harmful:
        verdict = Verdict.WRONG if any(finding.kind.silent for finding in harmful) else Verdict.BLOCKED
        checks[REPLAYED_CALLS] = CheckResult(verdict, tuple(sorted({finding.id for finding in harmful})))
    return replace(tables.result(), checks=checks)


def _harms(site: CallSite, found: Found) -> bool:
    if (fault := found.fault) is None or found.finding.reach is not Reach.ORDINARY or fault.trial.extreme:
        return False
    return not site.guarded if fault.stop else fault.matters(site.discarded) and not may_be_rounding(fault)

"""Which of the faults that a recheck meets have to do with the findings that it was asked about."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from compat.judge.calls.faults import may_be_rounding
from compat.judge.calls.tables import Tables, judge_call
from compat.judge.facts import CallEvidence, Comparison
from compat.results.job import JobResult
from compat.results.old_ids import relatives
from compat.results.recheck import Retry
from compat.results.schema import Finding, Kind, Reach


def retry_result(
    retry: Retry,
    scripts: Mapping[str, bool | None],
    own: Mapping[str, CallEvidence],
    cases: Sequence[CallEvidence],
    sweep: JobResult | None,
    large: Mapping[str, Sequence[Comparison]],
) -> JobResult:
    """For each finding, `scripts` says whether its reproducer fails, `own` is the replay of its least call, and
    `large` those of that call on large tensors.
    """
    shown = {id: tuple(each.finding.id for each in judge_call(evidence)[1]) for id, evidence in own.items()}
    result = sweep or _related(retry, own, cases)
    retried = {}
    for finding in retry.asked:
        answers = [scripts.get(finding.id)]
        if (evidence := own.get(finding.id)) and not evidence.written.unanswered:
            answers.append(any(each.sort == (finding.kind, finding.symptom) for each in evidence.written.faults))
        # A reproducer looks at its own fault alone, while the call may also meet another of the same sort.
        if (answer := next((each for each in answers if each is not None), None)) is not None:
            retried[finding.id] = answer
        if finding.kind is Kind.MISSING and finding.id not in own and not _has_an_agreeing_call(result):
            shown[finding.id] = tuple(each.id for each in result.findings)
    only_large = [each.id for each in retry.asked if any(_shows(one, each) for one in large.get(each.id, ()))]
    for id, comparisons in large.items():
        if any(one.unanswered and one.unanswered.exhausted for one in comparisons):
            retried.pop(id, None)  # Half a fix cannot be ruled out.
    return replace(result, retried=retried, on_own_call=shown, only_large=tuple(only_large))


def _shows(comparison: Comparison, finding: Finding) -> bool:
    faults = (fault for fault in comparison.faults if fault.sort == (finding.kind, finding.symptom))
    return any("float32" in finding.triggers or not may_be_rounding(fault) for fault in faults)


def _has_an_agreeing_call(result: JobResult) -> bool:
    failing = {call for each in result.findings for call in each.calls}
    return any(call not in failing for row in result.operators for call in row.calls)


def _related(retry: Retry, own: Mapping[str, CallEvidence], cases: Sequence[CallEvidence]) -> JobResult:
    """A variation also meets faults that the earlier build had too, and that its run never looked for."""
    tables, aside = Tables(), set()
    known = {each.id: each for each in retry.known}
    for case in cases:
        found = [each.finding for each in judge_call(case)[1]]
        olds = [known[id] for id, each in own.items() if each is case]
        sorts = {(each.kind, each.symptom) for each in olds}
        if any((each.kind, each.symptom) in sorts and each.id not in known for each in found):
            continue  # It is the old fault still, which a call in another spelling or at another size names otherwise.
        if others := {each.id for each in found if not (olds or _belongs(each, retry))}:
            aside |= others
        else:
            tables.add_call(case, "compat recheck")
    return replace(tables.result(), aside=tuple(sorted(aside)))


def _belongs(finding: Finding, retry: Retry) -> bool:
    if any(each.id == finding.id for each in retry.known) or retry.tried & finding.calls.keys():
        return True
    if finding.reach is not Reach.ORDINARY:
        return False
    # Every fault of a name that was missing is new, and a run of format 1 has shorter ids.
    return any(
        (each.kind is Kind.MISSING and each.api == finding.api)
        or set(each.triggers) & set(finding.triggers)
        or (not each.least_call and relatives(each.id, [finding]))
        for each in retry.asked
    )

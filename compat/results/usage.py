"""What the calls of models and jobs show, as against the other spellings and values that compat tries beside them."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from compat.results.schema import CALLS_BEST_TO_WORST, Finding, ModelRow, OperatorRow, Reach, Verdict


def with_usage(
    models: Collection[ModelRow], operators: Iterable[OperatorRow], findings: Iterable[Finding]
) -> tuple[tuple[OperatorRow, ...], tuple[Finding, ...]]:
    """For rows and findings that all come from the calls of models and jobs."""
    held = {id for model in models for id in model.findings}
    unreached = {id for model in models for id in model.unreached}
    marked = {
        finding.id: replace(finding, met=finding.id in held or (_is_as_made(finding) and finding.id not in unreached))
        for finding in findings
    }
    rows = (
        row
        if row.check
        else replace(row, as_used=verdict_as_used(row, [marked[id] for id in row.findings if id in marked]))
        for row in operators
    )
    return tuple(rows), tuple(marked.values())


def _is_as_made(finding: Finding) -> bool:
    return finding.reach is Reach.ORDINARY and not finding.check and "extremes" not in finding.triggers


def verdict_as_used(row: OperatorRow, findings: Iterable[Finding]) -> Verdict | None:
    met = (Verdict.WRONG if finding.kind.silent else Verdict.BLOCKED for finding in findings if finding.met)
    rest = {Verdict.INVALID: None, Verdict.INCONCLUSIVE: Verdict.INCONCLUSIVE}.get(row.verdict, Verdict.PASS)
    return max((*met, rest), key=CALLS_BEST_TO_WORST.index)

"""One name's row, from the replays of its cases."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from compat.judge.calls.tables import Tables, row_of
from compat.judge.facts import CallEvidence, Explained, Tried
from compat.judge.findings import Found, new_finding, of_tried
from compat.protocol.stops import missing
from compat.results.job import JobResult
from compat.results.merge import both_rows
from compat.results.schema import Kind, OperatorRow, Reach, Verdict

_NOT_CALLED = "it exists, but no call of it is known"


def missing_result(name: str, script: str) -> JobResult:
    tables, finding = Tables(), new_finding(name, Kind.MISSING, missing(name).message)
    tables.add([Found(finding, script)], OperatorRow(name, Verdict.BLOCKED, Verdict.BLOCKED, findings=(finding.id,)))
    return tables.result()


def operator_result(
    name: str, cases: Sequence[CallEvidence], lacking: Mapping[str, str | None], probed: Sequence[Tried] = ()
) -> JobResult:
    """`lacking` has the reproducer of each parameter that the candidate does not list."""
    tables = Tables()
    ordinary = {_identity(each) for one in cases for each in one.explained if each.reach is not Reach.EDGE}
    for one in cases:
        # What only empty or 0-d tensors show is another fault than one that any call may meet later.
        marked = (
            each if each.fault.stop or _identity(each) in ordinary else replace(each, triggers=(*each.triggers, "edge"))
            for each in one.explained
        )
        tables.add_call(replace(one, explained=tuple(marked)), "compat ops")
    for parameter, script in lacking.items():
        finding = new_finding(name, Kind.SIGNATURE, f"has no parameter {parameter}", None, [parameter])
        row = OperatorRow(name, Verdict.BLOCKED, Verdict.PASS, Verdict.BLOCKED, findings=(finding.id,))
        tables.add([Found(finding, script)], row)
    for tried in (tried for tried in probed if tried.api == name):
        if tried.kind:
            tables.add([found := of_tried(tried, "compat ops")], row_of(found.finding))
        elif tried.unanswered:
            tables.add([], OperatorRow(name, Verdict.INVALID, note=tried.unanswered))
        else:
            tables.add([], OperatorRow(name, Verdict.PASS, Verdict.PASS, Verdict.PASS, Verdict.PASS))
    rows = tables.rows or [OperatorRow(name, Verdict.INVALID, Verdict.PASS, note=_NOT_CALLED)]
    return replace(tables.result(), operators=(_united(rows),))


def _united(rows: Sequence[OperatorRow]) -> OperatorRow:
    """By halves, since each step copies the digests of all the calls so far."""
    return rows[0] if len(rows) == 1 else both_rows(_united(rows[::2]), _united(rows[1::2]))


def _identity(explained: Explained) -> tuple[object, ...]:
    return explained.fault.sort, explained.triggers

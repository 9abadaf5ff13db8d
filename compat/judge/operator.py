"""One operator's row, from the replays of its samples."""

from collections.abc import Sequence
from dataclasses import replace

from compat.judge.facts import CallEvidence, Explained
from compat.judge.tables import Tables
from compat.results.job import JobResult
from compat.results.schema import OperatorRow, Reach, Verdict


def operator_result(name: str, replays: Sequence[CallEvidence]) -> JobResult:
    if not replays:
        return JobResult(
            operators=(OperatorRow(name, Verdict.INVALID, note="none of its samples can be written as a call"),)
        )
    tables = Tables()
    ordinary = {_identity(each) for one in replays for each in one.explained if each.reach is not Reach.EDGE}
    for one in replays:
        # What only empty or 0-d tensors show is another fault than one that any call may meet later.
        marked = (
            each if each.fault.stop or _identity(each) in ordinary else replace(each, triggers=(*each.triggers, "edge"))
            for each in one.explained
        )
        tables.add_call(replace(one, explained=tuple(marked)), "PyTorch's samples")
    result, api = tables.result(), replays[0].written.call.api
    # A tensor method goes by its name in PyTorch's list.
    findings = tuple(replace(each, api=name) if each.api == api else each for each in result.findings)
    return replace(result, operators=tuple(replace(row, api=name) for row in result.operators), findings=findings)


def _identity(explained: Explained) -> tuple[object, ...]:
    return explained.fault.sort, explained.triggers

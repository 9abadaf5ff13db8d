"""One operator's row, from the replays of its samples."""

from collections.abc import Sequence
from dataclasses import replace

from compat.judge.facts import CallEvidence
from compat.judge.tables import Tables
from compat.results.job import JobResult
from compat.results.schema import OperatorRow, Verdict


def operator_result(name: str, replays: Sequence[CallEvidence]) -> JobResult:
    if not replays:
        return JobResult(
            operators=(OperatorRow(name, Verdict.INVALID, note="none of its samples can be written as a call"),)
        )
    tables = Tables()
    for each in replays:
        tables.add_call(each, "PyTorch's samples")
    result, api = tables.result(), replays[0].written.call.api
    # A tensor method goes by its name in PyTorch's list.
    findings = tuple(replace(each, api=name) if each.api == api else each for each in result.findings)
    return replace(result, operators=tuple(replace(row, api=name) for row in result.operators), findings=findings)

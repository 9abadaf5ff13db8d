"""One operator, on PyTorch's own samples."""

from dataclasses import replace

from compat.investigate.examination import examine
from compat.investigate.ledger import Examined, gather
from compat.protocol import requests
from compat.protocol.calls import is_edge
from compat.results.job import JobResult
from compat.results.schema import Kind, OperatorRow, Reach, Verdict
from compat.sides.pair import Sides


def compare_operator(sides: Sides, name: str) -> JobResult:
    calls = sides.reference.look_up(requests.OPERATOR_CALLS, name)
    if not calls:
        return JobResult(
            operators=(OperatorRow(name, Verdict.INVALID, note="none of its samples can be written as a call"),)
        )
    examined: list[Examined] = []
    # For an operator whose samples are all 0-d, such as one on single numbers, that is the ordinary case.
    has_ordinary = not all(map(is_edge, calls))
    aborted: set[tuple[Reach, int, tuple[str, ...]]] = set()
    for call in calls:
        reach = Reach.EDGE if has_ordinary and is_edge(call) else Reach.ORDINARY
        # Each abort costs a restart, and the same spelling would only repeat it.
        if (spelling := (reach, len(call.arguments.positional), tuple(call.arguments.keywords))) in aborted:
            continue
        examined.append(examine(sides, call, "PyTorch's samples", reach))
        kinds = {each.finding.kind for each in examined[-1].found}
        if examined[-1].row.exists is Verdict.BLOCKED:
            break
        if Kind.ABORTS in kinds:
            aborted.add(spelling)
    part = gather(examined)
    # A tensor method goes by its name in PyTorch's list.
    findings = tuple(replace(each, api=name) if each.api == calls[0].api else each for each in part.findings)
    return replace(part, operators=tuple(replace(row, api=name) for row in part.operators), findings=findings)

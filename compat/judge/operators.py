"""One call's row of the operator table."""

from collections.abc import Sequence

from compat.judge.calls import Fault
from compat.protocol.calls import Call
from compat.protocol.replay import Outcome, Section
from compat.protocol.stops import Stop
from compat.results.schema import Finding, Kind, OperatorRow, Verdict


def operator_row(
    call: Call,
    found: Sequence[tuple[Finding, Fault | None]],
    answered: Sequence[Outcome],
    remaining: Sequence[Fault],
    delta: float | None,
    rejected: Stop | None,
    unanswered: str,
) -> OperatorRow:
    """`answered` and `remaining` are the trials and faults of the call in a spelling that the candidate accepts."""
    if rejected is not None:
        verdict = Verdict.INCONCLUSIVE if rejected.exhausted else Verdict.INVALID
        return OperatorRow(call.api, verdict, note=f"the reference rejects it: {rejected.message}")
    if not answered:
        return OperatorRow(call.api, Verdict.INCONCLUSIVE, note=unanswered)
    cells: dict[str, Verdict | None] = {"exists": Verdict.PASS, "call": Verdict.PASS}
    stopped = {_cell(call, each) for each in remaining if not each.kind.silent and each.trial.precision == "float32"}
    results = answered[0].results.keys() | {name.partition(": ")[0] for name in answered[0].statistics}
    if call.second_order:
        cells = {"second_order": Verdict.PASS}
    elif results and not stopped:
        cells["forward"] = Verdict.PASS
        # A gradient says nothing once the output that it belongs to is wrong.
        if any(name.endswith(".grad") for name in results) and not any(
            each.kind is Kind.WRONG_OUTPUT and not each.incidental for each in remaining
        ):
            cells["backward"] = Verdict.PASS
    if "exists" in stopped:
        cells = {}
    for finding, fault in sorted(found, key=lambda pair: pair[0].kind.silent):
        if fault is not None:
            cells[_cell(call, fault)] = Verdict.WRONG if finding.kind.silent else Verdict.BLOCKED
    verdict = next((each for each in (Verdict.WRONG, Verdict.BLOCKED) if each in cells.values()), Verdict.PASS)
    return OperatorRow(call.api, verdict, **cells, delta=delta, findings=tuple(sorted({each.id for each, _ in found})))  # type: ignore[arg-type]


def _cell(call: Call, fault: Fault) -> str:
    if call.second_order:
        return "second_order"
    if fault.kind is Kind.MISSING:
        return "exists" if fault.api == call.api else "call"
    if fault.kind is Kind.WRONG_GRADIENT or fault.section is Section.BACKWARD:
        return "backward"
    return "call" if fault.kind is Kind.SIGNATURE or fault.section is Section.CONSTRUCT else "forward"

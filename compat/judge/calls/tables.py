"""The operator rows and the findings of one job."""

from collections.abc import Iterable
from dataclasses import replace

from compat.judge import findings
from compat.judge.answers import Unanswered
from compat.judge.calls.faults import Fault
from compat.judge.facts import CallEvidence
from compat.judge.findings import Found
from compat.protocol.calls import Call
from compat.protocol.replay import Role, Section
from compat.protocol.script import stored_name
from compat.results.job import JobResult
from compat.results.merge import both_rows
from compat.results.schema import BEST_TO_WORST, Finding, Kind, OperatorRow, Reach, Verdict

ANY_FUNCTION = "torch.*"
_CELLS = {Kind.MISSING: "exists", Kind.WRONG_GRADIENT: "backward"}


class Tables:
    def __init__(self) -> None:
        self.rows: list[OperatorRow] = []
        self._found: dict[str, list[Found]] = {}

    def add(self, found: Iterable[Found], row: OperatorRow | None = None) -> None:
        self.rows += [row] if row else []
        for each in found:
            self._found.setdefault(each.finding.id, []).append(each)

    def add_call(self, evidence: CallEvidence, where: str = "") -> list[Found]:
        row, found = judge_call(evidence, where)
        self.add(found, row)
        return found

    def withdraw(self, ids: set[str]) -> None:
        """Takes out the rows of findings that have turned out not to hold."""
        self.rows = [row for row in self.rows if ids.isdisjoint(row.findings)]

    def result(self) -> JobResult:
        scripts: dict[str, str] = {}
        united = []
        for name, same in self._found.items():
            best = min(same, key=lambda each: (list(Reach).index(each.finding.reach), each.script is None))
            # Sorted, so that a call which shows the finding twice keeps its larger amount.
            calls = dict(sorted(pair for each in same for pair in each.finding.calls.items()))
            reason = "" if best.script else best.finding.no_repro or "no single call shows it"
            united.append(replace(best.finding, calls=calls, no_repro=reason))
            scripts |= {name: best.script} if best.script else {}
        return JobResult(operators=tuple(dict.fromkeys(self.rows)), findings=tuple(united), scripts=scripts)


def judge_call(evidence: CallEvidence, where: str = "") -> tuple[OperatorRow, list[Found]]:
    found = [findings.of_call(each, where) for each in evidence.explained]
    row = _row(evidence, [each for each in found if each.finding.api == evidence.written.call.api])
    row = replace(row, findings=tuple(sorted({each.finding.id for each in found})))
    if evidence.miniature is None:
        return row, found
    small_row, small_found = judge_call(evidence.miniature, where)
    return both_rows(small_row, row), found + small_found


def row_of(finding: Finding) -> OperatorRow:
    """Returns the row of a finding that no replay showed."""
    verdict = Verdict.WRONG if finding.kind.silent else Verdict.BLOCKED
    cell = _CELLS.get(finding.kind, "forward" if finding.kind.silent else "call")
    return OperatorRow(finding.api, verdict, findings=(finding.id,), **{cell: verdict})  # type: ignore[arg-type]


def unanswered_row(api: str, unanswered: Unanswered) -> OperatorRow:
    return OperatorRow(api, Verdict.INVALID if unanswered.rejected else Verdict.INCONCLUSIVE, note=unanswered.reason)


def _row(evidence: CallEvidence, found: list[Found]) -> OperatorRow:
    call, working = evidence.written.call, evidence.working
    if working.unanswered:
        return unanswered_row(call.api, working.unanswered)
    if any(each.stop and each.kind is Kind.MISSING and each.stop.api != call.api for each in working.faults):
        # It needs a dtype or another name that is missing, which says nothing about the operator's other calls.
        return OperatorRow(call.api, Verdict.BLOCKED, calls=(stored_name(call),))
    cells: dict[str, Verdict] = {"exists": Verdict.PASS, "call": Verdict.PASS}
    stopped = {_cell(call, each) for each in working.faults if each.stop and each.trial.precision == "float32"}
    if call.second_order:
        cells = {"second_order": Verdict.PASS}
    elif working.compared and not stopped:
        cells["forward"] = Verdict.PASS
        # A gradient says nothing once the output that it belongs to is wrong.
        wrong_output = any(each.spoils_the_rest for each in working.faults)
        cells |= {"backward": Verdict.PASS} if Role.GRADIENT in working.compared and not wrong_output else {}
    if "exists" in stopped:
        cells = {}
    for each in sorted(found, key=lambda each: each.finding.kind.silent):
        assert each.fault is not None
        cells[_cell(call, each.fault)] = Verdict.WRONG if each.finding.kind.silent else Verdict.BLOCKED
    # Another dtype or a lost write is no small difference, though the values may be equal.
    silent = [each.fault.delta for each in found if each.fault and each.finding.kind.silent]
    deltas = [each for each in (working.delta, *silent) if each is not None]
    row = OperatorRow(
        call.api,
        max(cells.values(), key=BEST_TO_WORST.index, default=Verdict.PASS),
        delta=max(deltas, default=None),
        calls=tuple(sorted(set(map(stored_name, (call, working.call, *evidence.spellings))))),
    )
    return replace(row, **cells)  # type: ignore[arg-type]


def _cell(call: Call, fault: Fault) -> str:
    if call.second_order:
        return "second_order"
    if fault.stop and fault.kind is Kind.MISSING:
        return "exists"
    if fault.kind is Kind.WRONG_GRADIENT or fault.section is Section.BACKWARD:
        return "backward"
    return "call" if fault.kind is Kind.SIGNATURE or fault.section is Section.CONSTRUCT else "forward"

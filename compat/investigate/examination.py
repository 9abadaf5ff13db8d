"""From one call to its row of the operator table and its findings."""

import re
from collections.abc import Iterator
from dataclasses import replace

from compat.investigate import reproduce
from compat.investigate.assessment import Assessment, assess, same_fault
from compat.investigate.ledger import Examined, Found
from compat.judge import causes
from compat.judge.calls import Fault
from compat.judge.operators import operator_row
from compat.judge.shrinking import miniature
from compat.protocol.calls import Call, Form
from compat.protocol.script import summary
from compat.results.merge import both_rows
from compat.results.schema import Finding, Kind, Reach, Verdict
from compat.sides.pair import Sides

FIRST_ARGUMENT = "torch.*"


def examine(sides: Sides, call: Call, where: str = "", reach: Reach = Reach.ORDINARY, probe: bool = True) -> Examined:
    """`probe` also tries the call's other spellings."""
    if call.key not in sides.ledger.examined:
        model = miniature(call)
        small = None if model is None else examine(sides, model, where, reach, probe)
        if small is None or small.row.verdict in (Verdict.INVALID, Verdict.INCONCLUSIVE):
            examined = _examine(sides, call, where, reach, probe, brief=False)
        else:
            # At full size the whole model has been through float64; what is left to check there is float32.
            full = _examine(sides, call, where, reach, probe=False, brief=True)
            found = {each.finding.id: each for each in (*small.found, *full.found)}
            examined = Examined(both_rows(small.row, full.row), tuple(found.values()), full.ties)
        sides.ledger.examined[call.key] = examined
    return sides.ledger.examined[call.key]


def _examine(sides: Sides, call: Call, where: str, reach: Reach, probe: bool, brief: bool) -> Examined:
    assessment = assess(sides, call, brief)
    found = [each for fault in assessment.faults for each in _explain(sides, call, fault, assessment, where, reach)]
    working, behind = call, assessment
    if any(not fault.kind.silent for fault in assessment.faults[:1]):
        working, behind = _behind_spelling(sides, call, assessment, brief)
        if working is not call:
            found += [each for fault in behind.faults for each in _explain(sides, working, fault, behind, where, reach)]
    if probe and reach is Reach.ORDINARY and behind.expected and all(fault.kind.silent for fault in behind.faults):
        found += _probe(sides, working, behind, where)
    own = [(each.finding, each.fault) for each in found if each.finding.api != FIRST_ARGUMENT]
    trials = [each.outcome for each in behind.expected]
    row = operator_row(call, own, trials, behind.faults, behind.delta, assessment.rejected, assessment.unanswered)
    return Examined(row, tuple(found), behind.ties)


def _form(call: Call) -> tuple[object, ...]:
    """All that decides which spellings work and which arguments are a cause: the call without its numbers."""
    pattern = re.sub(r"-?\d[\d.e-]*", "", str(call.arguments))
    operands = tuple((len(each.shape), each.dtype) for each in call.operands)
    return call.api, call.second_order, call.in_graph, pattern, frozenset(causes.idle_options(call)), operands


def _behind_spelling(sides: Sides, call: Call, assessment: Assessment, brief: bool) -> tuple[Call, Assessment]:
    """The same call in a spelling that the candidate accepts, so that its numbers are checked too."""
    plain, kind = causes.plainest(call), assessment.faults[0].kind
    others = [plain] if plain is not call else []
    if kind is Kind.SIGNATURE:
        others += [other for _, other in causes.equivalents(plain)]
    for other in others:
        tried = assess(sides, other, brief)
        if tried.expected and not any(fault.kind is kind for fault in tried.faults):
            return other, tried
    return call, assessment


def _explain(sides: Sides, call: Call, fault: Fault, assessment: Assessment, where: str, reach: Reach) -> list[Found]:
    if fault.kind is Kind.MISSING:
        return [_found(sides, fault.api, "", call, fault.kind, assessment, where, Reach.ORDINARY)]
    if reach is Reach.ORDINARY and fault.trial.precision == "float64" and (fault.incidental or not fault.kind.silent):
        reach = Reach.FLOAT64
    symptom = fault.incidental if fault.kind.silent else re.sub(r"[\d, ]+", "", fault.message)
    memo = _form(call), fault.kind, reach, symptom
    if memo not in sides.ledger.found:
        shown = {call.key: assessment}

        def fails(other: Call) -> bool | None:
            still, shown[other.key] = same_fault(sides, other, fault.kind, fault.trial)
            return still

        named = causes.causes(call, fault.kind, fails)
        if reach is Reach.FLOAT64:
            named = [("+".join(filter(None, (cause, "float64"))), plain) for cause, plain in named]
        sides.ledger.found[memo] = [
            _found(sides, call.api, cause, plain, fault.kind, shown[plain.key], where, reach) for cause, plain in named
        ]
    return [replace(each, fault=fault) for each in sides.ledger.found[memo]]


def _found(
    sides: Sides, api: str, cause: str, call: Call, kind: Kind, assessment: Assessment, where: str, reach: Reach
) -> Found:
    fault = next(each for each in assessment.faults if each.kind is kind)
    check = "second-order" if call.second_order else "graph" if call.in_graph else None
    name = causes.finding_id(api, kind, "+".join(filter(None, (cause, check))))
    if (name, reach) not in sides.ledger.findings:
        expected = next(each for each in assessment.expected if each.trial == fault.trial)
        delta = None if fault.incidental else fault.delta
        finding = Finding(name, api, kind, fault.message, reach, summary(call), where, delta, check=check)
        sides.ledger.findings[name, reach] = Found(finding, reproduce.for_call(sides, call, fault, expected))
    return replace(sides.ledger.findings[name, reach], fault=fault)


def _probe(sides: Sides, call: Call, assessment: Assessment, where: str) -> list[Found]:
    memo = _form(call)
    if memo not in sides.ledger.found:
        sides.ledger.found[memo] = list(
            _other_spellings(sides, call, {fault.kind for fault in assessment.faults}, where)
        )
    return sides.ledger.found[memo]


def _other_spellings(sides: Sides, call: Call, known: set[Kind], where: str) -> Iterator[Found]:
    for shorter in causes.with_defaults_left_out(call):
        tried = assess(sides, shorter, brief=True)
        for fault in tried.faults:
            if fault.kind not in known:
                yield from _explain(sides, shorter, fault, tried, where, Reach.SPELLING)
    for name, other in causes.by_keyword(call):
        tried = assess(sides, other, brief=True)
        if new := [fault for fault in tried.faults if fault.kind not in known]:
            if call.form is Form.FUNCTION and not other.arguments.positional and not new[0].kind.silent:
                yield _found(sides, FIRST_ARGUMENT, "first-argument", other, new[0].kind, tried, where, Reach.SPELLING)
            else:
                yield _found(sides, call.api, name, other, new[0].kind, tried, where, Reach.SPELLING)
            return  # An earlier argument cannot go by keyword unless this one does.

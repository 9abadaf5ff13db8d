"""A small script for a finding, which is run before it is reported."""

from dataclasses import replace

from compat.investigate.assessment import patience, same_fault
from compat.judge import reproducer
from compat.judge.calls import Fault, judge_trial
from compat.judge.shrinking import shrink
from compat.protocol.calls import Call
from compat.protocol.replay import Expected, Replay
from compat.results.schema import Kind
from compat.sides.pair import Sides

_PERIOD = 127
_TRIES = 30
_TRIES_AT_A_RESTART_EACH = 3
_IMPORT_SECONDS = 60.0


def for_missing(sides: Sides, api: str) -> str | None:
    script = reproducer.for_missing(sides.candidate.worker.framework, api)
    return script if sides.candidate.verify(script, _IMPORT_SECONDS).failed else None


def for_call(sides: Sides, call: Call, fault: Fault, expected: Expected) -> str | None:
    """None where no script of a readable size fails."""
    if fault.kind is Kind.MISSING and not fault.api.endswith("__"):
        return for_missing(sides, fault.api)
    attempts = [(call, fault, expected)]
    # An abort on tensors that can already be listed is not worth more of them.
    listed = sum(operand.size for operand in call.operands) <= 4 * _PERIOD
    costly = (
        _TRIES_AT_A_RESTART_EACH
        if (listed and fault.kind is Kind.ABORTS) or (call.in_graph and not fault.kind.silent)
        else 0
    )

    def fails(smaller: Call) -> bool | None:
        nonlocal costly
        if costly >= _TRIES_AT_A_RESTART_EACH:
            return None
        still, assessment = same_fault(sides, smaller, fault.kind, fault.trial)
        costly += any(each.kind is Kind.ABORTS for each in assessment.faults)
        shown = next((each for each in assessment.faults if each.kind is fault.kind), None)
        # Another failure of the same kind would make a script that fails for another reason.
        if shown is None or (shown.section, shown.incidental) != (fault.section, fault.incidental):
            return False
        attempts.append((smaller, shown, next(each for each in assessment.expected if each.trial == shown.trial)))
        return still

    shrink(call, fails, _TRIES)
    for attempt in (attempts[-1], attempts[0])[: len(attempts)]:
        if script := _verified(sides, *_periodic(sides, *attempt)):
            return script
    return None


def _periodic(sides: Sides, call: Call, fault: Fault, expected: Expected) -> tuple[Call, Fault, Expected]:
    """The same fault on tensors that repeat a few values, where they are too large to list and it still shows."""
    sizes = [each.size for each in call.operands] + [each.size for each in expected.outcome.results.values()]
    if max(sizes, default=0) <= _PERIOD:
        return call, fault, expected
    trial = replace(fault.trial, period=_PERIOD)
    seconds = patience(sides, expected)
    other = replace(trial, precision="float32" if trial.precision == "float64" else "float64")
    outcomes = [sides.reference.replay(Replay(call, each), seconds) for each in (trial, other)]
    if outcomes[0].stop is not None:
        return call, fault, expected
    repeated = Expected(trial, outcomes[0], None if outcomes[1].stop else outcomes[1])
    if not fault.kind.silent:
        return call, replace(fault, trial=trial), repeated
    faults = judge_trial(repeated, sides.candidate.replay(Replay(call, trial), seconds)).faults
    # Repeated values make ties, which must not become the difference that the script shows.
    shown = next((each for each in faults if each.result == fault.result), None)
    return (
        (call, shown, repeated) if shown and (shown.delta or 0) <= 100 * (fault.delta or 0) else (call, fault, expected)
    )


def _verified(sides: Sides, call: Call, fault: Fault, expected: Expected) -> str | None:
    if not fault.trial.period and sum(operand.size for operand in call.operands) > reproducer.MOST_VALUES:
        return None
    replay = Replay(call, fault.trial, fault.result)
    reference = sides.reference.transcribe(replay)
    if reference is None or sum(map(len, reference.given.values())) > 8 * reproducer.MOST_VALUES:
        return None
    seen = reference, sides.candidate.transcribe(replay) if fault.kind.silent else None
    scripts = [
        reproducer.for_call(side.worker.framework, sides.settings.device, call, fault, expected, seen)
        for side in sides.both
    ]
    seconds = patience(sides, expected)
    # It must pass on the reference, or it could never show that the fault is fixed.
    works, fails = (
        not sides.reference.verify(scripts[0], seconds).failed,
        sides.candidate.verify(scripts[1], seconds).failed,
    )
    if call.in_graph and not fault.kind.silent:
        sides.candidate.worker.stop()
    return scripts[1] if works and fails else None

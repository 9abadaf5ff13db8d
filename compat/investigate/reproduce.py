"""A small script for a finding, which is run before it is reported."""

from dataclasses import replace

from compat.investigate import reproducer_text
from compat.investigate.replay import Replayer
from compat.investigate.reproducer_text import Reproducer
from compat.investigate.shrink import shrink
from compat.judge import limits
from compat.judge.call import Fault, kind_of
from compat.protocol.calls import Call
from compat.protocol.replay import Expected, Replay, Script, Verification
from compat.protocol.stops import Stop
from compat.results.schema import Kind

_PERIOD = 127
_TRIES = 30
_TRIES_AT_A_RESTART_EACH = 3
_IMPORT_SECONDS = 60.0


def for_missing(replayer: Replayer, api: str) -> str | None:
    if api not in replayer.known.missing:
        candidate = replayer.sides.candidate
        source = reproducer_text.for_missing(candidate.framework, api)
        replayer.known.missing[api] = source if candidate.verify(Script(source), _IMPORT_SECONDS).complained else None
    return replayer.known.missing[api]


def for_call(replayer: Replayer, call: Call, fault: Fault) -> str | None:
    """None where no script of a readable size fails."""
    if fault.stop and fault.kind is Kind.MISSING and not fault.stop.api.endswith("__"):
        return for_missing(replayer, fault.stop.api)
    attempts = [(call, fault)]
    # An abort on tensors that can already be listed is not worth more of them.
    listed = sum(operand.size for operand in call.operands) <= 4 * _PERIOD
    costly = _TRIES_AT_A_RESTART_EACH if (listed and fault.kind is Kind.ABORTS) or (call.in_graph and fault.stop) else 0

    def fails(smaller: Call) -> bool | None:
        nonlocal costly
        if costly >= _TRIES_AT_A_RESTART_EACH:
            return None
        comparison = replayer.compare_for(smaller, fault)
        costly += any(each.kind is Kind.ABORTS for each in comparison.faults)
        # Another failure of the same kind would make a script that fails for another reason.
        shown = comparison.fault_like(fault)
        if shown is None or (shown.section, shown.incidental) != (fault.section, fault.incidental):
            return False
        attempts.append((smaller, shown))
        return True

    shrink(call, fails, _TRIES)
    for attempt, shown in (attempts[-1], attempts[0])[: len(attempts)]:
        if script := _verified(replayer, attempt, _periodic(replayer, attempt, shown)):
            return script
    return None


def fails_for_its_reason(ended: Verification, stop: Stop | None, call_lines: range) -> bool:
    """A silent fault must get as far as its comparison. A stop must be the same stop, and come from the call."""
    if stop is None or ended.stop is None:
        return stop is None and ended.complained
    same = ended.stop.error == stop.error and (bool(stop.error) or kind_of(ended.stop) is kind_of(stop))
    return ended.line in call_lines and (same or kind_of(stop) is Kind.MISSING)


def _periodic(replayer: Replayer, call: Call, fault: Fault) -> Fault:
    """The same fault on tensors that repeat a few values, where they are too large to list and it still shows."""
    sizes = [each.size for each in call.operands] + [each.size for each in fault.expected.outcome.values]
    if max(sizes, default=0) <= _PERIOD:
        return fault
    sides, seconds, trial = replayer.sides, replayer.patience(fault.expected), replace(fault.trial, period=_PERIOD)
    other = replace(trial, precision="float32" if trial.precision == "float64" else "float64")
    outcomes = [sides.reference.replay(Replay(call, each), seconds) for each in (trial, other)]
    if outcomes[0].stop is not None:
        return fault
    repeated = Expected(trial, outcomes[0], None if outcomes[1].stop else outcomes[1])
    if fault.stop:
        return replace(fault, expected=repeated)
    faults, _ = replayer.faults_of(repeated, sides.candidate.replay(Replay(call, trial), seconds))
    shown = next((each for each in faults if (each.result, each.sort) == (fault.result, fault.sort)), None)
    return shown if shown and (shown.delta or 0) <= limits.REPRODUCER_FACTOR * (fault.delta or 0) else fault


def _verified(replayer: Replayer, call: Call, fault: Fault) -> str | None:
    if not fault.trial.period and sum(operand.size for operand in call.operands) > reproducer_text.MOST_VALUES:
        return None
    reference, candidate = replayer.sides.reference, replayer.sides.candidate
    replay = Replay(call, fault.trial, fault.result)
    wanted = reference.transcribe(replay)
    if wanted is None or sum(map(len, wanted.given.values())) > 8 * reproducer_text.MOST_VALUES:
        return None
    got = None if fault.stop else candidate.transcribe(replay)
    passing, failing = (
        reproducer_text.for_call(side.framework, replayer.sides.settings.device, call, fault, wanted, got)
        for side in (reference, candidate)
    )
    return verified(replayer, passing, failing, fault.stop, replayer.patience(fault.expected), call.in_graph)


def verified(
    replayer: Replayer, passing: Reproducer, failing: Reproducer, stop: Stop | None, seconds: float, graph: bool = False
) -> str | None:
    """It must pass on the reference, or it could never show that the fault is fixed."""
    ended = replayer.sides.reference.verify(Script(passing.source), seconds)
    if ended.stop or ended.complained:
        return None
    ended = replayer.sides.candidate.verify(Script(failing.source, graph), seconds)
    return failing.source if fails_for_its_reason(ended, stop, failing.call_lines) else None

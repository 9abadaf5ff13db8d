"""The least call that shows a fault, and a small script for it, which is run before it is reported."""

from dataclasses import replace

from compat.investigate.calls.replay import Replayer
from compat.investigate.calls.shrink import shrink
from compat.investigate.reproducers import call_text
from compat.investigate.reproducers.call_text import Shown
from compat.investigate.reproducers.script import (
    Reproducer,
    verified,
)
from compat.investigate.reproducers.titles import title
from compat.judge.calls.faults import Fault
from compat.judge.facts import Example
from compat.protocol import limits, requests
from compat.protocol.calls import Call
from compat.protocol.replay import Expected, Replay, Script, Section
from compat.protocol.respelling import pruned, without_gradients
from compat.protocol.script import summary
from compat.protocol.values import PERIOD
from compat.results.schema import Kind
from compat.sides.interface import Side

_TRIES = 30
_TRIES_AT_A_RESTART_EACH = 3
_IMPORT_SECONDS = 60.0
_MOST_STORED_BYTES = 1 << 14

_TOO_LARGE = f"it needs more than {call_text.MOST_VALUES:,} values"
_NOT_ALONE = "its script did not both pass on the reference and fail in the same way on the candidate"


def for_missing(replayer: Replayer, api: str) -> str | None:
    if api not in replayer.known.missing:
        candidate = replayer.sides.candidate
        source = call_text.for_missing(candidate.framework, api)
        replayer.known.missing[api] = source if candidate.verify(Script(source), _IMPORT_SECONDS).complained else None
    return replayer.known.missing[api]


def for_parameter(replayer: Replayer, api: str, name: str) -> str | None:
    sides = replayer.sides
    theirs = sides.candidate.describe(api)
    if theirs.parameters is None or theirs.takes_any_keyword or name in theirs.parameters:
        return None
    wanted = sides.reference.look_up(requests.DESCRIBE, api)

    def text(side: Side) -> Reproducer:
        return call_text.for_parameter(
            side.framework, api, name, (theirs if side is sides.candidate else wanted).is_class
        )

    return verified(sides, text)


def for_call(replayer: Replayer, call: Call, fault: Fault) -> Example:
    if fault.stop and fault.kind is Kind.MISSING and not fault.stop.api.endswith("__"):
        script = for_missing(replayer, fault.stop.api)
        return _example(call, fault, title(call, fault), script, _NOT_ALONE)
    least, its_fault = _least(replayer, call, fault)
    attempts = [(least, its_fault, False), *[(call, fault, False)] * (least is not call)]
    if fault.stop:
        # Most stops need neither values nor gradients. The script itself shows whether this one does.
        bare = least if fault.section not in (Section.CONSTRUCT, Section.FORWARD) else without_gradients(least)
        attempts.insert(0, (pruned(bare), its_fault, True))
    examples = []
    for attempt, shown, any_values in attempts:
        examples.append(_tried(replayer, attempt, shown, any_values))
        if examples[-1].script:
            return examples[-1]
    return examples[-1]


def _example(call: Call, fault: Fault, headline: str, script: str | None, why_not: str) -> Example:
    size = sum(len(each.values or b"") for each in (*call.operands, *call.state.values()))
    least = None if call.has_own_values or size > _MOST_STORED_BYTES else call
    delta = None if fault.incidental else fault.delta
    return Example(summary(call), fault.message, delta, script, "" if script else why_not, headline, least)


def _least(replayer: Replayer, call: Call, fault: Fault) -> tuple[Call, Fault]:
    found = call, fault
    # A stop's tensors are not listed, so they need not be tiny.
    if fault.stop and sum(operand.size for operand in call.operands) <= 4 * PERIOD:
        return found
    costly = _TRIES_AT_A_RESTART_EACH if call.in_graph and fault.stop else 0

    def fails(smaller: Call) -> bool | None:
        nonlocal costly, found
        if costly >= _TRIES_AT_A_RESTART_EACH:
            return None
        comparison = replayer.compare_for(smaller, fault)
        costly += any(each.kind is Kind.ABORTS for each in comparison.faults)
        # Another failure of the same kind would make a script that fails for another reason.
        shown = comparison.fault_like(fault)
        if shown is None or (shown.section, shown.incidental) != (fault.section, fault.incidental):
            return False
        found = smaller, shown
        return True

    shrink(call, fails, _TRIES)
    return found


def _with_short_values(replayer: Replayer, call: Call, fault: Fault) -> Fault:
    """The same fault on tensors that repeat a few rounded values, where it still shows."""
    if call.form.is_procedure or fault.trial.repeats:
        return fault
    sides, seconds, trial = replayer.sides, replayer.patience(fault.expected), replace(fault.trial, period=PERIOD)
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


def _tried(replayer: Replayer, call: Call, fault: Fault, any_values: bool) -> Example:
    size = sum(operand.size for operand in call.operands)
    if not any_values or size > PERIOD**2:
        fault = _with_short_values(replayer, call, fault) if not fault.trial.repeats else _periodic(fault)
    reference, candidate = replayer.sides.reference, replayer.sides.candidate
    replay = Replay(call, fault.trial, fault.result)
    wanted = reference.transcribe(replay) if fault.trial.period or size <= call_text.MOST_VALUES else None
    if wanted is None or sum(map(len, wanted.given.values())) > 8 * call_text.MOST_VALUES:
        return _example(call, fault, title(call, fault), None, _TOO_LARGE)
    got = None if fault.stop else candidate.transcribe(replay)
    shown = Shown(call, fault, wanted, got, title(call, fault, wanted, got), any_values)

    def text(side: Side) -> Reproducer:
        mine = shown if side is candidate else replace(shown, got=got and replace(got, given=wanted.given))
        return call_text.for_call(side.framework, replayer.sides.settings.device, mine)

    script = verified(replayer.sides, text, fault.stop, replayer.patience(fault.expected), call.in_graph)
    return _example(call, fault, shown.title, script, _NOT_ALONE)


def _periodic(fault: Fault) -> Fault:
    """A random call's tensors repeat their values as it is."""
    return replace(fault, expected=replace(fault.expected, trial=replace(fault.trial, period=PERIOD)))

"""Replays one call on both sides, and says what is wrong with it."""

from dataclasses import dataclass, replace

from compat.judge.calls import Fault, distinct, is_tie, judge_trial, orders_equal_integers
from compat.protocol.calls import Call
from compat.protocol.replay import Expected, Question, Replay, Trial
from compat.protocol.stops import Stop, StopReason
from compat.results.schema import Kind
from compat.sides.pair import Sides

# Enough to part equal values, and in float32 also those that only its rounding makes equal.
_JITTER = {"float64": 1e-12, "float32": 1e-6}


@dataclass(frozen=True)
class Assessment:
    faults: tuple[Fault, ...] = ()
    expected: tuple[Expected, ...] = ()
    """The trials that the candidate answered."""
    delta: float | None = None
    rejected: Stop | None = None
    unanswered: str = ""
    ties: bool = False
    """The candidate made another valid choice among equal values."""


def patience(sides: Sides, expected: Expected) -> float:
    return min(sides.settings.timeout, 120 + 200 * expected.outcome.seconds)


def assess(sides: Sides, call: Call, brief: bool = False) -> Assessment:
    expectations = sides.reference.expect(Question(call, sides.settings.seed, brief))
    if expectations.rejected is not None:
        return Assessment(rejected=expectations.rejected)
    if call.api in sides.ledger.hung:
        return Assessment(unanswered="another call of it did not return")
    faults: list[Fault] = []
    answered, deltas, ties, unanswered = [], [], False, ""
    for expected in expectations.trials:
        outcome = sides.candidate.replay(Replay(call, expected.trial), patience(sides, expected))
        judgement = judge_trial(expected, outcome)
        if outcome.stop is not None and outcome.stop.reason is StopReason.TIME:
            sides.ledger.hung.add(call.api)
        if outcome.stop is not None and call.in_graph:
            sides.candidate.worker.stop()  # After a failed compilation, the next one aborts.
        if judgement.unanswered:
            unanswered = unanswered or judgement.unanswered
            continue
        if brief and not expected.trial.repeats and any(fault.kind.silent for fault in judgement.faults):
            return assess(sides, call)  # Only with float64 beside it can a difference be told from rounding.
        real = [fault for fault in judgement.faults if not (fault.may_be_a_tie and _is_tie(sides, call, fault))]
        ties = ties or len(real) < len(judgement.faults)
        faults += real
        answered.append(expected)
        # Float32's own rounding would bury the figure, unless it is the fault.
        if (
            judgement.delta is not None
            and len(real) == len(judgement.faults)
            and (real or expected.trial.precision == "float64")
        ):
            deltas.append(judgement.delta)
        if outcome.stop is not None and expected is expectations.trials[0]:
            break
    wide = {fault.kind for fault in faults if fault.trial.precision == "float64"}
    faults = [replace(fault, only_float32=fault.kind not in wide and not fault.trial.extreme) for fault in faults]
    return Assessment(
        tuple(distinct(faults)), tuple(answered), max(deltas, default=None), None, "" if answered else unanswered, ties
    )


def _is_tie(sides: Sides, call: Call, fault: Fault) -> bool:
    if orders_equal_integers(call) and (fault.result != "outputs[0]" or "arg" in call.api):
        return True
    exact = replace(fault.trial, precision="float64")
    plain = sides.reference.replay(Replay(call, exact), sides.settings.timeout)
    for sign in (1, -1):
        trial = replace(exact, jitter=sign * _JITTER[fault.trial.precision])
        if is_tie(fault, plain, sides.reference.replay(Replay(call, trial), sides.settings.timeout)):
            return True
    return False


def same_fault(sides: Sides, call: Call, kind: Kind, trial: Trial) -> tuple[bool | None, Assessment]:
    """Whether the call has a fault of this kind; None where that cannot be told."""
    assessment = assess(sides, call, brief=trial.precision == "float32" and not trial.extreme)
    return any(fault.kind is kind for fault in assessment.faults) if assessment.expected else None, assessment

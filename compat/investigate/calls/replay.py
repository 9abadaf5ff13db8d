"""Replays one call on both sides."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from compat.judge.answers import Unanswered
from compat.judge.calls import ties
from compat.judge.calls.faults import Fault, as_unwritten, compare_trial, distinct, says_nothing
from compat.judge.facts import CallEvidence, Comparison, Example, Tried
from compat.protocol import limits, respelling
from compat.protocol.calls import Call
from compat.protocol.fingerprint import UNREADABLE
from compat.protocol.replay import Expected, Outcome, Question, Replay, Role, Trial
from compat.protocol.stops import StopReason
from compat.results.schema import Kind, Reach, Symptom
from compat.sides.interface import Pair

_BY_CHANCE = (Symptom.VALUES, Symptom.NOT_FINITE)


@dataclass
class Known:
    """What the jobs of one run have learnt about calls, so that each is replayed once. It changes no result."""

    comparisons: dict[tuple[str, bool], Comparison] = field(default_factory=dict)
    evidence: dict[tuple[str, Reach, bool], CallEvidence] = field(default_factory=dict)
    examples: dict[tuple[object, ...], Example] = field(default_factory=dict)
    missing: dict[str, str | None] = field(default_factory=dict)
    probes: dict[tuple[str, str], Tried] = field(default_factory=dict)
    locations: dict[str, str] = field(default_factory=dict)


class Replayer:
    """For one job."""

    def __init__(self, sides: Pair, known: Known) -> None:
        self.sides, self.known = sides, known
        self.exhausted = 0
        """How many comparisons time or memory has cut short. What rests on one of them is not remembered."""
        self._hung: set[str] = set()

    def compare(self, call: Call, brief: bool = False, answered: Mapping[Trial, Outcome] | None = None) -> Comparison:
        """With `brief`, one float32 trial is enough unless it differs. `answered` is what the candidate has said."""
        if (comparison := self.known.comparisons.get((call.key, brief))) is None:
            comparison = self._compare(call, brief, answered)
            if comparison.unanswered and comparison.unanswered.exhausted:
                self.exhausted += 1
            elif not call.has_own_values:
                self.known.comparisons[call.key, brief] = comparison
        return comparison

    def compare_for(self, call: Call, fault: Fault) -> Comparison:
        """In as few trials as could show this fault."""
        return self.compare(call, brief=fault.trial.precision == "float32" and not fault.trial.extreme)

    def working_spelling(self, written: Comparison, stop: Fault, brief: bool) -> Comparison:
        """The same call in a spelling that gets past `stop`, so that its numbers can be checked too."""
        tried = (self.compare(other, brief) for other in _respellings(written.call, stop.kind))
        return next((each for each in tried if not each.unanswered and not each.fault_like(stop)), written)

    def faults_of(self, expected: Expected, actual: Outcome) -> tuple[list[Fault], float | None]:
        return compare_trial(expected, actual, self.sides.candidate.framework.float32_settings)

    def patience(self, expected: Expected) -> float:
        return min(self.sides.settings.timeout, 120 + 200 * expected.outcome.seconds)

    def _compare(self, call: Call, brief: bool, answered: Mapping[Trial, Outcome] | None) -> Comparison:
        expectations = self.sides.reference.expect(Question(call, self.sides.settings.seed, brief))
        if stop := expectations.rejected:
            reason = f"the reference rejects it: {stop.message}"
            return Comparison(
                call,
                unanswered=Unanswered(
                    reason, not stop.exhausted, stop.exhausted, lost=stop.reason is StopReason.ABORTS
                ),
            )
        if call.api in self._hung:
            return Comparison(call, unanswered=Unanswered("another call of it did not return", exhausted=True))
        first = expectations.trials[0]
        outputs = [each.value for each in first.outcome.results.values() if each.role is Role.OUTPUT]
        faults: list[Fault] = []
        deltas, tied = [], False
        for expected in expectations.trials:
            known = answered.get(expected.trial) if answered else None
            actual = known or self.sides.candidate.replay(Replay(call, expected.trial), self.patience(expected))
            if actual.stop and actual.stop.reason is StopReason.TIME:
                self._hung.add(call.api)
            if actual.stop and says_nothing(actual):
                if expected is first or not actual.stop.error:
                    reason, exhausted = actual.stop.message, actual.stop.exhausted
                    return Comparison(call, unanswered=Unanswered(reason, exhausted=exhausted, lost=True))
                continue
            shown, delta = self.faults_of(expected, actual)
            shown = as_unwritten(shown) if not all(each.size for each in call.operands) else shown
            if brief and not expected.trial.repeats and any(fault.kind.silent for fault in shown):
                # Only with float64 beside it can a difference be told from rounding.
                return self.compare(call, answered={expected.trial: actual})
            real = self._without_ties(call, shown, faults)
            if not faults and self._is_undefined(call, real):
                return Comparison(call, unanswered=Unanswered("the reference does not repeat its own result", True))
            faults, tied = faults + real, tied or len(real) < len(shown)
            # Float32's own rounding would bury the figure, unless it is the fault.
            if delta is not None and len(real) == len(shown) and (real or expected.trial.precision == "float64"):
                deltas.append(delta)
            if actual.stop and expected is first:
                break
        if UNREADABLE in outputs and not faults:
            return Comparison(call, unanswered=Unanswered(f"it returns {UNREADABLE.dtype}"))
        roles = frozenset(each.role for each in first.outcome.results.values())
        return Comparison(call, distinct(faults), None, roles, max(deltas, default=None), tied, first.trial)

    def _is_undefined(self, call: Call, faults: list[Fault]) -> bool:
        """Whether the reference differs from itself in each of these results, as when writes race or none is made."""
        results = {each.result for each in faults}
        if not faults or any(each.stop or each.trial.repeats or each.symptom not in _BY_CHANCE for each in faults):
            return False
        expected, seconds = faults[0].expected, self.sides.settings.timeout
        for trial in (expected.trial, replace(expected.trial, orderly=True)):
            again = self.sides.reference.replay(Replay(call, trial), seconds)
            results -= {each.result for each in self.faults_of(expected, again)[0] if not each.stop}
            if not results:
                return True
        return False

    def _without_ties(self, call: Call, shown: list[Fault], earlier: list[Fault]) -> list[Fault]:
        if shown and self._differs_only_in_order(call, shown):
            shown = [fault for fault in shown if fault.symptom is not Symptom.VALUES]
        real: list[Fault] = []
        is_reordered = False
        for fault in shown:
            # One fault of each sort is kept, and none behind a wrong output, so the answer would change nothing.
            settled = any(each.sort == fault.sort or each.spoils_the_rest for each in real)
            settled |= fault.kind is Kind.WRONG_GRADIENT and any(each.spoils_the_rest for each in earlier)
            # A gradient follows the indices. A model's own ties can be of infinities, which no jitter parts.
            follows = is_reordered and call.has_own_values and fault.kind is Kind.WRONG_GRADIENT
            if settled or not (fault.may_be_a_tie and (follows or self._is_tie(call, fault))):
                real.append(fault)
            else:
                is_reordered |= ties.concerns_indices(call, fault)
        return real

    def _differs_only_in_order(self, call: Call, shown: list[Fault]) -> bool:
        """Indices, counts and gradients follow the order of the values, which `sorted=False` leaves open."""
        first = next(
            (fault for fault in shown if (fault.result, fault.symptom) == ("outputs[0]", Symptom.VALUES)), None
        )
        if first is None or not ties.promises_no_order(call):
            return False
        wanted, got = (
            side.transcribe(Replay(call, first.trial, first.result))
            for side in (self.sides.reference, self.sides.candidate)
        )
        return wanted is not None and got is not None and ties.has_same_values(call, first, wanted, got)

    def _is_tie(self, call: Call, fault: Fault) -> bool:
        reference, candidate, seconds = self.sides.reference, self.sides.candidate, self.sides.settings.timeout
        if ties.concerns_indices(call, fault):
            replay = Replay(call, fault.trial, fault.result)
            wanted, got = reference.transcribe(replay), candidate.transcribe(replay)
            return wanted is not None and got is not None and ties.picks_equal_values(call, fault, wanted, got)
        exact = replace(fault.trial, precision="float64")
        plain = reference.replay(Replay(call, exact), seconds)
        parted = (replace(exact, jitter=sign * limits.TIE_JITTER[fault.trial.precision]) for sign in (1, -1))
        if not any(ties.moves_as_far(fault, plain, reference.replay(Replay(call, each), seconds)) for each in parted):
            return False
        # There are ties. They are the excuse only if the difference goes with them.
        apart = replace(fault.trial, jitter=limits.PARTING_A_CALL)
        if (wanted_apart := reference.replay(Replay(call, apart), seconds)).stop:
            return False
        left, _ = self.faults_of(Expected(apart, wanted_apart), candidate.replay(Replay(call, apart), seconds))
        return ties.goes_with_them(fault, left)


def _respellings(call: Call, kind: Kind) -> Iterator[Call]:
    plain = respelling.plainest(call)
    if plain is not call:
        yield plain
    if kind is Kind.SIGNATURE:
        yield from (other for _, other in respelling.equivalents(plain))

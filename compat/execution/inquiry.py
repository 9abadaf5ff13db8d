"""Which of the findings about a model's calls stop it, or change a value that it uses."""

import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from compat.execution import reproduction
from compat.execution.assessment import assess
from compat.execution.examination import Examined, Found, examine
from compat.execution.lane import Lane
from compat.execution.training import OTHER_SEED, Attempt, attempt
from compat.judge import limits
from compat.judge.calls import kind_of
from compat.judge.causes import finding_id
from compat.judge.models import Judgement, first_diverging_module, repeats_itself
from compat.judge.sites import calls_to_replay
from compat.results.schema import Finding, Kind, OperatorRow, Reach, Verdict
from compat.worker.calls import Arguments, Call, CallSite, Form, Operand, Phase
from compat.worker.model.randomness import is_shared
from compat.worker.model.session import BACKWARD, OPTIMIZER
from compat.worker.recording import LEARNING_RATE, MOMENTUM, Capture
from compat.worker.stops import Stop, Symptom
from compat.worker.trials import Section

# A fault of a call that the model uses leaves at least this share of itself in the model's results.
_TRACE = 1e-4
_STEP = Call(
    OPTIMIZER,
    Form.OPTIMIZER,
    Arguments(("[x0]",), {"lr": repr(LEARNING_RATE), "momentum": repr(MOMENTUM)}),
    (Operand((3, 4)),),
)

Suspect = tuple[CallSite, Found]


@dataclass(frozen=True)
class Conclusion:
    judgement: Judgement
    causes: tuple[Found, ...]
    examined: tuple[Examined, ...]
    module: str = ""
    """The first that diverges, where no call explains the difference."""


class Inquiry:
    def __init__(self, lane: Lane, tried: Attempt) -> None:
        self._lane, self._attempt = lane, tried
        self._examined: list[Examined] = []
        self._suspects: list[Suspect] = []
        self._ties = False

    def conclude(self) -> Conclusion:
        judgement = self._attempt.judgement
        sites = calls_to_replay(self._attempt.sites)
        if any(stop.symptom is Symptom.TIME for stop in self._candidate_stops()):
            # Its calls would hang one after the other.
            self._examined += [
                Examined(OperatorRow(site.api, Verdict.INCONCLUSIVE, note="the model ran out of time"))
                for site in sites
            ]
            return Conclusion(judgement, tuple(map(self._from_stop, judgement.stops)), tuple(self._examined))
        self._suspects = list(self._examine([*sites, CallSite(OPTIMIZER, _STEP, Phase.TRAIN, "")]))
        blockers, silent, module = self._blockers(judgement), self._silent_causes(judgement), ""
        if judgement.numbers is Verdict.WRONG and not silent:
            judgement, silent, module = self._explain_otherwise(judgement)
        causes = {each.finding.id: each for each in (*blockers, *silent)}
        return Conclusion(judgement, tuple(causes.values()), tuple(self._examined), module)

    def _candidate_stops(self) -> Iterator[Stop]:
        recording = self._attempt.candidate
        for each in (recording.single, recording.double) if recording else ():
            yield from (stage.stop for stage in (each.stages if each else ()) if stage.stop)

    def _examine(self, sites: Iterable[CallSite]) -> Iterator[Suspect]:
        for site in sites:
            if site.call is None:
                note = "an argument cannot be written down, so only the whole model was compared"
                self._examined.append(Examined(OperatorRow(site.api, Verdict.INVALID, note=note)))
                continue
            examined = examine(self._lane, site.call, site.where, probe=not site.drawn_key)
            self._examined.append(examined)
            self._ties |= examined.ties and bool(site.drawn_key)
            yield from ((site, each) for each in examined.found if each.finding.reach is Reach.ORDINARY)

    def _with_own_values(self, keys: tuple[str, ...] | None) -> Iterator[CallSite]:
        self._lane.reference.next_model()
        with tempfile.TemporaryDirectory(dir=self._lane.scratch) as folder:
            setup = replace(self._attempt.setup, record_calls=True, capture=Capture(folder, keys))
            done = self._lane.reference.run(setup, 1)
            yield from (site for stage in (done.train, done.eval, done.build) for site in stage.sites)

    def _blockers(self, judgement: Judgement) -> list[Found]:
        loud = [(site, each) for site, each in self._suspects if not each.finding.kind.silent]
        unreached = {Phase.TRAIN: judgement.train, Phase.EVAL: judgement.eval}
        unreached = {phase: stage for phase, stage in unreached.items() if stage.numbers is Verdict.BLOCKED}
        stages = self._attempt.candidate.single.stages if self._attempt.candidate else ()
        declined = {name for stage in stages for name in stage.declined}
        phases = {*unreached, *([Phase.BUILD] if stages and stages[0].stop else [])}
        # A call of both modes is replayed as training made it.
        both = {site.api for site in self._attempt.sites if site.phase in phases}
        behind = [
            each
            for site, each in loud
            if site.api in both
            and not site.guarded
            and site.api not in declined
            and each.fault
            and not each.fault.trial.extreme
            and (site.phase in phases or each.fault.section is not Section.BACKWARD)
        ]
        found = []
        for stop in judgement.stops:
            named = _matching(stop, loud)
            if not named and not stop.api and behind:
                continue  # It surfaced outside any call, and the replay has seen what stops the model.
            if not named and stop.symptom is not Symptom.MISSING:
                keys = tuple(site.call.key for site in self._attempt.sites if site.call and site.api == stop.api)
                own = self._examine(self._with_own_values(keys or None))
                named = _matching(stop, [(site, each) for site, each in own if not each.finding.kind.silent])
            found += named or [self._from_stop(stop)]
        return found + behind

    def _from_stop(self, stop: Stop) -> Found:
        kind, api = kind_of(stop), stop.api or "model code"
        name = finding_id(api, kind, "" if stop.api else stop.where.partition(":")[0])
        script = reproduction.for_missing(self._lane, api) if kind is Kind.MISSING else None
        if stop.api:
            cell = {"exists" if kind is Kind.MISSING else "call": Verdict.BLOCKED}
            self._examined.append(Examined(OperatorRow(api, Verdict.BLOCKED, findings=(name,), **cell)))  # type: ignore[arg-type]
        return Found(Finding(name, api, kind, stop.message, where=stop.where), script)

    def _silent_causes(self, judgement: Judgement) -> list[Found]:
        agrees = judgement.numbers is Verdict.PASS
        trace = max(stage.agreement.worst for stage in judgement.stages)
        if any(stage.precision == "float32" for stage in judgement.stages):
            trace = float("inf")
        causes, doubtful = [], {}
        for site, found in self._suspects:
            fault = found.fault
            if fault is None or not fault.kind.silent or site.call is None or not fault.matters(site.discarded):
                continue
            if site.api == OPTIMIZER:
                causes.append(found)  # Every model takes this very step.
            elif site.phase is Phase.BUILD and (fault.trial.repeats or site.api.startswith("torch.nn.init.")):
                continue  # The comparison replaces the initial weights.
            elif is_shared(site.api) and fault.trial.repeats:
                causes.append(found)  # The shared draw hid it from the comparison, but a user gets the real one.
            elif not agrees or not fault.incidental:
                doubtful[site.call.key, found.finding.id] = found
        if agrees:
            doubtful = {key: each for key, each in doubtful.items() if self._may_hide(key[0], each, trace)}
        return causes + (self._confirmed(doubtful, trace if agrees else float("inf")) if doubtful else [])

    def _may_hide(self, key: str, found: Found, trace: float) -> bool:
        """Whether a model that agrees in float64 could still be using this fault."""
        assert found.fault is not None
        return found.fault.only_float32 or found.fault.trial.extreme or (found.fault.delta or 0.0) * _TRACE <= trace

    def _confirmed(self, doubtful: dict[tuple[str, str], Found], trace: float) -> list[Found]:
        confirmed: dict[str, Found] = {}
        unseen = dict(doubtful)
        for site in self._with_own_values(tuple({key for key, _ in doubtful})):
            open_ = {
                key: each for key, each in doubtful.items() if key[0] == site.drawn_key and key[1] not in confirmed
            }
            if not open_ or site.call is None:
                continue
            own = assess(self._lane, site.call)
            for key, found in open_.items():
                unseen.pop(key, None)
                same = [each for each in own.faults if each.kind is found.finding.kind]
                # Ties among the model's own values cannot clear a fault that was found without any.
                tied = own.ties and trace == float("inf")
                if tied or any(each.only_float32 or (each.delta or 0.0) * _TRACE <= trace for each in same):
                    confirmed[key[1]] = found
        # What could not be captured cannot be cleared.
        return [*confirmed.values(), *(each for each in unseen.values() if each.fault and not each.fault.trial.extreme)]

    def _explain_otherwise(self, judgement: Judgement) -> tuple[Judgement, list[Found], str]:
        """For a difference that no call explains on drawn values."""
        lane, setup = self._lane, self._attempt.setup
        first = judgement.divergences[0]
        if first.difference.optimizer:
            return judgement, [self._unexplained(OPTIMIZER, Kind.WRONG_STATE, str(first))], ""
        own = [pair for pair in self._examine(self._with_own_values(None)) if pair[1].finding.kind.silent]
        own = [(site, each) for site, each in own if each.fault and not each.fault.trial.repeats]
        if strong := [each for site, each in own if each.fault and each.fault.matters(site.discarded)]:
            return judgement, strong, ""
        lane.next_model()
        if not repeats_itself(self._attempt.reference.single, lane.reference.run(replace(setup, twin=True), 1)):
            return judgement.excused("it draws random numbers in a way that the two sides cannot share"), [], ""
        if all(each.fragile for each in judgement.divergences):
            second = attempt(lane, setup.recipe, setup.seed + OTHER_SEED).judgement
            if second.numbers is not Verdict.WRONG:
                return second, [], ""
        if self._ties and all(each.difference.kind is Kind.WRONG_GRADIENT for each in judgement.divergences):
            return judgement.excused("the gradients differ by a valid choice among tied values"), [], ""
        lane.next_model()
        narrow = "float32" in first.when
        precision = "float32" if narrow else "float64"
        expected = lane.reference.run(replace(setup, precision=precision, watch_modules=True), 1)
        actual = lane.candidate.run(replace(self._attempt.candidate_setup, precision=precision, watch_modules=True), 1)
        module = first_diverging_module(expected, actual, limits.FLOAT32 if narrow else limits.MODEL_FLOAT64)
        if incidental := [each for _, each in own]:
            return judgement, incidental, module
        api = "module " + module.rpartition("(")[2].partition(")")[0] if module else "model code"
        return (
            judgement,
            [self._unexplained(api, first.difference.kind, f"first differs in the {module}" if module else str(first))],
            module,
        )

    def _unexplained(self, api: str, kind: Kind, message: str) -> Found:
        if api == OPTIMIZER:
            self._examined.append(
                Examined(OperatorRow(api, Verdict.WRONG, forward=Verdict.WRONG, findings=(finding_id(api, kind),)))
            )
        return Found(Finding(finding_id(api, kind), api, kind, f"{message}; no call shows it alone"))


def _matching(stop: Stop, loud: list[Suspect]) -> list[Found]:
    if stop.api == BACKWARD:
        return [each for _, each in loud if each.fault and each.fault.section is Section.BACKWARD]
    return [each for site, each in loud if site.api == stop.api]

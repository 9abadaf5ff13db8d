"""What the two sides' recordings of one training come to, before any call is blamed."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from compat.judge import limits, numbers, quantities
from compat.judge.distance import distance
from compat.judge.numbers import Agreement, Divergence
from compat.protocol.fingerprint import UNREADABLE
from compat.protocol.recording import ModuleOutput, Pass, Recording, Stage
from compat.protocol.stops import Stop, StopReason
from compat.results.schema import STAGE_ORDER, Verdict


@dataclass(frozen=True)
class StageJudgement:
    numbers: Verdict
    """The verdict if the blockers that were crossed did not count."""
    reason: str = ""
    stops: tuple[Stop, ...] = ()
    precision: str | None = None
    agreement: Agreement = field(default_factory=Agreement)

    @property
    def verdict(self) -> Verdict:
        return Verdict.BLOCKED if self.stops else self.numbers


@dataclass(frozen=True)
class Judgement:
    train: StageJudgement
    eval: StageJudgement

    @property
    def stages(self) -> tuple[StageJudgement, StageJudgement]:
        return self.train, self.eval

    @property
    def numbers(self) -> Verdict:
        return worst(stage.numbers for stage in self.stages)

    @property
    def stops(self) -> tuple[Stop, ...]:
        return tuple(dict.fromkeys(self.train.stops + self.eval.stops))

    @property
    def divergences(self) -> list[Divergence]:
        return [stage.agreement.divergence for stage in self.stages if stage.agreement.divergence]

    @property
    def reason(self) -> str:
        return next((stage.reason for stage in self.stages if stage.numbers is self.numbers), "")

    def overruled(self, old: Verdict, new: Verdict, reason: str) -> Judgement:
        """By what another experiment has shown."""
        stages = (replace(each, numbers=new, reason=reason) if each.numbers is old else each for each in self.stages)
        return Judgement(*stages)


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=STAGE_ORDER.index)


def lacks_float64(recording: Recording, stage: str) -> bool:
    """Whether float64 cannot even start on a stage that float32 finishes."""
    if getattr(recording.single, stage).stop is not None:
        return False
    double: Stage | None = getattr(recording.double, stage, None)
    return double is None or (double.stop is not None and not double.stop.exhausted and not double.steps)


def judge_training(reference: Recording, candidate: Recording | None, disturbed: Pass | None = None) -> Judgement:
    if candidate is None:
        assert reference.single.train.stop is not None
        return Judgement(*[_stopped_reference(reference.single.train.stop)] * 2)
    return Judgement(*(_judge_stage(reference, candidate, disturbed, stage) for stage in ("train", "eval")))


def _judge_stage(reference: Recording, candidate: Recording, disturbed: Pass | None, name: str) -> StageJudgement:
    def stage(source: Pass | None) -> Stage:
        return getattr(source, name) if source else Stage()

    expected, actual = stage(reference.single), stage(candidate.single)
    if expected.stop:
        return _stopped_reference(expected.stop)
    crossed = candidate.single.build.crossed + actual.crossed
    wide = not lacks_float64(reference, name) and not lacks_float64(candidate, name)
    if stop := actual.stop or (stage(candidate.double).stop if wide else None):
        return _stopped_candidate(stop, crossed)
    yardstick = stage(disturbed if lacks_float64(reference, name) else reference.double)
    if yardstick.stop:
        return replace(_stopped_reference(yardstick.stop), stops=crossed)
    if reason := _unusable(expected) or _unusable(yardstick):
        return StageJudgement(Verdict.INCONCLUSIVE, reason, crossed)
    if name == "eval":
        agreement = numbers.eval_in_float32(expected, actual, yardstick)
        exact = numbers.eval_in_float64(yardstick, stage(candidate.double)) if wide else None
    else:
        agreement = numbers.training_in_float32(expected, actual, yardstick, decides=not wide)
        exact = numbers.training_in_float64(yardstick, stage(candidate.double)) if wide else None
        expected_grown, grown = (last_pass(side, wide).grown for side in (reference, candidate))
        if grown.stop and not expected_grown.stop and not (exact or agreement).divergence:
            return _stopped_candidate(grown.stop, crossed)
        if exact and not exact.divergence and grown.steps and expected_grown.steps and not _unusable(expected_grown):
            last = numbers.grown_in_float64(expected_grown.steps[0], grown.steps[0], len(yardstick.steps) + 1)
            exact = replace(exact, divergence=last.divergence, worst=max(exact.worst, last.worst), grown=True)
    if exact is not None:
        both = [each for each in (exact.divergence, agreement.divergence) if each]
        agreement = replace(exact, divergence=min(both, key=lambda each: each.fragile, default=None))
    unsure = agreement.too_noisy or _unreadable(expected)
    verdict = Verdict.WRONG if agreement.divergence else Verdict.INCONCLUSIVE if unsure else Verdict.PASS
    return StageJudgement(verdict, unsure, crossed, "float64" if wide else "float32", agreement)


def last_pass(recording: Recording, wide: bool) -> Pass:
    """The one that takes all the steps."""
    return recording.double if wide and recording.double else recording.single


def _stopped_candidate(stop: Stop, crossed: tuple[Stop, ...]) -> StageJudgement:
    if stop.exhausted:
        return StageJudgement(Verdict.INCONCLUSIVE, f"the candidate {describe(stop)}", crossed)
    if stop.reason is StopReason.PYTHON:
        return StageJudgement(Verdict.INVALID, f"the candidate {describe(stop)}", crossed)
    return StageJudgement(Verdict.BLOCKED, stops=(*crossed, stop))


def _stopped_reference(stop: Stop) -> StageJudgement:
    return StageJudgement(
        Verdict.INCONCLUSIVE if stop.exhausted else Verdict.INVALID, f"the reference {describe(stop)}"
    )


def losses(stage: Stage) -> tuple[float | None, ...]:
    return tuple(None if step.loss.non_finite else float(step.loss.values.sum()) for step in stage.steps)


def describe(stop: Stop) -> str:
    place = " ".join(filter(None, (stop.api and f"in {stop.api}", stop.where and f"at {stop.where}")))
    return f"{stop.message} {place}".strip() if stop.exhausted else f"stops{place and ' ' + place}: {stop.message}"


def _unreadable(reference: Stage) -> str:
    outputs = [*reference.outputs, *(each for step in reference.steps for each in step.outputs)]
    return "its output holds an object whose values cannot be read" * (UNREADABLE in outputs)


def _unusable(reference: Stage) -> str:
    """Why agreeing with this reference would prove nothing."""
    results = [*reference.outputs]  # Not the buffers: a mask or a bound may well be infinite.
    for step in reference.steps:
        results += [
            step.loss,
            *step.outputs,
            *step.gradients.values(),
            *step.weights.values(),
        ]
    if any(each.non_finite for each in results):
        return "the reference's own results are not finite"
    if reference.steps and not any(each.norm for step in reference.steps for each in step.gradients.values()):
        return "every gradient of the reference is zero"
    return ""


def first_diverging_module(expected: Pass, actual: Pass, precision: str) -> ModuleOutput | None:
    """From passes that watched their modules."""
    limit = limits.FLOAT32 if precision == "float32" else limits.MODEL_FLOAT64
    for one, other in ((expected.train, actual.train), (expected.grown, actual.grown), (expected.eval, actual.eval)):
        theirs = {each.name: each.value for each in other.modules}
        for seen in one.modules:
            if seen.name in theirs and not distance(seen.value, theirs[seen.name]) <= limit:
                return seen
    return None


def differs_from_itself(first: Pass, second: Pass) -> bool:
    """Of two passes of the reference. One that did not finish shows nothing."""
    if first.train.stop or second.train.stop or not first.train.steps:
        return False
    found = list(quantities.outputs(first.eval.outputs, second.eval.outputs))
    for one, other in [
        (first.train.steps[0], second.train.steps[0]),
        *zip(first.grown.steps, second.grown.steps, strict=False),
    ]:
        found += [*quantities.forward(one, other), *quantities.buffers(one, other)]
    return any(each.delta > limits.MODEL_FLOAT64 for each in found)


def with_buffers(recording: Recording, names: set[str]) -> Recording:
    """Without the other buffers."""
    return Recording(
        _with_buffers(recording.single, names), recording.double and _with_buffers(recording.double, names)
    )


def _with_buffers(done: Pass, names: set[str]) -> Pass:
    steps = [
        replace(step, buffers={n: each for n, each in step.buffers.items() if n in names}) for step in done.train.steps
    ]
    return replace(done, train=replace(done.train, steps=tuple(steps)))

"""The answers that the two sides' recordings of one training give, before any call is blamed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from compat.judge.answers import Agrees, Answer, Differs, NotApplicable, Unanswered, verdict_of, worst
from compat.judge.numbers import agreement
from compat.judge.numbers.agreement import Agreement, Divergence
from compat.judge.numbers.passes import describe
from compat.protocol.fingerprint import UNREADABLE
from compat.protocol.recording import Pass, Recording, Stage
from compat.protocol.stops import Stop, StopReason
from compat.results.schema import Aspect, Verdict

OF_TRAINING = (Aspect.FIRST_STEP, Aspect.LATER_STEPS, Aspect.GROWN_WEIGHTS, Aspect.FLOAT32)
OF_EVAL = (Aspect.EVAL_MODE, Aspect.EVAL_AFTER_TRAINING)
_STAGES = {"train": ("train", "grown"), "eval": ("eval", "after")}
_NOT_ASKED = NotApplicable("it is no part of this comparison")


@dataclass(frozen=True)
class Judgement:
    answers: Mapping[Aspect, Answer]
    crossed: Mapping[str, tuple[Stop, ...]] = field(default_factory=dict)
    """The blockers that were bridged, under `train` and `eval`."""
    precision: str | None = None
    """The one that answered for the training. It is None where training gave no numbers."""
    eval_precision: str | None = None
    figures: Agreement = field(default_factory=Agreement)

    @property
    def train(self) -> Judgement:
        return self._part(OF_TRAINING, "train")

    @property
    def eval(self) -> Judgement:
        return self._part(OF_EVAL, "eval")

    def _part(self, aspects: Iterable[Aspect], mode: str) -> Judgement:
        answers = {aspect: self.answers[aspect] for aspect in aspects}
        return replace(
            self, answers=answers, crossed={name: stops for name, stops in self.crossed.items() if name == mode}
        )

    @property
    def numbers(self) -> Verdict:
        """The verdict if the blockers that were crossed did not count."""
        return verdict_of(worst(self.answers.values()))

    @property
    def reason(self) -> str:
        return "" if self.numbers is Verdict.PASS else worst(self.answers.values()).reason

    @property
    def bridged_stops(self) -> tuple[Stop, ...]:
        return tuple(dict.fromkeys(stop for stops in self.crossed.values() for stop in stops))

    @property
    def stops(self) -> tuple[Stop, ...]:
        ending = (answer.stop for answer in self.answers.values() if isinstance(answer, Differs) and answer.stop)
        return tuple(dict.fromkeys((*self.bridged_stops, *ending)))

    @property
    def divergences(self) -> list[Divergence]:
        """Those of training come first, and in each mode those that rounding cannot have made."""
        found = [
            (aspect in OF_EVAL, answer.divergence)
            for aspect, answer in self.answers.items()
            if isinstance(answer, Differs) and answer.divergence
        ]
        return [divergence for _, divergence in sorted(found, key=lambda pair: (pair[0], pair[1].fragile))]

    def excused(self, instead: Unanswered) -> Judgement:
        """Returns it without its differences of numbers, which another experiment has shown to prove nothing."""
        answers = self.answers.items()
        return replace(
            self, answers={name: instead if verdict_of(old) is Verdict.WRONG else old for name, old in answers}
        )


def lacks_float64(recording: Recording, mode: str) -> bool:
    """Whether float64 stops in a stage of `train` or `eval` in which float32 has not been seen to."""
    for name in _STAGES[mode]:
        if getattr(recording.single, name).stop is not None:
            return False
        double: Stage | None = getattr(recording.double, name, None)
        if double is None or double.stop is not None:
            return double is None or not (double.stop and double.stop.exhausted)
    return False


def last_pass(recording: Recording, wide: bool) -> Pass:
    """Returns the pass that takes all the steps."""
    return recording.double if wide and recording.double else recording.single


def judge_training(reference: Recording, candidate: Recording | None, disturbed: Pass | None = None) -> Judgement:
    if candidate is None:
        assert reference.single.train.stop is not None
        return Judgement(dict.fromkeys((*OF_TRAINING, *OF_EVAL), stopped_reference(reference.single.train.stop)))
    training, evaluation = (_Mode(reference, candidate, disturbed, mode) for mode in _STAGES)
    answers, figures = _of_training(training)
    evaluated, worst_in_eval = _of_evaluation(evaluation, answers)
    return Judgement(
        answers | evaluated,
        {"train": training.crossed, "eval": evaluation.crossed},
        training.precision,
        evaluation.precision,
        replace(figures, worst=max(figures.worst, worst_in_eval)),
    )


class _Mode:
    """The stages of training, or those of eval mode, as each side recorded them."""

    def __init__(self, reference: Recording, candidate: Recording, disturbed: Pass | None, mode: str) -> None:
        self.wide = not lacks_float64(reference, mode) and not lacks_float64(candidate, mode)

        def stages(done: Pass | None) -> list[Stage]:
            return [getattr(done, name) if done else Stage() for name in _STAGES[mode]]

        self.expected_single, self.actual_single = stages(reference.single)[0], stages(candidate.single)[0]
        self.expected, self.expected_last = stages(last_pass(reference, self.wide))
        self.actual, self.actual_last = stages(last_pass(candidate, self.wide))
        self.yardstick, self.yardstick_last = stages(disturbed if lacks_float64(reference, mode) else reference.double)
        met = (candidate.single.build, self.actual_single, self.actual, self.actual_last)
        self.crossed = () if self.expected_single.stop else tuple(stop for stage in met for stop in stage.crossed)
        self.obstacle = self._obstacle()
        self.precision = None if self.obstacle else "float64" if self.wide else "float32"

    def _obstacle(self) -> Differs | Unanswered | None:
        """Returns what keeps the numbers of the first stage from being compared."""
        if stop := self.expected_single.stop:
            return stopped_reference(stop)
        if stop := self.actual_single.stop or self.actual.stop:
            return _stopped_candidate(stop)
        if stop := self.yardstick.stop:
            return stopped_reference(stop)
        reason = _unusable(self.expected_single) or _unusable(self.yardstick)
        return Unanswered(reason) if reason else None

    def last_obstacle(self, earlier: Iterable[Answer]) -> Answer | None:
        """Returns what keeps the numbers of the stage on new weights from being compared."""
        expected, yardstick, actual = self.expected_last, self.yardstick_last, self.actual_last
        if stop := expected.stop or yardstick.stop:
            # An exception is the model's own doing. Anything else has only cost the answer.
            is_lost = stop.exhausted or not stop.error
            return (
                Unanswered(f"the reference {describe(stop)}")
                if is_lost
                else NotApplicable(f"the reference {describe(stop)}")
            )
        if not (expected.steps or expected.outputs):
            return _NOT_ASKED
        if stop := actual.stop:
            # Wrong numbers can stop a model later, in a call that is not to blame.
            is_sequel = any(verdict_of(answer) is Verdict.WRONG for answer in earlier)
            return Unanswered(f"the candidate {describe(stop)}") if is_sequel else _stopped_candidate(stop)
        if reason := _unusable(expected):
            return NotApplicable(reason)
        return Unanswered("the candidate did not get that far") if expected.steps and not actual.steps else None


def _of_training(mode: _Mode) -> tuple[dict[Aspect, Answer], Agreement]:
    if obstacle := mode.obstacle:
        stopped_in = Aspect.LATER_STEPS if mode.actual.steps and mode.actual.stop else Aspect.FIRST_STEP
        return {aspect: obstacle if aspect is stopped_in else _behind(obstacle) for aspect in OF_TRAINING}, Agreement()
    narrow = agreement.training_in_float32(mode.expected_single, mode.actual_single, mode.yardstick, not mode.wide)
    figures = agreement.training_in_float64(mode.expected, mode.actual) if mode.wide else narrow
    steps, whole = len(mode.expected.steps), _answer(figures, mode.expected)
    parts_later = bool(figures.divergence and figures.divergence.when.is_later)
    later: Answer = Agrees("" if figures.judged_steps == steps else _partly(figures.judged_steps or 0, steps))
    if parts_later or not isinstance(whole, Agrees):
        later = whole if parts_later else Unanswered("the first step has not agreed")
    answers: dict[Aspect, Answer] = {
        Aspect.FIRST_STEP: Agrees() if parts_later else whole,
        Aspect.LATER_STEPS: later if steps > 1 else NotApplicable("the run takes one step"),
    }
    if (grown := mode.last_obstacle(answers.values())) is None:
        one, other = mode.expected_last.steps[0], mode.actual_last.steps[0]
        if mode.wide:
            last = agreement.grown_in_float64(one, other, steps + 1)
        else:
            last = agreement.grown_in_float32(one, other, mode.yardstick_last.steps[0], steps + 1)
        grown, figures = _answer(last, mode.expected_last), replace(figures, worst=max(figures.worst, last.worst))
    # Beside float64, float32 has only to stay within the reference's own error, however large that is.
    float32 = _answer(replace(narrow, too_noisy=""), Stage()) if mode.wide else whole
    return answers | {Aspect.GROWN_WEIGHTS: grown, Aspect.FLOAT32: float32}, figures


def _of_evaluation(mode: _Mode, trained: Mapping[Aspect, Answer]) -> tuple[dict[Aspect, Answer], float]:
    """Also returns the largest difference."""
    if obstacle := mode.obstacle:
        return {Aspect.EVAL_MODE: obstacle, Aspect.EVAL_AFTER_TRAINING: _behind(obstacle)}, 0.0
    narrow = agreement.eval_in_float32(mode.expected_single, mode.actual_single, mode.yardstick)
    first = agreement.eval_in_float64(mode.expected, mode.actual) if mode.wide else narrow
    # An error that only float32 shows is one of eval mode all the same.
    answer, last = _answer(replace(first, divergence=first.divergence or narrow.divergence), mode.expected), Agreement()
    again = mode.last_obstacle([answer, *trained.values()])
    if again in (None, _NOT_ASKED) and not mode.actual_last.outputs:
        stopped = (old for old in trained.values() if verdict_of(old) not in (Verdict.PASS, Verdict.WRONG))
        again = next((Unanswered("training did not finish") for _ in stopped), again)
    if again is None:
        if mode.wide:
            last = agreement.eval_in_float64(mode.expected_last, mode.actual_last, again=True)
        else:
            last = agreement.eval_in_float32(mode.expected_last, mode.actual_last, mode.yardstick_last, again=True)
        again = _answer(last, mode.expected_last)
    return {Aspect.EVAL_MODE: answer, Aspect.EVAL_AFTER_TRAINING: again}, max(first.worst, last.worst)


def _answer(found: Agreement, reference: Stage) -> Answer:
    if found.divergence:
        return Differs(str(found.divergence), found.divergence)
    outputs = [*reference.outputs, *(output for step in reference.steps for output in step.outputs)]
    unsure = found.too_noisy or "its output holds an object whose values cannot be read" * (UNREADABLE in outputs)
    return Unanswered(unsure, noisy=bool(found.too_noisy)) if unsure else Agrees()


def _partly(judged: int, steps: int) -> str:
    return f"rounding parts the sides after {judged} of {steps} steps, so the rest only had to be finite and consistent"


def _behind(obstacle: Differs | Unanswered) -> Unanswered:
    return obstacle if isinstance(obstacle, Unanswered) else Unanswered("the candidate stopped before it")


def _stopped_candidate(stop: Stop) -> Differs | Unanswered:
    reason = f"the candidate {describe(stop)}"
    if stop.exhausted or stop.reason is StopReason.PYTHON:
        return Unanswered(reason, rejected=not stop.exhausted, exhausted=stop.exhausted)
    return Differs(reason, stop=stop, blocks=True)


def stopped_reference(stop: Stop) -> Unanswered:
    return Unanswered(f"the reference {describe(stop)}", rejected=not stop.exhausted, exhausted=stop.exhausted)


def _unusable(reference: Stage) -> str:
    """Says why agreeing with this reference would prove nothing."""
    results = [*reference.outputs]  # Not the buffers: a mask or a bound may well be infinite.
    for step in reference.steps:
        results += [step.loss, *step.outputs, *step.gradients.values(), *step.weights.values()]
    if any(result.non_finite for result in results):
        return "the reference's own results are not finite"
    if reference.steps and not any(gradient.norm for step in reference.steps for gradient in step.gradients.values()):
        return "every gradient of the reference is zero"
    return ""

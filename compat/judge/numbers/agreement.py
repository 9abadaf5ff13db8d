"""Whether the numbers of a stage that both sides finished agree."""

import math
import statistics
from collections.abc import Iterable
from dataclasses import dataclass, replace

from compat.judge.numbers import quantities
from compat.judge.numbers.distance import distance, pooled
from compat.judge.numbers.quantities import Difference
from compat.protocol import limits
from compat.protocol.recording import Stage, Step
from compat.results.schema import Kind, Symptom

_TOO_NOISY = "float64 is not available, and float32's own error of {:.0e} hides the answer"


@dataclass(frozen=True)
class When:
    step: int | None
    """From 1. It is 0 before training, and None in eval mode."""
    precision: str = "float64"
    grown: bool = False
    """It comes after the free steps, when both sides have been given equal weights again."""

    @property
    def is_later(self) -> bool:
        return (self.step or 0) > 1

    def __str__(self) -> str:
        if self.grown:
            moment = "eval mode after training" if self.step is None else "the step on grown weights"
            return moment + " in float32" * (self.precision == "float32")
        moment = "eval mode" if self.step is None else f"step {self.step}" if self.step else "before training"
        return moment + " in float32" * (self.precision == "float32" and self.step != 0)


@dataclass(frozen=True)
class Divergence:
    """The first place where the sides part."""

    when: When
    difference: Difference
    limit: float
    fragile: bool = False
    """Rounding could have done it, by tipping a value over a kink. It stands only if another seed repeats it."""

    def __str__(self) -> str:
        found = self.difference
        amount = (
            found.detail.text if found.detail else f"off by {found.delta:.1e}, but should be within {self.limit:.0e}"
        )
        return f"{self.when}, {found.place}: {amount}"


@dataclass(frozen=True)
class Agreement:
    divergence: Divergence | None = None
    too_noisy: str = ""
    judged_steps: int | None = None
    loss_delta: float | None = None
    gradient_delta: float | None = None
    worst: float = 0.0
    """The largest difference before any drift."""


def _first(differences: Iterable[Difference], when: When, limit: float, fragile: bool = False) -> Divergence | None:
    found = next((each for each in differences if not each.delta <= limit), None)
    # Rounding changes no shape, and makes no NaN, except by choosing other boxes or tokens in float32.
    if found is None:
        return None
    return Divergence(when, found, limit, fragile and not found.optimizer and found.symptom is not Symptom.NOT_FINITE)


def _worst(differences: Iterable[Difference]) -> float:
    return max((each.delta for each in differences), default=0.0)


def eval_in_float64(expected: Stage, actual: Stage, again: bool = False) -> Agreement:
    found = list(quantities.evaluation(expected, actual))
    return Agreement(_first(found, When(None, grown=again), limits.MODEL_FLOAT64), worst=_worst(found))


def training_in_float64(expected: Stage, actual: Stage) -> Agreement:
    if divergence := _first(quantities.parameters(expected, actual), When(0), limits.MODEL_FLOAT64):
        return Agreement(divergence)
    judged, carried, worst = 0, 0.0, 0.0
    steps = zip(expected.steps, actual.steps, quantities.optimizer_steps(expected, actual), strict=True)
    for index, (one, other, optimizer) in enumerate(steps):
        when = When(index + 1)
        if judged == index:
            divergence, carried = _step_in_float64(expected, actual, index, optimizer, carried)
            worst = worst if index else max(carried, _worst(quantities.buffers(one, other)))
            judged += divergence is not None or carried <= limits.MODEL_FLOAT64
        divergence = divergence or _broken(one, other, when) or _first(optimizer, when, limits.MODEL_FLOAT64)
        if divergence:
            break
    return _with_deltas(Agreement(divergence, judged_steps=judged, worst=worst), expected, actual)


def _step_in_float64(
    expected: Stage, actual: Stage, index: int, optimizer: list[Difference], carried: float
) -> tuple[Divergence | None, float]:
    """Also how far off it leaves the next step. Running statistics do not count there: training never reads them."""
    one, other, when = expected.steps[index], actual.steps[index], When(index + 1)
    forward, gradients = list(quantities.forward(one, other)), list(quantities.gradients(one, other))
    updates = list(quantities.updates(expected, actual, index))
    limit, kinks = max(limits.MODEL_FLOAT64, limits.GROWTH * carried), _worst(forward) > limits.SAME_OUTPUTS
    divergence = _first([*forward, *quantities.buffers(one, other)], when, limit, fragile=limit > limits.MODEL_FLOAT64)
    if not index or not kinks:
        divergence = divergence or _first(gradients, when, limit, kinks)
        divergence = divergence or _first(optimizer, when, limits.MODEL_FLOAT64) or _first(updates, when, limit, kinks)
    return divergence, _worst([*forward, *gradients, *updates])


def grown_in_float64(expected: Step, actual: Step, step: int) -> Agreement:
    """It starts from equal numbers, so the first step's limit holds."""
    when, forward = When(step, grown=True), list(quantities.forward(expected, actual))
    state, gradients = list(quantities.buffers(expected, actual)), list(quantities.gradients(expected, actual))
    divergence = _first([*forward, *state], when, limits.MODEL_FLOAT64)
    divergence = divergence or _first(gradients, when, limits.MODEL_FLOAT64, _worst(forward) > limits.SAME_OUTPUTS)
    return Agreement(divergence, worst=_worst([*forward, *state, *gradients]))


def grown_in_float32(expected: Step, actual: Step, yardstick: Step, step: int) -> Agreement:
    when = When(step, "float32", grown=True)
    divergence, hidden, noise = _step_in_float32(expected, actual, yardstick, when, decides=True)
    return Agreement(divergence, _TOO_NOISY.format(noise) * hidden)


def rounding_explains(exact: Step, actual: Step, disturbed: Step) -> bool:
    """Whether each quantity that differs moves about as far when the reference's weights move by one rounding."""
    noises = {moved.place: moved.delta for moved in quantities.of_step(exact, disturbed)}
    return all(
        found.delta <= max(limits.MODEL_FLOAT64, limits.NOISE_FACTOR * noises.get(found.place, 0.0))
        and found.symptom is Symptom.VALUES
        for found in quantities.of_step(exact, actual)
    )


def compiled_training(expected: Stage, graph: Stage, single: Step, double: Step) -> Agreement:
    """In float32, the only precision in which a graph trains. It keeps its gradients, so its updates stand for them.

    `single` and `double` are the reference's same step in both precisions, and say how much rounding explains.
    """
    if divergence := _first(quantities.parameters(expected, graph), When(0), limits.MODEL_FLOAT64):
        return Agreement(divergence)
    one, other, when = expected.steps[0], graph.steps[0], When(1, "float32")
    noises = [*quantities.forward(single, double), *quantities.buffers(single, double)]
    # A counter changes no value that the model uses, so a wrong one stands in the operator table only.
    found = [each for each in (*quantities.forward(one, other), *quantities.buffers(one, other)) if not each.counter]
    divergence, hidden = _against_noise(found, noises, when, _worst(quantities.outputs(single.outputs, double.outputs)))
    noise = pooled(single.gradients, double.gradients)
    updates = list(quantities.updates(expected, graph, 0))
    # From equal outputs no activation can fall on the other side of a kink, which is what makes gradients noisy.
    noise = min(noise, limits.FLOAT32) if _worst(quantities.forward(one, other)) == 0 else noise
    late, blurred = _against_noise(updates, [replace(each, delta=noise) for each in updates], when)
    # The second update is the first to hold momentum. It can be judged only where the first was almost exact.
    second = Difference(
        Kind.WRONG_STATE, "updates", statistics.median(each.delta for each in quantities.updates(expected, graph, 1))
    )
    steady = _worst(quantities.forward(expected.steps[1], graph.steps[1])) <= limits.CALL_FLOAT64
    divergence = divergence or late or (_first([second], When(2, "float32"), limits.MOMENTUM) if steady else None)
    return Agreement(divergence, f"float32's own error of {noise:.0e} hides the answer" * (hidden or blurred))


def _broken(expected: Step, actual: Step, when: When) -> Divergence | None:
    """What no drift excuses: a value that is not finite."""
    found = [
        *quantities.forward(expected, actual),
        *quantities.gradients(expected, actual),
        *quantities.buffers(expected, actual),
    ]
    return _first((each for each in found if each.symptom is Symptom.NOT_FINITE), when, 0.0)


def _with_deltas(agreement: Agreement, expected: Stage, actual: Stage) -> Agreement:
    pairs = list(zip(expected.steps, actual.steps, strict=False))[: agreement.judged_steps]
    return replace(
        agreement,
        loss_delta=max(distance(one.loss, other.loss) for one, other in pairs),
        gradient_delta=max(pooled(one.gradients, other.gradients) for one, other in pairs),
    )


def _against_noise(
    differences: Iterable[Difference], noises: Iterable[Difference], when: When, least: float = 0.0
) -> tuple[Divergence | None, bool]:
    """The first difference that the reference's own rounding does not explain, and whether that rounding hides any."""
    by_place = {each.place: each.delta for each in noises}
    hidden = False
    for each in differences:
        # A result whose very shape depends on rounding has no measurable noise.
        noise = max(by_place.get(each.place, math.inf), least)
        limit = max(limits.FLOAT32, limits.NOISE_FACTOR * noise)
        if divergence := _first([each], when, limit if each.symptom is not Symptom.NOT_FINITE else 0.0, fragile=True):
            return divergence, hidden
        hidden = hidden or not each.delta <= limits.BLURRED
    return None, hidden


def eval_in_float32(expected: Stage, actual: Stage, yardstick: Stage, again: bool = False) -> Agreement:
    """The `yardstick` is the reference once more, rounded differently."""
    when, found = When(None, "float32", again), quantities.evaluation(expected, actual)
    divergence, hidden = _against_noise(found, quantities.evaluation(expected, yardstick), when)
    divergence = _first(quantities.precisions(expected, actual), when, 0.0) or divergence
    return Agreement(divergence, "float32 is too noisy to judge the eval-mode output" * hidden)


def _step_in_float32(
    one: Step, other: Step, exact: Step, when: When, decides: bool
) -> tuple[Divergence | None, bool, float]:
    """Also returns whether the reference's own rounding hides a difference, and that rounding in its gradients."""
    noises = [*quantities.forward(one, exact), *quantities.buffers(one, exact)]
    found = [*quantities.forward(one, other), *quantities.buffers(one, other)]
    divergence, hidden = _against_noise(found, noises, when, _worst(quantities.outputs(one.outputs, exact.outputs)))
    noise = pooled(one.gradients, exact.gradients)
    if decides:
        late, blurred = _against_noise(quantities.gradients(one, other), quantities.gradients(one, exact), when, noise)
        hidden = hidden or blurred
    else:
        limit = max(limits.GROSS, limits.NOISE_FACTOR * noise)
        late = _first([quantities.all_gradients(one, other)], when, limit, fragile=True)
    return divergence or _broken(one, other, when) or late, hidden, noise


def training_in_float32(expected: Stage, actual: Stage, yardstick: Stage, decides: bool) -> Agreement:
    """Unless float32 `decides` the verdict, its gradients are left to the replay."""
    if divergence := _first(quantities.parameters(expected, actual), When(0, "float32"), limits.MODEL_FLOAT64):
        return Agreement(divergence)
    when = When(1, "float32")
    divergence, hidden, noise = _step_in_float32(expected.steps[0], actual.steps[0], yardstick.steps[0], when, decides)
    divergence = _first(quantities.precisions(expected, actual), when, 0.0) or divergence
    steps = zip(expected.steps, actual.steps, quantities.optimizer_steps(expected, actual), strict=False)
    for index, (one, other, optimizer) in enumerate(steps):
        when = When(index + 1, "float32")
        divergence = divergence or _broken(one, other, when) or _first(optimizer, when, limits.FLOAT32)
    reason = _TOO_NOISY.format(noise) * hidden
    return _with_deltas(Agreement(divergence, reason, judged_steps=1), expected, actual)

"""The things that are compared in a step, in the order in which training produces them."""

import math
import statistics
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from compat.judge.numbers.distance import NO_GRADIENT, Mismatch, distance, mismatch, pooled, ratio, zero_if_absent
from compat.protocol import limits
from compat.protocol.draws import Array
from compat.protocol.fingerprint import ABSENT, Fingerprint
from compat.protocol.recording import MOMENTUM, Stage, Step
from compat.results.schema import Kind, Symptom


@dataclass(frozen=True)
class Difference:
    kind: Kind
    place: str
    delta: float
    detail: Mismatch | None = None
    optimizer: bool = False
    counter: bool = False
    """It is a buffer of whole numbers."""

    @property
    def symptom(self) -> Symptom:
        return self.detail.symptom if self.detail else Symptom.VALUES


def _between(kind: Kind, place: str, expected: Fingerprint, actual: Fingerprint, floor: float = 0.0) -> Difference:
    delta, detail = distance(expected, actual, floor), mismatch(expected, actual)
    if not detail and expected.checksum and actual.checksum and expected.checksum != actual.checksum:
        # An id or an index that is off by one is as wrong as any other, however large it is.
        return Difference(kind, place, max(delta, 1.0), Mismatch(Symptom.VALUES, "got other whole numbers"))
    return Difference(kind, place, delta, detail)


def outputs(expected: Sequence[Fingerprint], actual: Sequence[Fingerprint]) -> Iterator[Difference]:
    if len(expected) != len(actual):
        detail = Mismatch(Symptom.SHAPE, f"got {len(actual)} outputs, but should be {len(expected)}")
        yield Difference(Kind.WRONG_OUTPUT, "output", math.inf, detail)
        return
    for index, (one, other) in enumerate(zip(expected, actual, strict=True)):
        yield _between(Kind.WRONG_OUTPUT, f"output {index}" if len(expected) > 1 else "output", one, other)


def evaluation(expected: Stage, actual: Stage) -> Iterator[Difference]:
    yield from outputs(expected.outputs, actual.outputs)
    yield from _left(expected.left, actual.left)


def _left(expected: Mapping[str, Fingerprint], actual: Mapping[str, Fingerprint]) -> Iterator[Difference]:
    """Whether a tensor counts as new can differ between frameworks, so only those that both sides list are compared."""
    for name, one in expected.items():
        if name in actual:
            floor = limits.NUMERICALLY_ZERO / limits.MODEL_FLOAT64 * math.sqrt(one.size)
            yield _between(Kind.WRONG_OUTPUT, f"attribute {name}", one, actual[name], floor)


def forward(expected: Step, actual: Step) -> Iterator[Difference]:
    yield from outputs(expected.outputs, actual.outputs)
    yield from _left(expected.left, actual.left)
    yield _between(Kind.WRONG_OUTPUT, "loss", expected.loss, actual.loss)


def buffers(expected: Step, actual: Step) -> Iterator[Difference]:
    for name, one in expected.buffers.items():
        # A counter that the candidate does not keep changes no value; the operator table has it.
        if name in actual.buffers or one.is_floating:
            found = _between(Kind.WRONG_STATE, f"buffer {name}", one, actual.buffers.get(name, ABSENT))
            yield replace(found, counter=not one.is_floating)


def parameters(expected: Stage, actual: Stage) -> Iterator[Difference]:
    for name in {**expected.weights, **actual.weights}:
        one, other = expected.weights.get(name, ABSENT), actual.weights.get(name, ABSENT)
        yield _between(Kind.WRONG_STATE, f"initial parameter {name}", one, other)


def precisions(expected: Stage, actual: Stage) -> Iterator[Difference]:
    for call in {**expected.half_precision, **actual.half_precision}:
        wanted, got = (side.half_precision.get(call, "full precision") for side in (expected, actual))
        if wanted != got:
            yield Difference(
                Kind.WRONG_OUTPUT, call, math.inf, Mismatch(Symptom.DTYPE, f"got {got}, but should be {wanted}")
            )


def _floors(gradients: Mapping[str, Fingerprint]) -> dict[str, float]:
    typical = statistics.median([each.norm / math.sqrt(each.size) for each in gradients.values() if each.norm] or [0.0])
    return {name: limits.GRADIENT_FLOOR * typical * math.sqrt(each.size) for name, each in gradients.items()}


def gradients(expected: Step, actual: Step) -> Iterator[Difference]:
    floors = _floors(expected.gradients)
    for name, one in reversed(expected.gradients.items()):
        other = actual.gradients.get(name, ABSENT)
        one = zero_if_absent(one, other)
        found = _between(Kind.WRONG_GRADIENT, f"gradient of {name}", one, zero_if_absent(other, one), floors[name])
        yield replace(found, detail=NO_GRADIENT) if other == ABSENT and found.delta else found


def of_step(expected: Step, actual: Step) -> Iterator[Difference]:
    for compare in (forward, buffers, gradients):
        yield from compare(expected, actual)


def all_gradients(expected: Step, actual: Step) -> Difference:
    return Difference(Kind.WRONG_GRADIENT, "gradients", pooled(expected.gradients, actual.gradients))


def updates(expected: Stage, actual: Stage, index: int) -> Iterator[Difference]:
    floors = _floors(expected.steps[index].gradients)
    for name, weight in reversed(expected.weights.items()):
        one, other = _update(expected, index, name), _update(actual, index, name)
        excess = max(0.0, float(np.linalg.norm(one - other)) - _resolution(weight))
        size = max(float(np.linalg.norm(one)), expected.learning_rate * floors[name])
        detail = mismatch(expected.steps[index].weights[name], actual.steps[index].weights[name])
        yield Difference(Kind.WRONG_STATE, f"update of {name}", math.inf if detail else ratio(excess, size), detail)


def optimizer_steps(expected: Stage, actual: Stage) -> Iterator[list[Difference]]:
    """For each step, how far the candidate's updates are from what its own gradients call for.

    Sketches are linear, so this holds however far the two sides have drifted apart.
    """
    sides = expected, actual
    velocities = [{name: np.zeros_like(each.values) for name, each in expected.weights.items()} for _ in sides]
    for index in range(min(len(expected.steps), len(actual.steps))):
        found = []
        for name, weight in reversed(expected.weights.items()):
            errors = []
            for side, velocity in zip(sides, velocities, strict=True):
                gradient, due = side.steps[index].gradients[name], np.zeros_like(weight.values)
                if expected.steps[index].gradients[name] != ABSENT:
                    velocity[name] = MOMENTUM * velocity[name] + (gradient.values if gradient.sketch else 0)
                    due = -expected.learning_rate * velocity[name]
                excess = max(0.0, float(np.linalg.norm(_update(side, index, name) - due)) - _resolution(weight))
                errors.append(ratio(excess, float(np.linalg.norm(due))))
            # A forward that writes to its own weights breaks the rule on the reference too.
            if errors[0] <= limits.MODEL_FLOAT64:
                found.append(Difference(Kind.WRONG_STATE, f"update of {name}", errors[1], optimizer=True))
        yield found


def _update(stage: Stage, index: int, name: str) -> Array:
    before = stage.steps[index - 1].weights if index else stage.weights
    return stage.steps[index].weights[name].values - before[name].values


def _resolution(weight: Fingerprint) -> float:
    return limits.RESOLUTION.get(weight.dtype, limits.HALF) * weight.norm

"""Questions about whole passes: their losses and stops, and where two of them part."""

from dataclasses import replace

from compat.judge.numbers import quantities
from compat.judge.numbers.distance import distance
from compat.protocol import limits
from compat.protocol.recording import ModuleOutput, Pass, Recording, Stage
from compat.protocol.stops import Stop


def losses(stage: Stage) -> tuple[float | None, ...]:
    return tuple(None if step.loss.non_finite else float(step.loss.values.sum()) for step in stage.steps)


def describe(stop: Stop) -> str:
    place = " ".join(filter(None, (stop.api and f"in {stop.api}", stop.where and f"at {stop.where}")))
    return f"{stop.message} {place}".strip() if stop.exhausted else f"stops{place and ' ' + place}: {stop.message}"


def first_diverging_module(expected: Pass, actual: Pass, precision: str) -> ModuleOutput | None:
    """Both passes must have watched their modules."""
    limit = limits.FLOAT32 if precision == "float32" else limits.MODEL_FLOAT64
    for name in ("train", "grown", "eval", "after"):
        one: Stage = getattr(expected, name)
        other: Stage = getattr(actual, name)
        theirs = {each.name: each.value for each in other.modules}
        for seen in one.modules:
            if seen.name in theirs and not distance(seen.value, theirs[seen.name]) <= limit:
                return seen
    return None


def differs_from_itself(first: Pass, second: Pass) -> bool:
    """Whether two passes of the reference differ. One that did not finish shows nothing."""
    if first.train.stop or second.train.stop or not first.train.steps:
        return False
    evaluations = [(first.eval, second.eval), (first.after, second.after)]
    found = [
        each
        for one, other in evaluations
        if one.outputs and other.outputs
        for each in quantities.evaluation(one, other)
    ]
    for one, other in [
        (first.train.steps[0], second.train.steps[0]),
        *zip(first.grown.steps, second.grown.steps, strict=False),
    ]:
        found += [*quantities.forward(one, other), *quantities.buffers(one, other)]
    return any(each.delta > limits.MODEL_FLOAT64 for each in found)


def with_buffers(recording: Recording, names: set[str]) -> Recording:
    """Returns the recording without any other buffer."""
    return Recording(
        _with_buffers(recording.single, names), recording.double and _with_buffers(recording.double, names)
    )


def _with_buffers(done: Pass, names: set[str]) -> Pass:
    steps = [
        replace(step, buffers={n: each for n, each in step.buffers.items() if n in names}) for step in done.train.steps
    ]
    return replace(done, train=replace(done.train, steps=tuple(steps)))

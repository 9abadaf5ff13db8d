"""Two sides made of NumPy, for the tests of blame, triggers, reproducers and checks."""

import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np

from compat.catalog import Entry
from compat.frameworks import FRAMEWORKS
from compat.investigate.calls.replay import Known
from compat.investigate.model import compare_model
from compat.protocol.calls import Arguments, Call, CallSite, Form, Operand, Parameter, Phase
from compat.protocol.fingerprint import fingerprint
from compat.protocol.recipe import Recipe, Source
from compat.protocol.recording import LEARNING_RATE, MOMENTUM, Checkpoint, Pass, Stage, Step, Survey
from compat.protocol.replay import (
    Expectations,
    Expected,
    Outcome,
    Replay,
    Result,
    Role,
    Section,
    Transcript,
    Trial,
    Verification,
)
from compat.protocol.stops import Stop
from compat.protocol.values import values
from compat.sides.settings import Settings

SHAPES = {"first": (40, 9), "second": (5,), "third": (3, 700)}
ENTRY = Entry("net", Recipe(Source.TORCHVISION, "net", shapes=((3, 8, 8),)), "made up")


def call_of(api="torch.f", shape=(4, 5), **keywords):
    signature = (Parameter("input"), *(Parameter(name, True, "1") for name in keywords))
    return Call(
        api, Form.FUNCTION, Arguments(("x0",), {k: repr(v) for k, v in keywords.items()}), (Operand(shape),), signature
    )


def unchanged(quantity, step, values):
    return values


def one_pass(seed, dtype, steps, change, calls=(), rate=LEARNING_RATE):
    """`change(quantity, step, values)` is where a side departs from the truth."""
    rng = np.random.default_rng(seed)

    def made(quantity, step, shape):
        return np.asarray(change(quantity, step, rng.standard_normal(shape) + 0.5), dtype)

    weights = {name: rng.standard_normal(shape).astype("float32").astype(dtype) for name, shape in SHAPES.items()}
    evaluated = Stage(outputs=(fingerprint(made("eval", 0, (4, 10))),))
    start, velocity, taken = {name: fingerprint(each) for name, each in weights.items()}, dict.fromkeys(SHAPES, 0), []
    for step in range(steps):
        gradients = {name: made(f"gradient {name}", step, shape) for name, shape in SHAPES.items()}
        for name in SHAPES:
            velocity[name] = MOMENTUM * velocity[name] + gradients[name]
            weights[name] = (weights[name] - change(f"update {name}", step, rate * velocity[name])).astype(dtype)
        loss, output, buffer = (
            fingerprint(made(each, step, shape))
            for each, shape in (("loss", ()), ("output", (4, 10)), ("buffer", (8,)))
        )
        prints = [{name: fingerprint(each) for name, each in group.items()} for group in (gradients, weights)]
        taken.append(Step(loss, (output,), *prints, {"mean": buffer}, seconds=0.1))
    sites = tuple(CallSite(call.api, call, Phase.TRAIN, "net.py:7") for call in calls)
    return Pass(Stage(), evaluated, Stage(weights=start, learning_rate=rate, steps=tuple(taken), sites=sites))


class FakeSide:
    """`compute(call, x)` gives a call's result or its stop; `change(setup)` how a pass departs, or its stop."""

    came_from_cache = False

    def __init__(self, compute=lambda call, x: x, change=lambda setup: unchanged, ending=None, name="oneflow"):
        self.compute, self.change, self.ending = compute, change, ending or Verification(complained=True)
        self.framework, self.supplied, self.last_words, self.calls = FRAMEWORKS[name], set(), [], ()

    def rest(self):
        pass

    def release(self):
        pass

    def survey(self, setup):
        return Survey()

    def run(self, setup, steps, fresh=False):
        if isinstance(change := self.change(setup), Stop):
            return Pass(Stage(), Stage(stop=change), Stage(stop=change))
        done = one_pass(
            setup.seed, setup.precision, steps, change, self.calls * setup.record_calls, setup.learning_rate
        )
        if setup.growth:
            grown = one_pass(
                setup.seed + 1, setup.precision, 1, lambda quantity, _, values: change(quantity, steps, values)
            )
            after = one_pass(setup.seed + 2, setup.precision, 0, lambda _, __, values: change("after", steps, values))
            done = replace(done, grown=Stage(steps=grown.train.steps, checkpoint=Checkpoint(())), after=after.eval)
        own = tuple(replace(each, drawn_key=each.call.key) for each in done.train.sites)
        return replace(done, train=replace(done.train, sites=own)) if setup.capture else done

    def _result(self, replay):
        given = values(replay.call, replay.trial, "x0", replay.call.operands[0].shape)
        return given, self.compute(
            replay.call, given.astype(replay.trial.precision) if given.dtype.kind == "f" else given
        )

    def replay(self, replay, seconds=0):
        if isinstance(result := self._result(replay)[1], Stop):
            return Outcome(stop=result, section=Section.FORWARD)
        return Outcome({"outputs[0]": Result(Role.OUTPUT, fingerprint(np.asarray(result)))})

    def expect(self, question):
        trials = [Trial(precision, question.seed) for precision in ("float32", "float64")]
        single, double = (self.replay(Replay(question.call, trial)) for trial in trials)
        if single.stop:
            return Expectations(rejected=single.stop)
        return Expectations((Expected(trials[0], single, double), Expected(trials[1], double, single)))

    def transcribe(self, replay):
        given, result = (
            np.asarray(0 if isinstance(each, Stop) else each, "float64").tobytes() for each in self._result(replay)
        )
        return Transcript({"x0": given}, result)

    def verify(self, script, seconds):
        return self.ending(script.source) if callable(self.ending) else self.ending


class FakePair:
    def __init__(self, candidate, calls=(), reference=None, checks=()):
        self.candidate, self.reference = candidate, reference or FakeSide(name="torch")
        self.reference.calls, self.reference.ending = tuple(calls), Verification()
        self.settings, self.scratch = Settings("oneflow", "torch", checks=checks), Path(tempfile.gettempdir())

    pythons = ("3.10", "3.10")

    def next_model(self):
        pass

    def compare(self, known=None):
        return compare_model(self, [ENTRY], known or Known())

"""Whatever answer is lost, and in whichever way, a model that fails never comes to pass."""

import itertools
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compat.investigate.calls.replay import Known
from compat.investigate.model import compare_model
from compat.protocol.recording import Checkpoint, Stage, Survey
from compat.protocol.replay import Expectations, Outcome, Replay, Section, Verification
from compat.protocol.stops import Stop, StopReason, missing
from compat.results.schema import MODEL_ASPECTS, Aspect
from tests.fakes import ENTRY, FakePair, FakeSide, call_of, unchanged

STAGES = ("build", "eval", "train", "grown", "after")
PUBLISHED = replace(ENTRY, published=replace(ENTRY.recipe, shapes=((3, 64, 64),)))
SMALL, LARGE, LATE = call_of(), call_of(shape=(9, 11)), call_of("torch.late")


class Reference(FakeSide):
    """It makes another call at the published size, and one more in its later steps."""

    def run(self, setup, steps, fresh=False):
        self.calls = (LARGE,) if setup.shape == (3, 64, 64) else (SMALL, LATE) if steps > 1 else (SMALL,)
        done = super().run(setup, steps)
        return replace(done, train=replace(done.train, has_late_calls=steps > 1))


class Altered(FakeSide):
    def __init__(self, stage, **fields):
        super().__init__()
        self.stage, self.fields = stage, fields

    def run(self, setup, steps, fresh=False):
        done = super().run(setup, steps)
        reached = setup.growth or self.stage not in ("grown", "after")
        return replace(done, **{self.stage: replace(getattr(done, self.stage), **self.fields)}) if reached else done


def numbers(quantity, step, precision=None):
    def change(which, at, values):
        return values * 1.05 if (which, at) == (quantity, step) else values

    return FakeSide(change=lambda setup: change if precision in (None, setup.precision) else unchanged)


def calls(call, wrong=lambda x: x * 1.5):
    def compute(made, x):
        is_hit = (made.api, x.shape) == (call.api, call.operands[0].shape) and x.dtype == "float32"
        return wrong(x) if is_hit else x

    return FakeSide(compute)


FAULTS = {
    Aspect.EVAL_MODE: lambda: numbers("eval", 0),
    Aspect.FIRST_STEP: lambda: numbers("gradient second", 0),
    Aspect.LATER_STEPS: lambda: numbers("update first", 1),
    Aspect.FLOAT32: lambda: numbers("loss", 0, "float32"),
    Aspect.GROWN_WEIGHTS: lambda: numbers("output", 3),
    Aspect.EVAL_AFTER_TRAINING: lambda: numbers("after", 3),
    Aspect.CHECKPOINTS: lambda: Altered("grown", checkpoint=Checkpoint((), not_loaded=("first",))),
    Aspect.AS_WRITTEN: lambda: Altered("after", crossed=(missing("torch.outer"),)),
    Aspect.PUBLISHED_SIZE: lambda: calls(LARGE),
    Aspect.CALLS: lambda: calls(SMALL),
    "a late call": lambda: calls(LATE),
    "a late stop": lambda: Altered("grown", steps=(), stop=missing("torch.outer")),
}
LOSSES = [Stop(reason, "", "lost") for reason in (StopReason.TIME, StopReason.MEMORY, StopReason.ABORTS)]


def without_answer(name, answer, stop, stage):
    """What the real client returns once it has lost its worker."""
    if name == "run":
        ran = [other for other in STAGES if other == "build" or getattr(answer, other) != Stage()]
        return replace(answer, **dict.fromkeys(ran[stage % len(ran) :], Stage(stop=stop)))
    return {
        "survey": Survey(stop=stop),
        "expect": Expectations(rejected=stop),
        "replay": Outcome(stop=stop, section=(None, Section.OPERANDS, Section.FORWARD)[stage % 3]),
        "transcribe": None,
        "verify": Verification(stop=stop),
    }[name]


class Losing:
    def __init__(self, side, count, lost, stop, stage):
        vars(self).update(side=side, count=count, lost=lost, stop=stop, stage=stage)

    def __getattr__(self, name):
        member = getattr(self.side, name)
        if name not in ("run", "survey", "expect", "replay", "transcribe", "verify"):
            return member

        def ask(*args, **options):
            answer = member(*args, **options)
            return without_answer(name, answer, self.stop, self.stage) if next(self.count) == self.lost else answer

        return ask


def compare(fault, lost=-1, stop=None, stage=0):
    """Returns the row, and how many requests were made."""
    pair, count = (
        FakePair(FAULTS[fault]() if fault else FakeSide(), reference=Reference(name="torch")),
        itertools.count(),
    )
    pair.reference, pair.candidate = (
        Losing(side, count, lost, stop, stage) for side in (pair.reference, pair.candidate)
    )
    return compare_model(pair, [PUBLISHED], Known()).models[0], next(count)


def test_without_a_fault_every_aspect_is_answered():
    row, _ = compare(None)
    assert row.verdict == "pass"
    assert {aspect for aspect in MODEL_ASPECTS if row.aspects[aspect].answer != "agrees"} == {Aspect.RANDOM_DRAWS}


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_fails_its_own_aspect(fault):
    row, _ = compare(fault)
    assert row.verdict in ("wrong", "blocked")
    assert fault not in Aspect or row.aspects[fault].answer == "differs"


@pytest.mark.parametrize("fault", FAULTS)
@settings(derandomize=True, max_examples=3, deadline=None)
@given(seed=st.integers(0, 10**6))
def test_losing_any_one_answer_never_makes_a_pass(fault, seed):
    rng = np.random.default_rng(seed)
    for lost in range(compare(fault)[1]):
        stop, stage = LOSSES[rng.integers(len(LOSSES))], int(rng.integers(60))
        assert compare(fault, lost, stop, stage)[0].verdict != "pass", (lost, stop, stage)


@pytest.mark.parametrize("side", ["reference", "candidate"])
def test_a_step_on_grown_weights_that_times_out_is_no_pass(side):
    slow = Altered("grown", steps=(), stop=LOSSES[0])
    pair = FakePair(slow) if side == "candidate" else FakePair(FakeSide(), reference=slow)
    row = pair.compare().models[0]
    assert (row.verdict, row.aspects[Aspect.GROWN_WEIGHTS].answer, row.growth) == ("inconclusive", "unanswered", None)


def test_values_that_are_too_large_to_keep_clear_no_fault():
    class Overflowing(FakeSide):
        def run(self, setup, steps, fresh=False):
            done = super().run(setup, steps)
            sites = [replace(site, call=None) if setup.capture else site for site in done.train.sites]
            return replace(done, train=replace(done.train, sites=tuple(sites)))

        def expect(self, question):
            usual = super().expect(question).trials
            extreme = replace(usual[1].trial, extreme=True)
            return Expectations(
                (
                    *usual,
                    replace(usual[1], trial=extreme, outcome=self.replay(Replay(question.call, extreme)), other=None),
                )
            )

    def on_extremes(call, x):
        return np.where((abs(x) > 50) & (call.api == "torch.f"), 0, x)

    row = FakePair(FakeSide(on_extremes), [SMALL], Overflowing(name="torch")).compare().models[0]
    assert row.verdict == "inconclusive"
    assert "too large to keep" in row.aspects[Aspect.CALLS].reason

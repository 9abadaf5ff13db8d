"""The judge, shown recordings of a made-up training that it must accept, and spoilt ones that it must not."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compat.judge.numbers.training import judge_training
from compat.protocol.fingerprint import ABSENT
from compat.protocol.recording import Recording, Stage
from compat.protocol.stops import Stop, StopReason
from tests.fakes import SHAPES, one_pass, unchanged

QUANTITIES = [
    "loss",
    "output",
    "buffer",
    "eval",
    *(f"{kind} {name}" for kind in ("gradient", "update") for name in SHAPES),
]
seeded = settings(derandomize=True, max_examples=60, deadline=None)
seeds = st.integers(0, 10**6)


def recording(seed, change=lambda quantity, step, values: values, steps=3):
    return Recording(one_pass(seed, "float32", 1, change), one_pass(seed, "float64", steps, change))


def verdict(reference, candidate):
    judgement = judge_training(reference, candidate)
    return "blocked" if judgement.stops else judgement.numbers.value


def at(wanted, wanted_step, spoil):
    wanted_step *= wanted != "eval"
    return lambda quantity, step, values: spoil(values) if (quantity, step) == (wanted, wanted_step) else values


@seeded
@given(seeds, st.floats(0, 1e-7))
def test_rounding_passes(seed, size):
    rng = np.random.default_rng(seed)
    noisy = recording(seed, lambda quantity, step, values: values * (1 + size * rng.standard_normal(np.shape(values))))
    assert verdict(recording(seed), noisy) == "pass"


@seeded
@given(seeds, st.sampled_from(QUANTITIES), st.integers(0, 2), st.floats(1e-4, 10))
def test_any_one_quantity_that_is_off_is_wrong_and_is_named(seed, quantity, step, size):
    judgement = judge_training(recording(seed), recording(seed, at(quantity, step, lambda values: values * (1 + size))))
    assert judgement.numbers.value == "wrong"
    divergence = judgement.divergences[0]
    assert str(divergence.when) == ("eval mode" if quantity == "eval" else f"step {step + 1}")
    assert all(word in divergence.difference.place for word in quantity.replace("eval", "output").split())
    assert divergence.difference.optimizer == quantity.startswith("update")


@seeded
@given(seeds, st.sampled_from(QUANTITIES), st.integers(0, 2), st.sampled_from([np.nan, np.inf]))
def test_a_value_that_is_not_finite_never_passes(seed, quantity, step, value):
    spoilt = recording(seed, at(quantity, step, lambda values: values * value))
    assert verdict(recording(seed), spoilt) == "wrong"
    assert verdict(spoilt, spoilt) == ("pass" if quantity == "buffer" else "inconclusive")


def drifting(quantity, step, values):
    return values if quantity.startswith("update") else values * (1 + min(0.5, 1e-13 * 30.0**step))


@seeded
@given(seeds)
def test_gradual_drift_is_shown_but_does_not_condemn(seed):
    judgement = judge_training(recording(seed, steps=12), recording(seed, drifting, steps=12))
    assert (judgement.numbers.value, judgement.figures.judged_steps) == ("pass", 6)


@pytest.mark.parametrize(
    ("quantity", "factor"), [("update second", 1.001), ("gradient first", np.nan), ("loss", np.inf)]
)
def test_drift_excuses_neither_a_wrong_optimizer_nor_a_nan(quantity, factor):
    spoil = at(quantity, 10, lambda values: values * factor)
    late = recording(0, lambda *place: spoil(*place[:2], drifting(*place)), steps=12)
    assert verdict(recording(0, steps=12), late) == "wrong"


def with_steps(source, edit):
    def edited(done):
        return replace(done, train=replace(done.train, steps=tuple(map(edit, done.train.steps))))

    return Recording(edited(source.single), edited(source.double))


@pytest.mark.parametrize(
    "edit",
    [
        lambda step: replace(step, outputs=()),
        lambda step: replace(step, outputs=(replace(step.outputs[0], shape=(10, 4)),)),
        lambda step: replace(step, gradients={**step.gradients, "second": ABSENT}),
        lambda step: replace(step, buffers={}),
    ],
    ids=["no output", "another shape", "no gradient", "no buffer"],
)
def test_what_is_absent_or_misshapen_is_wrong(edit):
    assert verdict(recording(0), with_steps(recording(0), edit)) == "wrong"


def test_a_reference_without_gradients_proves_nothing():
    dead = recording(0, lambda quantity, step, values: values * (not quantity.startswith("gradient")))
    assert verdict(dead, dead) == "inconclusive"


@pytest.mark.parametrize("stage", ["train", "eval"])
@pytest.mark.parametrize(
    ("symptom", "of_candidate", "of_reference"),
    [
        (StopReason.RAISES, "blocked", "invalid"),
        (StopReason.ABORTS, "blocked", "invalid"),
        (StopReason.TIME, "inconclusive", "inconclusive"),
        (StopReason.MEMORY, "inconclusive", "inconclusive"),
    ],
)
def test_a_stop_is_put_down_to_its_own_side(stage, symptom, of_candidate, of_reference):
    whole = recording(0)
    stopped = replace(whole, single=replace(whole.single, **{stage: Stage(stop=Stop(symptom, "torch.f", "no"))}))
    assert (verdict(whole, stopped), verdict(stopped, whole)) == (of_candidate, of_reference)


def test_rounding_in_running_statistics_excuses_no_later_fault():
    spoil = at("gradient first", 2, lambda values: values * 1.0001)
    late = recording(0, lambda quantity, *rest: spoil(quantity, *rest) * (1 + 1e-7 * (quantity == "buffer")))
    assert verdict(recording(0), late) == "wrong"


@pytest.mark.parametrize(
    ("step", "apart", "outcome"), [(2, 1e-13, "stands"), (0, 1e-9, "needs another seed"), (2, 1e-9, "is drift")]
)
def test_a_gradients_jump_counts_unless_a_kink_could_have_made_it(step, apart, outcome):
    jump, near = (
        at("gradient first", step, lambda values: values * 1.01),
        at("output", step, lambda values: values * (1 + apart)),
    )
    found = judge_training(recording(0), recording(0, lambda *place: jump(*place[:2], near(*place)))).divergences
    assert outcome == ("is drift" if not found else "needs another seed" if found[0].fragile else "stands")


@pytest.mark.parametrize("quantity", ["output", "buffer", "gradient second"])
def test_drift_does_not_hide_a_small_fault_in_the_step_on_grown_weights(quantity):
    def with_grown(source, change):
        return replace(source, double=replace(source.double, grown=one_pass(1, "float64", 1, change).train))

    reference, drifted = with_grown(recording(0, steps=12), unchanged), recording(0, drifting, steps=12)
    assert verdict(reference, with_grown(drifted, unchanged)) == "pass"
    spoilt = with_grown(drifted, at(quantity, 0, lambda values: values * 1.0001))
    assert judge_training(reference, spoilt).divergences[0].when.grown

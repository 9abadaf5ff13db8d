import zlib
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compat.investigate.calls.shrink import miniature, shrink
from compat.investigate.calls.triggers import find_triggers
from compat.judge.calls.faults import compare_trial, distinct, says_nothing
from compat.judge.calls.sites import size_of
from compat.protocol.calls import Arguments, Call, Form, Operand, Parameter
from compat.protocol.fingerprint import ABSENT, fingerprint
from compat.protocol.replay import UNCHANGED, Expected, Outcome, Result, Role, Section, Statistic, Trial
from compat.protocol.stops import Stop, StopReason
from compat.protocol.values import stored
from compat.results.schema import Kind

RESULTS = {"outputs[0]": Kind.WRONG_OUTPUT, "x0.grad": Kind.WRONG_GRADIENT, "state['mean']": Kind.WRONG_STATE}


ROLES = dict(zip(RESULTS, (Role.OUTPUT, Role.GRADIENT, Role.STATE), strict=True))


def faults_of(wanted, actual):
    return compare_trial(wanted, actual, float32_settings=True)[0]


def outcome(seed, dtype, factors=None):
    rng = np.random.default_rng(seed)
    values = {name: (rng.standard_normal(200) * (factors or {}).get(name, 1)).astype(dtype) for name in RESULTS}
    return Outcome({name: Result(ROLES[name], fingerprint(each)) for name, each in values.items()})


def expected(seed, precision):
    other = "float32" if precision == "float64" else "float64"
    return Expected(Trial(precision, 0), outcome(seed, precision), outcome(seed, other))


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.integers(0, 999),
    st.sampled_from(list(RESULTS)),
    st.sampled_from([("float64", 1e-7, 1e-5), ("float32", 1e-5, 1e-3)]),
)
def test_rounding_is_cleared_and_a_fault_gets_its_kind(seed, name, case):
    precision, rounding, fault = case
    assert faults_of(expected(seed, precision), outcome(seed, precision, {name: 1 + rounding})) == []
    (found,) = faults_of(expected(seed, precision), outcome(seed, precision, {name: 1 + fault}))
    assert (found.kind, found.result) == (RESULTS[name], name)


@pytest.mark.parametrize(
    ("name", "value", "message", "symptom"),
    [
        ("x0.grad", ABSENT, "got no gradient", "absent"),
        ("x0.grad", fingerprint(np.full(200, np.nan)), "200 NaN", "not-finite"),
        ("outputs[0]", fingerprint(np.zeros((100, 2))), "shape (100, 2)", "other-shape"),
        ("outputs[0]", outcome(0, "float32").value("outputs[0]"), "got float32, but should be float64", "other-dtype"),
        ("state['mean']", UNCHANGED, "left as it was", "lost-write"),
    ],
)
def test_a_fault_says_what_it_got(name, value, message, symptom):
    actual = Outcome({**outcome(0, "float64").results, name: Result(ROLES[name], value)})
    (found,) = faults_of(expected(0, "float64"), actual)
    assert message in found.message
    assert found.symptom.value == symptom


def test_what_follows_from_a_wrong_output_is_no_second_fault():
    faults = faults_of(expected(0, "float64"), outcome(0, "float64", dict.fromkeys(RESULTS, 2)))
    assert [each.kind for each in distinct(list(faults))] == [Kind.WRONG_OUTPUT]


def test_a_failure_to_make_the_operands_is_not_the_calls():
    stopped = Outcome(stop=Stop(StopReason.RAISES, "torch.f", "no view"), section=Section.OPERANDS)
    assert says_nothing(stopped)
    assert not says_nothing(replace(stopped, section=Section.FORWARD))
    assert faults_of(expected(0, "float64"), replace(stopped, section=Section.FORWARD))[0].kind is Kind.RAISES


@pytest.mark.parametrize(("mean", "faults"), [(0.26, 0), (0.5, 1)])
def test_a_random_call_is_judged_by_its_standard_errors(mean, faults):
    def drawn(mean):
        return Outcome({"outputs[0]": Result(Role.OUTPUT, None, {"mean square": Statistic(mean, 0.005)})})

    assert len(faults_of(Expected(Trial("float32", 0, repeats=24), drawn(0.25)), drawn(mean))) == faults


@pytest.mark.parametrize(("mean", "faults"), [(1e-9, 0), (1e-3, 1)])
def test_a_mean_that_is_zero_but_for_rounding_is_measured_against_the_values(mean, faults):
    def drawn(mean):
        statistics = {"mean": Statistic(mean, 1e-12), "mean square": Statistic(1.0, 0.005)}
        return Outcome({"outputs[0]": Result(Role.OUTPUT, None, statistics)})

    assert len(faults_of(Expected(Trial("float32", 0, repeats=24), drawn(-1e-9)), drawn(mean))) == faults


@pytest.mark.parametrize(
    ("precision", "got", "faults"),
    [
        ("float32", [0, 1], 0),
        ("float32", [np.nan, 1], 0),
        ("float32", [np.nan, 2], 1),
        ("float32", [0, np.nan], 1),
        ("float64", [0, 1], 1),
    ],
)
def test_where_pytorchs_precisions_disagree_on_a_nan_float32_may_side_with_either(precision, got, faults):
    def gives(values, dtype):
        return Outcome({"outputs[0]": Result(Role.OUTPUT, fingerprint(np.array(values, dtype)))})

    own, other = gives([0, 1], "float32"), gives([np.nan, 1], "float64")
    wanted = Expected(Trial(precision, 0), *((own, other) if precision == "float32" else (other, own)))
    assert len(faults_of(wanted, gives(got, precision))) == faults


SIGNATURE = (Parameter("input"), *(Parameter(name, True, "0") for name in "abc"))
CALL = Call(
    "torch.f", Form.FUNCTION, Arguments(("x0",), dict.fromkeys("abc", "1")), (Operand((4, 64, 300, 300)),), SIGNATURE
)


@pytest.mark.parametrize(
    ("fails", "names"),
    [
        (lambda given: True, [""]),
        (lambda given: "b" in given, ["b"]),
        (lambda given: {"a", "c"} <= given, ["a+c"]),
        (lambda given: bool({"a", "c"} & given), ["a", "c"]),
    ],
)
def test_a_cause_is_the_arguments_without_which_the_call_works(fails, names):
    found = find_triggers(CALL, Kind.RAISES, lambda call: fails(set(call.arguments.keywords)))
    assert ["+".join(triggers) for triggers, _ in found] == names


def test_shrinking_keeps_only_the_size_that_the_fault_needs():
    assert shrink(CALL, lambda call: call.operands[0].shape[1] == 64, tries=60).operands[0].shape == (1, 64, 1, 1)


def test_a_miniature_keeps_indices_apart():
    indices = Operand((4,), "int64", values=zlib.compress(np.array([90, -1, 12, 700]).tobytes()))
    small = miniature(replace(CALL, operands=(Operand((1000, 256)), indices)))
    assert stored(small.operands[1]).tolist() == [1, -1, 0, 2]


def test_calls_of_many_sizes_share_one_miniature():
    assert miniature(CALL) == miniature(replace(CALL, operands=(Operand((4, 512, 14, 14)),))) is not None
    assert miniature(replace(CALL, operands=(Operand((4, 9, 9, 9)),))) is None


def test_groups_do_not_multiply_a_convolutions_size():
    signature = (*map(Parameter, ("in_channels", "out_channels", "kernel_size")), Parameter("groups", True, "1"))
    call = Call("torch.nn.Conv2d", Form.MODULE, Arguments(("1152", "1152", "3"), {"groups": "1152"}), (), signature)
    assert size_of(call) <= 1152 * 1152 * 3

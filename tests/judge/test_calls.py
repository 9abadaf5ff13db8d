from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compat.judge.calls import distinct, judge_trial
from compat.judge.causes import causes
from compat.judge.shrinking import miniature, shrink
from compat.protocol.calls import Arguments, Call, Form, Operand, Parameter
from compat.protocol.fingerprint import ABSENT, fingerprint
from compat.protocol.replay import UNCHANGED, Expected, Outcome, Section, Statistic, Trial
from compat.protocol.stops import Stop, StopReason
from compat.results.schema import Kind

RESULTS = {"outputs[0]": Kind.WRONG_OUTPUT, "x0.grad": Kind.WRONG_GRADIENT, "state['mean']": Kind.WRONG_STATE}


def outcome(seed, dtype, factors=None):
    rng = np.random.default_rng(seed)
    return Outcome(
        {name: fingerprint((rng.standard_normal(200) * (factors or {}).get(name, 1)).astype(dtype)) for name in RESULTS}
    )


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
    assert judge_trial(expected(seed, precision), outcome(seed, precision, {name: 1 + rounding})).faults == ()
    (found,) = judge_trial(expected(seed, precision), outcome(seed, precision, {name: 1 + fault})).faults
    assert (found.kind, found.result) == (RESULTS[name], name)


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("x0.grad", ABSENT, "got no gradient"),
        ("x0.grad", fingerprint(np.full(200, np.nan)), "200 NaN"),
        ("outputs[0]", fingerprint(np.zeros((100, 2))), "shape (100, 2)"),
        ("outputs[0]", outcome(0, "float32").results["outputs[0]"], "got float32, but should be float64"),
        ("state['mean']", UNCHANGED, "left as it was"),
    ],
)
def test_a_fault_says_what_it_got(name, value, message):
    actual = Outcome({**outcome(0, "float64").results, name: value})
    (found,) = judge_trial(expected(0, "float64"), actual).faults
    assert message in found.message


def test_what_follows_from_a_wrong_output_is_no_second_fault():
    faults = judge_trial(expected(0, "float64"), outcome(0, "float64", dict.fromkeys(RESULTS, 2))).faults
    assert [each.kind for each in distinct(list(faults))] == [Kind.WRONG_OUTPUT]


def test_a_failure_to_make_the_operands_is_not_the_calls():
    stopped = Outcome(stop=Stop(StopReason.RAISES, "torch.f", "no view"), section=Section.OPERANDS)
    assert judge_trial(expected(0, "float64"), stopped).unanswered == "no view"
    assert judge_trial(expected(0, "float64"), replace(stopped, section=Section.FORWARD)).faults[0].kind is Kind.RAISES


@pytest.mark.parametrize(("mean", "faults"), [(0.26, 0), (0.5, 1)])
def test_a_random_call_is_judged_by_its_standard_errors(mean, faults):
    name = "outputs[0]: mean square"
    wanted = Expected(Trial("float32", 0, repeats=24), Outcome(statistics={name: Statistic(0.25, 0.005)}))
    assert len(judge_trial(wanted, Outcome(statistics={name: Statistic(mean, 0.005)})).faults) == faults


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
    assert [name for name, _ in causes(CALL, Kind.RAISES, lambda call: fails(set(call.arguments.keywords)))] == names


def test_shrinking_keeps_only_the_size_that_the_fault_needs():
    assert shrink(CALL, lambda call: call.operands[0].shape[1] == 64, tries=60).operands[0].shape == (2, 64, 2, 2)


def test_calls_of_many_sizes_share_one_miniature():
    assert miniature(CALL) == miniature(replace(CALL, operands=(Operand((4, 512, 14, 14)),))) is not None
    assert miniature(replace(CALL, operands=(Operand((4, 9, 9, 9)),))) is None

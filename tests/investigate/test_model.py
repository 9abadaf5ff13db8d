"""From a model to its row, on sides that need no framework."""

import zlib
from dataclasses import replace

import numpy as np
import pytest

from compat.frameworks import FRAMEWORKS
from compat.investigate.calls.replay import Known
from compat.judge.numbers.agreement import compiled_training
from compat.protocol.calls import Operand
from compat.protocol.recording import Mode
from compat.protocol.replay import Verification
from compat.protocol.stops import Stop, StopReason
from tests.fakes import FakePair, FakeSide, call_of, one_pass, unchanged

HANGS = Stop(StopReason.TIME, "torch.f", "did not return")


def off(wanted="output", factor=1.5, when=lambda setup: True):
    def change(quantity, step, values):
        return values * factor if quantity == wanted else values

    return lambda setup: change if when(setup) else unchanged


def only_in(api, compute):
    return lambda call, x: compute(call, x) if call.api == api else x


def test_agreeing_sides_pass_and_the_calls_are_listed():
    result = FakePair(FakeSide(), [call_of()]).compare()
    assert (result.models[0].verdict.value, result.findings) == ("pass", ())
    assert {row.api: len(row.calls) for row in result.operators} == {"torch.f": 2, "torch.optim.SGD": 1}


def test_the_faulty_call_is_blamed_and_its_neighbour_is_not():
    candidate = FakeSide(only_in("torch.f", lambda call, x: x * 2), off())
    result = FakePair(candidate, [call_of("torch.g"), call_of()]).compare()
    assert result.models[0].findings == ("torch.f:wrong-output:values",)
    assert "import oneflow as torch" in result.scripts["torch.f:wrong-output:values"]


def test_a_result_that_the_reference_leaves_to_chance_is_no_finding():
    class Racing(FakeSide):
        def replay(self, replay, seconds=0):
            return FakeSide(lambda call, x: x * (3 if replay.trial.orderly else 1)).replay(replay)

    candidate = FakeSide(only_in("torch.f", lambda call, x: x * 2))
    result = FakePair(candidate, [call_of()], Racing(name="torch")).compare()
    assert not result.findings
    assert "does not repeat" in next(row.note for row in result.operators if row.api == "torch.f")


@pytest.mark.parametrize(
    ("spoil", "symptom"),
    [
        (lambda x: -x, "values"),
        (lambda x: x.astype("float32"), "float64+other-dtype"),
        (lambda x: x[1:], "other-shape"),
        (lambda x: x * np.nan, "not-finite"),
    ],
)
def test_each_symptom_has_an_id_of_its_own(spoil, symptom):
    result = FakePair(FakeSide(only_in("torch.f", lambda call, x: spoil(x))), [call_of()]).compare()
    assert [each.id for each in result.findings] == [f"torch.f:wrong-output:{symptom}"]


@pytest.mark.parametrize("order", [1, -1])
def test_two_triggers_give_two_ids_whichever_call_comes_first(order):
    def compute(call, x):
        keywords = call.arguments.keywords
        return x * 2 if keywords.get("stride") == "3" or keywords.get("dilation") == "4" else x

    calls = [call_of(stride=3, dilation=2), call_of(stride=2, dilation=4)][::order]
    result = FakePair(FakeSide(compute), calls).compare()
    assert {each.id for each in result.findings} == {
        f"torch.f:wrong-output:{name}+values" for name in ("stride", "dilation")
    }


@pytest.mark.parametrize(
    ("answer", "valid"),
    [([2, 1, 3, 0], True), ([1, 2, 3, 0], True), ([99] * 4, False), ([1, 1, 3, 0], False), ([0, 3, 2, 1], False)],
)
def test_among_equal_integers_only_a_valid_order_is_a_tie(answer, valid):
    operand = Operand((4,), "int64", values=zlib.compress(np.array([3, 1, 1, 2]).tobytes()))
    reference = FakeSide(only_in("torch.argsort", lambda call, x: np.argsort(x, kind="stable")), name="torch")
    candidate = FakeSide(only_in("torch.argsort", lambda call, x: np.array(answer)))
    result = FakePair(candidate, [replace(call_of("torch.argsort"), operands=(operand,))], reference).compare()
    assert bool(result.findings) != valid


@pytest.mark.parametrize(("factor", "verdict"), [(1, "pass"), (1.5, "wrong")])
def test_float32_gives_the_verdict_where_float64_runs_out_of_memory(factor, verdict):
    full = FRAMEWORKS["oneflow"].stop(StopReason.ABORTS, "torch.f", "what():  Error: allocate failed")
    candidate = FakeSide(change=lambda setup: full if setup.precision == "float64" else off(factor=factor)(setup))
    model = FakePair(candidate, [call_of()]).compare().models[0]
    assert (model.verdict.value, model.precision) == (verdict, "float32")


def test_a_hung_replay_lets_no_later_model_pass_unchecked():
    def compute(call, x):
        return x if call.api != "torch.f" else HANGS if x.shape == (2, 3) else x * (1 + 0.01 * (x.dtype == "float32"))

    known = Known()
    first = FakePair(FakeSide(compute), [call_of(shape=(2, 3)), call_of()]).compare(known).models[0]
    assert (first.verdict.value, "did not return" in first.cause) == ("inconclusive", True)
    assert FakePair(FakeSide(compute), [call_of()]).compare(known).models[0].verdict.value == "wrong"


def test_a_repeat_that_runs_out_of_time_is_no_sign_of_randomness():
    slow = FakeSide(change=lambda setup: HANGS if setup.twin else unchanged, name="torch")
    assert FakePair(FakeSide(change=off()), reference=slow).compare().models[0].verdict.value == "wrong"
    random = FakeSide(change=off("loss", when=lambda setup: setup.twin), name="torch")
    assert FakePair(FakeSide(change=off()), reference=random).compare().models[0].verdict.value == "inconclusive"


def test_a_second_seed_excuses_float32_only_where_rounding_tips_the_reference_too():
    unlucky = off("loss", 1.01, lambda setup: setup.seed == 0 and setup.precision == "float32")
    assert FakePair(FakeSide(change=unlucky)).compare().models[0].verdict == "inconclusive"
    on_an_edge = FakeSide(change=off("loss", 1.01, lambda setup: setup.jitter < 0), name="torch")
    row = FakePair(FakeSide(change=unlucky), reference=on_an_edge).compare().models[0]
    assert row.verdict == "pass"
    assert row.reference_losses == row.candidate_losses != FakePair(FakeSide()).compare().models[0].reference_losses


def raising_at(text, error="RuntimeError"):
    def ending(source):
        line = next(number for number, each in enumerate(source.splitlines(), 1) if each.startswith(text))
        return Verification(stop=Stop(StopReason.RAISES, "", "no", error=error), line=line)

    return ending


@pytest.mark.parametrize(
    ("loud", "ending", "counts"),
    [
        (True, raising_at("output = "), True),
        (True, raising_at("output = ", "NameError"), False),
        (True, raising_at("import oneflow"), False),
        (True, raising_at("x0 = "), False),
        (False, raising_at("output = "), False),
        (False, Verification(complained=True), True),
        (False, Verification(), False),
    ],
)
def test_a_reproducer_counts_only_if_it_fails_for_its_findings_reason(loud, ending, counts):
    stop = Stop(StopReason.RAISES, "torch.f", "no", error="RuntimeError")
    candidate = FakeSide(only_in("torch.f", lambda call, x: stop if loud else -x), ending=ending)
    result = FakePair(candidate, [call_of()]).compare()
    assert (len(result.findings), bool(result.scripts)) == (1, counts)


def test_a_graph_only_fault_fails_the_check_and_not_the_model():
    candidate = FakeSide(change=off(when=lambda setup: setup.mode is Mode.GRAPH))
    row = FakePair(candidate, checks=("graph",)).compare().models[0]
    assert (row.verdict.value, row.checks["graph"].findings) == ("pass", ("torch.nn.Graph:wrong-output:graph+values",))


def test_a_graphs_updates_are_floored_by_its_own_learning_rate():
    def change(noise):
        return lambda quantity, step, values: values * noise if quantity == "gradient second" else values

    eager, graph = (one_pass(0, "float64", 2, change(noise), rate=2.0**-4).train for noise in (1e-7, 2e-7))
    assert compiled_training(eager, graph, eager.steps[0], eager.steps[0]).divergence is None


def test_a_graph_that_lacks_a_parameter_is_wrong():
    eager = one_pass(0, "float32", 2, unchanged).train
    steps = tuple(replace(step, weights={"first": step.weights["first"]}) for step in eager.steps)
    graph = replace(eager, weights={"first": eager.weights["first"]}, steps=steps)
    assert "second" in str(compiled_training(eager, graph, eager.steps[0], eager.steps[0]).divergence)

"""The sweep of one name, on two sides made of NumPy."""

import ast
import json
from dataclasses import replace

import numpy as np
import pytest

from compat.investigate.calls.replay import Known, Replayer
from compat.investigate.calls.triggers import find_triggers
from compat.investigate.sweep.cases import Sweep
from compat.investigate.variations import variations
from compat.judge.calls.operator import operator_result
from compat.protocol import wire
from compat.protocol.calls import Arguments, Call, Form, Operand, Parameter, ParameterKind
from compat.protocol.replay import Seeds
from compat.protocol.respelling import bound_arguments
from compat.protocol.stops import Stop, StopReason
from compat.results.schema import Kind, Verdict
from tests.fakes import FakePair, FakeSide

SIGNATURE = (
    Parameter("input", kind=ParameterKind.TENSOR),
    Parameter("dim", True, "0", kind=ParameterKind.INTEGER),
    Parameter("scale", True, "1.0", kind=ParameterKind.NUMBER),
    Parameter("mode", True, "'sum'", kind=ParameterKind.TEXT, choices=("'sum'", "'flip'")),
)
SEED = Call("torch.f", Form.FUNCTION, Arguments(("x0",)), (Operand((2, 3, 4)),), SIGNATURE)


def right(x, dim=0, scale=1.0, mode="sum"):
    return (np.cumsum(x, dim) if mode == "sum" else np.flip(x, dim)) * scale


def side(function, **options):
    def compute(call, x):
        arguments = {"dim" if name == "axis" else name: text for name, text in call.arguments.keywords.items()}
        try:
            x = x.astype(call.operands[0].dtype.replace("bfloat16", "float16")) if x.dtype.kind != "f" else x
            keywords = {name: ast.literal_eval(text) for name, text in arguments.items()}
            return function(x, *map(ast.literal_eval, call.arguments.positional[1:]), **keywords)
        except (TypeError, ValueError, IndexError) as error:
            return Stop(StopReason.RAISES, call.api, str(error))

    return FakeSide(compute, **options)


def swept(function):
    sides = FakePair(side(function), reference=side(right, name="torch"))
    return operator_result("torch.f", Sweep(Replayer(sides, Known())).run(Seeds((SEED,))), {})


def ids(function):
    return {each.id.removeprefix("torch.f:") for each in swept(function).findings}


def test_a_right_operator_passes_on_many_cases():
    result = swept(right)
    assert (result.findings, result.operators[0].verdict) == ((), Verdict.PASS)
    assert len(result.operators[0].calls) > 80


@pytest.mark.parametrize(
    ("is_wrong", "cause"),
    [
        (lambda x, dim, scale, mode: isinstance(dim, int) and dim < 0, "dim+negative-dim+values"),
        (lambda x, dim, scale, mode: mode == "flip" and scale != 1, "mode+scale+values"),
        (lambda x, dim, scale, mode: x.dtype == "int32", "int32+values"),
        (lambda x, dim, scale, mode: x.ndim == 2, "values"),
        (lambda x, dim, scale, mode: x.dtype.kind == "f" and (np.abs(x) == 100).any(), "extremes+values"),
    ],
)
def test_a_fault_that_the_seed_does_not_meet_is_found_with_its_triggers(is_wrong, cause):
    def faulty(x, dim=0, scale=1.0, mode="sum"):
        return right(x, dim, scale, mode) * (2 if is_wrong(x, dim, scale, mode) else 1)

    assert f"wrong-output:{cause}" in ids(faulty)


def test_an_abort_hides_no_wrong_number_and_is_not_repeated_without_end():
    aborts = []

    def faulty(x, dim=0, scale=1.0, mode="sum"):
        if not x.size:
            aborts.append(x.shape)
            return Stop(StopReason.ABORTS, "torch.f", "Check failed")
        return right(x, dim, abs(scale), mode)

    assert {"aborts", "wrong-output:scale+values"} <= ids(faulty)
    assert len(aborts) <= 3


def test_a_finding_has_its_title_and_a_least_call_that_still_shows_it():
    findings = swept(lambda x, dim=0, scale=1.0, mode="sum": right(x, dim, 1.0, mode)).findings
    finding = next(each for each in findings if each.id == "torch.f:wrong-output:scale+values")
    least = wire.decode(Call, json.loads(finding.least_call))
    assert list(bound_arguments(least)) == ["input", "scale"]
    assert least.operands[0].size < SEED.operands[0].size
    assert finding.title.startswith("`torch.f(x, scale=")
    assert ", not " in finding.title


def test_variations_depend_on_the_call_and_the_seed_alone():
    assert variations(SEED, 3) == variations(SEED, 3) != variations(SEED, 4)


def test_the_search_for_triggers_ends_where_a_default_only_holds_a_place():
    call = replace(SEED, arguments=Arguments(("x0", "0", "1.0")))
    found = find_triggers(call, Kind.RAISES, lambda other: len(other.arguments.positional) != 1)
    assert len(found) <= 2

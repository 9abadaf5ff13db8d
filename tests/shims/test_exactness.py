"""The shims against PyTorch's own numbers, through `compat exec` on both. `compat ops --shims` goes much further."""

import json
from pathlib import Path

import numpy as np
import pytest

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def computed(run_compat, tmp_path_factory):
    def on(candidate):
        file = tmp_path_factory.mktemp("computed") / "results.json"
        ran = run_compat("exec", "--candidate", candidate, HERE / "compute.py", HERE / "cases.txt", file)
        assert ran.returncode == 0, ran.stderr
        return json.loads(file.read_text())

    return on("torch"), on("oneflow==0.9.0")


def agrees(expected, actual):
    if isinstance(expected, list) and isinstance(actual, list):
        # OneFlow keeps some settings of its own kernels, such as an eps, in float32.
        limit = 1e-7 if expected[0] == "float64" else 1e-5
        return expected[:2] == actual[:2] and np.allclose(actual[2], expected[2], limit, limit, equal_nan=True)
    return actual == (pytest.approx(expected, rel=1e-9, abs=1e-12) if isinstance(expected, float) else expected)


def difference(expected, actual):
    if isinstance(expected, str) or isinstance(actual, str) or len(expected) != len(actual):
        return f"PyTorch: {expected!s:.300}\nOneFlow: {actual!s:.300}"
    wrong = ((index, *pair) for index, pair in enumerate(zip(expected, actual, strict=True)) if not agrees(*pair))
    return next((f"item {index} is {got!s:.200}, but should be {wanted!s:.200}" for index, wanted, got in wrong), "")


def test_the_comparison_rejects_a_wrong_value_dtype_or_error():
    right = [["float64", [1], [1.0]], True]
    assert not difference(right, right)
    for wrong in ([["float64", [1], [1.00001]], True], [["float32", [1], [1.0]], True], [right[0], False], "TypeError"):
        assert difference(right, wrong)


def test_each_case_gives_pytorchs_values_and_gradients(computed):
    expected, actual = computed
    wrong = [f"{case}\n-> {text}" for case in expected if (text := difference(expected[case], actual[case]))]
    assert len(expected) > 80
    assert not wrong, "\n\n".join(wrong)

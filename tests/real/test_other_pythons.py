"""Models and references that need a newer Python than OneFlow has."""

from dataclasses import replace

import pytest

from compat.environments.choice import parse
from compat.environments.managed import prepare_pinned
from compat.results.store import read_run


@pytest.mark.parametrize(
    ("top", "lacked"),
    [
        ("import tomllib", "tomllib"),
        ("from typing import Self", "typing.Self"),
        ("import itertools; itertools.batched", "itertools.batched"),
        ("ExceptionGroup", "ExceptionGroup"),
        ("type Shape = tuple[int, ...]", "the syntax of that line"),
    ],
)
def test_a_model_that_needs_a_newer_python_is_told_so_with_its_line(frameworks, model_file, top, lacked):
    model = frameworks.compare(model_file("", top=top)).model
    assert model.verdict == "invalid"
    assert f"model.py:4: the model needs a newer Python than this side's 3.10, which lacks {lacked}" in model.cause
    assert "--with" not in model.cause


def test_a_name_that_no_python_has_is_the_models_own_mistake(frameworks, model_file):
    assert "newer Python" not in frameworks.compare(model_file("", top="from typing import Selfish")).model.cause


WALKS_A_SET = """
for name in {"scale", "shift", "square", "squash", "flip"}:
    x = {"scale": x * 2, "shift": x + 1, "square": x * x / 4, "squash": torch.tanh(x), "flip": -x}[name]
"""


@pytest.mark.slow
def test_a_reference_on_python_3_15_decides_no_verdict_by_its_python(run_compat, model_file, tmp_path):
    newest = prepare_pinned(replace(parse("torch==2.16.0"), python="3.15"))
    model_file(WALKS_A_SET, name="walks.py")
    model_file("x = x % 2", name="wrong_call.py")
    model_file("self.stem.bias.data = self.stem.bias.data * 1", name="wrong_feature.py")
    model_file("x = einops.rearrange(x, 'n c h w -> n c w h')", top="import einops, regex", name="packaged.py")
    model_file("", top="import tomllib", name="newer.py")
    options = "--reference", newest, "--with", "einops", "--with", "regex", "--jobs", 1
    ran = run_compat("run", "--models", "*.py", *options, cwd=tmp_path)
    assert ran.returncode == 1, ran.stderr
    run = read_run(tmp_path / "compat-out")
    assert (run.run.reference.python[:4], run.run.candidate.python[:4]) == ("3.15", "3.10")
    rows = {model.name.removesuffix(".py"): model for model in run.models}
    assert {name: model.verdict for name, model in rows.items()} == {
        "walks": "inconclusive",
        "wrong_call": "wrong",
        "wrong_feature": "wrong",
        "packaged": "pass",
        "newer": "invalid",
    }
    assert "Python 3.15, but not from one on the candidate's Python 3.10" in rows["walks"].cause
    assert not rows["walks"].findings + rows["newer"].findings
    assert "newer.py:4: the model needs a newer Python than this side's 3.10" in rows["newer"].cause

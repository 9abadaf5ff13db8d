"""Faults of the machinery around the operators: each gets its verdict, its feature, its line and a reproducer."""

import json
from pathlib import Path

import pytest

from compat.results.store import read_run

FEATURES = Path(__file__).parent.parent / "features"
TRUTH = json.loads((FEATURES / "truth.json").read_text())
VERDICTS = {"agree": "pass", "raises": "blocked", "aborts": "blocked"}


@pytest.mark.parametrize("case", TRUTH, ids=lambda case: case["file"])
def test_a_known_model_gets_its_verdict_and_its_feature(frameworks, case):
    result = frameworks.compare(FEATURES / case["file"])
    assert result.model.verdict.value == VERDICTS.get(case["0.9.0"], "wrong"), result.model
    assert [finding.api for finding in result.causes] == [case["api"]] * (case["0.9.0"] != "agree")
    for finding in result.causes:
        assert f"at {case['file']}:" in result.model.cause
        ran = frameworks.run_script(result.scripts[finding.id])
        assert (ran.returncode != 0, "expected" in ran.stdout, "NameError" in ran.stderr) == (True, True, False)


def test_a_fault_that_a_model_cannot_reach_is_named_in_its_row(frameworks):
    model = frameworks.compare(FEATURES / "positive_phase.py").model
    assert (model.findings, model.unreached, model.growth) == ((), ("torch.Tensor.__mod__:wrong-output:values",), 4)


@pytest.mark.parametrize(
    ("forward", "finding", "line"),
    [
        (
            "y = x * 1\nv = y[:, :4]\ny.mul_(3)\nx = torch.cat([v, v], 1)",
            "torch.Tensor.mul_:wrong-gradient:earlier-view+values",
            "mul_",
        ),
        ("x = x * 1\nx.data = torch.sign(x.data)", "torch.Tensor.data:raises", ".data"),
        (
            "if x.requires_grad:\n    x.register_hook(lambda g: -g).remove()",
            "torch.Tensor.register_hook:raises",
            "hook",
        ),
        ("torch.manual_seed(3)\nx = self.drop(x)", "torch.nn.Dropout:wrong-output:manual_seed+distribution", "drop(x"),
    ],
    ids=["view written later", "data", "hook", "seed"],
)
def test_the_feature_is_named_with_its_line_and_not_a_harmless_one(frameworks, model_file, forward, finding, line):
    harmless = "with torch.no_grad():\n    gate = torch.sigmoid(x.data)\nx = x * gate\n"
    path = model_file(harmless + forward, init="self.drop = nn.Dropout(0.25)")
    result = frameworks.compare(path)
    assert result.model.findings == (finding,)
    number = max(number for number, text in enumerate(path.read_text().splitlines(), 1) if line in text)
    assert result.findings[finding].where.split()[0] == f"model.py:{number}"
    assert finding in result.scripts


def test_a_feature_in_a_neighbouring_file_is_written_into_the_reproducer(frameworks, model_file):
    path = model_file("x = x + layers.frozen(x)", top="import layers")
    (path.parent / "layers.py").write_text(
        "import torch as t\ndef frozen(x):\n    before = t.is_grad_enabled()\n    t.set_grad_enabled(False)\n"
        "    y = x * 2\n    t.set_grad_enabled(before)\n    return y\n"
    )
    result = frameworks.compare(path)
    (finding,) = result.causes
    assert (finding.api, finding.where) == ("torch.set_grad_enabled", "layers.py:4")
    assert frameworks.run_script(result.scripts[finding.id]).returncode == 1


def test_a_model_that_is_cut_down_removes_no_file(frameworks, model_file, tmp_path):
    (kept := tmp_path / "kept").write_text("")
    top = f"import os\npath = {str(kept)!r}\npath += '.old'\nif os.path.exists(path):\n    os.remove(path)"
    forward = "x = x * (1.01 if torch.__name__ == 'oneflow' else 1.0) * len(path)"
    assert frameworks.compare(model_file(forward, top=top)).model.verdict.value == "wrong"
    assert kept.exists()


@pytest.mark.slow
def test_a_feature_is_found_by_a_reference_that_has_only_read_its_cache(run_compat, tmp_path):
    """PyTorch makes a folder as its optimizers first import what they need, which is then during the search."""
    model = FEATURES / "damped_branch.py"
    for folder in ("first", "cached"):
        ran = run_compat("run", "--models", model, "--out", tmp_path / folder)
        assert ran.returncode == 1, ran.stderr
    first, cached = (read_run(tmp_path / folder) for folder in ("first", "cached"))
    assert cached.models[0].findings == first.models[0].findings
    assert all(each.repro for each in cached.findings if each.id in cached.models[0].findings)

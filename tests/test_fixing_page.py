"""The commands of docs/fixing.md, on a patched copy of OneFlow's Python source."""

import csv
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from compat.environments import prepare
from compat.results.store import read_run

ROOT = Path(__file__).parents[1]
FINDING = "torch.nn.Conv2d:signature:dtype"
MODEL = """
from torch import nn

def build(dtype=None):
    stem = nn.Conv2d(3, 4, 3, dtype=dtype)
    return nn.Sequential(stem, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(4, 10))
"""
FIX = """
_construct = Conv2d.__init__

def _with_dtype(self, *args, dtype=None, **kwargs):
    _construct(self, *args, **kwargs)
    {}

Conv2d.__init__ = _with_dtype
"""


def copy_of_the_source(python, folder):
    """Its Python files are copies, and its compiled ones links."""
    (packages,) = python.parents[1].glob("lib/python*/site-packages")

    def copy(source, target):
        return shutil.copy(source, target) if source.endswith(".py") else Path(target).symlink_to(source)

    shutil.copytree(
        packages / "oneflow",
        folder / "oneflow",
        copy_function=copy,
        ignore=shutil.ignore_patterns("include", "__pycache__"),
    )
    for libraries in ("oneflow.libs", "nvidia"):
        (folder / libraries).symlink_to(packages / libraries)
    return folder


@pytest.mark.slow
def test_the_page_leads_from_a_model_through_a_false_fix_to_a_true_one_and_its_test(tmp_path):
    page = (ROOT / "docs/fixing.md").read_text(encoding="utf-8")
    names, find, divide, test, recheck, gate = re.findall(r"```sh\n(.*?)```", page, re.DOTALL)
    python = prepare("oneflow==0.9.0", {}).python
    source = copy_of_the_source(python, tmp_path / "checkout")
    variables = {"MODEL": "their_net.py", "PYTHON": str(python), "SOURCE": str(source)}
    assert re.findall(r"^(\w+)=", names, re.MULTILINE) == list(variables)
    variables["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    (tmp_path / "their_net.py").write_text(MODEL)
    convolutions = source / "oneflow/nn/modules/conv.py"
    shipped = convolutions.read_text()

    def shell(block, status):
        done = subprocess.run(
            ["bash", "-c", block], cwd=tmp_path, env=os.environ | variables, capture_output=True, text=True
        )
        assert done.returncode == status, done.stdout + done.stderr
        return " ".join((done.stdout + done.stderr).split())

    shell(find, 1)
    shell(divide, 1)
    first = (tmp_path / "tasks.md").read_text().split("- [ ] ")[1]
    assert all(each in first for each in (FINDING, "`their_net.py`", "```python"))
    line = int(re.search(r"`oneflow/nn/modules/conv.py:(\d+)`", first)[1])
    assert shipped.splitlines()[line - 1].strip() == "def __init__("
    row = next(csv.DictReader((tmp_path / "found/findings.csv").read_text().splitlines()))
    assert (row["Finding"], row["Models stopped"]) == (FINDING, "1")
    assert "FAILED (failures=1)" in shell(test, 1)

    convolutions.write_text(shipped + FIX.format("pass"))
    assert "0 of 1 finding fixed, 1 still there" in shell(recheck, 1)
    assert "dtype+other-dtype" in read_run(tmp_path / "compat-recheck").recheck.findings[FINDING].remark
    assert "No-go" in shell(gate, 1)

    convolutions.write_text(shipped + FIX.format("dtype is None or self._apply(lambda each: each.to(dtype))"))
    assert "1 of 1 finding fixed, 1 model freed" in shell(recheck, 0)
    assert "Ran 1 test" in shell(test, 0)
    assert "This is a recheck" in shell(gate, 0)


@pytest.mark.slow
def test_a_recheck_from_one_release_to_the_next(run_compat, tmp_path):
    models = ",".join(str(ROOT / "tests/faults" / name) for name in ("approx_act.py", "se_gate.py", "slot_write.py"))
    assert run_compat("run", "--models", models, "--candidate", "oneflow==0.8.0", cwd=tmp_path).returncode == 1
    earlier = (tmp_path / "compat-out/results.json").read_bytes()
    refused = run_compat("recheck", "compat-out", "--out", "compat-out", cwd=tmp_path)
    assert (refused.returncode, (tmp_path / "compat-out/results.json").read_bytes()) == (2, earlier)

    ran = run_compat("recheck", "compat-out", "torch.nn.GELU", "*Hardsigmoid*", "*.scatter:*", cwd=tmp_path)
    assert ran.returncode == 1, ran.stderr
    recheck = read_run(tmp_path / "compat-recheck").recheck
    states = {id.partition(":")[0]: each.state.value for id, each in recheck.findings.items()}
    assert (states["torch.nn.GELU"], states["torch.nn.Hardsigmoid"]) == ("fixed", "still there")
    assert [Path(name).name for name in recheck.freed] == ["approx_act.py"]
    assert any(id.startswith("torch.Tensor.scatter:") for id in recheck.uncovered)

    # On the build that had them, nothing is fixed and nothing is new.
    assert run_compat("recheck", "compat-out", "--candidate", "oneflow==0.8.0", cwd=tmp_path).returncode == 1
    recheck = read_run(tmp_path / "compat-recheck").recheck
    assert ({each.state.value for each in recheck.findings.values()}, recheck.uncovered) == ({"still there"}, ())

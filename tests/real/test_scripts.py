"""Whole training scripts on the real frameworks. The labels in `truth.json` are model-labelled."""

import json
import textwrap
from pathlib import Path

import pytest

from compat.catalog.scripts import script_entry
from compat.investigate.calls.replay import Known
from compat.investigate.script import compare_script
from compat.investigate.sweep.operator import compare_operator
from compat.results.schema import SCRIPT_ASPECTS
from compat.results.store import read_run

SCRIPTS = Path(__file__).parents[1] / "scripts"
TRUTH = json.loads((SCRIPTS / "truth.json").read_text())
KNOWN = {"oneflow==0.9.0": Known(), "torch": Known()}
SMALL = """\
import torch
model = torch.nn.Linear(3, 1)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
def step():
    optimizer.zero_grad()
    model(torch.randn(4, 3)).square().mean().backward()
    optimizer.step()
"""


def compare(frameworks, path, candidate="oneflow==0.9.0"):
    entry = script_entry(str(path), path.parent)
    return frameworks.collected(compare_script(frameworks.sides(candidate), entry, KNOWN[candidate]))


def written(tmp_path, text, start=SMALL, name="train.py"):
    (tmp_path / name).write_text(start + textwrap.dedent(text))
    return tmp_path / name


@pytest.mark.parametrize("name", TRUTH)
def test_a_script_gets_its_verdict_its_cause_its_lines_and_a_reproducer(frameworks, name):
    result, truth = compare(frameworks, SCRIPTS / name), TRUTH[name]
    row = result.model
    assert (row.verdict, [cause.api for cause in result.causes]) == (truth["verdict"], [*filter(None, [truth["api"]])])
    assert (tuple(row.aspects), row.extent.startswith("ran to its end")) == (SCRIPT_ASPECTS, True)
    for id in row.findings:
        assert all(line.startswith(f"{name}:") for line in row.lines[id])
        assert "import oneflow as torch" in result.scripts[id]
    assert row.verdict != "wrong" or (f"{name}:" in row.divergence and len(row.candidate_losses) > 5)
    assert name != "warmup_cosine.py" or (row.loss_delta > 1e-3 and row.rates[0].candidate != row.rates[0].reference)


def test_with_pytorch_on_both_sides_a_script_that_reseeds_its_shuffles_passes(frameworks):
    result = compare(frameworks, SCRIPTS / "distil_student.py", "torch")
    assert (result.model.verdict, result.model.gradient_delta, result.findings) == ("pass", 0, {})


def test_a_fault_at_step_5000_is_found_without_training_that_far(frameworks, tmp_path):
    lines = """
        schedulers = torch.optim.lr_scheduler
        parts = [schedulers.ConstantLR(optimizer, 1.0, 5000), schedulers.ExponentialLR(optimizer, 0.9999)]
        scheduler = schedulers.SequentialLR(optimizer, parts, [5000])
        for _ in range(9000):
            step()
            scheduler.step()
    """
    result = compare(frameworks, written(tmp_path, lines))
    assert [cause.api for cause in result.causes] == ["torch.optim.lr_scheduler.SequentialLR"]
    assert "after 5,000 steps" in result.model.divergence
    assert result.model.extent == "ran 100 steps of about 9,000; its schedule was followed for 9,000 steps"


def test_all_the_blockers_are_listed_at_once(frameworks, tmp_path):
    lines = """
        scheduler = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.1, total_steps=3)
        step()
        torch.nn.functional.nll_loss(torch.zeros(1, 2), torch.tensor([0]))
        print(optimizer.defaults)
        torch.utils.data.DataLoader([1], in_order=True)
    """
    row = compare(frameworks, written(tmp_path, lines)).model
    assert row.lines == {
        "torch.optim.lr_scheduler.OneCycleLR:missing": ("train.py:9",),
        "torch.nn.functional.nll_loss:missing": ("train.py:11",),
        "torch.optim.Optimizer.defaults:missing": ("train.py:12",),
        "torch.utils.data.DataLoader:signature:in_order": ("train.py:13",),
    }


@pytest.mark.parametrize(
    ("lines", "verdict", "message"),
    [
        ("model(torch.ones(3))", "invalid", "never trains"),
        ("step()\ninput('Go on?')", "invalid", "waits for input at train.py:9"),
        ("import argparse\nargparse.ArgumentParser().error('give --data')", "invalid", "give --data"),
        (
            "import os\nmodel(torch.tensor([[*map(float, os.urandom(3))]])).sum().backward()",
            "inconclusive",
            "not repeat",
        ),
    ],
)
def test_a_script_that_asks_no_fair_question_is_no_pass(frameworks, tmp_path, lines, verdict, message):
    row = compare(frameworks, written(tmp_path, lines)).model
    assert (row.verdict, message in row.cause) == (verdict, True), row.cause


def test_the_operator_table_has_the_machinery(frameworks):
    names = ("torch.utils.data.DataLoader", "torch.load", "torch.nn.Module.eval")
    results = [compare_operator(frameworks.sides(), name, Known()) for name in names]
    assert [result.operators[0].verdict for result in results] == ["wrong", "blocked", "pass"]
    assert list(results[0].scripts) == ["torch.utils.data.DataLoader:wrong-output:manual_seed+values"]
    assert any("file-of-pytorch" in finding.id for finding in results[1].findings)


def test_a_script_changes_no_file_and_publishes_no_secret_and_is_gated_and_resumed(run_compat, tmp_path):
    project, elsewhere = tmp_path / "project", tmp_path / "elsewhere.txt"
    project.mkdir()
    elsewhere.write_text("mine")
    lines = f"""
        import os, sqlite3, sys, settings
        assert not os.path.exists("last.pt") and open({str(elsewhere)!r}).read() == "mine"
        step()
        torch.save(model.state_dict(), "last.pt")
        sqlite3.connect("log.db").execute("create table losses (loss)")
        assert os.system("echo theirs > {elsewhere}") == 0 and os.path.exists("last.pt")
        os.remove("compat.toml")
    """
    written(project, lines)
    written(project, "RATE = 0.1\n", "", "settings.py")
    (project / "compat.toml").write_text('scripts = ["train.py --api-key hunter2hunter2"]\nout = "../out"\njobs = 1\n')
    before = {path: path.read_bytes() for path in (elsewhere, *project.iterdir())}
    done = run_compat("run", cwd=project)
    assert done.returncode == 0, done.stdout + done.stderr
    assert {path: path.read_bytes() for path in (elsewhere, *project.iterdir())} == before
    assert [row.name for row in read_run(tmp_path / "out").models] == ["train.py --api-key (hidden)"]
    assert not any(b"hunter2" in path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.is_file())
    gate = run_compat("gate", "../out", "--baseline", "../out", cwd=project)
    assert (gate.returncode, "**Not covered:** any model; training jobs other than" in gate.stdout) == (0, True)
    (project / "settings.py").write_text("RATE = 0.2\n")
    assert "settings.py, which train.py" in run_compat("run", "--resume", cwd=project).stderr


def test_neither_the_way_of_printing_nor_a_time_fails_a_script(frameworks, tmp_path):
    lines = """
        import time
        step()
        bias = model.bias.sum()
        print(bias, f"{bias}", f"{bias:.3f}", "%.2f" % bias, torch.tensor(time.time() * 1e6 % 1e3).item())
    """
    row = compare(frameworks, written(tmp_path, lines)).model
    assert (row.verdict, row.aspects["readings"].answer) == ("pass", "agrees"), row.cause

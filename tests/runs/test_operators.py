"""`compat ops`, on real OneFlow and PyTorch."""

import json
from pathlib import Path

import pytest

FAULTS = Path(__file__).parents[1] / "faults"


def ops(run_compat, folder, names, *options):
    globs = ",".join(f"torch.{name[:-1]}[{name[-1]}]" for name in names)
    ran = run_compat("ops", *(("--match", globs) if names else ()), "--jobs", 1, "--out", folder, *options)
    assert (folder / "results.json").exists(), ran.stderr
    return ran, *tables(folder)


def tables(folder):
    results = json.loads((folder / "results.json").read_text())
    return {row["api"]: row for row in results["operators"]}, {each["id"]: each for each in results["findings"]}


def test_the_sweep_finds_what_pytorchs_samples_do_not_show(run_compat, tmp_path):
    names = ("roll", "nn.SiLU", "nn.functional.layer_norm", "logit", "nn.init.uniform_", "Tensor.nelement")
    names += ("nn.functional.silu", "Tensor.permute", "Tensor.__rmul__", "Tensor.copy_", "mul", "arange")
    names += ("Tensor.__ipow__",)  # PyTorch wraps a compiled method for it.
    ran, rows, findings = ops(run_compat, tmp_path, names)
    assert ran.returncode == 1, ran.stderr
    assert findings.keys() >= {
        "torch.roll:wrong-output:dims+negative-dim+values",
        "torch.roll:aborts",
        "torch.roll:no-kernel:float16",
        "torch.nn.SiLU:wrong-state:inplace+lost-write",
        "torch.nn.functional.layer_norm:wrong-output:weight+values",
        "torch.nn.init.uniform_:signature:generator",
        "torch.logit:missing",
        "torch.Tensor.permute:signature:dims",
        "torch.Tensor.__rmul__:raises:bool",
        "torch.mul:raises:bool",
        "torch.arange:wrong-output:bool+other-dtype",
        "torch.Tensor.copy_:wrong-gradient:absent",
    }
    assert "torch.*:signature:first-argument" in rows["torch.nn.functional.silu"]["findings"]
    assert (rows["torch.logit"]["exists"], rows["torch.logit"]["forward"]) == ("blocked", None)
    assert rows["torch.Tensor.nelement"]["verdict"] == "pass"
    assert all((tmp_path / each["repro"]).is_file() for each in findings.values())
    silu = findings["torch.nn.SiLU:wrong-state:inplace+lost-write"]
    assert silu["title"].startswith("`SiLU(inplace=True)(")
    script = (tmp_path / silu["repro"]).read_text()
    assert "def " not in script
    assert len(script.splitlines()) < 20


@pytest.mark.slow
def test_pytorch_against_itself_has_no_finding(run_compat, tmp_path):
    names = ("Tensor.__ipow__", "Tensor.argmax", "empty", "nn.PixelShuffle", "grid_sampler_3d")
    ran, rows, findings = ops(run_compat, tmp_path, names, "--candidate", "torch")
    assert (ran.returncode, findings) == (0, {})
    assert {row["verdict"] for row in rows.values()} == {"pass"}
    assert min(len(row["calls"]) for row in rows.values()) > 20


def test_the_calls_of_models_are_checked_without_training_them(run_compat, tmp_path):
    models = f"{FAULTS / 'phase_wrap.py'},{FAULTS / 'approx_act.py'}"
    ran, rows, _ = ops(run_compat, tmp_path, (), "--models", models, "--input", "3x8x8")
    assert ran.returncode == 1, ran.stderr
    assert [rows[api]["verdict"] for api in ("torch.Tensor.__mod__", "torch.nn.GELU")] == ["wrong", "pass"]
    assert [len(rows[api]["models"]) for api in ("torch.Tensor.__mod__", "torch.nn.Conv2d")] == [1, 2]


def test_a_call_that_names_a_tensors_device_is_checked_too(run_compat, model_file, tmp_path):
    model = model_file("x = x + torch.rand(x.shape, device=x.device)")
    _, rows, _ = ops(run_compat, tmp_path / "out", ["rand"], "--models", model, "--input", "3x8x8")
    assert rows["torch.rand"]["verdict"] == "pass"


def test_a_model_whose_calls_cannot_be_recorded_fails_the_run(run_compat, tmp_path):
    (tmp_path / "broken.py").write_text("def build():\n    raise ValueError('no model')\n")
    models = f"{tmp_path / 'broken.py'},{FAULTS / 'approx_act.py'}"
    ran, rows, _ = ops(run_compat, tmp_path / "out", ["nn.GELU"], "--models", models, "--input", "3x8x8")
    assert (ran.returncode, list(rows)) == (1, ["torch.nn.GELU"])
    assert "no model" in ran.stdout


def test_a_pattern_that_matches_nothing_gets_the_nearest_names(run_compat, tmp_path):
    ran = run_compat("ops", "--match", "sofmax", "--jobs", 1, "--out", tmp_path / "out")
    assert ran.returncode == 2
    assert "torch.softmax" in ran.stderr
    assert not (tmp_path / "out").exists()

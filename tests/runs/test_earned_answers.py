"""`recheck`, `--resume` and `ops`, where they could claim more than they have seen."""

import pytest

from compat.results.store import read_run
from compat.runs import work
from tests.results.commands import compat
from tests.scenes import TINY, write_model

PLANT = """
import os, oneflow
real = oneflow.sin
oneflow.sin = lambda x: real(x) * (1.5 if x.numel() >= int(os.environ.get("WRONG_FROM", 10**9)) else 1)
"""


@pytest.mark.slow
def test_recheck_calls_nothing_fixed_that_it_has_not_seen_fixed(run_compat, tmp_path):
    write_model(tmp_path / "net.py", "x = torch.sin(x)")
    (tmp_path / "build").mkdir()
    (tmp_path / "build/sitecustomize.py").write_text(PLANT)
    build = "--env", f"PYTHONPATH={tmp_path / 'build'}"
    assert run_compat("run", "--models", "net.py", *TINY, *build, "--env", "WRONG_FROM=0", cwd=tmp_path).returncode == 1

    def recheck(*options):
        ran = run_compat("recheck", "compat-out", "torch.sin", "--jobs", 1, *options, cwd=tmp_path)
        if ran.returncode > 1:
            return ran.stderr
        (result,) = read_run(tmp_path / "compat-recheck").recheck.findings.values()
        return f"{ran.returncode} {result.state}: {result.remark}"

    assert "give --env PYTHONPATH=VALUE" in recheck("--candidate", "oneflow==0.9.0")
    assert "torch cannot show them fixed" in recheck("--candidate", "torch", "--env", "PYTHONPATH=")
    assert "name yours with --candidate" in recheck("--env", "PYTHONPATH=")
    assert recheck(*build).startswith("1 still there")
    assert recheck(*build, "--env", "WRONG_FROM=50000").endswith("still fails on large tensors")
    assert recheck("--candidate", "oneflow==0.9.0", "--env", "PYTHONPATH=") == "0 fixed: "


@pytest.mark.slow
def test_a_variable_that_the_standard_library_reads_for_a_model_is_not_missed(run_compat, tmp_path):
    write_model(tmp_path / "net.py", "x = x * float(os.path.expandvars('$GAIN'))")

    def run(gain, *options):
        return run_compat("run", "--models", "net.py", *TINY, *options, cwd=tmp_path, env={"GAIN": gain})

    assert run("1").returncode == 0
    assert run_compat("report", "compat-out", "--out", "merged", cwd=tmp_path).returncode == 0
    assert "$GAIN, which net.py depends on, has changed" in run("2", "--resume").stderr
    assert "does not say which files net.py depends on" in run("2", "--resume", "--out", "merged").stderr
    assert run("2").returncode == 0  # A cached reference would still have the first gain.


def test_ops_fails_where_compat_itself_has_crashed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(work, "compare_operator", lambda *_: 1 / 0)
    result = compat("ops", "--match", "torch.sinc", "--jobs", 1)
    assert (result.exit_code, "compat itself failed on" in result.stderr) == (3, True)
    assert compat("gate", "compat-out", "--require-clean").exit_code == 1

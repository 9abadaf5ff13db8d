"""The package installs with pip on the oldest Python that it supports, and runs far from its sources."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from compat.environments import installer

ROOT = Path(__file__).parents[1]
READ_CATALOG = """
from pathlib import Path
from compat.catalog import resolve
from compat.config import Config
print(resolve(["resnet50"], [], Config(), Path.cwd())[0].name)
"""


def run(*command, folder):
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a commit, so that what is tested is what is on disk now."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("compat", "models"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    run("git", "init", folder=folder)
    run("git", "add", ".", folder=folder)
    identity = "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"
    run("git", *identity, "commit", "--message=test", folder=folder)
    return folder


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_runs_from_another_folder(origin, repository, tmp_path):
    uv, programs = find_uv_bin(), tmp_path / "venv" / "bin"
    run(uv, "build", "--wheel", "--python", sys.executable, "--out-dir", tmp_path, folder=repository)
    wheel = next(tmp_path.glob("*.whl"))
    run(uv, "venv", "--python", sys.executable, "venv", folder=tmp_path)
    # uv fetches the dependencies, in a tenth of pip's time; pip installs the package itself.
    run(uv, "pip", "install", "--python", programs / "python", "pip", "-r", ROOT / "pyproject.toml", folder=tmp_path)
    run(programs / "pip", "install", wheel if origin == "wheel" else f"git+{repository.as_uri()}", folder=tmp_path)

    elsewhere = tmp_path / "some where"
    elsewhere.mkdir()
    assert "doctor" in run(programs / "compat", "--help", folder=elsewhere)
    report = run(programs / "compat", "doctor", "--reference", "oneflow==0.9.0", folder=elsewhere)
    assert "oneflow 0.9.0 starts" in report
    assert run(programs / "python", "-c", READ_CATALOG, folder=elsewhere) == "resnet50\n"


def test_the_carried_copy_starts_on_python_3_12(tmp_path):
    run(sys.executable, ROOT / "scripts/carry.py", "carried", folder=tmp_path)
    (venv := tmp_path / "venv").mkdir()
    python = installer.create_venv("3.12", venv)
    installer.install(["numpy", "pandas", "matplotlib"], python=python, folder=venv)
    command = ["env", "-i", "PATH=/usr/bin:/bin", f"PYTHON={python}", tmp_path / "carried/bin/compat"]
    assert "resnet50" in run(*command, "list", "resnet50", folder=tmp_path)
    old = ROOT / "tests/results/format1"
    assert "## Go" in run(*command, "gate", old, "--baseline", old / "baseline.json", folder=tmp_path)
    everything = "import compat.runs.commands, compat.runs.recheck, compat.render.plots, tests.real.test_gpu"
    run("env", "PYTHONPATH=.:packages", python, "-c", everything, folder=tmp_path / "carried")

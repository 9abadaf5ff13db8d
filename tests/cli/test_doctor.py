import platform
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner
from uv import find_uv_bin

from compat.cli import main
from compat.environments import gpu, installer, prepare


@pytest.fixture(scope="module")
def python_3_10():
    python = installer.find_python("3.10")
    assert python, "the tests need a Python 3.10"
    return python


@pytest.fixture
def empty_home(python_3_10, tmp_path, monkeypatch):
    # Ahead of any pyenv shims, which take a second to search.
    monkeypatch.setenv("PATH", str(python_3_10.parent), prepend=":")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COMPAT_HOME", str(tmp_path / "home"))
    set_free_gigabytes(monkeypatch, 100)
    return tmp_path / "home"


def set_free_gigabytes(monkeypatch, gigabytes):
    usage = shutil.disk_usage(".")._replace(free=gigabytes * 10**9)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)


def doctor(*arguments):
    return CliRunner().invoke(main, ["doctor", *arguments])


def failure(result):
    assert result.exit_code == 3, result.output
    return next(line for line in result.stdout.splitlines() if line.startswith("FAILED"))


def test_both_real_frameworks_start(tmp_path, monkeypatch):
    prepare("oneflow==0.9.0", {})
    python = prepare("torch", {}).python
    monkeypatch.chdir(tmp_path)
    result = doctor("--reference", str(python))
    assert result.exit_code == 0, result.output
    assert "oneflow 0.9.0 starts" in result.stdout
    assert "torch 2.14.1" in result.stdout


def test_before_the_first_run_it_says_what_is_to_come_and_builds_nothing(empty_home):
    result = doctor()
    assert result.exit_code == 0, result.output
    assert "oneflow 0.9.0 will be set up at first use (about 4.7 GB)" in result.stdout
    assert not empty_home.exists()


def test_compat_toml_names_the_sides_unless_an_option_does(empty_home, tmp_path):
    (tmp_path / "compat.toml").write_text('candidate = "oneflow==0.8.0"')
    assert "oneflow 0.8.0" in doctor().stdout
    assert "oneflow 0.8.0" not in doctor("--candidate", "torch").stdout


def test_no_python_3_10(empty_home, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("UV_PYTHON_INSTALL_DIR", str(empty_home))
    assert "no Python 3.10 was found; install one (`uv python install 3.10`" in failure(doctor())


def test_the_empty_stub_that_pip_installs_on_python_3_11(empty_home, tmp_path, monkeypatch):
    options = "--quiet", "--no-deps", "--python", sys.executable, "--python-version=3.11", "--target=stub"
    subprocess.run([find_uv_bin(), "pip", "install", *options, "oneflow==0.7.0"], check=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "stub"))
    line = failure(doctor("--candidate", sys.executable))
    assert "the empty OneFlow stub" in line
    assert "use oneflow==0.9.0" in line
    assert not empty_home.exists()
    assert not list((tmp_path / "stub").rglob("*.pyc"))


def test_a_disk_too_full_for_what_is_still_to_be_built(empty_home, monkeypatch):
    set_free_gigabytes(monkeypatch, 7)
    line = failure(doctor())
    assert "7.0 GB is free and 10.9 GB needed" in line
    assert "COMPAT_HOME" in line
    assert doctor("--candidate", "torch").exit_code == 0  # one environment serves both sides


def test_a_home_that_is_a_file(empty_home):
    empty_home.touch()
    assert "is not a folder you can write to" in failure(doctor())


@pytest.mark.parametrize(("system", "machine"), [("Darwin", "arm64"), ("Linux", "aarch64"), ("Windows", "AMD64")])
def test_an_unsupported_platform(empty_home, monkeypatch, system, machine):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    line = failure(doctor())
    assert "unsupported platform" in line
    assert f"this is {machine} {system}; use" in line


def test_a_gpu_that_the_wheel_has_no_code_for_does_not_stop_a_run(empty_home, monkeypatch):
    monkeypatch.setattr(gpu, "find_card", lambda *_: gpu.Card("NVIDIA H100", 90))
    result = doctor()
    assert result.exit_code == 0
    assert "oneflow 0.9.0 has no code for NVIDIA H100 (sm_90); give a wheel built for sm_90" in result.stdout


def test_a_wrong_call_gets_one_line(empty_home):
    result = doctor("--reference", "no/such/python")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("compat: 'no/such/python' is no interpreter")
    assert result.stderr.count("\n") == 1

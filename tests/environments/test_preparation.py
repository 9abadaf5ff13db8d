import subprocess
from pathlib import Path

import pytest

from compat.environments import prepare, prepare_pair
from compat.environments.choice import parse
from compat.errors import HarnessError, InputError


def ask(interpreter, code, folder):
    paths = [str(path) for path in (interpreter.sources, interpreter.support) if path]
    command = [interpreter.python, "-c", f"import sys; sys.path += {paths!r}; {code}"]
    return subprocess.check_output(command, env=interpreter.environ({}), cwd=folder, text=True).strip()


@pytest.mark.parametrize(
    ("spec", "framework", "libraries", "versions"),
    [
        ("oneflow==0.9.0", "oneflow", "safetensors", "0.9.0 0.8.0"),
        ("oneflow==0.8.0", "oneflow", "safetensors", "0.8.0 0.8.0"),
        ("torch", "torch", "torchvision, timm", "2.14.1 0.29.2 1.1.0"),
    ],
)
def test_a_pinned_environment_imports_its_libraries(spec, framework, libraries, versions, tmp_path):
    interpreter = prepare(spec, {})
    assert (interpreter.framework, interpreter.managed, interpreter.support) == (framework, True, None)
    modules = f"{framework}, {libraries}"
    code = f"import {modules}; print(*(module.__version__.split('+')[0] for module in ({modules})))"
    assert ask(interpreter, code, tmp_path) == versions


def test_what_exists_needs_no_process(oneflow, monkeypatch, capsys):
    monkeypatch.delattr(subprocess, "Popen")
    assert prepare("oneflow==0.9.0", {}) == oneflow
    assert capsys.readouterr().err == ""


def test_a_managed_environment_inherits_no_python_settings_but_takes_flags(oneflow, monkeypatch):
    names = {"PYTHONPATH", "PYTHONHOME", "PYTHONOPTIMIZE", "VIRTUAL_ENV"}
    for name in (*names, "ONEFLOW_A", "ONEFLOW_B"):
        monkeypatch.setenv(name, "inherited")
    assert not names & oneflow.environ({}).keys()
    variables = oneflow.environ({"PYTHONPATH": "given", "ONEFLOW_A": "given"})
    assert [variables[name] for name in ("PYTHONPATH", "ONEFLOW_A", "ONEFLOW_B")] == ["given", "given", "inherited"]


def test_a_pinned_library_gets_sources_of_its_own(oneflow):
    sources = prepare("oneflow==0.9.0", {"timm": "0.6.13"}).sources
    assert sources != oneflow.sources
    assert "0.6.13" in (sources / "timm" / "version.py").read_text()
    assert (sources / "torchvision" / "_C_stable.so").exists()


@pytest.mark.parametrize(("libraries", "words"), [({"timm": "0.0.0"}, "timm==0.0.0"), ({"tim": "1"}, "tim is not")])
def test_a_library_that_does_not_exist_is_a_wrong_call(libraries, words):
    with pytest.raises(InputError, match=words):
        prepare("oneflow==0.9.0", libraries)


def test_an_own_interpreter_gets_what_it_lacks_and_is_not_written_to(
    borrow, oneflow, empty_home, tmp_path, monkeypatch
):
    python = borrow("oneflow*", "nvidia", "numpy*", "google", "protobuf.libs", "rich", "markdown_it", "pygments")
    before = sorted(python.parents[1].rglob("*"))
    own = prepare(str(python), {})
    assert (own.python, own.framework, own.managed) == (python, "oneflow", False)
    assert own.sources.resolve() == oneflow.sources.resolve()
    assert not (own.support / "numpy").exists()
    code = "import oneflow, PIL, safetensors, scipy.stats, yaml, numpy; print(numpy.__version__)"
    assert ask(own, code, tmp_path) == "1.23.5"
    assert sorted(python.parents[1].rglob("*")) == before

    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("UV_NO_CACHE", "1")
    assert prepare(str(python), {}) == own


def test_an_own_interpreter_that_lacks_nothing_gets_no_support(oneflow):
    assert prepare(str(oneflow.python), {}).support is None


@pytest.mark.parametrize("inherited", [True, False])
def test_a_build_on_pythonpath_makes_an_interpreter_oneflow(inherited, tmp_path, monkeypatch):
    python = str(prepare("torch", {}).python)
    (tmp_path / "oneflow").mkdir()
    flags = {} if inherited else {"PYTHONPATH": str(tmp_path)}
    if inherited:
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert prepare(python, {}, flags).framework == "torch"  # a bare folder is no package
    (tmp_path / "oneflow" / "__init__.py").write_text("raise SystemExit('must not be imported')")
    own = prepare(python, {}, flags)
    assert (own.framework, own.environ(flags)["PYTHONPATH"]) == ("oneflow", str(tmp_path))


def test_what_start_up_prints_does_not_confuse_the_survey(oneflow, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import atexit; print('{', end=''); atexit.register(print, 'bye')")
    assert prepare(str(oneflow.python), {}, {"PYTHONPATH": str(tmp_path)}).framework == "oneflow"


def test_a_mistyped_pythonpath_does_not_leave_the_installed_build_to_be_tested(oneflow):
    with pytest.raises(InputError, match="PYTHONPATH=/no/such/checkout names no folder"):
        prepare(str(oneflow.python), {}, {"PYTHONPATH": "/no/such/checkout"})


@pytest.mark.parametrize(
    ("typed", "release"),
    [("torch==2.14.1.0", "torch"), ("Torch == 2.14.1", "torch"), ("oneflow==0.9", "oneflow==0.9.0")],
)
def test_a_release_is_the_same_however_it_is_written(typed, release):
    assert parse(typed) == parse(release)


def test_a_candidate_of_another_framework_gets_the_references_version_and_sources(pytorch, empty_home, tmp_path):
    for name, version in (("torch", "2.999.1+cpu"), ("oneflow", "1.0.0")):
        (tmp_path / name / name).mkdir(parents=True)
        (tmp_path / name / name / "__init__.py").touch()
        (tmp_path / name / name / "version.py").write_text(f"__version__ = '{version}'")
        python = tmp_path / name / "python"
        # Only the stand-in is a framework here, but the needs of the libraries are all met.
        python.write_text(f'#!/bin/sh\nPYTHONPATH={tmp_path / name} exec {pytorch.python} "$@"')
        python.chmod(0o755)
    reference, candidate = prepare_pair(str(tmp_path / "torch/python"), str(tmp_path / "oneflow/python"), {}, {})
    assert (candidate.framework, candidate.torch_version) == ("oneflow", "2.999.1")
    assert candidate.sources == reference.sources


def test_an_interpreter_with_no_framework_is_named(borrow):
    with pytest.raises(HarnessError, match="has neither OneFlow nor PyTorch"):
        prepare(str(borrow()), {})


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("oneflow==1.0.0", "give oneflow==0.9.0"),
        ("torch==1.13.1", "torch==VERSION .from 2.1."),
        ("torch==latest", "give oneflow==0.9.0"),
        ("", "give oneflow==0.9.0"),
        ("~nobody-at-all/python", "give oneflow==0.9.0"),
        ("true", "does not answer as a Python"),
        (__file__, "is not a Python interpreter"),
        ("absent.whl", "cannot read the wheel"),
    ],
)
def test_a_wrong_spec_gets_one_line(spec, words):
    with pytest.raises(InputError, match=words) as error:
        prepare(spec, {})
    assert "\n" not in str(error.value)


def test_an_environments_folder_points_to_its_interpreter(oneflow):
    with pytest.raises(InputError, match=f"its interpreter is .*{Path('bin/python')}"):
        prepare(str(oneflow.python.parents[1]), {})


def test_an_index_out_of_reach_is_named_and_nothing_is_left(empty_home, monkeypatch):
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("UV_NO_CACHE", "1")
    with pytest.raises(HarnessError, match="the package index cannot be reached"):
        prepare("oneflow==0.8.0", {})
    assert not [path for path in (empty_home / "environments").iterdir() if path.is_dir()]


def test_no_python_to_build_on_is_named(empty_home, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("UV_PYTHON_INSTALL_DIR", str(empty_home / "no pythons"))
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")
    with pytest.raises(HarnessError, match=r"no Python 3\.10 was found; install one"):
        prepare("oneflow==0.8.0", {})

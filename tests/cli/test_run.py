"""A wrong call of `compat run` gets one line, before anything is set up."""

import sys

import pytest
from click.testing import CliRunner

from compat.cli import main
from tests.scenes import write_model


@pytest.fixture
def refusal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_model(tmp_path / "model.py")

    def run(arguments, status=2):
        result = CliRunner().invoke(main, ["run", *arguments.split()])
        assert (result.exit_code, result.stdout) == (status, "")
        (line,) = result.stderr.splitlines()
        assert not (tmp_path / "compat-out").exists()
        return line

    return run


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("", "--models"),
        ("--models resnet5O", "resnet50"),
        ("--suite smok", "smoke"),
        ("--models modle.py", "no such file; did you mean model.py"),
        ("--models model.py:make", "has no `make`"),
        ("--models empty.py", "has no `build`"),
        ("--models broken.py", "line 1: syntax error"),
        *(
            (f"--models model.py {option}", named)
            for option, named in [
                ("--steps 0", "--steps"),
                ("--steps 501", "500"),
                ("--batch 1025", "1024"),
                ("--seed -1", "--seed"),
                ("--jobs 0", "--jobs"),
                ("--input 3x0", "not a shape"),
                ("--input 3x9999x9999", "too large"),
                ("--input 1x3x32x32", "give 3x32x32, and the batch with --batch"),
                ("--timeout 0", "--timeout"),
                ("--timeout nan", "--timeout"),
                ("--shard 3/2", "--shard"),
                ("--shard half", "I/N"),
                ("--checks grpah", "graph"),
                ("--device tpu", "--device"),
                ("--env NAME", "KEY=VALUE"),
                ("--candidate oneflow==9", "oneflow==0.9.0"),
                ("--out model.py", "not a folder"),
                ("--out model.py/below", "not a folder"),
                ("--cluster nonsense://", "--cluster"),
                ("--cluster nonsense:// --candidate absent.whl", "cannot read the wheel"),
                ("--within 0", "--within"),
                ("--within 60 --cluster nonsense://", "--shard"),
                ("--unknown", "--unknown"),
            ]
        ),
    ],
)
def test_a_wrong_call_is_named(refusal, tmp_path, monkeypatch, arguments, named):
    monkeypatch.setenv("COMPAT_HOME", str(tmp_path / "home"))
    (tmp_path / "empty.py").touch()
    (tmp_path / "broken.py").write_text("def build(:")
    assert named in refusal(arguments)
    assert not (tmp_path / "home").exists()


@pytest.mark.parametrize(
    ("text", "named"), [("steps = 501", "at most 500"), ("step = 1", "steps"), ("[", "compat.toml")]
)
def test_a_wrong_setting_is_named(refusal, tmp_path, text, named):
    (tmp_path / "compat.toml").write_text(text)
    assert named in refusal("--models model.py")


def test_the_home_folder_may_be_written_with_a_tilde(refusal, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "compat.toml").write_text('out = "~/model.py"')
    assert f"{tmp_path}/model.py is not a folder" in refusal("--models model.py")


def test_cuda_without_a_gpu_is_refused(refusal, monkeypatch, frameworks):
    frameworks.sides()  # So that no set-up is reported.
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    line = refusal("--models model.py --device cuda", status=3)
    assert line.startswith("compat: --device cuda: ")
    assert "NVIDIA" in line


def test_a_cluster_without_dask_names_the_extra(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "compat[cluster]" in refusal("--models model.py --cluster nonsense://", status=3)

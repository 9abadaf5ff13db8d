"""A run that fails leaves no answer in its folder, and loses none."""

import subprocess
import sys
from pathlib import Path

import pytest

from compat.results.claim import locked
from compat.results.job import JobResult
from compat.results.store import read_run, write_reproducer
from compat.runs import output
from compat.runs.job import Job, JobKind
from tests.results.commands import compat, refusal
from tests.results.runs import GELU, finding, model, run_of, saved

OUT = Path("compat-out")
FAILING = ("run", "--models", "resnet18", "--candidate", "absent.whl")


@pytest.fixture(autouse=True)
def earlier(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    findings = (finding(GELU, repro=write_reproducer(Path("good"), GELU, "print(1)")),)
    compat("report", saved(run_of(model("a"), findings=findings), Path("good")), "--out", OUT)
    assert compat("gate", OUT, "--baseline", "good").exit_code == 0
    return contents(OUT)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


def assert_set_aside(earlier):
    for run in (OUT, OUT / "results.json"):
        for call in (("gate", run, "--baseline", "good"), ("report", run)):
            assert "previous-run" in refusal(compat(*call))
        refusal(compat("digest", run))
    assert contents(OUT / "previous-run") == earlier
    assert len(contents(OUT)) == len(earlier)


@pytest.mark.parametrize(
    "call",
    [
        FAILING,
        (*FAILING, "--resume"),
        ("run", "--models", "resnet18", "--cluster", "nonsense://"),
        ("run", "--unknown", "value", "--out", OUT),
        ("run", "--steps", "0", f"--out={OUT}"),
        ("run", "--steps"),
        ("ops", "--candidate", "absent.whl"),
        ("ops", "--seed", "x"),
    ],
)
def test_a_run_that_fails_twice_leaves_no_answer_and_loses_nothing(earlier, call):
    refusal(compat(*call))
    refusal(compat(*call))
    assert_set_aside(earlier)


def test_the_folder_of_a_compat_toml_with_a_wrong_setting_is_cleared_too(earlier):
    OUT.rename("mine")
    Path("compat.toml").write_text('out = "mine"\nsteps = "x"')
    refusal(compat(*FAILING))
    assert contents(Path("mine/previous-run")) == earlier


def test_help_and_a_failure_elsewhere_move_nothing(earlier):
    assert compat("run", "--help").exit_code == 0
    refusal(compat("run", "--unknown", "--out", "other/below"))
    assert contents(OUT) == earlier
    assert not Path("other").exists()


def test_a_refused_merge_leaves_no_answer(earlier):
    assert "seed" in refusal(compat("report", "good", saved(run_of(model("b"), seed=1), Path("b")), "--out", OUT))
    assert_set_aside(earlier)


def test_a_folder_in_use_is_refused_and_left_alone(earlier):
    with locked(OUT):
        command = [Path(sys.executable).with_name("compat"), *FAILING]
        assert "in use" in subprocess.run(command, capture_output=True, text=True).stderr
        assert "in use" in refusal(compat("report", "good", "--out", OUT))
        assert "--steps" in refusal(compat("run", "--steps", 0))
    assert contents(OUT) == earlier


def test_the_earlier_results_stay_until_a_run_finishes(earlier):
    refusal(compat(*FAILING))
    run = output.begin(run_of(planned=("a",), finished=False).run, OUT, resume=False)
    refusal(compat(*FAILING))
    assert compat("gate", OUT, "--baseline", "good").exit_code == 1
    assert contents(OUT / "previous-run") == earlier
    job = Job(JobKind.MODEL, "a")
    output.collect(run, [job], iter([(job, JobResult((model("a"),)))]), OUT)
    assert compat("gate", OUT, "--baseline", "good").exit_code == 0
    assert not (OUT / "previous-run").exists()


def test_resume_goes_on_from_the_run_that_was_set_aside():
    refusal(compat(*FAILING))
    run = output.begin(run_of(planned=("a", "b"), finished=False).run, OUT, resume=True)
    assert [row.name for row in read_run(OUT).models] == ["a"]
    assert (OUT / run.findings[0].repro).read_text() == "print(1)"

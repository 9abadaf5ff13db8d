"""A candidate that misbehaves costs its own row, and nothing else."""

import os
import signal
from dataclasses import replace

import psutil
import pytest

from compat.errors import HarnessError
from compat.investigate.model import compare_model
from compat.investigate.replay import Known
from compat.protocol.recording import Setup
from compat.results.schema import Verdict
from compat.runs import work
from compat.runs.job import Job
from compat.sides.client import Client
from tests.scenes import entry_for, write_model


@pytest.fixture
def sides(frameworks):
    return frameworks.sides()


def scheduled(sides, path):
    job = Job.for_model(entry_for(path))
    return work.try_job(job, sides, 1 << 40) or work.try_job(replace(job, last_try=True), sides, 1 << 40)


def test_an_abort_behind_a_flood_is_blocked_with_oneflows_own_line(sides, tmp_path):
    lines = """
        if CANDIDATE and self.training:
            for _ in range(200):
                os.write(1, b"\\xff" * (1 << 20))
            x.to("cuda:99").sum().numpy()
    """
    before = psutil.Process().memory_info().rss
    result = scheduled(sides, write_model(tmp_path / "aborts.py", lines))
    (row,) = result.models
    assert (row.verdict, row.eval) == (Verdict.BLOCKED, Verdict.PASS)
    assert "Check failed" in row.cause
    assert "Check failed" in result.logs["aborts.py"]
    assert len(result.logs["aborts.py"]) < 1e6
    assert psutil.Process().memory_info().rss < before + 100e6


@pytest.mark.parametrize(("exits", "cause"), [("os._exit(0)", "exited with 0"), ("sys.exit(0)", "SystemExit")])
def test_a_candidate_that_exits_as_if_all_were_well_is_blocked(sides, tmp_path, exits, cause):
    (row,) = scheduled(sides, write_model(tmp_path / "exits.py", top=f"if CANDIDATE: {exits}")).models
    assert row.verdict is Verdict.BLOCKED
    assert cause in row.cause


@pytest.mark.parametrize("hangs", ["while CANDIDATE: print('x' * 999)", "if CANDIDATE: os.kill(0, signal.SIGSTOP)"])
def test_a_candidate_that_hangs_is_inconclusive(sides, tmp_path, monkeypatch, hangs):
    monkeypatch.setattr(sides, "candidate", Client(sides.candidate.worker, 1))
    (row,) = scheduled(sides, write_model(tmp_path / "hangs.py", hangs)).models
    assert row.verdict is Verdict.INCONCLUSIVE
    assert "the candidate did not finish in 1 s" in row.cause


def test_a_worker_killed_in_any_request_changes_no_result(sides, tmp_path, monkeypatch):
    worker, doomed = sides.candidate.worker, []
    ask = worker.ask

    def kill_and_ask(request, *rest):
        if request.name in doomed:
            doomed.clear()
            os.kill(worker._process.popen.pid, signal.SIGKILL)
        return ask(request, *rest)

    monkeypatch.setattr(worker, "ask", kill_and_ask)
    for index, request in enumerate(["train", "release", "replay"]):
        doomed.append(request)
        result = scheduled(sides, write_model(tmp_path / f"{request}.py", f"x = x * {index}.3125"))
        assert not doomed
        assert {row.verdict for row in (*result.models, *result.operators)} == {Verdict.PASS}


def test_a_worker_killed_every_time_blames_no_operator(sides, tmp_path):
    result = scheduled(sides, write_model(tmp_path / "killed.py", "if CANDIDATE: os.kill(os.getpid(), signal.SIGKILL)"))
    (row,) = result.models
    assert (row.verdict, row.findings) == (Verdict.INCONCLUSIVE, ())
    assert "killed by SIGKILL" in row.cause
    assert {each.verdict for each in result.operators} == {Verdict.PASS}


def test_a_full_disk_in_a_worker_is_no_verdict(sides, tmp_path):
    path = write_model(tmp_path / "writes.py", "if CANDIDATE: os.write(os.open('/dev/full', os.O_WRONLY), b'x')")
    with pytest.raises(HarnessError, match="disk full"):
        scheduled(sides, path)


@pytest.mark.parametrize(
    "change",
    [
        "torch.nn.Linear.forward = lambda self, x: x[:, :3] * self.bias",
        "torch.nn.functional.relu = torch.tanh",
        "os.environ['COMPAT_TEST_GAIN'] = '2'; os.chdir('/')",
    ],
)
def test_a_model_that_changes_the_framework_leaves_the_next_alone(sides, tmp_path, change):
    sides.next_model()
    first = entry_for(write_model(tmp_path / "first.py", top=f"if CANDIDATE: {change}"))
    sides.candidate.run(Setup(first.recipe, (6,), 0), 1)
    lines = "x = torch.nn.functional.relu(x) * float(os.environ.get('COMPAT_TEST_GAIN', 1)) * len(os.getcwd())"
    (row,) = compare_model(sides, entry_for(write_model(tmp_path / "second.py", lines)), Known()).models
    assert row.verdict is Verdict.PASS


def test_a_change_to_a_model_library_ends_the_worker_and_its_plain_use_does_not(sides, tmp_path):
    def survives(top):
        worker = sides.candidate.worker
        worker.ready()
        process = worker._process
        recipe = entry_for(
            write_model(tmp_path / "model.py", top=f"from torchvision.models import resnet\n{top}")
        ).recipe
        assert sides.candidate.run(Setup(recipe, (6,), 0), 1).train.stop is None
        return worker._process is process

    sides.next_model()
    assert survives("")
    assert not survives("resnet.BasicBlock.forward = lambda self, x: x")

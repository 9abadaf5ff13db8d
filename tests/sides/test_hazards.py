"""A candidate that misbehaves costs its own row, and nothing else."""

import os
import signal
import subprocess
import sys
from dataclasses import replace
from unittest.mock import MagicMock

import psutil
import pytest

from compat.errors import HarnessError
from compat.investigate.calls.replay import Known
from compat.investigate.model import compare_model
from compat.protocol import requests
from compat.protocol.recording import Setup
from compat.protocol.replay import Script
from compat.results.schema import Verdict
from compat.runs import work
from compat.runs.job import Job
from compat.sides.client import Client
from compat.sides.process import Lost
from tests.scenes import all_gone, entry_for, wait_until, write_model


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
            os.kill(worker.process_id, signal.SIGKILL)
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


EACH_CONNECTION = """
import contextlib, stat
for descriptor in range(3, 100):
    with contextlib.suppress(OSError):
        if CANDIDATE and stat.S_ISSOCK(os.fstat(descriptor).st_mode):
            {}
"""


@pytest.mark.parametrize(
    ("where", "lines", "verdict", "cause"),
    [
        ("top", "os.fork()", Verdict.PASS, ""),
        ("forward", "CANDIDATE and os.fork()", Verdict.PASS, ""),
        ("top", "if CANDIDATE and os.fork(): os._exit(0)", Verdict.BLOCKED, "exited with 0"),
        ("top", EACH_CONNECTION.format("os.write(descriptor, b'{}' + bytes([10]))"), Verdict.BLOCKED, "garbled"),
        pytest.param(
            "top",
            EACH_CONNECTION.format("while os.write(descriptor, bytes([255]) * 999): pass"),
            Verdict.BLOCKED,
            "garbled",
            marks=pytest.mark.slow,
        ),
        ("top", "if CANDIDATE: os.closerange(0, 100)", Verdict.BLOCKED, "exited with"),
        ("top", "if CANDIDATE: raise ValueError(os.fsdecode(b'caf' + bytes([233])))", Verdict.BLOCKED, "caf?"),
    ],
)
def test_a_model_that_meddles_with_its_process_costs_at_most_its_row(sides, tmp_path, where, lines, verdict, cause):
    (row,) = scheduled(sides, write_model(tmp_path / "meddles.py", **{where: lines})).models
    assert (row.verdict, cause in row.cause) == (verdict, True), row.cause
    assert not sides.candidate.worker.process_id or not psutil.Process(sides.candidate.worker.process_id).children()
    assert scheduled(sides, write_model(tmp_path / "next.py")).models[0].verdict is Verdict.PASS


def test_a_fault_in_compat_costs_one_row_and_keeps_its_traceback(tmp_path, monkeypatch):
    def fail(*_):
        raise KeyError("lost")

    monkeypatch.setattr(work, "compare_model", fail)
    job, sides = (
        replace(Job.for_model(entry_for(write_model(tmp_path / "net.py"))), parameters=1, last_try=True),
        MagicMock(),
    )
    result = work.try_job(job, sides, 1 << 40)
    assert [(row.name, row.verdict) for row in result.models] == [("net.py", Verdict.INCONCLUSIVE)]
    assert "KeyError: 'lost'" in result.logs["net.py"]
    sides.stop.assert_called_once()


@pytest.mark.parametrize("candidate", ["oneflow==0.9.0", "oneflow==0.8.0"])
def test_a_replaced_worker_shares_the_import_and_does_not_know_it(frameworks, candidate):
    """A OneFlow that knows of a fork runs its kernels inline, and says so when it is asked for a GPU."""
    worker, servers = frameworks.sides(candidate).candidate.worker, set()
    for _ in range(2):
        worker.ready()
        process = psutil.Process(worker.process_id)
        servers.add(process.ppid())
        assert process.num_threads() > 1
        with pytest.raises(Lost) as lost:
            worker.ask(requests.VERIFY, Script("import oneflow; oneflow.ones(2).to('cuda:99').numpy()"), 600)
        assert "Check failed" in lost.value.output
        assert "fork" not in lost.value.stop.message.lower()
    (server,) = servers
    assert server != os.getpid()

    worker.ready()
    left = [psutil.Process(server), *psutil.Process(server).children(recursive=True)]
    left[0].kill()
    wait_until(lambda: worker.has_died)
    worker.stop()
    wait_until(lambda: all_gone(left))
    assert worker.ready().framework == "oneflow"


def test_an_unsupported_platform_gets_its_message(tmp_path):
    start = """if True:
        import os, platform, signal, socket, subprocess, sys, psutil
        vars(os).pop("memfd_create", None)
        del os.killpg, os.fork, signal.SIGKILL, signal.SIGHUP, socket.send_fds
        sys.modules["fcntl"] = sys.modules["resource"] = None
        platform.system = lambda: "Windows"
        from compat.cli import main
        main()"""
    command = [sys.executable, "-c", start, "run", "--models", "resnet18"]
    variables = os.environ | {"COMPAT_HOME": str(tmp_path)}
    result = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)
    assert result.returncode == 3
    assert result.stderr.splitlines()[-1].startswith("compat: unsupported platform"), result.stderr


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
        "sys.stdout.close()",
        "os.close(1)",
    ],
)
def test_a_model_that_changes_the_framework_leaves_the_next_alone(sides, tmp_path, change):
    sides.next_model()
    first = entry_for(write_model(tmp_path / "first.py", top=f"if CANDIDATE: {change}"))
    sides.candidate.run(Setup(first.recipe, (6,), 0), 1)
    lines = "x = torch.nn.functional.relu(x) * float(os.environ.get('COMPAT_TEST_GAIN', 1)) * len(os.getcwd())"
    lines += "\nprint(flush=True); os.write(1, b'.')"
    (row,) = compare_model(sides, [entry_for(write_model(tmp_path / "second.py", lines))], Known()).models
    assert row.verdict is Verdict.PASS


def test_a_change_to_a_model_library_ends_the_worker_and_its_plain_use_does_not(sides, tmp_path):
    def survives(top):
        worker = sides.candidate.worker
        worker.ready()
        process = worker.process_id
        recipe = entry_for(
            write_model(tmp_path / "model.py", top=f"from torchvision.models import resnet\n{top}")
        ).recipe
        assert sides.candidate.run(Setup(recipe, (6,), 0), 1).train.stop is None
        return worker.process_id == process

    sides.next_model()
    assert survives("")
    assert not survives("resnet.BasicBlock.forward = lambda self, x: x")

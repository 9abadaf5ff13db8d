"""The same verdicts from a real Dask scheduler and two workers, on loopback."""

import json
import signal
import socket
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from distributed import Client, LocalCluster

from compat.catalog import resolve
from compat.config import Config
from compat.errors import InputError
from compat.runs.cluster import upload
from compat.runs.dependencies import refuse_changed
from compat.sides.settings import Settings
from tests.scenes import TINY, Hold, Running, all_gone, entry_for, results, signs, wait_until, write_model

DASK = Path(sys.executable).with_name("dask")
SETTINGS = Settings("oneflow==0.9.0", "torch")


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and the workers' processes."""
    (folder := tmp_path / "cluster").mkdir()
    common = (
        "--host",
        "127.0.0.1",
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
        "--scheduler-file",
        "at.json",
    )
    commands = [("scheduler", "--port", "0"), *[("worker", "--nthreads", "1", "--no-nanny")] * 2]
    with (folder / "log").open("w") as log:
        started = [subprocess.Popen([DASK, *each, *common], cwd=folder, stdout=log, stderr=log) for each in commands]
    try:
        with Client(scheduler_file=str(folder / "at.json"), timeout=600, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=600)
        yield (
            json.loads((folder / "at.json").read_text())["address"],
            [psutil.Process(each.pid) for each in started[1:]],
        )
    finally:
        for each in started:
            each.kill()
            each.wait()


def outcome(folder):
    run = results(folder)
    models = {each["name"]: (each["verdict"], each["findings"], each["reference_losses"]) for each in run["models"]}
    operators = {each["api"]: each["verdict"] for each in run["operators"]}
    return models, operators, run["run"]["flags"], [(folder / each["repro"]).read_text() for each in run["findings"]]


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_agrees_with_a_local_run(cluster, tmp_path, run_compat, monkeypatch):
    address, workers = cluster
    project, hold, log = tmp_path / "project", Hold(tmp_path), tmp_path / "log"
    write_model(project / "nets" / "held.py", hold.lines)
    write_model(project / "nets" / "wrong.py", "x = torch.nn.Hardsigmoid(inplace=True)(x * 9)")
    top = "from parts.gain import GAIN\nassert open('nets/data.txt').read() == '2'\n"
    top += "assert not CANDIDATE or os.environ['ONEFLOW_INHERITED'] == os.environ['GIVEN'] == '1'\n"
    write_model(project / "nets" / "sociable.py", "x = x * GAIN", top + signs(log))
    (project / "nets" / "data.txt").write_text("2")
    (project / "nets" / "parts").mkdir()
    (project / "nets" / "parts" / "gain.py").write_text("GAIN = 2")
    options, env = ("--models", "nets/*.py", "--env", "GIVEN=1"), {"ONEFLOW_INHERITED": "1", "ONEFLOW_KEY": "secret"}

    bare = env | {"COMPAT_HOME": str(tmp_path / "home")}
    with Running(*options, "--cluster", address, "--out", tmp_path / "far", cwd=project, env=bare) as running:
        (victim,) = set(hold.worker(running).parents()) & set(workers)
        left = [each for worker in workers for each in worker.children(recursive=True)]
        victim.kill()
        status, stderr = running.finish()
    assert status == 1, stderr
    assert not (tmp_path / "home").exists()
    assert "secret" not in (tmp_path / "far" / "results.json").read_text()
    assert not any(Path(line.split(" ", 1)[1]).is_relative_to(project) for line in log.read_text().splitlines())
    wait_until(lambda: all_gone(left))

    run_compat("run", *TINY, *options, "--jobs", 1, "--out", tmp_path / "near", cwd=project, env=env)
    assert outcome(tmp_path / "far") == outcome(tmp_path / "near")
    assert [verdict for verdict, *_ in outcome(tmp_path / "far")[0].values()] == ["pass", "pass", "wrong"]

    assert results(tmp_path / "far")["run"]["definitions"] == results(tmp_path / "near")["run"]["definitions"]
    entries = resolve(["nets/*.py"], [], Config(), project, input="6")
    monkeypatch.setenv("ONEFLOW_INHERITED", "1")
    refuse_changed(entries, tmp_path / "far")
    (project / "nets" / "parts" / "gain.py").write_text("GAIN = 3")
    with pytest.raises(InputError, match=r"parts/gain\.py"):
        refuse_changed(entries, tmp_path / "far")

    # What a worker cannot do comes back as one line.
    refused = run_compat("run", *options, "--cluster", address, "--candidate", "absent/python", cwd=project)
    assert refused.returncode == 2
    assert "'absent/python' is no interpreter" in refused.stderr.splitlines()[-1]

    hold = Hold(tmp_path, "again")
    write_model(project / "nets" / "held.py", hold.lines)
    with Running("--models", "nets/held.py", "--cluster", address, cwd=project) as running:
        (node,) = set(hold.worker(running).parents()) & set(workers)
        left = node.children(recursive=True)
        running.popen.kill()
        wait_until(lambda: all_gone(left))


def test_a_scheduler_that_does_not_answer_is_one_line(tmp_path, run_compat):
    write_model(tmp_path / "model.py")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address, env = f"tcp://127.0.0.1:{deaf.getsockname()[1]}", {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "0.2s"}
        result = run_compat("run", "--models", "model.py", "--cluster", address, cwd=tmp_path, env=env)
    assert result.returncode == 3
    (line,) = result.stderr.splitlines()
    assert "no Dask scheduler answers" in line


@pytest.mark.parametrize(
    ("event", "status", "said"),
    [("nothing", 3, "no worker for 1 s"), ("shutdown", 3, "the scheduler is gone"), ("Ctrl-C", 130, "interrupted")],
)
def test_the_wait_for_workers_ends_with_one_line(tmp_path, event, status, said):
    write_model(tmp_path / "model.py")
    options = "--models", "model.py", "--timeout", 1 if event == "nothing" else 900
    env = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "5s"}
    with (
        LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as empty,
        Running(*options, "--cluster", empty.scheduler_address, cwd=tmp_path, env=env) as running,
    ):
        assert running.popen.stderr.readline().startswith("Waiting for the workers")
        if event == "shutdown":
            empty.close()
        elif event == "Ctrl-C":
            running.popen.send_signal(signal.SIGINT)
        lines = running.popen.stderr.readlines()
        assert running.popen.wait() == status
    assert len(lines) == 1, "".join(lines)
    assert said in lines[0]


def test_a_package_and_a_wheel_travel_and_what_is_hidden_or_generated_does_not(tmp_path):
    project, there = tmp_path / "project", tmp_path / "there"
    sent = {"pack/__init__.py", "pack/common.py", "pack/nets/__init__.py", "pack/nets/model.py", "dist/oneflow.whl"}
    for name in (*sent, "other.py", "pack/.env", "pack/.git/x", "pack/env/pyvenv.cfg", "pack/out/.compat-files"):
        write_model(project / name)
    (project / "pack" / "circle").symlink_to(project)
    entries = resolve(["pack/nets/model.py"], [], Config(), project)
    upload.unpack(upload.pack(entries, replace(SETTINGS, candidate=str(project / "dist/oneflow.whl"))), there)
    copy = Path(upload.moved(str(project), there))
    assert {str(path.relative_to(copy)) for path in there.rglob("*") if path.is_file()} == sent
    assert Path(upload.moved_entry(entries[0], there).recipe.location) == copy / "pack/nets/model.py"

    (module,) = resolve(["pack.nets.model:build"], [], Config(), project)
    upload.unpack(upload.pack([module], SETTINGS), there)
    assert Path(upload.moved_entry(module, there).recipe.root, "other.py").is_file()


def test_a_folder_too_large_to_send_is_refused(tmp_path):
    for index in range(10):
        with (tmp_path / f"{index}.bin").open("wb") as file:
            file.truncate(30_000_000)
    with pytest.raises(InputError, match="too much to send"):
        upload.pack([entry_for(write_model(tmp_path / "model.py"))], SETTINGS)

"""A run that is stopped keeps what it finished, leaves no process, and can be taken up again."""

import resource
import shutil
import signal
import socket
from dataclasses import replace
from pathlib import Path

import pytest

from compat.catalog import resolve
from compat.config import Config
from compat.errors import InputError
from compat.results.schema import BuildInfo, Header, ModelRow, Verdict
from compat.results.settings import redefined
from compat.results.store import write_run
from compat.runs import output
from compat.runs.plan import Plan
from compat.runs.work import try_job
from tests.scenes import (
    Hold,
    Running,
    all_gone,
    entry_for,
    home_without_cache,
    results,
    signs,
    verdicts,
    wait_until,
    write_model,
)


@pytest.mark.slow
def test_a_run_is_finished_across_sigkill_ctrl_c_a_full_disk_and_a_killed_worker(tmp_path):
    out, log = tmp_path / "compat-out", tmp_path / "log"
    holds = {name: Hold(tmp_path, name) for name in "bcde"}
    write_model(tmp_path / "a.py", top=signs(log))
    for name, hold in holds.items():
        write_model(tmp_path / f"{name}.py", hold.lines)

    def start():
        return Running("--models", "?.py", "--jobs", 1, "--resume", cwd=tmp_path)

    def passed(names):
        return {f"{name}.py": "pass" for name in names}

    with start() as running:
        holds["b"].worker(running)
        wait_until(lambda: verdicts(out) == passed("a"))
        left = running.descendants()
        running.popen.kill()
        wait_until(lambda: all_gone(left))
    log.unlink()

    with start() as running:
        holds["c"].worker(running)
        wait_until(lambda: verdicts(out) == passed("ab"))
        left = running.descendants()
        running.popen.send_signal(signal.SIGINT)
        status, stderr = running.finish()
        assert (status, stderr.splitlines()[-1]) == (130, "compat: interrupted")
        assert "Traceback" not in stderr
        wait_until(lambda: all_gone(left))

    with start() as running:
        holds["d"].worker(running)
        wait_until(lambda: verdicts(out) == passed("abc"))
        # From here on every write of the harness fails, as on a full disk.
        resource.prlimit(running.popen.pid, resource.RLIMIT_FSIZE, (0, 0))
        holds["d"].release()
        status, stderr = running.finish()
        assert status == 3
        assert stderr.splitlines()[-1].startswith("compat: cannot write in compat-out: ")
    assert verdicts(out) == passed("abc")
    assert not results(out)["run"]["finished"]

    with start() as running:
        holds["e"].worker(running).kill()
        status, stderr = running.finish()
    assert (status, verdicts(out)) == (0, passed("abcde"))
    assert not results(out)["findings"]
    assert not log.exists()
    assert "[1/2] d.py: pass, about " in stderr
    assert "[2/2] e.py: pass\n" in stderr
    assert "\x1b" not in stderr


HEADER = Header(BuildInfo("oneflow", "0.9.0", build="1234"), BuildInfo("torch", "2.11.0"), "cpu", 0, planned=("a", "b"))


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"seed": 1}, "seed"),
        ({"steps": 9}, "steps"),
        ({"device": "cuda"}, "device"),
        ({"batch": 2}, "batch"),
        ({"input": "6"}, "input"),
        ({"checks": ("graph",)}, "checks"),
        ({"flags": {"ONEFLOW_DISABLE_VIEW": "1"}}, "flags"),
        ({"shard_count": 2}, "shard"),
        ({"candidate": BuildInfo("oneflow", "0.8.0", build="1234")}, "candidate"),
        ({"candidate": BuildInfo("oneflow", "0.9.0", build="5678")}, "build"),
        ({"planned": ("b",)}, "other models"),
    ],
)
def test_resume_refuses_to_mix_settings_and_touches_nothing(tmp_path, change, named):
    write_run(replace(output.begin(HEADER, tmp_path, False), models=(ModelRow("a", Verdict.PASS),)), tmp_path)
    before = results(tmp_path)
    with pytest.raises(InputError, match=named):
        output.begin(replace(HEADER, **change), tmp_path, resume=True)
    assert results(tmp_path) == before


@pytest.mark.parametrize("name", ["net.py", "net:build"])
def test_resume_refuses_a_finished_model_whose_file_or_recipe_has_changed(tmp_path, name):
    def header(**options):
        return Plan(resolve([name], [], Config(), tmp_path, **options), out).describe(HEADER)

    out = tmp_path / "out"
    write_model(tmp_path / "net.py")
    write_run(replace(output.begin(header(), out, False), models=(ModelRow(name, Verdict.PASS),)), out)
    assert output.begin(header(), out, resume=True).models
    with pytest.raises(InputError, match="has changed"):
        output.begin(header(batch=2), out, resume=True)
    write_model(tmp_path / "net.py", "x = x * 2")
    with pytest.raises(InputError, match="has changed"):
        output.begin(header(), out, resume=True)


def finished(sides, path, out):
    """A run of one model, which is checked as `--resume` would check it."""
    plan = Plan([entry_for(path)], out, resume=True)
    run = plan.begin(HEADER)
    jobs = plan.jobs_due(run)
    return output.collect(run, jobs, ((job, try_job(job, sides, 1 << 40)) for job in jobs), out)


def project(folder, gain=2):
    top = "import numpy, tempfile, layers\nos.getenv('NET_GAIN')\n"
    top += "with tempfile.NamedTemporaryFile() as own: open(own.name).close()\n"
    path = write_model(folder / "net.py", "numpy.memmap(os.path.dirname(__file__) + '/table')", top)
    (folder / "layers.py").write_text(f"GAIN = {gain}")
    (folder / "table").write_bytes(bytes(2 << 20))
    return path


def test_resume_notices_a_change_to_what_a_model_imports_or_reads(frameworks, tmp_path, monkeypatch):
    sides, path, out = frameworks.sides(), project(tmp_path), tmp_path / "out"
    finished(sides, path, tmp_path / "fills the cache")
    first = finished(sides, path, out)
    assert first.models[0].verdict is Verdict.PASS
    write_model(tmp_path / "unrelated.py")
    assert finished(None, path, out).run.definitions == first.run.definitions
    assert not any(str(tmp_path) in each.read_text() for each in out.rglob("*.json"))

    with monkeypatch.context() as patch:
        patch.setenv("NET_GAIN", "3")
        with pytest.raises(InputError, match="NET_GAIN"):
            finished(None, path, out)
    for name in ("table", "layers.py"):
        (tmp_path / name).write_text("GAIN = 3")
        with pytest.raises(InputError, match=f"{name}, which .*net.py depends on, has changed"):
            finished(None, path, out)


def test_a_definition_covers_imports_wherever_the_project_lies(frameworks, tmp_path):
    here, there, other = (
        finished(frameworks.sides(), project(tmp_path / name, gain), tmp_path / name / "out").run
        for name, gain in (("here", 2), ("there", 2), ("other", 3))
    )
    assert here.definitions == there.definitions
    assert redefined(here, other) == ["net.py"]
    assert not redefined(here, Plan([entry_for(tmp_path / "there" / "net.py")], tmp_path).describe(HEADER))


@pytest.mark.slow
def test_a_new_copy_of_compat_is_no_new_build_of_either_framework(tmp_path):
    log, copy = tmp_path / "log", tmp_path / "copy"
    write_model(tmp_path / "net.py", top=signs(log))
    for folder in ("compat", "models"):
        shutil.copytree(Path(__file__).parents[2] / folder, copy / folder)
    with Running("--models", "net.py", "--out", "out", cwd=tmp_path) as running:
        assert running.finish()[0] == 0
    log.unlink()
    with Running(
        "--models", "net.py", "--out", "out", "--resume", cwd=tmp_path, env={"PYTHONPATH": str(copy)}
    ) as running:
        status, stderr = running.finish()
    assert status == 0, stderr
    assert not log.exists()


@pytest.mark.slow
def test_two_shards_share_one_cache_without_a_network_and_merge(tmp_path, run_compat):
    for name in "abc":
        write_model(tmp_path / f"{name}.py", "x = torch.nn.Hardsigmoid(inplace=True)(x * 9)" if name == "c" else "")
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        address = f"http://127.0.0.1:{proxy.getsockname()[1]}"
        env = {name: address for scheme in ("http", "https") for name in (f"{scheme}_proxy", f"{scheme.upper()}_PROXY")}
        env |= {"COMPAT_HOME": str(home_without_cache(tmp_path / "home")), "UV_OFFLINE": "1"}
        shards = [("--models", "?.py", "--shard", f"{index}/2", "--out", index, "--jobs", 1) for index in (1, 2)]
        with Running(*shards[0], cwd=tmp_path, env=env) as one, Running(*shards[1], cwd=tmp_path, env=env) as other:
            assert sorted([one.finish()[0], other.finish()[0]]) == [0, 1]
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()
    assert any((tmp_path / "home" / "recordings").iterdir())
    assert not verdicts(tmp_path / "1").keys() & verdicts(tmp_path / "2").keys()
    assert run_compat("report", 1, 2, "--out", "all", cwd=tmp_path).returncode == 1
    assert verdicts(tmp_path / "all") == {"a.py": "pass", "b.py": "pass", "c.py": "wrong"}
    assert results(tmp_path / "all")["run"]["finished"]

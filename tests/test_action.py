"""The action and the example workflows: linted, and their shell steps run as a runner would run them."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import yaml

from compat.environments.store import home
from compat.results.store import read_run
from tests.results.commands import compat

ROOT = Path(__file__).parents[1]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
EXAMPLES = ROOT / "examples/workflows"
PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
MODELS = ["gem_head.py", "learned_warp.py"]


def steps_of(workflow, job):
    return yaml.safe_load((EXAMPLES / workflow).read_text())["jobs"][job]["steps"]


def script(path, body):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


class Runner:
    """Runs `run` steps and this action. Of the steps that need GitHub, it only keeps the artifacts."""

    def __init__(self, folder, temporary):
        self.workspace, self.summary, self.artifacts = folder / "work space", folder / "summary", folder / "up"
        self.workspace.mkdir()
        (self.workspace / ".compat").symlink_to(ROOT)
        for name in MODELS:
            shutil.copy(ROOT / "tests/faults" / name, self.workspace)
        (self.workspace / "compat.toml").write_text(f"[suites]\nsmall = {MODELS}\n")
        for name in ("build-wheel", "fetch-nightly-wheel"):
            script(self.workspace / "ci" / name, "echo oneflow==0.9.0")
        script(folder / "bin/gh", 'cp "$5" "posted-to-$3"')
        self.environment = os.environ | {
            "PATH": f"{folder / 'bin'}{os.pathsep}{PATH}",
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_OUTPUT": str(folder / "output"),
            "GITHUB_STEP_SUMMARY": str(self.summary),
            "RUNNER_TEMP": str(temporary),
            "COMPAT_HOME": str(home()),
        }

    def steps(self, steps, context):
        """Returns the first failing status. `context` gains the steps' outputs."""

        def filled(values):
            pattern = r"\$\{\{ (.*?) \}\}"
            return {key: re.sub(pattern, lambda name: context[name[1]], value) for key, value in values.items()}

        status = 0
        for step in steps:
            outputs, failed = {}, 0
            if status and "!cancelled()" not in step.get("if", ""):
                continue
            if step.get("uses") == "./.compat":
                failed, outputs = self.action(**filled(step["with"]) | {"suite": "small"})
            elif step.get("uses", "").startswith("actions/upload-artifact"):
                self.upload(**filled({key: step["with"][key] for key in ("name", "path")}))
            elif step.get("id") == "install":
                failed, outputs = self.install(step["run"], filled(step["env"]))
            elif "run" in step:
                failed, outputs = self.shell(step["run"], filled(step.get("env", {})))
            context |= {f"steps.{step.get('id')}.outputs.{key}": value for key, value in outputs.items()}
            status = status or failed
        return status

    def action(self, **given):
        context = {f"inputs.{name}": given.get(name, spec["default"]) for name, spec in ACTION["inputs"].items()}
        status = self.steps(ACTION["runs"]["steps"], context)
        return status, {name: context.get(spec["value"].strip("${} "), "") for name, spec in ACTION["outputs"].items()}

    def install(self, commands, variables):
        """Installing takes long, so only the first job does it, and the dependencies are borrowed from here."""
        venv = Path(self.environment["RUNNER_TEMP"], "compat-venv")
        lines = commands.splitlines()
        if venv.exists():
            lines = [line for line in lines if not re.search("-m venv|/pip", line)]
        result = self.shell("\n".join(lines).replace(" install ", " install --no-deps "), variables)
        next(venv.glob("lib/*/site-packages")).joinpath("borrowed.pth").write_text(sysconfig.get_path("purelib"))
        return result

    def upload(self, name, path):
        if (self.workspace / path).exists():
            shutil.copytree(self.workspace / path, self.artifacts / name, dirs_exist_ok=True)

    def shell(self, commands, variables):
        output = Path(self.environment["GITHUB_OUTPUT"])
        output.write_text("")
        bash = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", commands]
        status = subprocess.run(bash, cwd=self.workspace, env=self.environment | variables).returncode
        entries = re.findall(r"^([\w-]+)(?:=([^\n]*)|<<(\S+)\n(.*?)\n\3)$", output.read_text(), re.M | re.S)
        return status, {key: line or lines for key, line, _, lines in entries}


@pytest.fixture(scope="module")
def temporary(tmp_path_factory):
    return tmp_path_factory.mktemp("runner")


@pytest.fixture
def runner(tmp_path, temporary):
    return Runner(tmp_path, temporary)


def write_baseline(runner, run, verdict):
    """From a real run's settings, with every model given one verdict."""
    path = runner.workspace / "ci/compat-baseline.json"
    assert compat("gate", run, "--baseline", path, "--update").exit_code == 0
    path.write_text(re.sub(r'"verdict": "\w+"', f'"verdict": "{verdict}"', path.read_text()))


def test_actionlint_accepts_the_examples_and_the_actions_steps(tmp_path):
    actionlint = shutil.which("actionlint", path=PATH)
    assert actionlint, "run .ci/tools"
    workflows = shutil.copytree(EXAMPLES, tmp_path / ".github/workflows")
    for folder in (".git", ".compat"):
        (tmp_path / folder).mkdir()
    shutil.copy(ROOT / "action.yml", tmp_path / ".compat")
    # actionlint reads an action's inputs and outputs but not its steps, so those are shown to it as a workflow's.
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    outputs = {name: spec["value"] for name, spec in ACTION["outputs"].items()}
    job = {"runs-on": "ubuntu-22.04", "outputs": outputs, "steps": ACTION["runs"]["steps"]}
    (workflows / "action.yml").write_text(yaml.dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"a": job}}))
    done = subprocess.run([actionlint], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_night_in_shards_then_a_pull_request_then_a_release(runner):
    for shard in "12":
        assert runner.steps(steps_of("nightly.yml", "shard"), {"matrix.shard": shard, "strategy.job-total": "2"}) == 0
    assert sorted(path.name for path in runner.artifacts.iterdir()) == ["shard-1-of-2", "shard-2-of-2"]
    assert "## Fail: 0 of 1 model pass" in runner.summary.read_text()
    assert "](repro/" not in runner.summary.read_text()

    shutil.copytree(runner.artifacts, runner.workspace / "shards")
    *merge, gate = [step for step in steps_of("nightly.yml", "merge") if step.get("name") != "Install compat"]
    assert runner.steps(merge, {}) == 0
    nightly = runner.artifacts / "nightly"
    assert [row.verdict for row in read_run(nightly).models] == ["wrong", "pass"]
    assert (nightly / "passes.png").is_file()
    assert "Still failing" in runner.summary.read_text()

    write_baseline(runner, nightly, "pass")
    assert runner.steps([gate], {}) == 1
    context = {"github.token": "", "github.event.pull_request.number": "7"}
    assert runner.steps(steps_of("pull-request.yml", "smoke"), context) == 1
    comment = (runner.workspace / "posted-to-7").read_text()
    assert comment.startswith("## No-go")
    assert "`gem_head.py`" in comment
    assert comment == context["steps.compat.outputs.comment"] + "\n"
    assert runner.summary.read_text().endswith(comment)

    write_baseline(runner, nightly, "wrong")
    assert runner.steps(steps_of("release.yml", "gate"), {"inputs.require-clean": "false"}) == 0


def test_a_wrong_call_fails_the_step_even_where_a_no_go_would_not(runner):
    status, outputs = runner.action(suite="small; touch injected", fail="false")
    assert (status, outputs["status"]) == (2, "2")
    assert outputs["comment"].startswith("## No-go")
    assert not (runner.workspace / "injected").exists()

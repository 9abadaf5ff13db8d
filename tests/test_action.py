"""The action and the example workflows: linted, and their shell steps run as a runner would run them."""

import json
import os
import re
import shutil
import subprocess
import sys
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
        script(folder / "bin/gh", f'exec {sys.executable} {ROOT / "tests/fake_gh.py"} "$@"')
        self.environment = os.environ | {
            "PATH": f"{folder / 'bin'}{os.pathsep}{PATH}",
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_OUTPUT": str(folder / "output"),
            "GITHUB_STEP_SUMMARY": str(self.summary),
            "GITHUB_REPOSITORY": "owner/name",
            "GITHUB_REF_NAME": "main",
            "RUNNER_TEMP": str(temporary),
            "COMPAT_HOME": str(home()),
        }

    def steps(self, steps, context):
        """Returns the first failing status. `context` gains the steps' outputs."""

        def filled(values):
            pattern = r"\$\{\{ (.*?) \}\}"
            return {key: re.sub(pattern, lambda name: context[name[1]], str(value)) for key, value in values.items()}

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
        next(venv.glob("lib/*/site-packages")).joinpath("borrowed.pth").write_text(
            str(Path(pytest.__file__).parents[1])
        )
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


def named_step(workflow, job, name):
    return [step for step in steps_of(workflow, job) if step.get("name") == name]


def test_actionlint_accepts_the_examples_and_the_actions_steps(program, tmp_path):
    actionlint = program("actionlint")
    workflows = shutil.copytree(EXAMPLES, tmp_path / ".github/workflows")
    for folder in (".git", ".compat"):
        (tmp_path / folder).mkdir()
    shutil.copy(ROOT / "action.yml", tmp_path / ".compat")
    # actionlint reads an action's inputs and outputs but not its steps, so those are shown to it as a workflow's.
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    outputs = {name: spec["value"] for name, spec in ACTION["outputs"].items()}
    job = {"runs-on": "ubuntu-24.04", "outputs": outputs, "steps": ACTION["runs"]["steps"]}
    (workflows / "action.yml").write_text(yaml.dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"a": job}}))
    done = subprocess.run([actionlint], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_night_in_shards_then_a_pull_request_then_a_release(runner):
    for shard in "12":
        assert runner.steps(steps_of("nightly.yml", "shard"), {"matrix.shard": shard, "strategy.job-total": "2"}) == 0
    assert sorted(path.name for path in runner.artifacts.iterdir()) == ["shard-1-of-2", "shard-2-of-2"]
    assert "## Fail: 0 of 1 model passes" in runner.summary.read_text()
    assert "](repro/" not in runner.summary.read_text()

    shutil.copytree(runner.artifacts, runner.workspace / "shards")
    *merge, gate = [step for step in steps_of("nightly.yml", "merge") if step.get("name") != "Install compat"]
    assert runner.steps(merge, {"github.token": ""}) == 0
    nightly = runner.artifacts / "nightly"
    assert [row.verdict for row in read_run(nightly).models] == ["wrong", "pass"]
    assert (nightly / "passes.png").is_file()
    assert len(list((runner.artifacts / "compat-history").iterdir())) == 1
    assert "Still failing" in runner.summary.read_text()

    write_baseline(runner, nightly, "pass")
    assert runner.steps([gate], {}) == 1
    context = {"github.token": "", "github.event.pull_request.number": "7"}
    assert runner.steps(steps_of("pull-request.yml", "zoo"), context) == 1
    comment = (runner.workspace / "POST 7").read_text().partition("-->\n")[2]
    assert comment.startswith("## No-go")
    assert "`gem_head.py`" in comment
    assert comment == context["steps.compat.outputs.comment"] + "\n"
    assert runner.summary.read_text().endswith(comment)

    write_baseline(runner, nightly, "wrong")
    assert runner.steps(steps_of("release.yml", "gate"), {"inputs.require-clean": "false"}) == 0


@pytest.mark.parametrize("has_ours", [True, False])
def test_only_our_own_comment_is_replaced(runner, program, has_ours):
    program("jq")
    marked, bot = "<!-- compat: zoo -->\nan earlier run", "github-actions[bot]"
    comments = [(1, "a-person", marked), *[(2, bot, marked)] * has_ours, (3, bot, "another job's comment")]
    listing = [{"id": number, "user": {"login": user}, "body": body} for number, user, body in comments]
    (runner.workspace / "listing.json").write_text(json.dumps(listing))
    (runner.workspace / "text").write_text("## Go")
    context = {"github.token": "", "github.event.pull_request.number": "7", "steps.compat.outputs.comment-file": "text"}
    assert runner.steps(named_step("pull-request.yml", "zoo", "Comment"), context) == 0
    (sent,) = runner.workspace.glob("P[AO]* *")
    assert (sent.name, sent.read_text()) == ("PATCH 2" if has_ours else "POST 7", "<!-- compat: zoo -->\n## Go")


@pytest.mark.parametrize("is_first_night", [True, False])
def test_the_history_is_the_newest_of_this_branch(runner, program, is_first_night):
    program("jq")

    def artifact(day, branch="main", repository=1, expired=False):
        run = {"id": day, "head_branch": branch, "repository_id": 1, "head_repository_id": repository}
        return {"created_at": f"2030-01-0{day}T00:00:00Z", "expired": expired, "workflow_run": run}

    artifacts = [artifact(3, expired=True), artifact(4, branch="trial"), artifact(5, repository=2)]
    artifacts += [] if is_first_night else [artifact(2), artifact(1)]
    (runner.workspace / "listing.json").write_text(json.dumps({"artifacts": artifacts}))
    assert runner.steps(named_step("nightly.yml", "merge", "Fetch the history"), {"github.token": ""}) == 0
    assert [path.name for path in runner.workspace.glob("history/*")] == ([] if is_first_night else ["from run 2"])


def test_no_example_depends_on_what_a_fork_lacks():
    assert not [path.name for path in EXAMPLES.iterdir() if re.search(r"\b(vars|secrets)\.", path.read_text())]


def test_a_wrong_call_fails_the_step_even_where_a_no_go_would_not(runner):
    status, outputs = runner.action(suite="small; touch injected", fail="false")
    assert (status, outputs["status"]) == (2, "2")
    assert outputs["comment"].startswith("## No-go")
    assert not (runner.workspace / "injected").exists()

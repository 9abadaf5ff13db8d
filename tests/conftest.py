import dataclasses
import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from compat.catalog import resolve
from compat.config import Config
from compat.investigate.calls.replay import Known
from compat.investigate.model import compare_model
from compat.results.merge import absorb
from compat.results.schema import FORMAT, BuildInfo, Header, Run
from compat.sides.pair import Environments, Sides
from compat.sides.settings import Settings

ROOT = Path(__file__).parent.parent
# Most tests are about a failure itself, and would spend as long again on the second run.
os.environ["COMPAT_TRY_SHIMS"] = "no"


@pytest.fixture(scope="session")
def run_compat():
    """The installed command, as a user runs it."""

    def run(*args, cwd=None, env=None):
        folders = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        command = [shutil.which("compat", path=folders), *map(str, args)]
        return subprocess.run(command, cwd=cwd, env=os.environ | (env or {}), capture_output=True, text=True)

    return run


@dataclasses.dataclass
class Compared:
    run: Run
    scripts: dict

    @property
    def model(self):
        return self.run.models[0]

    @property
    def findings(self):
        return {finding.id: finding for finding in self.run.findings}

    @property
    def causes(self):
        return [self.findings[name] for name in self.model.findings]

    @property
    def operators(self):
        return {row.api: row for row in self.run.operators}


class Frameworks:
    """Real workers, kept warm between tests, since starting PyTorch takes longer than most comparisons."""

    def __init__(self, folders):
        self._folders = folders
        self._pairs = {}
        self._known = {}
        self._reference = None

    def sides(self, candidate="oneflow==0.9.0", plant="", **settings):
        """`plant` is Python that runs in the candidate as it starts, with its framework as `torch`."""
        key = candidate, plant, repr(settings)
        if key not in self._pairs:
            for (_, planted, _), sides in self._pairs.items():
                if planted:
                    sides.candidate.worker.stop()
            if plant:
                folder = self._folders.mktemp("plant")
                source = f"import {candidate.partition('=')[0]} as torch\n{textwrap.dedent(plant)}"
                # Python would only print a failure here, and the test would then pass on an unplanted fault.
                guarded = f"try:\n{textwrap.indent(source, '    ')}\nexcept Exception as e:\n    raise SystemExit(e)\n"
                (folder / "sitecustomize.py").write_text(guarded)
                settings["flags"] = {"PYTHONPATH": str(folder)}
            sides = self._pairs[key] = Sides(Environments(Settings(candidate, "torch", **settings)))
            if not settings.get("libraries"):
                sides.reference = self._reference = self._reference or sides.reference
        return self._pairs[key]

    def compare(self, model, *, input=None, batch=None, published=False, **options):
        """A catalog model's calls at its `published` size take longer than all else."""
        (entry,) = resolve([str(model)], [], Config(), ROOT, input=input, batch=batch)
        entry = entry if published else dataclasses.replace(entry, published=None, port_published=None)
        return self.collected(
            compare_model(sides := self.sides(**options), [entry], self._known.setdefault(sides, Known()))
        )

    @staticmethod
    def collected(part):
        empty = Run(FORMAT, Header(BuildInfo("", ""), BuildInfo("", ""), "cpu", 0), (), (), (), part.checks)
        return Compared(absorb(empty, part.models, part.operators, part.findings), part.scripts)

    def run_script(self, script, **options):
        """In a new interpreter of the candidate, with nothing of ours."""
        environments = Environments(self.sides(**options).settings)
        folder = self._folders.mktemp("script")
        (folder / "script.py").write_text(script)
        variables = environments.candidate.environ(environments.settings.flags)
        return subprocess.run(
            [environments.candidate.python, "script.py"], cwd=folder, env=variables, capture_output=True, text=True
        )

    def close(self):
        for sides in self._pairs.values():
            sides.close()


@pytest.fixture(scope="session")
def frameworks(tmp_path_factory):
    warm = Frameworks(tmp_path_factory)
    yield warm
    warm.close()


@pytest.fixture
def model_file(tmp_path):
    """A small model around the given lines, which take and leave `x`, of shape (N, 8, 16, 16)."""

    def write(forward, init="", top="", name="model.py"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        lines = [
            "import torch\nimport torch.nn.functional as F\nfrom torch import nn",
            textwrap.dedent(top),
            "class Net(nn.Module):\n    def __init__(self):\n        super().__init__()",
            "        self.stem = nn.Conv2d(3, 8, 3, stride=2, padding=1)",
            textwrap.indent(textwrap.dedent(init), " " * 8),
            "        self.head = nn.Linear(8, 10)\n    def forward(self, x):\n        x = self.stem(x)",
            textwrap.indent(textwrap.dedent(forward), " " * 8),
            "        return self.head(torch.tanh(x).mean(dim=(2, 3)))\ndef build():\n    return Net()\n",
        ]
        path.write_text("\n".join(lines), encoding="utf-8")
        return path

    return write

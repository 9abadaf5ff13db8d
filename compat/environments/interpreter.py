"""An interpreter that has a framework, and how to start it."""

import os
import subprocess
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from compat.environments.store import home
from compat.frameworks import FRAMEWORKS
from compat.frameworks.base import PACKAGES_VARIABLE
from compat.shims.loading import version

PATIENCE_SECONDS = 300

# For a short question: read the interpreter's own bytecode, and write none anywhere.
READ_ONLY = {"PYTHONPYCACHEPREFIX": "", "PYTHONDONTWRITEBYTECODE": "1"}


@dataclass(frozen=True)
class Interpreter:
    python: Path
    framework: str
    managed: bool
    """Built by compat; False for a user's own."""
    sources: Path
    """Holds the packages torchvision, timm and flowvision, as published."""
    support: Path | None
    """What those packages need and this interpreter lacks, for the end of `sys.path`."""
    torch_version: str
    """The PyTorch that it is or stands in for, which the model libraries are told."""
    libraries: Mapping[str, str]
    """The versions in `sources`, and those of the models' code in `packages`."""
    packages: Path | None = None
    """Holds those of `--with`, for the front of `sys.path`."""

    def environ(self, flags: Mapping[str, str]) -> dict[str, str]:
        """The variables to start it with. `flags` win."""
        own = {version.VARIABLE: self.torch_version, PACKAGES_VARIABLE: str(self.packages or "")}
        return environ(self.managed, flags) | own


def environ(managed: bool, flags: Mapping[str, str]) -> dict[str, str]:
    if managed:
        # Not only the paths: PYTHONOPTIMIZE, for one, would drop a model's assertions.
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON") and k != "VIRTUAL_ENV"}
    else:
        # Bytecode goes to our home: imports stay quick, and nothing is written into the user's environment.
        inherited = os.environ | {"PYTHONPYCACHEPREFIX": str(home() / "bytecode")}
    return {**inherited, **flags}


def run_in_framework(
    python: Path, variables: Mapping[str, str], name: str, framework: str, support: Path | None, *arguments: str
) -> subprocess.CompletedProcess[str]:
    """Run one of the scripts that import a framework."""
    with tempfile.TemporaryDirectory(prefix="compat-") as logs:
        variables = {**dict.fromkeys(FRAMEWORKS[framework].log_folder_variables, logs), **variables}
        return run_script(python, variables, name, framework, *arguments, *([str(support)] if support else []))


def run_script(
    python: Path, variables: Mapping[str, str], name: str, *arguments: str
) -> subprocess.CompletedProcess[str]:
    """Run one of `scripts/`. As a file, so that no folder where the user stands can hide the framework."""
    command = [str(python), str(Path(__file__).parent / "scripts" / f"{name}.py"), *arguments]
    try:
        return subprocess.run(
            command,
            env=variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return subprocess.CompletedProcess(command, 1, "", f"no answer in {PATIENCE_SECONDS} s")


def answer(result: subprocess.CompletedProcess[str]) -> str | None:
    """A script's answer, among whatever a framework or a `sitecustomize` printed."""
    _, marker, rest = result.stdout.rpartition("compat-answer ")
    return rest.partition("\n")[0] if marker else None


def complaint(result: subprocess.CompletedProcess[str]) -> str:
    return result.stderr.strip() or f"exit status {result.returncode}"

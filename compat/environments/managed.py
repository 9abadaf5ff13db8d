"""The environments of published releases."""

from pathlib import Path

from compat.environments import installer, store
from compat.environments.failures import explain
from compat.environments.interpreter import answer, complaint, environ, run_in_framework
from compat.environments.pins import platform_obstacle
from compat.errors import HarnessError, InputError
from compat.frameworks import FRAMEWORKS
from compat.frameworks.releases import Pins

# A link to the base Python: when that is uninstalled, the environment counts as missing and is built again.
PYTHON = "bin/python"


def folder_of(pins: Pins) -> Path:
    return store.folder_for("environments", f"{pins.framework}-{pins.version}", pins.python, pins.requirements)


def prepare_pinned(pins: Pins) -> Path:
    if obstacle := platform_obstacle(pins.framework):
        raise HarnessError(obstacle)

    def build(folder: Path) -> None:
        python = installer.create_venv(str(pins.python), folder)
        requirements = f"{pins.framework}=={pins.version}", *pins.requirements
        try:
            installer.install(requirements, python=python, folder=folder)
        except installer.NoSuchRelease as error:
            if pins in FRAMEWORKS[pins.framework].releases.pinned:
                raise
            raise InputError(f"the package index has no {pins} for this machine: {error}") from error
        if stderr := start_failure(python, pins.framework):
            raise HarnessError(explain(str(pins), pins.framework, stderr))

    title = f"{pins} (once; about {pins.gigabytes} GB)"
    return store.build_once(folder_of(pins), PYTHON, title, build) / PYTHON


def start_failure(python: Path, framework: str) -> str | None:
    """Try a new environment before it is put in use. This also compiles the bytecode that an import needs."""
    result = run_in_framework(python, environ(managed=True, flags={}), "start", framework, None)
    return None if answer(result) else complaint(result)

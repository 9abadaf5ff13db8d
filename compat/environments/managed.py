"""The pinned environments."""

from pathlib import Path

from compat.environments import installer, store
from compat.environments.failures import explain
from compat.environments.interpreter import answer, complaint, environ, run_in_framework
from compat.environments.recipes import Recipe, platform_obstacle
from compat.errors import HarnessError

# A link to the base Python: when that is uninstalled, the environment counts as missing and is built again.
PYTHON = "bin/python"


def folder_of(recipe: Recipe) -> Path:
    return store.folder_for("environments", f"{recipe.framework}-{recipe.version}", recipe.python, recipe.requirements)


def prepare_pinned(recipe: Recipe) -> Path:
    if obstacle := platform_obstacle(recipe.framework):
        raise HarnessError(obstacle)

    def build(folder: Path) -> None:
        python = installer.create_venv(recipe.python, folder)
        requirements = f"{recipe.framework}=={recipe.version}", *recipe.requirements
        installer.install(requirements, python=python, folder=folder)
        if stderr := start_failure(python, recipe.framework):
            raise HarnessError(explain(str(recipe), recipe.framework, stderr))

    title = f"{recipe} (once; about {recipe.gigabytes} GB)"
    return store.build_once(folder_of(recipe), PYTHON, title, build) / PYTHON


def start_failure(python: Path, framework: str) -> str | None:
    """Try a new environment before it is put in use. This also compiles the bytecode that an import needs."""
    result = run_in_framework(python, environ(managed=True, flags={}), "start", framework, None)
    return None if answer(result) else complaint(result)

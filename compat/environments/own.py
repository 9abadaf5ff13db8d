"""A user's own interpreter: asked what it has, given what it lacks from a folder of ours, and never written to."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import msgspec

from compat.environments import installer, store
from compat.environments.failures import last_words
from compat.environments.interpreter import READ_ONLY, answer, complaint, environ, run_script
from compat.environments.pins import WORKER_PYTHONS
from compat.errors import HarnessError, InputError
from compat.frameworks import FRAMEWORKS, PyTorch


@dataclass(frozen=True)
class InterpreterInfo:
    executable: str
    """What really ran: the user may have named a shim or a wrapper."""
    version: tuple[int, int]
    abi: str
    modules: dict[str, str | None]
    """Those that it has, each with the version in its `version.py`."""
    numpy: str | None

    @property
    def framework(self) -> str:
        return next((name for name in FRAMEWORKS if name in self.modules), PyTorch.name)

    @property
    def lacking(self) -> list[str]:
        needs = {**FRAMEWORKS[self.framework].releases.needs, "numpy": "numpy"}
        return [pin.partition("==")[0] for module, pin in needs.items() if module not in self.modules]


def survey(python: Path, flags: Mapping[str, str]) -> InterpreterInfo:
    # Python passes over such a folder in silence, and would import whichever build is installed.
    if (given := flags.get("PYTHONPATH")) and not any(Path(each).exists() for each in given.split(os.pathsep)):
        raise InputError(f"PYTHONPATH={given} names no folder that exists")
    modules = sorted(
        {"numpy", *FRAMEWORKS, *(module for each in FRAMEWORKS.values() for module in each.releases.needs)}
    )
    try:
        result = run_script(python, environ(managed=False, flags=flags) | READ_ONLY, "survey", *modules)
    except OSError as error:
        raise InputError(f"{python} is not a Python interpreter: {error.strerror}") from error
    if not (text := answer(result)):
        raise InputError(f"{python} does not answer as a Python 3 interpreter: {last_words(complaint(result))}")
    found = msgspec.json.decode(text, type=InterpreterInfo)
    if (version := "{}.{}".format(*found.version)) not in WORKER_PYTHONS:
        raise HarnessError(
            f"{python} is Python {version}; give an interpreter of Python {WORKER_PYTHONS[0]} to {WORKER_PYTHONS[-1]}"
        )
    if found.framework not in found.modules:
        titles = " nor ".join(each.title for each in FRAMEWORKS.values())
        raise HarnessError(f"{python} has neither {titles}; install one there, or put a build on PYTHONPATH")
    return found


def support_folder(found: InterpreterInfo) -> Path:
    return store.folder_for("support", found.abi, found.numpy, found.lacking)


def prepare_support(python: Path, found: InterpreterInfo) -> Path | None:
    if not found.lacking:
        return None

    def build(folder: Path) -> None:
        # SciPy must suit the interpreter's NumPy, which is named for that choice and then left out.
        theirs = [f"numpy=={'.'.join(found.numpy.split('.')[:2])}.*"] if found.numpy else []
        (folder / "wanted.txt").write_text("\n".join(found.lacking + theirs))
        omit = ["--no-emit-package=numpy"] if theirs else []
        # Wheels only: building one would run the user's interpreter, and an older release is as good here.
        options = "--only-binary=:all:", "--python", found.executable
        installer.uv("pip", "compile", "wanted.txt", "-o", "pins.txt", *omit, *options, folder=folder)
        installer.uv("pip", "install", "-r", "pins.txt", "--no-deps", "--target", folder, *options, folder=folder)

    title = f"what the model sources need beside {python} ({', '.join(found.lacking)})"
    return store.build_once(support_folder(found), "pins.txt", title, build)

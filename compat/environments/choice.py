"""From what the user typed after --candidate and --reference to two sides, on one Python wherever that can be."""

import os
import shutil
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from packaging.version import Version

from compat.environments import installer
from compat.environments.fit import DEFAULT_FIT, Fit, fit_for
from compat.environments.own import survey
from compat.environments.pins import named_release, platform_obstacle
from compat.environments.wheel_files import Wheel, read_wheel
from compat.errors import HarnessError, InputError
from compat.frameworks import RELEASE_FORMS, PyTorch
from compat.frameworks.releases import Pins

type Choice = Pins | Wheel | Path
type FindFit = Callable[[str | None, str], Fit | None]


def parse(spec: str) -> Choice:
    if pins := named_release(spec):
        return pins
    # Not resolved: a virtual environment's python is a link to one that has none of its packages.
    path = Path(os.path.expanduser(spec)).absolute()  # noqa: PTH111 (pathlib's raises on an unknown user)
    if spec.endswith(".whl"):
        return read_wheel(path)
    if spec and path.is_dir() and (path / "bin" / "python").exists():
        raise InputError(f"{spec} is a folder; its interpreter is {path / 'bin' / 'python'}")
    if path.is_file():
        return path
    if command := shutil.which(spec):
        return Path(command).absolute()
    raise InputError(
        f"{spec!r} is no interpreter or pinned version; give {RELEASE_FORMS}, "
        "or the path of a wheel or of a Python interpreter"
    )


def choose(reference: str, candidate: str, flags: Mapping[str, str], find: FindFit = fit_for) -> tuple[Choice, Choice]:
    """Each release of PyTorch is put on the other side's Python, and a bare `torch` is the newest for that Python.

    A release for which `find` has no answer is returned without a Python.
    """
    sides = {spec: parse(spec) for spec in (candidate, reference)}
    releases = {spec: side for spec, side in sides.items() if isinstance(side, Pins) and side.framework == PyTorch.name}
    if not releases:
        return sides[reference], sides[candidate]
    if obstacle := platform_obstacle(PyTorch.name):
        raise HarnessError(obstacle)
    versions = {spec: side.version if "==" in spec else None for spec, side in releases.items()}
    try:
        if fixed := [spec for spec in sides if spec not in releases]:
            python = _python_of(sides[fixed[0]], flags if fixed[0] == candidate else {})
        else:
            oldest = [find(version, DEFAULT_FIT.python) or DEFAULT_FIT for version in versions.values()]
            python = max(fit.python for fit in oldest)
        sides |= {spec: _release(side, find(versions[spec], python)) for spec, side in releases.items()}
    except installer.NoSuchRelease as error:
        raise InputError(str(error)) from error
    return sides[reference], sides[candidate]


def _python_of(side: Choice, flags: Mapping[str, str]) -> str:
    return "{}.{}".format(*survey(side, flags).version) if isinstance(side, Path) else str(side.python)


def _release(asked: Pins, fit: Fit | None) -> Pins:
    if fit == DEFAULT_FIT:
        return PyTorch.releases.pinned[0]
    version = fit.torch if fit else asked.version
    unpinned = PyTorch.releases.unpinned(version, Version(version).release) or asked
    return replace(unpinned, python=fit.python if fit else None)

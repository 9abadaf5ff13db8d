"""From what the user typed after --candidate or --reference to an interpreter."""

import os
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType

from compat.environments.fit import DEFAULT_TORCH, fit_for
from compat.environments.interpreter import Interpreter
from compat.environments.managed import prepare_pinned
from compat.environments.own import prepare_support, survey
from compat.environments.packages import add_packages, parse_requirements
from compat.environments.pins import named_release
from compat.environments.sources import library_versions, prepare_sources
from compat.environments.wheel_files import Wheel, read_wheel
from compat.environments.wheels import prepare_wheel
from compat.errors import InputError
from compat.frameworks import RELEASE_FORMS, PyTorch
from compat.frameworks.releases import Pins


def prepare(
    spec: str,
    libraries: Mapping[str, str],
    flags: Mapping[str, str] = MappingProxyType({}),
    stands_in_for: str = DEFAULT_TORCH,
) -> Interpreter:
    """Build what is missing. With nothing missing, this needs no network and imports no framework.

    PyTorch gets the torchvision that fits it. Another framework gets that of the PyTorch that it `stands_in_for`.
    """
    side, support = parse(spec), None
    if isinstance(side, Path):
        found = survey(side, flags)
        python, framework, version = side, found.framework, found.modules[found.framework]
        support = prepare_support(side, found)
    else:
        python = prepare_pinned(side) if isinstance(side, Pins) else prepare_wheel(side)
        framework, version = side.framework, side.version
    torch_version = version if version and framework == PyTorch.name else stands_in_for
    fit = fit_for(torch_version)
    versions = library_versions(libraries, fit)
    sources = prepare_sources(versions, fit)
    return Interpreter(python, framework, not isinstance(side, Path), sources, support, torch_version, versions)


def prepare_pair(
    reference: str, candidate: str, libraries: Mapping[str, str], flags: Mapping[str, str], packages: Sequence[str] = ()
) -> tuple[Interpreter, Interpreter]:
    """The reference and the candidate, whose `flags` these are."""
    parse(candidate)  # A mistyped name is refused before the minutes that the reference's first set-up takes.
    wanted = parse_requirements(packages)
    first = prepare(reference, libraries)
    return add_packages(wanted, first, prepare(candidate, libraries, flags, stands_in_for=first.torch_version), flags)


def parse(spec: str) -> Pins | Wheel | Path:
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

"""From what the user typed after --candidate or --reference to an interpreter."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

from compat.environments.interpreter import Interpreter
from compat.environments.managed import prepare_pinned
from compat.environments.own import prepare_support, survey
from compat.environments.pins import PINNED, Pins
from compat.environments.sources import prepare_sources
from compat.environments.wheels import Wheel, prepare_wheel, read_wheel
from compat.errors import InputError


def prepare(spec: str, libraries: Mapping[str, str], flags: Mapping[str, str] = MappingProxyType({})) -> Interpreter:
    """Build what is missing. With nothing missing, this needs no network, writes nothing and imports no framework."""
    side = parse(spec)
    if isinstance(side, Path):
        found = survey(side, flags)
        return Interpreter(side, found.framework, False, prepare_sources(libraries), prepare_support(side, found))
    python = prepare_pinned(side) if isinstance(side, Pins) else prepare_wheel(side)
    return Interpreter(python, side.framework, True, prepare_sources(libraries), None)


def parse(spec: str) -> Pins | Wheel | Path:
    if spec in PINNED:
        return PINNED[spec]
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
        f"{spec!r} is no interpreter or pinned version; give oneflow==0.9.0, oneflow==0.8.0, torch, "
        "or the path of a wheel or of a Python interpreter"
    )

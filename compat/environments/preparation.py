"""From the two sides that the user named to their interpreters."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType

from compat.environments.choice import Choice, choose
from compat.environments.fit import DEFAULT_TORCH, fit_of_build
from compat.environments.interpreter import Interpreter
from compat.environments.managed import prepare_pinned
from compat.environments.own import prepare_support, survey
from compat.environments.packages import add_packages, parse_requirements
from compat.environments.sources import library_versions, prepare_sources
from compat.environments.wheels import prepare_wheel
from compat.frameworks import PyTorch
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
    return _prepare(choose(spec, spec, flags)[0], libraries, flags, stands_in_for)


def _prepare(side: Choice, libraries: Mapping[str, str], flags: Mapping[str, str], stands_in_for: str) -> Interpreter:
    support = None
    if isinstance(side, Path):
        found = survey(side, flags)
        python, framework, version = side, found.framework, found.modules[found.framework]
        support = prepare_support(side, found)
    else:
        python = prepare_pinned(side) if isinstance(side, Pins) else prepare_wheel(side)
        framework, version = side.framework, side.version
    torch_version = version if version and framework == PyTorch.name else stands_in_for
    fit = fit_of_build(torch_version)
    versions = library_versions(libraries, fit)
    sources = prepare_sources(versions, fit)
    return Interpreter(python, framework, not isinstance(side, Path), sources, support, torch_version, versions)


def prepare_pair(
    reference: str, candidate: str, libraries: Mapping[str, str], flags: Mapping[str, str], packages: Sequence[str] = ()
) -> tuple[Interpreter, Interpreter]:
    """Returns the reference and the candidate. The `flags` are the candidate's."""
    wanted = parse_requirements(packages)
    reference_side, candidate_side = choose(reference, candidate, flags)
    first = _prepare(reference_side, libraries, {}, DEFAULT_TORCH)
    return add_packages(wanted, first, _prepare(candidate_side, libraries, flags, first.torch_version), flags)

"""What `compat doctor` checks. It builds nothing and downloads nothing."""

import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from compat.environments import gpu, installer, own, store
from compat.environments.choice import choose, parse
from compat.environments.failures import explain
from compat.environments.fit import DEFAULT_TORCH, known_fit, known_fit_of_build
from compat.environments.interpreter import READ_ONLY, answer, complaint, environ, run_in_framework
from compat.environments.managed import PYTHON, folder_of
from compat.environments.pins import platform_obstacle
from compat.environments.sources import library_pins, library_versions, sources_folder
from compat.environments.wheel_files import Wheel
from compat.environments.wheels import wheel_folder
from compat.errors import HarnessError
from compat.frameworks import PyTorch
from compat.frameworks.releases import Pins

WORKING_GIGABYTES = 0.5  # the model sources, recordings and logs


class Health(Enum):
    OK = "ok"
    NOTE = "note"
    """A run still works, though perhaps only on the CPU."""
    FAILED = "FAILED"


@dataclass(frozen=True)
class Check:
    subject: str
    state: Health
    text: str


def diagnose(candidate: str, reference: str, libraries: Mapping[str, str], flags: Mapping[str, str]) -> Iterator[Check]:
    """The `flags` are the candidate's."""
    sides = {"candidate": parse(candidate), "reference": parse(reference)}
    with suppress(HarnessError):  # The side's own line says what is wrong with it.
        sides["reference"], sides["candidate"] = choose(reference, candidate, flags, known_fit)
    for role, side in sides.items():
        try:
            yield from _check_side(role, side, flags if role == "candidate" else {})
        except (HarnessError, OSError) as error:
            yield Check(role, Health.FAILED, str(error))
    has_sources, pins = _sources(sides["reference"], libraries)
    yield Check("sources", Health.OK, pins if has_sources else f"{pins} will be fetched at first use")
    unbuilt = {_folder(side): side.gigabytes for side in sides.values() if not isinstance(side, Path)}
    unbuilt = {folder: size for folder, size in unbuilt.items() if not (folder / PYTHON).exists()}
    yield _check_disk(sum(unbuilt.values()), must_write=bool(unbuilt) or not has_sources)


def _sources(reference: Pins | Wheel | Path, libraries: Mapping[str, str]) -> tuple[bool, str]:
    """Whether the reference's model libraries are there, and which they are."""
    version = None
    if isinstance(reference, Path):
        with suppress(HarnessError):  # The reference's own line has said so.
            version = own.survey(reference, {}).modules.get(PyTorch.name)
    elif reference.framework == PyTorch.name:
        version = reference.version
    if (fit := known_fit_of_build(version or DEFAULT_TORCH)) is None:
        return False, f"timm, flowvision and the torchvision for torch {version}"
    versions = library_versions(libraries, fit)
    return sources_folder(versions).exists(), ", ".join(library_pins(versions))


def _folder(side: Pins | Wheel) -> Path:
    return folder_of(side) if isinstance(side, Pins) else wheel_folder(side)


def _check_side(role: str, side: Pins | Wheel | Path, flags: Mapping[str, str]) -> Iterator[Check]:
    if isinstance(side, Pins) and (obstacle := platform_obstacle(side.framework)):
        raise HarnessError(obstacle)
    variables = environ(managed=not isinstance(side, Path), flags=flags) | READ_ONLY
    python = side if isinstance(side, Path) else _folder(side) / PYTHON
    if not isinstance(side, Path) and not python.exists():
        if side.python is None:
            yield Check(role, Health.OK, f"a run will ask the package index for a {side.framework} that fits")
            return
        if not (base := installer.find_python(side.python)):
            raise HarnessError(f"{installer.no_python(side.python)}; a run would ask uv to download it")
        yield Check(role, Health.OK, f"{side} will be set up at first use (about {side.gigabytes:.1f} GB), on {base}")
        yield _check_gpu(role, side, variables, None)
        return
    framework, support = _own(side, flags) if isinstance(side, Path) else (side.framework, None)
    result = run_in_framework(python, variables, "start", framework, support)
    if not (version := answer(result)):
        raise HarnessError(explain(python, framework, complaint(result), managed=not isinstance(side, Path)))
    yield Check(role, Health.OK, f"{framework} {version} starts in {python}")
    yield _check_gpu(role, side, variables, (python, framework, support))


def _own(python: Path, flags: Mapping[str, str]) -> tuple[str, Path | None]:
    found = own.survey(python, flags)
    return found.framework, own.support_folder(found)


def _check_gpu(
    role: str, side: Pins | Wheel | Path, variables: Mapping[str, str], built: tuple[Path, str, Path | None] | None
) -> Check:
    subject = f"{role} GPU"
    card = gpu.find_card(Path(sys.executable), variables)
    if isinstance(card, str):
        return Check(subject, Health.NOTE, f"{card}; runs use the CPU")
    if isinstance(side, Pins) and (obstacle := gpu.known_obstacle(side, card)):
        return Check(subject, Health.NOTE, obstacle)
    if built is None:
        return Check(subject, Health.NOTE, f"{card} cannot be tried until {side} is set up")
    python, framework, support = built
    if obstacle := gpu.kernel_obstacle(python, variables, framework, support, card):
        return Check(subject, Health.NOTE, obstacle)
    return Check(subject, Health.OK, f"kernels give right numbers on {card}")


def _check_disk(to_build: float, must_write: bool) -> Check:
    home = store.home()
    nearest = next(folder for folder in (home, *home.parents) if os.path.exists(folder))  # noqa: PTH110 (never raises)
    if not nearest.is_dir() or (must_write and not os.access(nearest, os.W_OK)):
        return Check(
            "disk", Health.FAILED, f"{nearest} is not a folder you can write to; set COMPAT_HOME to one that is"
        )
    free, needed = shutil.disk_usage(nearest).free / 1e9, to_build + WORKING_GIGABYTES
    if free < needed:
        return Check(
            "disk", Health.FAILED, f"{free:.1f} GB is free and {needed:.1f} GB needed: {store.full_disk(home)}"
        )
    return Check("disk", Health.OK, f"{free:.1f} GB is free for {home}")

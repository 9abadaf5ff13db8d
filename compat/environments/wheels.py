"""An environment for a wheel that the user built."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path
lazy import fcntl  # Windows has none, and `doctor` must still be able to say so.

from packaging.version import Version

from compat.environments import installer, store
from compat.environments.failures import explain
from compat.environments.managed import PYTHON, start_failure
from compat.environments.wheel_files import Wheel, first_difference
from compat.errors import HarnessError
from compat.frameworks import FRAMEWORKS

KEPT = 3

# NVIDIA publishes each of these as `nvidia-NAME-cuNN`, in a version that begins as the library's does.
_MISSING_NVIDIA = r"lib(cudnn|cublas|cusparse|cusolver|cufft|curand|nccl)\w*\.so\.([0-9]+): cannot open shared object"


def wheel_folder(wheel: Wheel) -> Path:
    needs = FRAMEWORKS[wheel.framework].releases.need_names()
    return store.folder_for("wheels", wheel.framework, wheel.python, needs, wheel.members)


def prepare_wheel(wheel: Wheel) -> Path:
    folder = wheel_folder(wheel)
    is_new = not folder.exists()
    title = f"{wheel} ({wheel.gigabytes:.1f} GB and what it depends on)"
    store.build_once(folder, PYTHON, title, lambda draft: _build(wheel, draft))
    _hold(folder)
    if name := first_difference(wheel, folder / f"lib/python{wheel.python}/site-packages"):
        raise HarnessError(f"the installed {name} is not the one in {wheel}; delete {folder} to have it built again")
    with suppress(OSError):  # a home that is read-only is not pruned either
        os.utime(folder)
    if is_new:
        prune(folder.parent)
    return folder / PYTHON


def prune(shelf: Path) -> None:
    """Keep the environments that were used last, and any that a run is using now."""
    for folder in sorted(shelf.glob("[!.]*"), key=lambda folder: -folder.stat().st_mtime)[KEPT:]:
        with suppress(BlockingIOError, FileNotFoundError), (folder / "pyvenv.cfg").open() as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            store.discard(folder)


def _hold(folder: Path) -> None:
    """Mark the environment as in use until this process ends, however it ends."""
    fcntl.flock(os.open(folder / "pyvenv.cfg", os.O_RDONLY), fcntl.LOCK_SH)


def _build(wheel: Wheel, folder: Path) -> None:
    python = installer.create_venv(wheel.python, folder)
    # A cache of its own: uv's would keep every build for ever, and knows a wheel by its name and time only.
    scratch = folder / "unpacked"
    installer.install([str(wheel.path)], "--no-deps", "--cache-dir", scratch, python=python, folder=folder)
    shutil.rmtree(scratch)
    _install_requirements(wheel, python, folder)
    added: set[str] = set()
    while stderr := start_failure(python, wheel.framework):
        if not (library := nvidia_requirement(wheel, stderr)) or library in added:
            raise HarnessError(explain(wheel.path.name, wheel.framework, stderr))
        installer.install([library], python=python, folder=folder)
        added.add(library)


def _install_requirements(wheel: Wheel, python: Path, folder: Path) -> None:
    """The framework itself is never asked for by name: uv would take another build from the index to meet a pin."""
    releases = FRAMEWORKS[wheel.framework].releases
    (folder / "requirements.txt").write_text("\n".join([*wheel.requirements, *releases.need_names()]), "utf-8")
    # Nor may a dependency bring one in. This override's marker is never true.
    (folder / "overrides.txt").write_text(f"{wheel.framework}; python_version < '0'")
    options = "--requirements=requirements.txt", "--overrides=overrides.txt", "--only-binary=numpy,scipy"
    for numpy in (*releases.numpy_choices(Version(wheel.version).release), "numpy"):
        try:
            return installer.install([numpy], *options, python=python, folder=folder)
        except installer.NoSuchRelease as error:
            refusal = error
    raise HarnessError(f"what {wheel} requires cannot be installed on Python {wheel.python}: {refusal}")


def nvidia_requirement(wheel: Wheel, stderr: str) -> str | None:
    """For a library that the wheel links against, and does not declare or declares without its version."""
    if not (match := re.search(_MISSING_NVIDIA, stderr)):
        return None
    name, major = match.groups()
    # cuBLAS is numbered as CUDA is, and cuDNN 9 came with CUDA 12.
    cuda = major if name == "cublas" else wheel.cuda or ("12" if (name, major) == ("cudnn", "9") else "11")
    return f"nvidia-{name}-cu{cuda}=={major}.*"

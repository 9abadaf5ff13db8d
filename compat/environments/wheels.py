"""An environment for a wheel that the user built."""

import os
import shutil
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from packaging.tags import platform_tags
from packaging.utils import InvalidWheelFilename, parse_wheel_filename

from compat.environments import installer, store
from compat.environments.failures import explain, lacks_cuda_11
from compat.environments.managed import PYTHON, start_failure
from compat.environments.pins import CUDA_11, NEEDS, WORKER_PYTHONS
from compat.errors import HarnessError, InputError

KEPT = 3


@dataclass(frozen=True)
class Wheel:
    path: Path
    framework: str
    python: str
    folder: Path
    gigabytes: float

    def __str__(self) -> str:
        return self.path.name


def read_wheel(path: Path) -> Wheel:
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
        name, _, _, tags = parse_wheel_filename(path.name)
    except (OSError, zipfile.BadZipFile, InvalidWheelFilename) as error:
        raise InputError(f"cannot read the wheel {path}: {error}") from error
    if name not in NEEDS:
        raise InputError(f"{path.name} is a wheel of {name}, but should be one of oneflow or torch")
    interpreters = {tag.interpreter for tag in tags}
    python = next((v for v in WORKER_PYTHONS if interpreters & {"py3", "cp" + v.replace(".", "")}), None)
    if python is None:
        raise InputError(f"{path.name} is for {min(interpreters)}; compat needs a wheel for Python 3.10 to 3.13")
    if not {tag.platform for tag in tags} & {"any", *platform_tags()}:
        raise InputError(f"unsupported platform: {path.name} was built for another machine; build it for this one")
    # The archive's own checksums tell one build from the next without reading a gigabyte.
    contents = [(member.filename, member.CRC, member.file_size) for member in members]
    folder = store.folder_for("wheels", name, python, NEEDS[name], contents)
    return Wheel(path, name, python, folder, sum(member.file_size for member in members) / 1e9)


def prepare_wheel(wheel: Wheel) -> Path:
    is_new = not wheel.folder.exists()
    title = f"{wheel.path.name} ({wheel.gigabytes:.1f} GB and what it depends on)"
    store.build_once(wheel.folder, PYTHON, title, lambda folder: _build(wheel, folder))
    _hold(wheel.folder)
    with suppress(OSError):  # a home that is read-only is not pruned either
        os.utime(wheel.folder)
    if is_new:
        prune(wheel.folder.parent)
    return wheel.folder / PYTHON


def prune(shelf: Path) -> None:
    """Keep the environments that were used last, and any that a run is using now."""
    import fcntl  # not on Windows, where `doctor` must still be able to say so

    for folder in sorted(shelf.glob("[!.]*"), key=lambda folder: -folder.stat().st_mtime)[KEPT:]:
        with suppress(BlockingIOError, FileNotFoundError), (folder / "pyvenv.cfg").open() as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            store.discard(folder)


def _hold(folder: Path) -> None:
    """Mark the environment as in use until this process ends, however it ends."""
    import fcntl

    fcntl.flock(os.open(folder / "pyvenv.cfg", os.O_RDONLY), fcntl.LOCK_SH)


def _build(wheel: Wheel, folder: Path) -> None:
    python = installer.create_venv(wheel.python, folder)
    # A cache of its own: uv's would keep every build for ever, and knows a wheel by its name and time only.
    scratch = folder / "unpacked"
    installer.install([str(wheel.path)], "--no-deps", "--cache-dir", scratch, python=python, folder=folder)
    shutil.rmtree(scratch)
    numpy = "numpy" if wheel.framework == "torch" else "numpy==1.23.5" if wheel.python < "3.12" else "numpy<2"
    needs = [pin.partition("==")[0] for pin in NEEDS[wheel.framework].values()]
    installer.install([wheel.framework, numpy, *needs], python=python, folder=folder)
    stderr = start_failure(python, wheel.framework)
    if stderr and lacks_cuda_11(stderr):
        installer.install(CUDA_11, python=python, folder=folder)
        stderr = start_failure(python, wheel.framework)
    if stderr:
        raise HarnessError(explain(wheel.path.name, wheel.framework, stderr))

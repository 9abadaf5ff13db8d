"""Which release of PyTorch, which Python and which torchvision go together.

The package index is asked once for each question. Only an answer is remembered, and never a failure to get one.
"""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
from packaging.version import Version

from compat.environments import installer, store
from compat.environments.pins import WORKER_PYTHONS
from compat.frameworks import PyTorch

_FILE = "fit.json"
# The earliest releases set no bound on PyTorch, and so would seem to fit any.
_TORCHVISION = "torchvision>=0.10"


@dataclass(frozen=True)
class Fit:
    torch: str
    python: str
    torchvision: str


DEFAULT_TORCH = PyTorch.releases.pinned[0].version
DEFAULT_FIT = Fit(DEFAULT_TORCH, WORKER_PYTHONS[0], "0.29.2")


def known_fit(version: str | None, python: str = DEFAULT_FIT.python) -> Fit | None:
    """Returns what `fit_for` would, or None if the index has not been asked yet."""
    if python == DEFAULT_FIT.python and (version is None or Version(_release(version)) == Version(DEFAULT_TORCH)):
        return DEFAULT_FIT
    return _read(_folder(version, python))


def fit_for(version: str | None, python: str = DEFAULT_FIT.python) -> Fit:
    """Finds this release, or else the newest, on the nearest Python to `python` that it has a wheel for."""
    if known := known_fit(version, python):
        return known
    return _remembered(_folder(version, python), version, lambda folder: _resolve(version, python, folder))


def known_fit_of_build(version: str) -> Fit | None:
    return known_fit(version) or _read(_folder(version, "any"))


def fit_of_build(version: str) -> Fit:
    """A build whose version was never released, such as a nightly, gets the default torchvision."""

    def resolve(folder: Path) -> Fit:
        with suppress(installer.NoSuchRelease):
            return _resolve(version, DEFAULT_FIT.python, folder)
        # An index that lacks the default too has said nothing about this version, so this raises then.
        _resolve(DEFAULT_TORCH, DEFAULT_FIT.python, folder)
        return DEFAULT_FIT

    return known_fit_of_build(version) or _remembered(_folder(version, "any"), version, resolve)


def _release(version: str) -> str:
    return Version(version).base_version


def _folder(version: str | None, python: str) -> Path:
    return store.folder_for("fits", f"torch-{_release(version) if version else 'newest'}", python)


def _read(folder: Path) -> Fit | None:
    return msgspec.json.decode((folder / _FILE).read_bytes(), type=Fit) if (folder / _FILE).exists() else None


def _remembered(folder: Path, version: str | None, resolve: Callable[[Path], Fit]) -> Fit:
    def build(draft: Path) -> None:
        (draft / _FILE).write_bytes(msgspec.json.encode(resolve(draft)))

    store.build_once(folder, _FILE, f"the choice of what goes with torch {version or 'in its newest release'}", build)
    return msgspec.json.decode((folder / _FILE).read_bytes(), type=Fit)


def _resolve(version: str | None, python: str, folder: Path) -> Fit:
    wanted = f"torch=={_release(version)}" if version else "torch"
    (folder / "wanted.txt").write_text(f"{wanted}\n{_TORCHVISION}\n")
    for nearest in sorted(WORKER_PYTHONS, key=lambda other: abs(Version(other).minor - Version(python).minor)):
        options = "--only-binary=:all:", "--python", sys.executable, "--python-version", nearest
        try:
            installer.uv("pip", "compile", "wanted.txt", "-o", "pins.txt", *options, folder=folder)
        except installer.NoSuchRelease as error:
            refusal = error
            continue
        pins = installer.read_pins(folder / "pins.txt")
        return Fit(pins["torch"], nearest, pins["torchvision"])
    raise installer.NoSuchRelease(f"the package index has no {wanted.replace('==', ' ')} for this machine: {refusal}")

"""The Python and the torchvision that go with a release of PyTorch. The package index is asked once for each."""

import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
from packaging.version import Version

from compat.environments import installer, store
from compat.environments.pins import WORKER_PYTHONS
from compat.frameworks import PyTorch

DEFAULT_TORCH = PyTorch.releases.pinned[0].version
_FILE = "fit.json"
# The earliest releases set no bound on PyTorch, and so would seem to fit any.
_TORCHVISION = "torchvision>=0.10"


@dataclass(frozen=True)
class Fit:
    python: str
    torchvision: str


DEFAULT_FIT = Fit("3.10", "0.26.0")


def known_fit(torch_version: str) -> Fit | None:
    """None until the index has been asked."""
    if Version(Version(torch_version).base_version) == Version(DEFAULT_TORCH):
        return DEFAULT_FIT
    file = _folder(torch_version) / _FILE
    return msgspec.json.decode(file.read_bytes(), type=Fit) if file.exists() else None


def fit_for(torch_version: str) -> Fit:
    """A build that was never released, such as a nightly, gets the default."""

    def build(folder: Path) -> None:
        (folder / _FILE).write_bytes(msgspec.json.encode(_resolve(Version(torch_version).base_version, folder)))

    if known_fit(torch_version) is None:
        store.build_once(_folder(torch_version), _FILE, f"the choice of torchvision for torch {torch_version}", build)
    return known_fit(torch_version) or DEFAULT_FIT


def _folder(torch_version: str) -> Path:
    return store.folder_for("fits", f"torch-{Version(torch_version).base_version}")


def _resolve(release: str, folder: Path) -> Fit:
    (folder / "wanted.txt").write_text(f"torch=={release}\n{_TORCHVISION}\n")
    for python in WORKER_PYTHONS:
        options = "--only-binary=:all:", "--python", sys.executable, "--python-version", python
        with suppress(installer.NoSuchRelease):
            installer.uv("pip", "compile", "wanted.txt", "-o", "pins.txt", *options, folder=folder)
            return Fit(python, re.findall(r"^torchvision==(\S+)", (folder / "pins.txt").read_text(), re.MULTILINE)[0])
    return DEFAULT_FIT

"""The model libraries, unpacked once."""

import sys
from collections.abc import Mapping
from pathlib import Path

from compat.environments import installer, store
from compat.environments.fit import DEFAULT_FIT, Fit
from compat.errors import InputError

DEFAULT_LIBRARIES = {"torchvision": DEFAULT_FIT.torchvision, "timm": "1.1.0", "flowvision": "0.2.2"}


def library_versions(pinned: Mapping[str, str], fit: Fit) -> dict[str, str]:
    """`pinned` are the user's."""
    if unknown := sorted(pinned.keys() - DEFAULT_LIBRARIES.keys()):
        raise InputError(f"{unknown[0]} is not a model library; there are {', '.join(DEFAULT_LIBRARIES)}")
    return {**DEFAULT_LIBRARIES, "torchvision": fit.torchvision, **pinned}


def library_pins(versions: Mapping[str, str]) -> list[str]:
    return [f"{name}=={version}" for name, version in versions.items()]


def sources_folder(versions: Mapping[str, str]) -> Path:
    return store.folder_for("sources", "libraries", library_pins(versions))


def prepare_sources(versions: Mapping[str, str], fit: Fit) -> Path:
    pins = library_pins(versions)

    def build(folder: Path) -> None:
        constraints = folder / "build-constraints.txt"
        constraints.write_text("setuptools<80\n")  # flowvision's setup.py imports pkg_resources
        # The same wheels whichever Python runs the harness, and no need for another Python to fetch them.
        options = (
            "--no-deps",
            f"--python-version={fit.python}",
            "--build-constraints",
            constraints.name,
            "--target",
            folder,
        )
        try:
            installer.install(pins, *options, python=sys.executable, folder=folder)
        except installer.NoSuchRelease as error:
            if versions == library_versions({}, fit):
                raise
            raise InputError(f"a pinned model library does not exist: {error}") from error

    return store.build_once(sources_folder(versions), "torchvision", f"the model sources ({', '.join(pins)})", build)

"""The model libraries, unpacked once and shared by both sides."""

import sys
from collections.abc import Mapping
from pathlib import Path

from compat.environments import installer, store
from compat.errors import InputError

DEFAULT_LIBRARIES = {"torchvision": "0.26.0", "timm": "1.0.32", "flowvision": "0.2.1"}


def library_pins(libraries: Mapping[str, str]) -> list[str]:
    if unknown := sorted(libraries.keys() - DEFAULT_LIBRARIES.keys()):
        raise InputError(f"{unknown[0]} is not a model library; there are {', '.join(DEFAULT_LIBRARIES)}")
    return [f"{name}=={version}" for name, version in {**DEFAULT_LIBRARIES, **libraries}.items()]


def sources_folder(libraries: Mapping[str, str]) -> Path:
    return store.folder_for("sources", "libraries", library_pins(libraries))


def prepare_sources(libraries: Mapping[str, str]) -> Path:
    pins = library_pins(libraries)

    def build(folder: Path) -> None:
        constraints = folder / "build-constraints.txt"
        constraints.write_text("setuptools<80\n")  # flowvision's setup.py imports pkg_resources
        # The same wheels whichever Python runs the harness, and no need for a Python 3.10 to fetch them.
        options = "--no-deps", "--python-version=3.10", "--build-constraints", constraints.name, "--target", folder
        try:
            installer.install(pins, *options, python=sys.executable, folder=folder)
        except installer.NoSuchRelease as error:
            if libraries.items() <= DEFAULT_LIBRARIES.items():
                raise
            raise InputError(f"a pinned model library does not exist: {error}") from error

    return store.build_once(sources_folder(libraries), "torchvision", f"the model sources ({', '.join(pins)})", build)

"""The package metadata of what the swap and the model sources supply. Packages look there before they import."""

import re
from collections.abc import Callable, Iterator
from importlib import metadata
from pathlib import Path
from typing import Any


class Distributions(metadata.DistributionFinder):
    def __init__(self, sources: str, torch_version: Callable[[], str] | None) -> None:
        """`torch_version` is None where PyTorch itself runs."""
        self._sources, self._torch_version = sources, torch_version

    def find_spec(self, *args: object) -> None:
        return None

    def find_distributions(self, context: Any = None) -> Iterator[metadata.Distribution]:
        name = getattr(context, "name", None)
        if "path" in getattr(context, "__dict__", ()):
            return  # It asks about folders of its own choice.
        if self._torch_version and name in (None, "torch"):
            yield _Torch(self._torch_version)
        for folder in sorted(Path(self._sources).glob("*.dist-info")) if self._sources else ():
            if name is None or re.split("-[0-9]", folder.name)[0] == name:
                yield metadata.PathDistribution(folder)


class _Torch(metadata.Distribution):
    def __init__(self, version: Callable[[], str]) -> None:
        self._version = version

    def read_text(self, filename: str) -> str | None:
        if filename == "METADATA":
            return f"Metadata-Version: 2.1\nName: torch\nVersion: {self._version()}\n"
        return "torch" if filename == "top_level.txt" else None

    def locate_file(self, path: Any) -> Any:
        return Path(path)

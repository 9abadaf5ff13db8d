"""The release of PyTorch that the shims behave as. Libraries choose their code by it."""

import os
import re
from typing import Any

VARIABLE = "COMPAT_TORCH_VERSION"
_DEFAULT = "2.14.1"


def release(version: Any) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", str(version).partition("+")[0])[:3]))


class Version(str):
    """It is ordered as a version, also against tuples, as `torch.__version__` is."""

    def __lt__(self, other: Any) -> bool:
        return release(self) < release(other)

    def __ge__(self, other: Any) -> bool:
        return not self < other

    def __gt__(self, other: Any) -> bool:
        return release(self) > (*release(other), 0, 0)[:3]

    def __le__(self, other: Any) -> bool:
        return not self > other


def claimed_version() -> Version:
    return Version(os.environ.get(VARIABLE) or _DEFAULT)

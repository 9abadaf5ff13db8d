"""What is particular to each framework. Another one with PyTorch's API is one more class here.

Importing a class does not import its framework, so the harness can ask it about releases, messages and spellings.
"""

from compat.frameworks.base import Framework
from compat.frameworks.oneflow import OneFlow
from compat.frameworks.torch import PyTorch

__all__ = [
    "DEFAULT_CANDIDATE",
    "DEFAULT_REFERENCE",
    "FRAMEWORKS",
    "RELEASE_FORMS",
    "VARIABLE_PREFIXES",
    "Framework",
    "PyTorch",
    "framework_class",
]

# An interpreter that has several is taken for the first: PyTorch is often installed beside a build of another.
FRAMEWORKS: dict[str, type[Framework]] = {each.name: each for each in (OneFlow, PyTorch)}

DEFAULT_CANDIDATE, DEFAULT_REFERENCE = OneFlow.releases.forms()[0], PyTorch.name
VARIABLE_PREFIXES = tuple(prefix for each in FRAMEWORKS.values() for prefix in each.variable_prefixes)
RELEASE_FORMS = ", ".join(form for each in FRAMEWORKS.values() for form in each.releases.forms())


def framework_class(name: str) -> type[Framework]:
    return FRAMEWORKS[name]

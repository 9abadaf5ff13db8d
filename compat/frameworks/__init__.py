"""What is particular to each framework. Another one with PyTorch's API is one more module here."""

import importlib

from compat.frameworks.base import Framework

__all__ = ["Framework", "framework_class"]


def framework_class(name: str) -> type[Framework]:
    """Importing the class does not import the framework, so the harness can ask it about messages and spellings."""
    found: type[Framework] = importlib.import_module(f"{__name__}.{name}").FRAMEWORK
    return found

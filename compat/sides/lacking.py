"""Says what to do about a model that stopped for want of a package, or of a newer Python.

A worker cannot know what later Pythons have. The harness runs on the latest, and so it can look.
"""

import ast
import pkgutil
import sys
from dataclasses import replace
from pathlib import Path

from compat.frameworks import FRAMEWORKS
from compat.protocol.stops import Stop, StopReason
from compat.protocol.text import on_disk

# Modules whose name on the index is another package's, or nobody's.
_PACKAGE_OF = {"cv2": "opencv-python-headless", "sklearn": "scikit-learn", "skimage": "scikit-image"}


def with_advice(stop: Stop | None, python: str) -> Stop | None:
    """`python` is the version of the side that stopped."""
    if stop is None or not stop.lacks:
        return stop
    if needed := _of_newer_python(stop):
        version = ".".join(python.split(".")[:2])
        message = f"the model needs a newer Python than this side's {version}, which lacks {needed}"
        return Stop(StopReason.PYTHON, "", message, stop.where, stop.error)
    if stop.lacks.isidentifier() and stop.lacks not in (*FRAMEWORKS, *sys.stdlib_module_names):
        package = _PACKAGE_OF.get(stop.lacks, stop.lacks.replace("_", "-"))
        return replace(stop, message=f"{stop.message}; if it is a published package, add --with {package}")
    return stop


def _of_newer_python(stop: Stop) -> str:
    """Names what the side lacks, if this Python has it."""
    try:
        if stop.error == "SyntaxError":
            ast.parse(Path(on_disk(stop.lacks)).read_bytes())
            return "the syntax of that line"
        if stop.lacks.partition(".")[0] in sys.stdlib_module_names:
            pkgutil.resolve_name(stop.lacks)
            return stop.lacks.removeprefix("builtins.")
    except ImportError, AttributeError, SyntaxError, ValueError, OSError, RecursionError:
        pass
    return ""

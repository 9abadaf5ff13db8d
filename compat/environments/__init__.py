"""A version, a wheel or a path to a working interpreter; and why, when there is none."""

from compat.environments.failures import explain_start_failure
from compat.environments.gpu import gpu_obstacle
from compat.environments.interpreter import Interpreter
from compat.environments.pins import DEFAULT_CANDIDATE, DEFAULT_REFERENCE
from compat.environments.preparation import prepare
from compat.environments.sources import DEFAULT_LIBRARIES
from compat.environments.store import home

__all__ = [
    "DEFAULT_CANDIDATE",
    "DEFAULT_LIBRARIES",
    "DEFAULT_REFERENCE",
    "Interpreter",
    "explain_start_failure",
    "gpu_obstacle",
    "home",
    "prepare",
]

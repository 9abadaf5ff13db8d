"""A version, a wheel or a path to a working interpreter; and why, when there is none."""

from compat.environments.builds import identify_build
from compat.environments.failures import explain_start_failure
from compat.environments.gpu import gpu_obstacle
from compat.environments.interpreter import Interpreter
from compat.environments.preparation import prepare, prepare_pair
from compat.environments.sources import DEFAULT_LIBRARIES
from compat.environments.store import home
from compat.frameworks import DEFAULT_CANDIDATE, DEFAULT_REFERENCE

__all__ = [
    "DEFAULT_CANDIDATE",
    "DEFAULT_LIBRARIES",
    "DEFAULT_REFERENCE",
    "Interpreter",
    "explain_start_failure",
    "gpu_obstacle",
    "home",
    "identify_build",
    "prepare",
    "prepare_pair",
]

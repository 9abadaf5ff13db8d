"""The shims that are switched on one at a time, so that a blocked model can show what lies behind its blocker."""

from typing import Any

from compat.frameworks.base import VISION_OPERATORS
from compat.shims.table import ABSENT, Role, all_shims

BRIDGES = {api: shim for shim in all_shims() if shim.bridges for api in shim.apis}
STAND_INS = {api for api, shim in BRIDGES.items() if shim.role is Role.STANDS_IN}
"""They compute nothing, so a library that uses one is not blocked by it."""

_OPERATOR_NAMESPACES = ("", "nn.functional", "nn.init", "linalg", "fft", "special")


def bridge(api: str) -> Any:
    return BRIDGES[api].make(api, ABSENT)


def completed_constructor(api: str, own: Any) -> Any:
    """Returns a module's `__init__` with the options that shims add to it."""
    name = f"{api}.__init__"
    for shim in all_shims():
        own = shim.make(name, own) if shim.bridges and name in shim.apis else own
    return own


def holds_operators(path: str) -> bool:
    return path == VISION_OPERATORS or path.partition(".")[2] in _OPERATOR_NAMESPACES

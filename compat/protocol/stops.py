"""What stopped a model or a call."""

import re
from dataclasses import dataclass
from enum import Enum

MESSAGE_LIMIT = 400


class StopReason(str, Enum):
    MISSING = "missing"
    SIGNATURE = "signature"
    RAISES = "raises"
    ABORTS = "aborts"
    NO_KERNEL = "no-kernel"
    TIME = "time"
    MEMORY = "memory"
    PYTHON = "python"  # The model needs a newer Python than this side has.


@dataclass(frozen=True)
class Stop:
    reason: StopReason
    api: str
    """Empty where it happened outside any call into the framework."""
    message: str
    where: str = ""
    error: str = ""
    """The class of the exception, if it was one."""
    lacks: str = ""
    """The dotted name that Python did not find, or the path of the file that it could not parse."""
    keyword: str = ""
    """The keyword argument that a function of the machinery has refused."""

    @property
    def exhausted(self) -> bool:
        """Time or memory ran out, which says nothing about the numbers."""
        return self.reason in (StopReason.TIME, StopReason.MEMORY)


def missing(api: str, where: str = "") -> Stop:
    return Stop(StopReason.MISSING, api, f"{api} does not exist", where)


def one_line(text: str) -> str:
    return " ".join(re.sub(r"\x1b\[[0-9;]*m", "", text).split())[:MESSAGE_LIMIT].encode(errors="replace").decode()

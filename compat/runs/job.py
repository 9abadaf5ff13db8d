"""One job of a run."""

from typing import Protocol


class Task(Protocol):
    """A job, here or on a cluster."""

    @property
    def name(self) -> str: ...
    @property
    def cost(self) -> float: ...

"""The layer that tells the calls of a model's later steps from those that its first step made too."""

from typing import Any

from compat.worker.swap.intercept import Invocation, Proceed


class Places:
    def __init__(self) -> None:
        self._known: set[tuple[object, ...]] = set()
        self.settled = False
        """Whether the first step is over."""
        self.met_late = False

    def is_late(self, invocation: Invocation) -> bool:
        return self.settled and _place(invocation) not in self._known

    def __call__(self, invocation: Invocation, proceed: Proceed) -> Any:
        if not self.settled:
            self._known.add(_place(invocation))
        self.met_late = self.met_late or self.is_late(invocation)
        return proceed(invocation)


def _place(invocation: Invocation) -> tuple[object, ...]:
    return invocation.api, invocation.constructs, id(invocation.frame.f_code), invocation.frame.f_lineno

from typing import Any

from compat.frameworks import FRAMEWORKS, Framework, PyTorch
from compat.shims.loading.caller import package
from compat.worker.swap.intercept import Invocation, Proceed


class Translation:
    """The layer for the arguments that only another framework accepts."""

    def __init__(self, framework: Framework) -> None:
        self._foreign = [each.spellings for each in FRAMEWORKS.values() if each not in (type(framework), PyTorch)]

    def __bool__(self) -> bool:
        """Whether there is anything to translate."""
        return bool(self._foreign)

    def __call__(self, invocation: Invocation, proceed: Proceed) -> Any:
        for spellings in self._foreign:
            invocation.args = spellings.translate_arguments(invocation.api, invocation.args, package(invocation.frame))
        return proceed(invocation)

"""The layer that notes which calls give half precision.

Their rounding is so coarse that it would pass for the reference's own noise if the candidate computed in full.
"""

from typing import Any

from compat.frameworks.base import dtype_name
from compat.worker.swap.intercept import Invocation, Proceed


class HalfPrecision:
    def __init__(self, torch: Any) -> None:
        self._tensor, self._halves = torch.Tensor, (torch.float16, torch.bfloat16)
        self._seen: dict[str, str] = {}

    def take(self) -> dict[str, str]:
        seen, self._seen = self._seen, {}
        return seen

    def __call__(self, invocation: Invocation, proceed: Proceed) -> Any:
        result = proceed(invocation)
        if isinstance(result, self._tensor) and result.dtype in self._halves:
            self._seen[f"{invocation.api} at {invocation.place}"] = dtype_name(result)
        return result

"""Which device a run uses."""

from collections.abc import Mapping

from compat.environments import Interpreter, gpu_obstacle
from compat.errors import HarnessError
from compat.results.privacy import cleaned


def choose_device(
    wanted: str, reference: Interpreter, candidate: Interpreter, flags: Mapping[str, str]
) -> tuple[str, str]:
    """The device, and the reason if it is the CPU for want of a GPU that both sides can use."""
    if wanted == "cpu":
        return "cpu", ""
    obstacle = gpu_obstacle(candidate, flags) or gpu_obstacle(reference, {})
    if obstacle and wanted == "cuda":
        raise HarnessError(f"--device cuda: {obstacle}")
    return ("cpu", cleaned(obstacle)) if obstacle else ("cuda", "")

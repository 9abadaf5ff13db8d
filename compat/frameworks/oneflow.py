import ctypes
import os
import platform
import re
import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from compat.frameworks.base import NO_TF32, VISION_OPERATORS, Framework
from compat.frameworks.oneflow_releases import OneFlowReleases
from compat.frameworks.oneflow_spellings import OneFlowSpellings
from compat.protocol.draws import Array
from compat.shims.framework import original

_SCHED_SETATTR = 314
_SLICE_NANOSECONDS = 100_000


class OneFlow(Framework):
    name = "oneflow"
    title = "OneFlow"
    releases = OneFlowReleases()
    spellings = OneFlowSpellings()
    float32_settings = True
    library_names = re.compile(r"lib(oneflow|of_)")
    variable_prefixes = ("ONEFLOW_",)
    log_folder_variables = ("GLOG_log_dir",)  # 0.8.0 writes there
    variables: ClassVar[dict[str, str]] = {**NO_TF32, "ONEFLOW_EP_CUDA_ENABLE_TF32_EXECUTION": "0"}
    threads_module = "oneflow.framework.env_util"
    later_imports = (
        "doctest",
        "multiprocessing.reduction",
        "rich.console",
        "rich.table",
        "tqdm.auto",
        "urllib.request",
    )
    inner_classes: ClassVar[dict[str, str]] = {"ParamGroup": "torch.optim.Optimizer.param_groups"}
    has_graph_mode = has_shims = True
    no_kernel = re.compile(r"[Cc]annot find the kernel|OpKernelNotFound|op_kernel_not_found")
    # Of glog's lines only errors count: on a GPU, cuDNN's choice of algorithm is a warning.
    crash_line = re.compile(
        r"(?:[EF][0-9]+ [0-9:.]+ .*?[0-9]\] |(?=Check failed|UNIMPLEMENTED|what\(\):))(?!CUDA driver)(\S.*)"
    )

    def __init__(self, device: str) -> None:
        super().__init__(device)
        _ask_for_short_time_slices()

    def sync(self) -> None:
        # This waits until the CPU's kernels have finished, but a GPU's only until they are launched.
        self.torch._oneflow_internal.eager.Sync()
        if self.device == "cuda":
            self.torch.cuda.synchronize()

    def vision_operator(self, name: str) -> Callable[..., Any]:
        operator: Callable[..., Any] = getattr(self.torch, name)
        return operator

    def assign(self, tensor: Any, array: Array) -> None:
        with self.torch.no_grad():
            tensor.copy_(array)

    def parameters_of(self, group: Any) -> list[Any]:
        return list(group.parameters if hasattr(group, "parameters") else group["params"])

    def options_of(self, group: Any) -> dict[str, Any]:
        return group if isinstance(group, dict) else group.options

    def graph_step(self, model: Any, optimizer: Any, forward: Callable[..., Any]) -> Callable[..., Any]:
        base: Any = self.torch.nn.Graph
        if isinstance(group := optimizer.param_groups[0], dict):  # It is a shim, and a graph takes only OneFlow's own.
            optimizer = original("torch.optim.SGD")(group["params"], lr=group["lr"], momentum=group["momentum"])

        class TrainingStep(base):  # type: ignore[misc]
            def __init__(self) -> None:
                super().__init__()
                self.model = model
                self.add_optimizer(optimizer)

            def build(self, *inputs: Any) -> Any:
                loss, outputs = forward(self.model, *inputs)
                loss.backward()
                return loss, outputs

        step: Callable[..., Any] = TrainingStep()
        return step

    @classmethod
    def graph_lines(cls, forward: list[str], operands: list[str], has_module: bool) -> list[str]:
        return [
            "class Graph(torch.nn.Graph):",
            "    def __init__(self):",
            "        super().__init__()",
            *["        self.module = module"] * has_module,
            f"    def build({', '.join(['self', *operands])}):",
            *["        module = self.module"] * has_module,
            *(f"        {line}" for line in forward),
            "        return output",
            f"output = Graph()({', '.join(operands)})",
        ]

    @classmethod
    def spell(cls, api: str) -> str:
        return api.replace(VISION_OPERATORS, "torch")

    @classmethod
    def brief(cls, message: str) -> str:
        """Without the C++ stack and the list of overloads, which bury the cause."""
        message = re.sub(r'^\s*File "[^"]*", line \d+, in .*\n.*$', "", message, flags=re.MULTILINE)
        return re.split(r"The valid signatures are|Error Type:|\*\*\* Check failure", message)[0]


def _ask_for_short_time_slices() -> None:
    """To wait for a kernel, OneFlow spins. On a busy machine that holds up the very thread that it waits for, for a
    whole slice of some milliseconds, at each wait. Linux honours the request from 6.12; the share of the CPU stays.
    `scripts/bench_time_slices.py` measures the gain.
    """
    if platform.machine() == "x86_64":
        policy, nice = os.sched_getscheduler(0), os.getpriority(os.PRIO_PROCESS, 0)
        attributes = struct.pack("IIQiIQQQ", 48, policy, 0, nice, 0, _SLICE_NANOSECONDS, 0, 0)
        for thread in Path("/proc/self/task").iterdir():
            ctypes.CDLL(None).syscall(_SCHED_SETATTR, int(thread.name), attributes, 0)

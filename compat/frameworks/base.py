import copy
import importlib
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import Enum
from typing import Any, ClassVar

import numpy as np

from compat.frameworks.releases import Releases
from compat.frameworks.spellings import Spellings
from compat.protocol.draws import Array
from compat.protocol.fingerprint import ABSENT, UNREADABLE, Fingerprint, fingerprint
from compat.protocol.stops import Stop, StopReason, one_line

VISION_OPERATORS = "torch.ops.torchvision"
# The folder that holds the packages of `--with`.
PACKAGES_VARIABLE = "COMPAT_PACKAGES"

# Which shims a worker installs: `all`, or as JSON the APIs and kinds of the findings whose shims it does.
SHIMS_VARIABLE, ALL_SHIMS = "COMPAT_SHIMS", "all"
# It is set for a launcher whose workers each run one script.
SCRIPTS_VARIABLE = "COMPAT_RUNS_SCRIPTS"
# NVIDIA's libraries obey this whatever the framework asks for. OneFlow's own switch does not reach cuDNN.
NO_TF32 = {"NVIDIA_TF32_OVERRIDE": "0"}

_VALUES_IN_FLIGHT = 1 << 24
_OUT_OF_MEMORY = re.compile(
    r"out of memory|can't allocate memory|allocate failed|bad_alloc|MemoryError|STATUS_ALLOC_FAILED", re.IGNORECASE
)


class Framework(ABC):
    name: ClassVar[str]
    """What it is imported and installed as."""
    title: ClassVar[str]
    releases: ClassVar[Releases]
    spellings: ClassVar[Spellings] = Spellings()
    float32_settings: ClassVar[bool] = False
    """Whether it keeps an operator's or optimizer's settings (eps, a slope, betas) in float32, even in float64."""
    loads_torchvision_extension: ClassVar[bool] = False
    library_names: ClassVar[re.Pattern[str]]
    """How the file names of its compiled libraries begin."""
    variable_prefixes: ClassVar[tuple[str, ...]] = ()
    """Of the variables that change what it computes, which a run records if it inherits them."""
    log_folder_variables: ClassVar[tuple[str, ...]] = ()
    """They must name a scratch folder, or it leaves logs where the user stands."""
    variables: ClassVar[dict[str, str]] = {}
    """Set before the import, unless the user sets them."""
    threads_module: ClassVar[str] = ""
    """Its module that starts threads during the import, if one does. Workers are forked just before it."""
    later_imports: ClassVar[tuple[str, ...]] = ()
    """Slow libraries that it imports after that module, and that workers can share."""
    optimizer_imports: ClassVar[tuple[str, ...]] = ()
    """Slow modules that its first optimizer imports, and that the workers for scripts can share."""
    inner_classes: ClassVar[dict[str, str]] = {}
    """For a class that has no public name, the API that hands out its instances."""
    has_shims: ClassVar[bool] = False
    """Whether the shims were written for it."""
    has_graph_mode: ClassVar[bool] = False
    graph_api: ClassVar[str] = "torch.nn.Graph"
    """The name that a finding of graph mode goes by."""
    no_kernel: ClassVar[re.Pattern[str]]
    crash_line: ClassVar[re.Pattern[str]]
    """Its group is the reason that a dying process gives."""

    def __init__(self, device: str) -> None:
        self.torch: Any = importlib.import_module(self.name)
        self.device = device

    @abstractmethod
    def sync(self) -> None:
        """Wait until every call has finished, or failed."""

    @abstractmethod
    def vision_operator(self, name: str) -> Callable[..., Any]:
        """One of torchvision's compiled operators; AttributeError if there is none."""

    def on_cpu(self) -> "Framework":
        same = copy.copy(self)
        same.device = "cpu"
        return same

    def gpu_bytes(self) -> int:
        return 0

    def parameters_of(self, group: Any) -> list[Any]:
        """Returns the parameters in one of an optimizer's groups."""
        return list(group["params"])

    def options_of(self, group: Any) -> dict[str, Any]:
        """Returns the group's own table of its settings, such as `lr`."""
        options: dict[str, Any] = group
        return options

    def graph_step(self, model: Any, optimizer: Any, forward: Callable[..., Any]) -> Callable[..., Any] | None:
        """A compiled training step, where the framework has a graph mode."""
        return None

    def release(self) -> None:
        if self.device == "cuda":
            self.sync()
            self.torch.cuda.empty_cache()

    @classmethod
    def graph_lines(cls, forward: list[str], operands: list[str], has_module: bool) -> list[str]:
        """A replay's forward in graph mode. Without one it stays eager, which is what a graph must equal."""
        return forward

    @classmethod
    def spell(cls, api: str) -> str:
        return api

    @classmethod
    def brief(cls, message: str) -> str:
        return message

    @classmethod
    def stop(cls, reason: StopReason, api: str, message: str, where: str = "") -> Stop:
        if _OUT_OF_MEMORY.search(message):
            reason = StopReason.MEMORY
        elif cls.no_kernel.search(message):
            reason = StopReason.NO_KERNEL
        return Stop(reason, api, one_line(cls.brief(message)), where)

    @classmethod
    def stop_for(cls, error: BaseException, api: str, where: str = "") -> Stop:
        reason = StopReason.SIGNATURE if isinstance(error, TypeError) and api else StopReason.RAISES
        name = type(error).__name__
        return replace(cls.stop(reason, api, f"{name}: {error}", where), error=name)

    def tensor(self, array: Array) -> Any:
        tensor = self.torch.tensor(array, dtype=getattr(self.torch, str(array.dtype)))
        return tensor if self.device == "cpu" else tensor.to(self.device)

    @abstractmethod
    def assign(self, tensor: Any, array: Array) -> None:
        """Overwrite a parameter or buffer, out of autograd's sight."""

    def array(self, tensor: Any) -> Array:
        """It may share the tensor's memory."""
        tensor = tensor.detach()
        if dtype_name(tensor) == "bfloat16":
            tensor = tensor.float()
        return np.asarray((tensor.cpu() if tensor.is_cuda else tensor).numpy())

    def host_copies(self, tensors: Iterable[Any]) -> Iterator[Any]:
        """Each in turn. From a GPU they come many at a time, with one wait for all."""
        waiting, values = [], 0
        for each in tensors:
            if getattr(each, "is_cuda", False):
                each, values = self._start_copy(each.detach()), values + each.numel()
            waiting.append(each)
            if values > _VALUES_IN_FLIGHT:
                self.sync()
                yield from waiting
                waiting, values = [], 0
        self.sync()
        yield from waiting

    def _start_copy(self, tensor: Any) -> Any:
        """To the host. It need not be finished before `sync`."""
        return tensor.cpu()

    def fingerprint(self, value: Any) -> Fingerprint:
        if value is None:
            return ABSENT
        if isinstance(value, self.torch.Tensor):
            return fingerprint(self.array(value))
        if isinstance(value, (bool, int, float, complex, np.ndarray, np.generic)):
            return fingerprint(np.asarray(value))
        if type(value).__name__ == "device":
            return Fingerprint(value.type)
        if type(value).__name__ == "dtype":
            return Fingerprint(str(value).rpartition(".")[2])
        return Fingerprint(repr(value)) if isinstance(value, (str, bytes, Enum)) else UNREADABLE


def dtype_name(tensor: Any) -> str:
    return str(tensor.dtype).rpartition(".")[2]


def is_lazy(tensor: Any) -> bool:
    """Whether it is a parameter or buffer that gets its shape in its module's first forward."""
    return type(tensor).__name__.startswith("Uninitialized")

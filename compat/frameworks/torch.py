import importlib
import re
from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np

from compat.frameworks.base import NO_TF32, Framework, dtype_name
from compat.frameworks.torch_releases import PyTorchReleases
from compat.protocol.draws import Array
from compat.protocol.fingerprint import ABSENT, Fingerprint


class PyTorch(Framework):
    name = "torch"
    title = "PyTorch"
    releases = PyTorchReleases()
    loads_torchvision_extension = True
    optimizer_imports = ("torch._dynamo",)
    library_names = re.compile(r"lib(torch|c10)")
    variables: ClassVar[dict[str, str]] = NO_TF32
    no_kernel = re.compile(r"not implemented for '|Could not run '.*' with arguments from")
    crash_line = re.compile(r"((?:what\(\):|Check failed|Fatal Python error|CUDA error:).*)")

    def __init__(self, device: str) -> None:
        super().__init__(device)
        if device == "cuda":
            self.torch.backends.cuda.matmul.allow_tf32 = False
            self.torch.backends.cudnn.allow_tf32 = False
            self.torch.backends.cudnn.benchmark = False

    def sync(self) -> None:
        if self.device == "cuda":
            self.torch.cuda.synchronize()

    def vision_operator(self, name: str) -> Callable[..., Any]:
        importlib.import_module("torchvision")
        operator: Callable[..., Any] = getattr(self.torch.ops.torchvision, name)
        return operator

    def gpu_bytes(self) -> int:
        return int(self.torch.cuda.mem_get_info()[0]) if self.device == "cuda" else 0

    def assign(self, tensor: Any, array: Array) -> None:
        tensor.detach().copy_(self.torch.from_numpy(array))

    def _start_copy(self, tensor: Any) -> Any:
        return tensor.to("cpu", non_blocking=tensor.layout == self.torch.strided)

    def fingerprint(self, value: Any) -> Fingerprint:
        return ABSENT if getattr(value, "is_meta", False) else super().fingerprint(value)

    def array(self, tensor: Any) -> Array:
        if tensor.is_meta:
            return np.broadcast_to(np.zeros((), dtype_name(tensor)), tuple(tensor.shape))
        if tensor.layout != self.torch.strided:
            tensor = tensor.to_dense()
        return super().array(tensor.clone() if tensor._is_zerotensor() else tensor.resolve_conj().resolve_neg())

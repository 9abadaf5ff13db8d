"""What a script asks about its machine, and the switches that change only PyTorch's speed or its checks."""

import contextlib
import os
from typing import Any

from ..basics import always
from ..framework import Unshimmed, torch
from ..table import ABSENT, Function, Role, add, from_classes, supplies, supply, wraps
from .stand_ins import as_it_is

_LAUNCHER_VARIABLES = ("MASTER_ADDR", "MASTER_PORT", "WORLD_SIZE", "RANK", "LOCAL_RANK")
_IDLE = (
    "set_float32_matmul_precision set_num_interop_threads autograd.set_detect_anomaly set_anomaly_enabled "
    "_C._jit_set_profiling_mode _C._jit_set_profiling_executor _dynamo.reset compiler.reset nn.Module.compile"
)


def _hide_launcher_variables(api: str, own: Any) -> Any:
    """OneFlow sets them as it imports, which tells a script that it is one of several. Its compiled part keeps them."""
    hidden = {name: os.environ.pop(name) for name in _LAUNCHER_VARIABLES if name in os.environ}
    for name, value in hidden.items():
        os.putenv(name, value)
    return own if own is not ABSENT else always(False)


add("distributed.is_initialized", Role.CORRECTS, _hide_launcher_variables, lambda: os.environ.get("RANK") != "-1")
supply("compile", as_it_is, bridges=False)
supply(_IDLE, lambda *args, **kwargs: contextlib.nullcontext(), bridges=False)
supply("autograd.detect_anomaly profiler.record_function", lambda *args, **kwargs: contextlib.nullcontext(), False)
supply("_C.DisableTorchFunctionSubclass", contextlib.nullcontext, bridges=False)
supply("get_float32_matmul_precision", always("highest"), bridges=False)
supply("get_num_threads get_num_interop_threads", lambda: len(os.sched_getaffinity(0)), bridges=False)
supply("get_default_device", lambda: torch.empty(0).device)
supply("backends.cudnn.benchmark backends.cudnn.deterministic backends.cuda.matmul.allow_tf32", False, bridges=False)
supply("backends.cudnn.enabled backends.cudnn.allow_tf32", True, bridges=False)
supply("backends.cudnn.is_available cuda.is_initialized", lambda: torch.cuda.is_available(), bridges=False)
supply("distributed.is_torchelastic_launched cuda.is_bf16_supported", always(False), bridges=False)
supply("version.cuda version.hip", None, bridges=False)
supply("jit.isinstance", lambda value, kind: isinstance(value, vars(kind).get("__origin__", kind)), bridges=False)
add(
    "utils._pytree.tree_flatten utils._pytree.tree_unflatten utils._pytree.tree_map",
    Role.SUPPLIES,
    from_classes("trees"),
)


@supplies("accelerator.current_accelerator", bridges=False)
def current_accelerator(check_available: bool = False) -> Any:
    return torch.device("cuda") if torch.cuda.is_available() else None


@supplies("use_deterministic_algorithms", bridges=False)
def use_deterministic_algorithms(mode: bool, *, warn_only: bool = False) -> None:
    if mode and not warn_only and torch.cuda.is_available():
        raise Unshimmed("torch.use_deterministic_algorithms:missing", "OneFlow cannot promise this on a GPU")


@supplies("set_default_device", bridges=False)
def set_default_device(device: Any) -> None:
    if device is not None and torch.device(device).type != "cpu":
        raise Unshimmed("torch.set_default_device:missing", "OneFlow makes new tensors only on the CPU by default")


@wraps("cuda.manual_seed cuda.manual_seed_all cuda.empty_cache", Role.COMPLETES, lambda: torch.cuda.is_available())
def _idle_without_a_gpu(own: Function) -> Function:
    return always(None)

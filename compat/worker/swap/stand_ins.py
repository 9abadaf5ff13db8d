"""Names that libraries and packages need and that compute nothing. Each one that is used is reported."""

import contextlib
import functools
import operator
import tempfile
from collections.abc import Callable
from typing import Any, Final

from compat.protocol.operator_traits import DECORATORS


def as_it_is(target: Any = None, *args: Any, **kwargs: Any) -> Any:
    """Leaves its target as it is, whether it is written with arguments or without."""
    return target if callable(target) else as_it_is


def _always(value: object) -> Callable[..., Any]:
    return lambda *args, **kwargs: value


def _assert(condition: object, message: str = "") -> None:
    if not condition:
        raise AssertionError(message)


_NEVER_TRUE = (
    *("jit.is_scripting", "jit.is_tracing", "_C._get_tracing_state", "onnx.is_in_onnx_export"),
    *("compiler.is_compiling", "are_deterministic_algorithms_enabled", "overrides.has_torch_function"),
    *("overrides.has_torch_function_variadic", "_dynamo.utils.is_compile_supported"),
    *("compiler.is_dynamo_compiling", "compiler.is_exporting", "_dynamo.is_compiling", "_utils.is_compiling"),
    *("overrides.has_torch_function_unary", "is_inference_mode_enabled", "is_anomaly_enabled"),
    *("is_autocast_enabled", "is_autocast_cpu_enabled", "distributed.is_initialized"),
    *("cuda.is_current_stream_capturing", "fx._symbolic_trace.is_fx_tracing"),
    *(f"{device}.is_available" for device in ("backends.mps", "mps", "xpu", "mtia", "accelerator")),
    "backends.mps.is_built",
)
_COMPILER_HINTS = (
    *("compiler.allow_in_graph", "compiler.assume_constant_result"),
    *("_dynamo.allow_in_graph", "_dynamo.assume_constant_result", "_dynamo.disable"),
)

STAND_INS: dict[str, Any] = {
    **dict.fromkeys(DECORATORS, as_it_is),
    **{f"torch.{name}": _always(False) for name in _NEVER_TRUE},
    **{f"torch.{name}": as_it_is for name in _COMPILER_HINTS},
    "torch.distributed.is_available": _always(True),
    "torch._check": _assert,
    "torch._assert": _assert,
    "torch._C._log_api_usage_once": _always(None),
    "torch.hub._get_torch_home": tempfile.gettempdir,
    "torch.jit.annotate": lambda kind, value: value,
    "torch.jit.Final": Final,
    "torch.autograd.profiler.record_function": contextlib.nullcontext,
}


def _member_at(module: Any, path: str) -> Any:
    return operator.attrgetter(path)(module) if path else module


MEMBERS: dict[str, Callable[[Any], Any]] = {
    **{f"torch.Tensor.is_{name}": _always(False) for name in ("meta", "mps", "xpu", "nested", "sparse", "quantized")},
    "torch.Tensor.is_cpu": lambda tensor: not tensor.is_cuda,
    **{
        f"torch.nn.Module.get_{name}": lambda module: functools.partial(_member_at, module)
        for name in ("submodule", "parameter", "buffer")
    },
    "torch.nn.Module.register_module": lambda module: module.add_module,
}
"""The same for the members of a class, from the object that is asked."""


def is_broken_decorator(api: str, value: Any) -> bool:
    """Whether it loses the function that it is written over."""
    return api in DECORATORS and getattr(value(_assert), "__name__", None) != _assert.__name__

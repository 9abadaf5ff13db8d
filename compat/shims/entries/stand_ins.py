"""Names that libraries need and that compute nothing. compat's loader supplies these even without `--shims`."""

import contextlib
import operator
import os
from pathlib import Path
from typing import Any, Final

from ..basics import always
from ..framework import torch
from ..table import Role, add, stand_in

DECORATORS = (
    "jit.script jit.ignore jit.unused jit.export jit.interface jit._overload_method jit._overload "
    "jit._script_if_tracing jit.script_if_tracing fx.wrap compiler.disable"
)
_COMPILER_HINTS = (
    "compiler.allow_in_graph compiler.assume_constant_result "
    "_dynamo.allow_in_graph _dynamo.assume_constant_result _dynamo.disable"
)
_NEVER_TRUE = (
    "jit.is_scripting jit.is_tracing _C._get_tracing_state onnx.is_in_onnx_export compiler.is_compiling "
    "are_deterministic_algorithms_enabled overrides.has_torch_function overrides.has_torch_function_variadic "
    "_dynamo.utils.is_compile_supported compiler.is_dynamo_compiling compiler.is_exporting _dynamo.is_compiling "
    "_utils.is_compiling overrides.has_torch_function_unary is_inference_mode_enabled is_anomaly_enabled "
    "is_autocast_enabled is_autocast_cpu_enabled distributed.is_initialized cuda.is_current_stream_capturing "
    "fx._symbolic_trace.is_fx_tracing backends.mps.is_available backends.mps.is_built mps.is_available "
    "xpu.is_available mtia.is_available"
)


def as_it_is(target: Any = None, *args: Any, **kwargs: Any) -> Any:
    """Leaves its target as it is, whether it is written with arguments or without."""
    return target if callable(target) else as_it_is


def keeps_its_function(decorator: Any) -> bool:
    return getattr(decorator(always), "__name__", None) == always.__name__


def _assert(condition: object, message: str = "") -> None:
    if not condition:
        raise AssertionError(message)


def torch_home() -> str:
    cache = Path(os.environ.get("XDG_CACHE_HOME", "~/.cache"), "torch")
    return str(Path(os.environ.get("TORCH_HOME", cache)).expanduser())


def _member_at(module: Any, path: str) -> Any:
    return operator.attrgetter(path)(module) if path else module


def _decorators_work() -> bool:
    return all(keeps_its_function(getattr(torch.jit, name)) for name in ("ignore", "unused", "export"))


add(DECORATORS, Role.STANDS_IN, lambda api, own: as_it_is, _decorators_work, bridges=True)
stand_in(_COMPILER_HINTS, as_it_is)
stand_in(_NEVER_TRUE, always(False))
stand_in("accelerator.is_available", lambda: torch.cuda.is_available())
stand_in("distributed.is_available", always(True))
stand_in("_check _assert", _assert)
stand_in("_C._log_api_usage_once", always(None))
stand_in("hub._get_torch_home", torch_home)
stand_in("jit.annotate", lambda kind, value: value)
stand_in("jit.Final", Final)
stand_in("autograd.profiler.record_function", contextlib.nullcontext)

_KINDS = ("meta", "mps", "xpu", "nested", "sparse", "quantized")
stand_in(" ".join(f"Tensor.is_{kind}" for kind in _KINDS), property(always(False)))
stand_in("Tensor.is_cpu", property(lambda tensor: not tensor.is_cuda))
stand_in("nn.Module.get_submodule nn.Module.get_parameter nn.Module.get_buffer", _member_at)
stand_in("nn.Module.register_module", lambda module, name, child: module.add_module(name, child))

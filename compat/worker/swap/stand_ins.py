"""Names that torchvision and timm need and that compute nothing. Each one that is used is reported."""

import contextlib
import tempfile
from collections.abc import Callable
from typing import Any, Final

from compat.protocol.operator_traits import DECORATORS


def _decorator(target: Any = None, *args: Any, **kwargs: Any) -> Any:
    """Leaves its target as it is, whether it is written with arguments or without."""
    return target if callable(target) else _decorator


def _always(value: object) -> Callable[..., Any]:
    return lambda *args, **kwargs: value


def _assert(condition: object, message: str = "") -> None:
    if not condition:
        raise AssertionError(message)


_NEVER_TRUE = (
    *("jit.is_scripting", "jit.is_tracing", "_C._get_tracing_state", "onnx.is_in_onnx_export"),
    *("compiler.is_compiling", "are_deterministic_algorithms_enabled", "overrides.has_torch_function"),
    *("overrides.has_torch_function_variadic", "_dynamo.utils.is_compile_supported"),
)

STAND_INS: dict[str, Any] = {
    **dict.fromkeys(DECORATORS, _decorator),
    **{f"torch.{name}": _always(False) for name in _NEVER_TRUE},
    "torch._assert": _assert,
    "torch._C._log_api_usage_once": _always(None),
    "torch.hub._get_torch_home": tempfile.gettempdir,
    "torch.jit.annotate": lambda kind, value: value,
    "torch.jit.Final": Final,
    "torch.autograd.profiler.record_function": contextlib.nullcontext,
}


def is_broken_decorator(api: str, value: Any) -> bool:
    """Whether it loses the function that it is written over."""
    return api in DECORATORS and getattr(value(_assert), "__name__", None) != _assert.__name__

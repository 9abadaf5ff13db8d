"""The framework's classes, with what PyTorch's do and they do not. Each such use is a finding, and is crossed."""

import contextlib
import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass
from types import FrameType
from typing import Any

from compat.protocol.stops import Stop, StopReason, missing, one_line
from compat.worker.swap import caller
from compat.worker.swap.placeholders import Placeholder
from compat.worker.swap.scaler import SCALERS, DisabledScaler, is_disabled

Meet = Callable[[Stop, FrameType], None]

_OTHER_DEVICES = ("meta", "mps", "xpu")


def _gradient_mode(api: str, real: Any, meet: Meet) -> Any:
    """It can be written over a function without parentheses."""
    with contextlib.suppress(TypeError):
        if inspect.isroutine(real(one_line)):
            return real

    def make(frame: FrameType, *args: Any, **kwargs: Any) -> Any:
        if not (args and callable(args[0])):
            return real(*args, **kwargs)
        message = f"{api} cannot decorate a function without parentheses"
        meet(Stop(StopReason.SIGNATURE, api, message, caller.place(frame)), frame)
        return real()(args[0])

    return _made_by(make, real)


@dataclass(frozen=True)
class _AbsentDevice(contextlib.nullcontext):  # type: ignore[type-arg]
    """No tensor is ever on it. What is built within it is built on the CPU."""

    type: str
    enter_result: None = None


def _device(api: str, real: Any, meet: Meet) -> Any:
    """It can name a kind of device that the framework lacks, for a comparison."""

    def make(frame: FrameType, *args: Any, **kwargs: Any) -> Any:
        try:
            return real(*args, **kwargs)
        except RuntimeError:
            if not args or args[0] not in _OTHER_DEVICES or caller.guarded(frame, ("RuntimeError",)):
                raise
        meet(Stop(StopReason.RAISES, api, f"{api} does not know the device {args[0]!r}", caller.place(frame)), frame)
        return _AbsentDevice(args[0])

    return _made_by(make, real)


def _dtype_facts(api: str, real: Any, meet: Meet) -> Any:
    """It can be asked about a dtype that the framework lacks, which is a finding already."""

    def make(frame: FrameType, *args: Any, **kwargs: Any) -> Any:
        return args[0]() if args and isinstance(args[0], Placeholder) else real(*args, **kwargs)

    return _made_by(make, real)


def _scaler(api: str, real: Any, meet: Meet) -> Any:
    """It can be switched off, and then lets the loss and the step through."""
    if hasattr(real, "scale"):
        return real

    def make(frame: FrameType, *args: Any, **kwargs: Any) -> Any:
        if not is_disabled(sys.modules[real.__module__.partition(".")[0]], args, kwargs):
            return real(*args, **kwargs)
        meet(missing(f"{api}.scale", caller.place(frame)), frame)
        return DisabledScaler()

    return _made_by(make, real)


def _made_by(make: Callable[..., Any], real: type) -> Any:
    """A class that stands for `real` in all but the making of an instance."""

    class Proxy(type):
        def __new__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any]) -> Any:
            """A subclass is one of `real`."""
            own = tuple(real if isinstance(each, Proxy) else each for each in bases)
            return type(real)(name, own, members) if bases else super().__new__(cls, name, bases, members)

        def __call__(cls, *args: Any, **kwargs: Any) -> Any:
            return make(sys._getframe(1), *args, **kwargs)

        def __instancecheck__(cls, instance: object) -> bool:
            return isinstance(instance, real)

        def __getattr__(cls, name: str) -> Any:
            return getattr(real, name)

    return Proxy(real.__name__, (), {})


CLASS_BRIDGES: dict[str, Callable[[str, Any, Meet], Any]] = {
    **dict.fromkeys(("torch.no_grad", "torch.enable_grad", "torch.inference_mode"), _gradient_mode),
    **dict.fromkeys(("torch.finfo", "torch.iinfo"), _dtype_facts),
    **dict.fromkeys(SCALERS, _scaler),
    "torch.device": _device,
}

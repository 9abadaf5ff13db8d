"""The framework's classes, with what PyTorch's do and they do not. Each such use is a finding, and is crossed."""

import contextlib
import inspect
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from compat.protocol.stops import Stop, StopReason, missing, one_line
from compat.shims.basics import made_by
from compat.shims.classes.scaler import GradScaler
from compat.shims.entries.dtypes import OTHER_DEVICES, AbsentDevice
from compat.shims.loading import caller
from compat.shims.loading.placeholders import Placeholder

Meet = Callable[[Stop, FrameType], None]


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


class _AbsentDevice(AbsentDevice, contextlib.nullcontext):  # type: ignore[type-arg]
    """What is built within it is built on the CPU."""

    enter_result = None


def _device(api: str, real: Any, meet: Meet) -> Any:
    """It can name a kind of device that the framework lacks, for a comparison."""

    def make(frame: FrameType, *args: Any, **kwargs: Any) -> Any:
        try:
            return real(*args, **kwargs)
        except RuntimeError:
            if not args or args[0] not in OTHER_DEVICES or caller.guarded(frame, ("RuntimeError",)):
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
    """It scales a loss, and is more than a setting of graph mode."""
    if hasattr(real, "scale"):
        return real

    def make(frame: FrameType, *args: Any, **kwargs: Any) -> Any:
        meet(missing(f"{api}.scale", caller.place(frame)), frame)
        return GradScaler(*args, **kwargs)

    return _made_by(make, real)


def _made_by(make: Callable[..., Any], real: type) -> Any:
    return made_by(lambda *args, **kwargs: make(sys._getframe(2), *args, **kwargs), real)


CLASS_BRIDGES: dict[str, Callable[[str, Any, Meet], Any]] = {
    **dict.fromkeys(("torch.no_grad", "torch.enable_grad", "torch.inference_mode"), _gradient_mode),
    **dict.fromkeys(("torch.finfo", "torch.iinfo"), _dtype_facts),
    "torch.amp.GradScaler": _scaler,
    "torch.device": _device,
}

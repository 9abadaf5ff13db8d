"""The layer that keeps what went into each call and what came out, to find the first at which two sides part."""

import copy
import functools
from collections.abc import Callable
from types import FrameType
from typing import Any

from compat.frameworks import Framework
from compat.protocol.operator_traits import (
    CLIPPINGS,
    IDLE_COUNTER,
    METADATA,
    MODULE_METHODS,
    UNINITIALISED,
    is_initialiser,
    shares_draws,
)
from compat.protocol.script_run import TracedCall
from compat.shims.loading import caller
from compat.worker.script import hooks, users_code
from compat.worker.script.log import Log
from compat.worker.swap.bridges import STAND_INS
from compat.worker.swap.intercept import Invocation, Proceed

_MOST_CALLS = 50_000


class Trace:
    def __init__(self, framework: Framework, log: Log) -> None:
        self._framework, self._log = framework, log
        self.calls: list[TracedCall] = []
        self._count = 0

    def install(self) -> None:
        torch = self._framework.torch
        for name in MODULE_METHODS:
            if hasattr(torch.nn.Module, name):
                hooks.surround(torch.nn.Module, name, functools.partial(self._machinery, f"torch.nn.Module.{name}"))
        for api in CLIPPINGS:
            hooks.surround(torch.nn.utils, api.rpartition(".")[2], functools.partial(self._clipping, api))
        hooks.surround(copy, "deepcopy", functools.partial(self._machinery, "copy.deepcopy"))

    def named(self, api: str, frame: FrameType) -> None:
        if not caller.importing_library(frame) and api not in STAND_INS:
            self._keep(TracedCall(api, users_code.line(frame)))

    def __call__(self, invocation: Invocation, proceed: Proceed) -> Any:
        api, module = invocation.api, invocation.module
        is_blank = UNINITIALISED.search(api) or api == "torch.save"
        if is_blank or api in METADATA or caller.importing_library(invocation.frame):
            return proceed(invocation)
        # What a draw or an initialiser fills may hold anything before.
        is_filled = invocation.constructs or is_initialiser(api) or (shares_draws(api) and api.endswith("_"))
        given = {} if is_filled else self._of([invocation.args, invocation.kwargs, module])
        result = proceed(invocation)
        written = invocation.args[:1] if api.endswith("_") else ()
        results = self._of([result, module, written])
        self._keep(TracedCall(api, users_code.line(invocation.frame), given, results))
        return result

    def _machinery(self, api: str, real: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        frame = hooks.calling_frame()
        is_watched = args and isinstance(args[0], (self._framework.torch.nn.Module, self._framework.torch.Tensor, dict))
        is_watched = is_watched and not caller.importing_library(frame)
        if not is_watched or caller.package(frame) == "copy" or not hooks.called_from_outside(self._framework):
            return real(*args, **kwargs)
        given = self._of(args)
        result = real(*args, **kwargs)
        flags = [one.requires_grad for one in args[0].parameters()] if api.endswith("requires_grad_") else ()
        results = self._of([args[0], result, flags])
        self._keep(TracedCall(api, users_code.line(), given, results))
        return result

    def _clipping(self, api: str, real: Callable[..., Any], parameters: Any, *args: Any, **kwargs: Any) -> Any:
        listed = [parameters] if isinstance(parameters, self._framework.torch.Tensor) else list(parameters)
        given = self._of([parameter.grad for parameter in listed])
        result = real(listed, *args, **kwargs)
        results = self._of([[parameter.grad for parameter in listed], result])
        self._keep(TracedCall(api, users_code.line(), given, results))
        return result

    def _keep(self, call: TracedCall) -> None:
        """Names do not count, so that both sides stop at the same call."""
        if self._count < _MOST_CALLS:
            self._count += not call.is_name
            self.calls.append(call)

    def _of(self, values: Any) -> dict[str, Any]:
        found = self._log.fingerprints([self._state(value) for value in values])
        return {name: value for name, value in found.items() if IDLE_COUNTER not in name}

    def _state(self, value: Any) -> Any:
        if not isinstance(value, self._framework.torch.nn.Module):
            return value
        training = {"training": any(module.training for module in value.modules())}
        return dict(value.named_parameters()) | dict(value.named_buffers()) | training

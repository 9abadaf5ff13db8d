"""Sees a script train: each forward of a whole model, each backward, each optimizer's step, and what it reads out."""

import functools
import linecache
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from compat.frameworks.base import Framework, dtype_name
from compat.protocol.operator_traits import BACKWARD, IDLE_COUNTER, READINGS, SAVE_STATE
from compat.protocol.script_run import ScriptRequest, Seen
from compat.worker.layers.float64 import rounded
from compat.worker.layers.observer import Observer
from compat.worker.script import hooks, users_code
from compat.worker.script.anchors import Anchors
from compat.worker.script.journal import Journal
from compat.worker.script.log import Log
from compat.worker.script.names import Names
from compat.worker.script.starts import Starts
from compat.worker.swap.intercept import Invocation, Proceed

# A script that builds its data value by value would otherwise fill the log before it trains.
_MOST_READINGS_OF_A_LINE = 256


class Training:
    def __init__(
        self,
        framework: Framework,
        request: ScriptRequest,
        log: Log,
        parts: tuple[Anchors, Starts, Observer, Journal, Names],
    ) -> None:
        self._framework, self._request, self._log = framework, request, log
        self._anchors, self._starts, self._observer, self._journal, self._names = parts
        self._randomness = self._observer.randomness
        self._in_module = self._in_step = self._in_print = False
        self._parameter_names: dict[int, str] = {}
        self._hooked: set[type] = set()
        self._readings: Counter[tuple[str, int]] = Counter()
        self._real_backward = framework.torch.Tensor.backward
        self.loops: dict[str, dict[tuple[str, int], int | None]] = {}
        """The loops around each line that calls `backward`."""

    def install(self) -> None:
        torch = self._framework.torch
        hooks.surround(torch.nn.Module, "__call__", self._forward)
        hooks.surround(torch.nn.Module, "state_dict", self._state_dict)
        hooks.surround(torch.optim.Optimizer, "__init__", self._new_optimizer)
        for name in ("__format__", "__repr__", "__str__"):
            hooks.surround(torch.Tensor, name, functools.partial(self._print, f"torch.Tensor.{name}"))

    def backward_patch(self) -> tuple[type, str, Any]:
        """It takes the place of the tap, so that what a backward computes again passes through the layers."""

        def backward(tensor: Any, *args: Any, **kwargs: Any) -> Any:
            return self._backward(tensor, args, kwargs)

        return self._framework.torch.Tensor, "backward", backward

    def __call__(self, invocation: Invocation, proceed: Proceed) -> Any:
        result = proceed(invocation)
        if isinstance(result, self._framework.torch.Tensor) and not self._log.loading:
            self._log.work += result.numel() if self._in_module else 0
        elif invocation.api in READINGS and users_code.is_users(invocation.frame) and _is_spelled(invocation):
            self._read(invocation.api, np.asarray(result))
        return result

    def _print(self, api: str, real: Callable[..., str], tensor: Any, *args: Any, **kwargs: Any) -> str:
        is_inner, self._in_print = self._in_print, True  # Each framework makes one of these out of another.
        try:
            text = real(tensor, *args, **kwargs)
        finally:
            self._in_print = is_inner
        if not is_inner and users_code.is_users(hooks.calling_frame()):
            self._read(api, tensor)
        return text

    def _read(self, api: str, value: Any) -> None:
        self._readings[key := (users_code.line(), self._log.steps)] += 1
        if not self._log.loading and self._readings[key] <= _MOST_READINGS_OF_A_LINE:
            self._log.note(Seen.READING, api, value, key[0])

    def _forward(self, real: Callable[..., Any], module: Any, /, *args: Any, **kwargs: Any) -> Any:
        is_inner = self._in_module or self._randomness.in_backward or self._log.loading
        if is_inner or next(iter(module.parameters()), None) is None:
            return real(module, *args, **kwargs)
        self._starts.settle()
        for name, parameter in module.named_parameters():
            self._parameter_names.setdefault(id(parameter), name)
        self._observer.name_modules(module)
        self._in_module = True
        try:
            output = real(module, *args, **kwargs)
        finally:
            self._in_module = False
        trains = module.training and self._framework.torch.is_grad_enabled()
        self._log.note(Seen.OUTPUT if trains else Seen.VALIDATION, "torch.nn.Module", output)
        if buffers := _without_counters(dict(module.named_buffers())):
            self._log.note(Seen.BUFFERS, "torch.nn.Module", buffers)
        return output

    def _state_dict(self, real: Callable[..., Any], module: Any, /, *args: Any, **kwargs: Any) -> Any:
        state = real(module, *args, **kwargs)
        # An averaged copy may ask for it after every step, and the next forward then shows the same values.
        key = (users_code.line(), -1)
        if hooks.called_from_outside(self._framework) and self._readings[key] < 8:
            self._readings[key] += 1
            self._log.note(Seen.SAVED, SAVE_STATE, _without_counters(state))
        return state

    def _backward(self, loss: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        if self._randomness.in_backward:
            return self._real_backward(loss, *args, **kwargs)
        self._log.before_step()
        if (where := users_code.line()) not in self.loops:
            self.loops[where] = users_code.loops()
        self._log.note(Seen.LOSS, BACKWARD, loss, where)
        with self._journal.backward(), self._observer.calling(BACKWARD, where):
            return self._real_backward(loss, *args, **kwargs)

    def _new_optimizer(self, real: Callable[..., None], optimizer: Any, /, *args: Any, **kwargs: Any) -> None:
        """Each class is hooked as it is first used, since a script may bring its own."""
        self._log.has_optimizer = True
        if (kind := type(optimizer)) not in self._hooked:
            self._hooked.add(kind)
            hooks.surround(kind, "step", self._step)
        real(optimizer, *args, **kwargs)

    def _step(self, real: Callable[..., Any], optimizer: Any, /, *args: Any, **kwargs: Any) -> Any:
        if self._in_step:
            return real(optimizer, *args, **kwargs)
        framework, log, api = self._framework, self._log, self._names.of(optimizer)
        groups, parameters = list(optimizer.param_groups), self._named(optimizer)
        rates = {f"of group {index}": framework.options_of(group).get("lr") for index, group in enumerate(groups)}
        log.note(Seen.RATES, api, {name: float(rate) for name, rate in rates.items() if rate is not None})
        if not (has_closure := any(map(callable, (*args, *kwargs.values())))):
            log.note(Seen.GRADIENTS, BACKWARD, {name: parameter.grad for name, parameter in parameters.items()})
        before = {name: framework.array(parameter).copy() for name, parameter in parameters.items()}
        self._in_step = True
        try:
            marked = self._observer.calling(api, users_code.line())
            with self._journal.step(optimizer, has_closure), self._settings_as_kept(groups), marked:
                result = real(optimizer, *args, **kwargs)
        finally:
            self._in_step = False
        log.updates, log.work = log.updates + 1, log.work + 3 * sum(values.size for values in before.values())
        log.note(Seen.UPDATES, api, {name: framework.array(one) - before[name] for name, one in parameters.items()})
        if not self._request.setup.own_weights:
            self._anchors.share("step", [one for one in parameters.values() if dtype_name(one) != "bfloat16"])
        return result

    def _named(self, optimizer: Any) -> dict[str, Any]:
        named: dict[str, Any] = {}
        for parameter in (one for group in optimizer.param_groups for one in self._framework.parameters_of(group)):
            name = self._parameter_names.get(id(parameter), "parameter")
            named[f"{name} ({len(named)})" if name in named else name] = parameter
        return named

    @contextmanager
    def _settings_as_kept(self, groups: list[Any]) -> Iterator[None]:
        """One of the frameworks keeps them in float32, and 1 - 0.999 magnifies that rounding a thousand times."""
        tables = [self._framework.options_of(group) for group in groups if self._request.float32_settings]
        settings = [(table, name, table[name]) for table in tables for name in table if name != "params"]
        changed = [(table, name, value, rounded(value)) for table, name, value in settings]
        for table, name, _, kept in changed:
            table[name] = kept
        try:
            yield
        finally:
            for table, name, value, kept in changed:
                table[name] = value if table[name] is kept else table[name]


def _is_spelled(invocation: Invocation) -> bool:
    """NumPy may convert a tensor unasked, and each of its releases does so in its own way."""
    if (name := invocation.api.rpartition(".")[2]) not in ("__float__", "__int__"):
        return True
    text = linecache.getline(invocation.frame.f_code.co_filename, invocation.frame.f_lineno)
    return f"{name.strip('_')}(" in text.replace("print(", "") or "%" in text


def _without_counters(state: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in state.items() if not name.endswith(IDLE_COUNTER)}

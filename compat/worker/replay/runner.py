"""Runs a call's script, and measures what it left behind."""

import contextlib
import math
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from types import CodeType
from typing import Any

import numpy as np

from compat.frameworks.base import VISION_OPERATORS, Framework
from compat.protocol import script, views
from compat.protocol.calls import Call, Form
from compat.protocol.draws import Array
from compat.protocol.fingerprint import Fingerprint
from compat.protocol.last_call import LastCall
from compat.protocol.operator_traits import UNINITIALISED
from compat.protocol.replay import UNCHANGED, Outcome, Result, Role, Section, Statistic, Transcript, Trial
from compat.protocol.stops import Stop, StopReason, missing
from compat.protocol.values import values
from compat.worker.model.sampled_init import sampled_initialisers

_REPEATED = (Section.OPERANDS, Section.FORWARD, Section.BACKWARD)


@lru_cache(maxsize=4096)
def _compiled(source: str) -> CodeType:
    return compile(source, "<replay>", "exec")


class Runner:
    def __init__(self, framework: Framework, last_call: LastCall, call: Call, trial: Trial) -> None:
        framework = framework.on_cpu() if trial.orderly else framework
        self._framework, self._last_call, self._call, self._trial = framework, last_call, call, trial
        lines = script.sections(call, type(framework), trial.precision, framework.device)
        self._code = {section: _compiled("\n".join(each)) for section, each in lines.items()}
        self._dtypes: dict[str, str] = {}
        self._given: dict[str, Array] = {}
        self.section = Section.LOOKUP
        torch = framework.torch
        self.names: dict[str, Any] = {"__name__": "compat.replay", "torch": torch, "np": np, "given": self._give}
        self.names |= {"FLOAT": getattr(torch, trial.precision), "DEVICE": framework.device}
        exec(_compiled(script.FLATTEN), self.names)
        self.drew_random = False
        """Known only on PyTorch, where `watch_generator` is set."""
        self.watch_generator = False

    def run(self, hurried: bool = False) -> Outcome:
        started = time.perf_counter()
        # On a GPU, a failed kernel can be an exception, which must come in its own section too.
        waits = not hurried or self._framework.device != "cpu"
        if self._trial.repeats or self._call.form is Form.MODULE:  # It costs a tenth of a small replay.
            self._framework.torch.manual_seed(self._trial.seed)
        try:
            with _orderly(self._framework.torch) if self._trial.orderly else contextlib.nullcontext():
                for section in self._code:
                    self.execute(section, waits)
            self._framework.sync()
            results = {name: Result(role, self._measure(name, role, value)) for name, role, value in self._results()}
            statistics = self._statistics() if self._trial.repeats else {}
        except (Exception, SystemExit) as error:
            if not waits:
                self._framework.sync()  # An abort that is still to come must not meet the next call.
            return Outcome(stop=self._stop_for(error), section=self.section)
        if self._trial.repeats or UNINITIALISED.search(self._call.api):
            results = {
                name: Result(each.role, _outline(each), statistics.get(name, {})) for name, each in results.items()
            }
        return Outcome(results, seconds=time.perf_counter() - started)

    def run_if_valid(self) -> Outcome:
        """For the reference. On a GPU, a value or an index that it rejects fails a kernel, and with it the process."""
        if self._framework.device != "cpu":
            outcome = Runner(
                self._framework.on_cpu(), self._last_call, self._call, replace(self._trial, repeats=0)
            ).run()
            if outcome.stop and outcome.stop.reason is StopReason.RAISES:
                return outcome
        return self.run()

    def execute(self, section: Section, waits: bool = True) -> None:
        if section not in self._code:
            return
        self.section = section
        self._last_call.mark(self._call.api, section.value)
        if section is Section.LOOKUP and self._call.api.startswith(VISION_OPERATORS):
            self._framework.vision_operator(self._call.api.rpartition(".")[2])
        if section in (Section.FORWARD, Section.BACKWARD) and not all(each.size for each in self._call.operands):
            self._soil_free_memory()
        watching = self.watch_generator and section is Section.FORWARD
        before = self._generator_state() if watching else b""
        with sampled_initialisers(self._framework.torch) if section is Section.CONSTRUCT else contextlib.nullcontext():
            exec(self._code[section], self.names)
        if waits and section is not Section.LOOKUP:
            self._framework.sync()
        if watching:
            self.drew_random = self._generator_state() != before
        if section is Section.OPERANDS:
            self._check_views()

    def transcribe(self, result: str) -> Transcript:
        self.run()
        value = next((value for name, _, value in self._results() if name == result), None)
        period = self._trial.period or None
        root = "outputs" if self._call.form.is_procedure else "output"
        outputs = dict(_paths(root, self.names.get(root, ())))
        tensors = outputs | {"base0": self.names.get("base0")}
        return Transcript(
            {name: each.reshape(-1)[:period].real.astype(np.float64).tobytes() for name, each in self._given.items()},
            b"" if value is None else self._flat(value).tobytes(),
            {name: each.shape for name, each in self._given.items()},
            self._dtypes,
            tuple(outputs),
            tuple(path for path, each in outputs.items() if not isinstance(each, self._framework.torch.Tensor)),
            tuple(
                next((path for path in tensors if tensors[path] is each), "") for each in self.names.get("roots", ())
            ),
        )

    def _give(self, name: str, shape: Any, dtype: Any = None) -> Any:
        dtype = self.names["FLOAT"] if dtype is None else dtype
        array = self._given[name] = values(self._call, self._trial, name, tuple(shape))
        spelled = self._dtypes[name] = str(dtype).rpartition(".")[2]
        if spelled == "bfloat16":
            # Cut to its digits here, so that it does not matter how a framework rounds.
            array = self._given[name] = _as_bfloat16(array)
            return self._framework.tensor(array).to(dtype)
        return self._framework.tensor(array.astype(spelled, copy=False))

    def _soil_free_memory(self) -> None:
        """A kernel that skips empty input leaves its result unwritten, and that must not be right by chance."""
        held = [self._framework.tensor(np.full(size, 1234.5, np.float32)) for size in (8, 128, 1024) * 8]
        self._framework.sync()
        held.clear()
        self._framework.sync()

    def _check_views(self) -> None:
        """A fault in slicing or permuting must not be blamed on the call that gets the view."""
        for index, operand in enumerate(self._call.operands):
            if operand.view is not None:
                made = self._framework.array(self.names[f"x{index}"])
                wanted = views.view_array(operand, self._given[f"x{index}"]).astype(made.dtype)
                if made.shape != operand.shape or not np.array_equal(made, np.broadcast_to(wanted, made.shape), True):
                    raise ValueError("the view that the call takes could not be made")

    def _generator_state(self) -> bytes:
        torch = self._framework.torch
        states = [torch.get_rng_state(), *([torch.cuda.get_rng_state()] if self._framework.device == "cuda" else [])]
        return b"".join(each.numpy().tobytes() for each in states)

    def _results(self) -> Iterator[tuple[str, Role, Any]]:
        call, names = self._call, self.names
        for index, output in enumerate(names.get("outputs", ())):
            yield f"outputs[{index}]", Role.OUTPUT, output
        if call.form.is_procedure or "outputs" not in names:
            return
        differentiated = "upstream" in names
        for index, operand in enumerate(() if call.in_graph else call.operands):  # A graph works on copies.
            yield script.base_name(call, index), Role.OPERAND, names[script.base_name(call, index)]
            if operand.requires_grad and differentiated:
                yield f"{script.leaf_name(call, index)}.grad", Role.GRADIENT, names[script.leaf_name(call, index)].grad
        for name, tensor in names.get("state", {}).items():
            yield f"state[{name!r}]", Role.STATE, tensor
            if tensor.requires_grad and differentiated:
                yield f"state[{name!r}].grad", Role.GRADIENT, tensor.grad
        for index, tensor in enumerate(names["upstream"] if call.second_order and differentiated else ()):
            yield f"upstream[{index}].grad", Role.GRADIENT, tensor.grad

    def _measure(self, name: str, role: Role, value: Any) -> Fingerprint:
        given = self._given.get(name[7:-2] if role is Role.STATE else name.replace("base", "x"))
        now = None
        if given is not None and role is not Role.GRADIENT:
            now = self._framework.array(value)
            if np.array_equal(now, given) or np.array_equal(now, given.astype(now.dtype), equal_nan=True):
                return UNCHANGED
        measured = self._framework.fingerprint(value if now is None else now)
        # NumPy has no such type, so its values were read as float32.
        is_bfloat = measured.dtype == "float32" and str(getattr(value, "dtype", "")).endswith("bfloat16")
        return replace(measured, dtype="bfloat16") if is_bfloat else measured

    def _flat(self, value: Any) -> Array:
        array = self._framework.array(value) if isinstance(value, self._framework.torch.Tensor) else np.asarray(value)
        return np.zeros(0) if array.dtype.kind not in "biufc" else array.real.astype(np.float64).reshape(-1)

    def _statistics(self) -> dict[str, dict[str, Statistic]]:
        formulas = {label: compile(formula, "<statistic>", "eval") for label, formula in script.STATISTICS.items()}
        samples: dict[str, dict[str, list[float]]] = {}
        for _ in range(self._trial.repeats):
            if self._call.form is Form.MODULE:
                self.names["module"].zero_grad()  # A running sum would make each sample depend on those before it.
            for section in _REPEATED:
                self.execute(section)
            arrays = {name: self._flat(value) for name, role, value in self._results() if role is not Role.STATE}
            for name, array in arrays.items():
                for label, formula in formulas.items() if array.size else ():
                    sample = eval(formula, {"np": np, "a": array, "output": arrays["outputs[0]"]})
                    samples.setdefault(name, {}).setdefault(label, []).append(float(sample))
        return {name: {label: _statistic(each) for label, each in labels.items()} for name, labels in samples.items()}

    def _stop_for(self, error: BaseException) -> Stop:
        api = self._call.api
        is_operator = api.endswith("__") and isinstance(error, TypeError)
        if self.section is Section.LOOKUP and isinstance(error, AttributeError):
            constant = f"torch.{error.name}"
            return missing(constant if constant in script.names_used(self._call) else api)
        if is_operator and not hasattr(self._framework.torch.Tensor, api.rpartition(".")[2]):
            return missing(api)
        stop = self._framework.stop_for(error, api)
        if stop.reason is StopReason.SIGNATURE and (
            is_operator or self.section not in (Section.CONSTRUCT, Section.FORWARD)
        ):
            return replace(stop, reason=StopReason.RAISES)
        return stop


@contextlib.contextmanager
def _orderly(torch: Any) -> Iterator[None]:
    torch.use_deterministic_algorithms(True, warn_only=True)
    try:
        yield
    finally:
        torch.use_deterministic_algorithms(False)


def _as_bfloat16(array: Array) -> Array:
    cut = array.astype(np.float32).reshape(-1).view(np.uint32) & np.uint32(0xFFFF0000)
    return np.asarray(cut.view(np.float32).reshape(array.shape))


def _paths(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, (tuple, list)) or type(value).__name__ == "Size":
        for index, part in enumerate(value):
            yield from _paths(f"{path}[{index}]", part)
    else:
        yield path, value


def _statistic(samples: list[float]) -> Statistic:
    return Statistic(float(np.mean(samples)), float(np.std(samples, ddof=1)) / math.sqrt(len(samples)))


def _outline(result: Result) -> Fingerprint | None:
    """What can be compared of a result whose values are anyone's guess."""
    return Fingerprint(result.value.dtype, result.value.shape) if result.value and result.role is Role.OUTPUT else None

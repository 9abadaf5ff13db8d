"""Times one call, apart from the making of its operands, its module and its upstream gradients."""

import contextlib
import gc
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from compat.frameworks import Framework
from compat.protocol import script
from compat.protocol.last_call import LastCall
from compat.protocol.replay import Laps, Section, Turn
from compat.worker.model.sampled_init import sampled_initialisers
from compat.worker.replay.runner import Runner

_MOST_LAPS = 3
_ENOUGH_SECONDS = 0.02


def take_turn(framework: Framework, last_call: LastCall, turn: Turn) -> Laps:
    gc.disable()
    try:
        return _Stopwatch(framework, last_call, turn).laps()
    except (Exception, SystemExit) as error:
        return Laps(stop=framework.stop_for(error, turn.call.api))
    finally:
        gc.collect(0)  # The turn's tensors hang in cycles, all of them young. A full collection outlasts a turn.
        gc.enable()


class _Stopwatch:
    def __init__(self, framework: Framework, last_call: LastCall, turn: Turn) -> None:
        self._framework, self._torch, self._call = framework, framework.torch, turn.call
        self._runner = Runner(framework, last_call, turn.call, turn.trial)
        # Gradients are turned off around a whole lap, as they are around a block of the model.
        lines = script.sections(
            replace(turn.call, grad_enabled=True), type(framework), turn.trial.precision, framework.device
        )
        del lines[Section.FORWARD][lines[Section.FORWARD].index("outputs = flatten(output)") :]
        self._code = {section: compile("\n".join(each), "<timing>", "exec") for section, each in lines.items()}
        self._drawn: dict[str, Any] = {}
        self._copies: list[dict[str, Any]] = [self._runner.names | {"given": self._fresh} for _ in range(turn.copies)]
        self._differentiated: list[int] = []
        """The positions in `_inputs` that get a gradient."""

    def laps(self) -> Laps:
        self._warm_up()
        laps = [self._lap()]
        while len(laps) < _MOST_LAPS and len(self._copies) * sum(map(sum, laps)) < _ENOUGH_SECONDS:
            laps.append(self._lap())
        return Laps(tuple(lap[0] for lap in laps), tuple(seconds for lap in laps for seconds in lap[1:]))

    def _warm_up(self) -> None:
        self._runner.execute(Section.LOOKUP)
        self._execute(Section.OPERANDS)
        # Each copy has its own module, or adding up their gradients would be timed too.
        with sampled_initialisers(self._torch):
            self._execute(Section.CONSTRUCT)
        self._execute(Section.STATE)
        self._forward()
        roots, upstream = self._roots()
        if roots:
            self._torch.autograd.backward(roots, upstream)
            self._framework.sync()
            leaves = [leaf for leaf, _ in self._inputs()]
            self._differentiated = [index for index, leaf in enumerate(leaves) if leaf.grad is not None]
            for leaf in leaves:
                leaf.grad = None

    def _lap(self) -> tuple[float, ...]:
        """The forward's seconds, and the backward's if there is one."""
        self._execute(Section.OPERANDS)
        forward = self._forward()
        return (forward, self._backward()) if self._differentiated else (forward,)

    def _forward(self) -> float:
        for names in self._copies:
            names["output"] = None
        self._framework.sync()
        with contextlib.nullcontext() if self._call.grad_enabled else self._torch.no_grad():
            started = time.perf_counter()
            self._execute(Section.FORWARD)
            # A size or a number is there when the call returns, and waiting would be most of its time.
            if not isinstance(self._copies[0]["output"], (int, float, self._torch.Size)):
                self._framework.sync()
            return (time.perf_counter() - started) / len(self._copies)

    def _backward(self) -> float:
        roots, upstream = self._roots()
        inputs = [tensor for _, tensor in self._inputs()]
        inputs = [inputs[index] for index in self._differentiated]
        self._framework.sync()
        started = time.perf_counter()
        # `backward` would go on to copy each gradient into a leaf, which a model does not do between its layers.
        gradients = self._torch.autograd.grad(roots, inputs, upstream)
        self._framework.sync()
        seconds = time.perf_counter() - started
        del gradients
        return seconds / len(self._copies)

    def _roots(self) -> tuple[list[Any], list[Any]]:
        """What the backward starts from, and the upstream gradient of each."""
        found = [
            (index, each)
            for names in self._copies
            for index, each in enumerate(names["flatten"](names["output"]))
            if self._call.grad_enabled and getattr(each, "requires_grad", False)
        ]
        return [each for _, each in found], [self._fresh(f"upstream{i}", each.shape, each.dtype) for i, each in found]

    def _inputs(self) -> Iterator[tuple[Any, Any]]:
        """Each leaf, and the tensor at which the call's own backward ends: for a view, the view and not its base."""
        for names in self._copies:
            for index, operand in enumerate(self._call.operands):
                if operand.requires_grad:
                    leaf = script.leaf_name(self._call, index)
                    may_be_overwritten = leaf != script.base_name(self._call, index)
                    yield names[leaf], names[leaf if may_be_overwritten else f"x{index}"]
            if "module" in names:
                yield from ((each, each) for each in names["module"].parameters() if each.requires_grad)

    def _execute(self, section: Section) -> None:
        if (code := self._code.get(section)) is not None:
            for names in self._copies:
                exec(code, names)

    def _fresh(self, name: str, shape: Any, dtype: Any = None) -> Any:
        """A copy, since the call may write to it. Drawing anew would take longer than most calls."""
        if name not in self._drawn:
            self._drawn[name] = self._runner.names["given"](name, shape, dtype)
        return self._drawn[name].clone()

"""The layer that writes down each call, on the reference."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from compat.frameworks.base import VISION_OPERATORS, Framework, is_lazy
from compat.protocol import limits
from compat.protocol.calls import FLOAT, Arguments, Call, CallSite, Form, Operand, Phase, Signature
from compat.protocol.literals import NoLiteral, literal
from compat.protocol.operator_traits import METADATA, NOT_OPERATORS, is_initialiser, shares_draws, writes_in_place
from compat.protocol.recording import Capture
from compat.shims.loading import caller
from compat.worker.operands import Operands, describe
from compat.worker.signatures import signature_for
from compat.worker.swap.intercept import Invocation, Proceed

_SMALL = 4
_SAMPLE = 4096
# A constructor's loop can make one call a million times, each with other numbers.
_MOST_PER_LINE = 16
_NOTE = "_compat_construction"


@dataclass(frozen=True)
class _Construction:
    arguments: Arguments
    operands: tuple[Operand, ...]
    signature: Signature
    attributes: dict[str, str]
    shapes: dict[str, tuple[int, ...]]


class Recorder:
    def __init__(self, framework: Framework, capture: Capture | None, outline: bool) -> None:
        self._framework, self._capture, self._outline = framework, capture, outline
        self._sites: dict[str, CallSite] = {}
        self._captured_bytes = self._files = 0
        self._counts: Counter[str] = Counter()
        self._visits: Counter[object] = Counter()
        self.phase = Phase.BUILD
        self.wanted: Callable[[Invocation], bool] | None = None
        """Chooses the calls to record. None stands for all of them."""
        self.module_names: dict[int, str] = {}

    def take(self) -> tuple[CallSite, ...]:
        sites, self._sites = self._sites, {}
        counts, self._counts = self._counts, Counter()
        return tuple(replace(site, count=counts[key]) for key, site in sites.items())

    def __call__(self, invocation: Invocation, proceed: Proceed) -> Any:
        if (self.wanted and not self.wanted(invocation)) or NOT_OPERATORS.match(invocation.api):
            return proceed(invocation)
        if self.phase is Phase.BUILD and not invocation.constructs:
            self._visits[line := (invocation.frame.f_code, invocation.frame.f_lasti)] += 1
            if self._visits[line] > _MOST_PER_LINE:
                return proceed(invocation)
        if caller.importing_library(invocation.frame):  # Last, since it walks the whole stack.
            return proceed(invocation)
        call = self._describe(invocation, own=False)
        wanted = call is not None and self._wants_values(call)
        fits = self._captured_bytes <= limits.CAPTURE_BYTES
        own = self._describe(invocation, own=True) if wanted and fits else None
        result = proceed(invocation)
        if invocation.constructs and call is not None:
            module = invocation.module
            shapes = {name: _shape(tensor) for name, tensor in _state(module).items()}
            vars(module)[_NOTE] = _Construction(
                call.arguments, call.operands, call.signature, _settings(module), shapes
            )
        if wanted and call is not None:
            self._note(invocation, self.phase, own, drawn_key=call.key)
        elif self._capture is None:
            self._note(invocation, self.phase, call)
        return result

    def _note(self, invocation: Invocation, phase: Phase, call: Call | None, drawn_key: str = "") -> None:
        key, frame = call.key if call else invocation.api + drawn_key, invocation.frame
        guarded = caller.guarded(frame, ("TypeError", "RuntimeError", "AttributeError"))
        discarded = caller.discards_result(frame) and not invocation.constructs
        self._counts[key] += 1
        known = self._sites.get(key)
        if known is None or (known.guarded and not guarded) or (discarded and not known.discarded):
            owner = invocation.module if invocation.module is not None else frame.f_locals.get("self")
            where, module = invocation.place, self.module_names.get(id(owner), "")
            self._sites[key] = CallSite(invocation.api, call, phase, where, guarded, discarded, 1, drawn_key, module)

    def _wants_values(self, call: Call) -> bool:
        if self._capture is None:
            return False
        if self._capture.keys is not None:
            return call.key in self._capture.keys or call.api in self._capture.keys
        return bool(call.operands) and call.api not in METADATA and not _fills_weights(call.api, self.phase)

    def _describe(self, invocation: Invocation, own: bool) -> Call | None:
        torch, api, module = self._framework.torch, invocation.api, invocation.module
        describe_tensor = self._keep if own else lambda tensor: self._draw(api, tensor)
        args = tuple(map(self._as_run, invocation.args))
        kwargs = {name: self._as_run(each) for name, each in invocation.kwargs.items()}
        built: _Construction | None = vars(module).get(_NOTE) if module is not None else None
        try:
            if module is None or invocation.constructs:
                operands = Operands(torch, describe_tensor)
                arguments = operands.arguments(args, kwargs)
                signature = signature_for(torch, api, invocation.form, invocation.args, invocation.kwargs)
                call = Call(api, invocation.form, arguments, tuple(operands.found), signature)
            elif built is None or _was_reshaped(module, built):
                return None
            else:
                operands = Operands(torch, describe_tensor, built.operands)
                forward = operands.arguments(args, kwargs)
                changed = {
                    name: text for name, text in _settings(module).items() if built.attributes.get(name, text) != text
                }
                changed |= {
                    name: "None" for name in built.shapes if "." not in name and getattr(module, name, 0) is None
                }
                state = {name: self._keep(tensor) for name, tensor in _state(module).items() if own}
                call = Call(api, Form.MODULE, built.arguments, tuple(operands.found), built.signature, forward)
                call = replace(call, training=module.training, attributes=changed, state=state)
        except NoLiteral:
            return None
        if not own and len(call.operands) == 1 and call.operands[0].values is None:
            call = replace(call, operands=(self._standing_for_all_sizes(api, call.operands[0]),))
        return replace(call, grad_enabled=torch.is_grad_enabled() or api in METADATA)

    def _as_run(self, value: Any) -> Any:
        """An outline's device stands for the run's."""
        device = self._framework.torch.device
        is_outlines = self._outline and isinstance(value, device) and value.type == "meta"
        return device(self._framework.device) if is_outlines else value

    def _standing_for_all_sizes(self, api: str, operand: Operand) -> Operand:
        """Where sizes cannot matter, one call is replayed for all."""
        if api in METADATA:
            return Operand(tuple(range(2, 2 + len(operand.shape))))
        if not operand.shape or not (shares_draws(api) or _fills_weights(api, self.phase)):
            return operand
        rest = (_SMALL,) * (len(operand.shape) - 1)
        return replace(operand, shape=(max(_SMALL, _SAMPLE // math.prod(rest)), *rest))

    def _draw(self, api: str, tensor: Any) -> Operand:
        if api in METADATA:
            return Operand(tuple(tensor.shape))
        # Boxes are places in an image, like indices.
        operand = describe(self._framework, tensor, keep_values=api.startswith(VISION_OPERATORS) and tensor.ndim < 3)
        # An outline keeps its tables on the CPU, wherever the model would have them.
        operand = replace(operand, on_host=False) if self._outline else operand
        # An initialiser turns gradients off by itself, and its real target is a leaf.
        return replace(operand, requires_grad=False) if is_initialiser(api) else operand

    def _keep(self, tensor: Any) -> Operand:
        operand = describe(self._framework, tensor)
        if operand.dtype != FLOAT or self._capture is None:
            return operand
        self._files += 1
        self._captured_bytes += operand.size * 4
        path = Path(self._capture.folder) / f"{self._files}.npy"
        np.save(path, self._framework.array(tensor))
        return replace(operand, file=str(path))


def _fills_weights(api: str, phase: Phase) -> bool:
    return is_initialiser(api) or (phase is Phase.BUILD and writes_in_place(api) and "__" not in api)


def _shape(tensor: Any) -> tuple[int, ...]:
    return (-1,) if is_lazy(tensor) else tuple(tensor.shape)


def _was_reshaped(module: Any, built: _Construction) -> bool:
    """Whether its constructor's arguments no longer describe it, as those of a lazy module never do."""
    return any(built.shapes.get(name, _shape(tensor)) != _shape(tensor) for name, tensor in _state(module).items())


def _state(module: Any) -> dict[str, Any]:
    return {**dict(module.named_parameters()), **dict(module.named_buffers())}


def _settings(module: Any) -> dict[str, str]:
    plain = (bool, int, float, str, tuple, type(None))
    public = {name: value for name, value in vars(module).items() if name[0] != "_" and name != "training"}
    return {name: literal(value) for name, value in public.items() if isinstance(value, plain)}

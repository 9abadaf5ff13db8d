"""Which of a model's recorded calls need a replay of their own."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from compat.protocol.calls import Arguments, Call, CallSite, Form, Operand, Phase, Signature
from compat.protocol.operator_traits import OPTIMIZER
from compat.protocol.recording import LEARNING_RATE, MOMENTUM
from compat.protocol.respelling import bound_arguments, without

_SETTINGS = Arguments(("[x0]",), {"lr": repr(LEARNING_RATE), "momentum": repr(MOMENTUM)})
OPTIMIZER_STEP = CallSite(OPTIMIZER, Call(OPTIMIZER, Form.OPTIMIZER, _SETTINGS, (Operand((3, 4)),)), Phase.TRAIN, "")


def calls_to_replay(sites: Sequence[CallSite]) -> list[CallSite]:
    """Without those that another covers: a construction, by its forward; a function in eval mode, by training's."""
    called = {_construction(site.call) for site in sites if site.call and site.call.forward is not None}
    trained = {_without_gradients(site.call) for site in sites if site.call and site.phase is Phase.TRAIN}

    def covered(site: CallSite) -> bool:
        if site.call is None:
            return False
        if site.call.form is Form.MODULE:
            return site.call.forward is None and _construction(site.call) in called
        return site.phase is Phase.EVAL and _without_gradients(site.call) in trained

    # Training first, so that a finding's example is the call that shows the most.
    return sorted((site for site in sites if not covered(site)), key=lambda site: site.phase is not Phase.TRAIN)


def _construction(call: Call) -> tuple[str, str]:
    return call.api, str(call.arguments)


def _without_gradients(call: Call) -> str:
    return replace(
        call, grad_enabled=False, operands=tuple(replace(each, requires_grad=False) for each in call.operands)
    ).key


def size_of(call: Call) -> int:
    """A bound on the values that a replay holds. A module's weights are at most the product of its whole arguments."""
    arguments = (without(call, {"groups"} & bound_arguments(call).keys()) or call).arguments
    numbers = [text for text in (*arguments.positional, *arguments.keywords.values()) if text.isdigit()]
    weights = math.prod(sorted(map(int, numbers))[-3:]) if call.form is Form.MODULE else 0
    return sum(operand.size for operand in call.operands) + weights


def work_of(call: Call) -> int:
    """Returns a rough count of a module's multiplications: each weight once for each place in its input."""
    if call.form is not Form.MODULE or not call.operands or len(shape := call.operands[0].shape) < 2:
        return 0
    channels = shape[1] if shape[1:] and str(shape[1]) in call.arguments.positional[:1] else shape[-1]
    inputs = sum(operand.size for operand in call.operands)
    return (size_of(call) - inputs) * inputs // max(channels, 1)


def signatures(sites: Iterable[CallSite]) -> dict[str, tuple[Signature, ...]]:
    known: dict[str, dict[Signature, None]] = {}
    for site in sites:
        known.setdefault(site.api, {})[site.call.signature if site.call else ()] = None
    return {api: tuple(filter(None, each)) for api, each in known.items()}

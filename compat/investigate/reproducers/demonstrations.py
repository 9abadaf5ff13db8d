"""Reproducers for what no single call shows: how draws relate, how a module starts, and what a checkpoint keeps."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import replace

from compat.frameworks import Framework
from compat.investigate.calls.replay import Replayer
from compat.investigate.reproducers.script import (
    Reproducer,
    ending,
    imports,
    verified,
    written,
)
from compat.judge.evidence import Relation, ShowCheckpoint, ShowConstructor, ShowRelation, StateFault
from compat.protocol import script
from compat.protocol.replay import Section
from compat.protocol.samples import FORMULAS, SAMPLE
from compat.sides.interface import Side

_GIVEN = """\
def given(name, shape, dtype=torch.float32):
    return torch.full(tuple(shape), 0.5).to(dtype).to(DEVICE)
"""
_RELATIONS = {
    Relation.TWO_LAYERS: ("two layers draw the same numbers", False, "first, second = draw(new()), draw(new())"),
    Relation.TWO_CALLS: (
        "two calls draw the same numbers",
        False,
        "module = new()\nfirst, second = draw(module), draw(module)",
    ),
    Relation.SEED: (
        "the same seed gives the same numbers",
        True,
        "module = new()\ntorch.manual_seed(1)\nfirst = draw(module)\ntorch.manual_seed(1)\nsecond = draw(module)",
    ),
    Relation.STATE: (
        "a restored state gives the same numbers",
        True,
        "module = new()\ndraw(module)\nstate = torch.get_rng_state()\nfirst = draw(module)\n"
        "torch.set_rng_state(state)\nsecond = draw(module)",
    ),
    Relation.RECOMPUTATION: (
        "a checkpoint's recomputation draws its forward's numbers",
        True,
        "from {framework}.utils.checkpoint import checkpoint\n\nmodule, seen = new(), []\n\n"
        "def block(x):\n    seen.append(draw(module))\n    return x * x\n\n"
        "checkpoint(block, torch.ones(2).to(DEVICE).requires_grad_()).sum().backward()\nfirst, second = seen",
    ),
}
_ANY_MODULE = """\
module = torch.nn.Module()
module.weight = torch.nn.Parameter(torch.ones(3))
module.frozen = torch.nn.Parameter(torch.ones(3), requires_grad=False)
module.register_buffer("table", torch.ones(3))
module.register_buffer("count", torch.ones(3).long())
module.register_buffer("scratch", torch.ones(3), persistent=False)"""
_TENSORS = "tensors = {**dict(module.named_parameters()), **dict(module.named_buffers())}"
_DIFFERING = "sorted(name for name in state if name in tensors and bool((tensors[name] != state[name]).sum().item()))"


def of_relation(replayer: Replayer, asked: ShowRelation) -> str | None:
    question, expected, steps = _RELATIONS[asked.relation]
    operands = tuple(replace(each, requires_grad=False, view=None) for each in asked.call.operands)

    def body(framework: type[Framework]) -> list[str]:
        parts = script.sections(
            replace(asked.call, operands=operands, grad_enabled=True),
            framework,
            "float32",
            replayer.sides.settings.device,
        )
        once = [*parts[Section.OPERANDS], *parts[Section.FORWARD][:1], "return output.detach().cpu().numpy().tolist()"]
        return [
            _GIVEN,
            _function("new()", [*parts.get(Section.CONSTRUCT, ["module = None"]), "return module"]),
            _function("once(module)", once),
            _function("draw(module)", ["return [once(module) for _ in range(16)]  # One draw could repeat by chance."]),
            steps.replace("{framework}", framework.name),
            _ending(question, "first == second", repr(expected)),
        ]

    return _shown(replayer, f"{script.summary(asked.call)}\n\nIt should be {expected} that {question}.", body)


def of_constructor(replayer: Replayer, asked: ShowConstructor) -> str | None:
    construction, what = f"{asked.call.api}({asked.call.arguments})", f"{asked.statistic} of {asked.name}"
    values = f"{construction}.{asked.name}.detach().numpy().ravel()[:{SAMPLE}]"
    lines = [
        f"a = np.concatenate([{values} for _ in range({asked.count})]).astype('float64')",
        _ending(
            what,
            FORMULAS[asked.statistic],
            f"{asked.expected:.6g}",
            f"not abs(actual - expected) <= {asked.tolerance:.3g}",
        ),
    ]
    return _shown(replayer, f"{construction}\n\nA new module has another {what}.", lambda _: lines)


def of_checkpoint(replayer: Replayer, asked: ShowCheckpoint) -> str | None:
    made = f"module = {asked.call.api}({asked.call.arguments})" if asked.call else _ANY_MODULE
    if asked.fault is StateFault.KEYS:
        what = f"state_dict() has {asked.key!r}"
        lines = [
            made,
            _ending(what, f"{asked.key!r} in module.state_dict()", repr(asked.on_reference)),
        ]
    else:
        loading = [
            "state = {name: each.detach().clone() + 1 for name, each in state.items()}",
            "module.load_state_dict(state)",
        ]
        steps = ["module = torch.nn.Sequential(module)", "state = module.state_dict()"]
        steps += [*loading * (asked.fault is StateFault.NOT_LOADED), _TENSORS]
        what = asked.fault.value
        lines = [made, "\n".join(steps), _ending(what, _DIFFERING, "[]")]
    return _shown(replayer, "A module's state does not pass through a checkpoint as on PyTorch.", lambda _: lines)


def _function(signature: str, lines: Sequence[str]) -> str:
    return f"def {signature}:\n" + textwrap.indent("\n".join(lines), "    ")


def _ending(what: str, actual: str, expected: str, fails: str = "actual != expected") -> str:
    return "\n".join(ending(actual, expected, fails, what))


def _shown(replayer: Replayer, title: str, body: Callable[[type[Framework]], Sequence[str]]) -> str | None:
    constants = f"FLOAT, DEVICE = torch.float32, {replayer.sides.settings.device!r}"

    def text(side: Side) -> Reproducer:
        parts = body(side.framework)
        return written(title, [imports(side.framework, "".join(parts)), constants, *parts])

    return verified(replayer.sides, text)

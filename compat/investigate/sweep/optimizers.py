"""Optimizers, schedulers and gradient clipping, each over a dozen steps of a small quadratic problem."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from compat.investigate.calls.explain import examine, explained_by
from compat.investigate.calls.replay import Known, Replayer
from compat.judge.checks import optimizers
from compat.judge.facts import CallEvidence, Comparison, Explained
from compat.judge.numbers.distance import distance
from compat.protocol import requests
from compat.protocol.calls import Arguments, Call, Form, Operand
from compat.protocol.limits import CALL_FLOAT64
from compat.protocol.replay import Replay, Script, Trial
from compat.results.job import JobResult
from compat.results.schema import Reach
from compat.sides.interface import Pair

_DECIMAL = re.compile(r"\d+\.\d+(e-\d+)?|\d+e-\d+")
_PARAMETER = Operand((3, 4))
_SCHEDULERS = {
    "StepLR": {"step_size": "3", "gamma": "0.5"},
    "MultiStepLR": {"milestones": "[3, 7]"},
    "ExponentialLR": {"gamma": "0.75"},
    "ConstantLR": {"factor": "0.25", "total_iters": "4"},
    "LinearLR": {"start_factor": "0.25", "total_iters": "6"},
    "PolynomialLR": {"total_iters": "10", "power": "2.0"},
    "CosineAnnealingLR": {"T_max": "8"},
    "CosineAnnealingWarmRestarts": {"T_0": "3", "T_mult": "2"},
    "OneCycleLR": {"max_lr": "0.25", "total_steps": "16", "cycle_momentum": "False"},
    "CyclicLR": {"base_lr": "0.0625", "max_lr": "0.25", "step_size_up": "3", "cycle_momentum": "False"},
    "ReduceLROnPlateau": {"patience": "2", "factor": "0.5"},
}
_CLIPPINGS = (
    ("clip_grad_norm_", {"max_norm": "1.0"}),
    ("clip_grad_norm_", {"max_norm": "100.0"}),
    ("clip_grad_norm_", {"max_norm": "1.0", "norm_type": "1.0"}),
    ("clip_grad_norm_", {"max_norm": "1.0", "norm_type": "float('inf')"}),
    ("clip_grad_value_", {"clip_value": "0.5"}),
)


def compare_optimizers(sides: Pair, known: Known) -> JobResult:
    return optimizers.result(replays(Replayer(sides, known)))


def replays(replayer: Replayer, api: str | None = None) -> list[CallEvidence]:
    """Of one name, or of all."""
    asked = api is None or api.startswith("torch.optim.")
    listed = replayer.sides.reference.look_up(requests.OPTIMIZER_CALLS, None) if asked else ()
    # PyTorch's list never changes the learning rate, as every schedule does.
    decaying = [
        replace(each, attributes={"decay": "0.75"})
        for each in listed
        if each.arguments.keywords.keys() - {"lr"} == {"momentum"}
    ]
    steps = [examine_optimizer(replayer, call) for call in (*listed, *decaying) if api in (None, call.api)]
    return [*steps, *(examine(replayer, call) for call in _others() if api in (None, call.api))]


def _others() -> Iterator[Call]:
    for name, keywords in _SCHEDULERS.items():
        attributes = {"metric": "True"} if name == "ReduceLROnPlateau" else {}
        yield Call(
            f"torch.optim.lr_scheduler.{name}",
            Form.SCHEDULER,
            Arguments((), keywords),
            (_PARAMETER,),
            attributes=attributes,
        )
    for name, keywords in _CLIPPINGS:
        yield Call(
            f"torch.nn.utils.{name}", Form.CLIPPING, Arguments(("[x0, x1]",), keywords), (_PARAMETER, Operand((5,)))
        )


def _kept(replayer: Replayer, text: str) -> str:
    """Its numbers as the candidate keeps them: 1 - 0.999 magnifies float32's rounding a thousand times."""
    if not replayer.sides.candidate.framework.float32_settings:
        return text
    return _DECIMAL.sub(lambda number: repr(float(np.float32(number[0]))), text)


def _with(call: Call, keywords: dict[str, str]) -> Call:
    return replace(call, arguments=Arguments(call.arguments.positional, keywords))


def examine_optimizer(replayer: Replayer, call: Call) -> CallEvidence:
    """With PyTorch's numbers written out, a difference is one of formula. What leaving one out changes is a default."""
    if not (written := replayer.compare(call)).runs:
        return examine(replayer, call)
    full = call
    for name, default in _numeric_defaults(call).items():
        longer = _with(full, {**full.arguments.keywords, name: default})
        if name not in call.arguments.keywords and replayer.compare(longer, brief=True).runs:
            full = longer
    exact = replayer.compare(
        _with(full, {name: _kept(replayer, text) for name, text in full.arguments.keywords.items()})
    )
    explained = [*_formula(replayer, exact), *_defaults(replayer, call, full)]
    return CallEvidence(written, exact, tuple(explained), tuple(each.call for each in explained))


def _numeric_defaults(call: Call) -> dict[str, str]:
    return {each.name: each.default for each in call.signature if each.default and each.default[0] in "(0123456789"}


def _formula(replayer: Replayer, exact: Comparison) -> Iterator[Explained]:
    if not exact.faults:
        return
    full, keywords = exact.call, exact.call.arguments.keywords
    defaults = {each.name: _kept(replayer, each.default) for each in full.signature if each.default}

    def agrees(changes: dict[str, str]) -> bool:
        tried = replayer.compare(_with(full, {**keywords, **changes}))
        return not tried.unanswered and not tried.faults

    # A term that is wrong by itself shows with every option, so it is looked for first.
    plain = {name: defaults[name] for name in keywords if name in defaults and name != "lr"}
    terms = [
        name
        for name, text in plain.items()
        if name != "lr" and isinstance(ast.literal_eval(text), float) and text != "0.0"
    ]
    if full.attributes and not replayer.compare(replace(full, attributes={})).faults:
        cause = "changing-lr"
    elif not agrees(plain):
        cause = next(
            (name for name in sorted(terms, key=lambda name: float(plain[name])) if agrees({**plain, name: "0.0"})), ""
        )
    else:
        cause = "+".join(
            sorted(name for name, text in plain.items() if keywords[name] != text and agrees({name: text}))
        )
    trigger, message = "formula" + f"-{cause}" * bool(cause), "another formula" + f" for {cause}" * bool(cause)
    yield _explained(replayer, exact, trigger, message)


def _defaults(replayer: Replayer, call: Call, full: Call) -> Iterator[Explained]:
    """The candidate against itself, so that its formula does not matter."""
    candidate, settings, keywords = replayer.sides.candidate, replayer.sides.settings, full.arguments.keywords
    trial = Trial("float64", settings.seed)
    written = candidate.replay(Replay(full, trial), settings.timeout).values
    for name in sorted(keywords.keys() - call.arguments.keywords.keys()):
        shorter = _with(full, {key: text for key, text in keywords.items() if key != name})
        left_out = candidate.replay(Replay(shorter, trial), settings.timeout).values
        differs = any(not distance(*pair) <= CALL_FLOAT64 for pair in zip(written, left_out, strict=False))
        if differs and (shown := replayer.compare(shorter)).faults:
            message = f"another default for {name}, which is {keywords[name]} in PyTorch"
            explained, own = (
                _explained(replayer, shown, f"default-{name}", message),
                _own_default(replayer, call.api, name),
            )
            title = f"`{call.api.rpartition('.')[2]}`'s default {name} is {own}, and should be {keywords[name]}"
            yield replace(explained, example=replace(explained.example, title=title)) if own else explained


def _own_default(replayer: Replayer, api: str, name: str) -> str:
    """Returns an empty text where the candidate's signature does not say it."""
    candidate = replayer.sides.candidate
    source = f"import inspect\nimport {candidate.framework.name} as torch\n"
    source += f"result = inspect.signature({api}).parameters[{name!r}].default"
    done = candidate.compute(Script(source), replayer.sides.settings.timeout)
    return "" if done.stop else done.result


def _explained(replayer: Replayer, shown: Comparison, trigger: str, message: str) -> Explained:
    explained = explained_by(replayer, shown, shown.faults[0], [trigger], Reach.ORDINARY)
    values = re.search(r" gives (\S+, not [^,\s]+)", explained.example.title)
    title = f"`{shown.call.api.rpartition('.')[2]}` has {message}" + (
        f": a weight becomes {values[1]}" if values else ""
    )
    message += f": the updates are off by {explained.example.delta or 0:.1e}"
    return replace(explained, example=replace(explained.example, message=message, title=title))

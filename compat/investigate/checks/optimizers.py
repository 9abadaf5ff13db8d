"""Optimizers, schedulers and gradient clipping, each over a dozen steps of a small quadratic problem."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from compat.investigate import reproduce
from compat.investigate.assessment import Assessment, assess
from compat.investigate.examination import examine
from compat.investigate.ledger import Examined, Found, gather
from compat.judge import causes
from compat.judge.distance import distance
from compat.judge.limits import CALL_FLOAT64
from compat.judge.operators import operator_row
from compat.protocol import requests
from compat.protocol.calls import Arguments, Call, Form, Operand
from compat.protocol.replay import Replay, Trial
from compat.protocol.script import summary
from compat.results.job import JobResult
from compat.results.schema import CheckResult, Finding, Kind, Verdict
from compat.sides.pair import Sides

NAME = "optimizers"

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


def check(sides: Sides) -> JobResult:
    listed = sides.reference.look_up(requests.OPTIMIZER_CALLS, None)
    # PyTorch's list never changes the learning rate, as every schedule does.
    decaying = [
        replace(each, attributes={"decay": "0.75"})
        for each in listed
        if each.arguments.keywords.keys() - {"lr"} == {"momentum"}
    ]
    examined = [_named(call, _optimizer(sides, call)) for call in (*listed, *decaying)]
    examined += [examine(sides, call, probe=False) for call in _others()]
    part = gather(examined)
    findings = tuple(replace(each, check=NAME) for each in part.findings)
    verdicts = {row.verdict for row in part.operators}
    verdict = next(
        (each for each in (Verdict.WRONG, Verdict.BLOCKED, Verdict.INCONCLUSIVE) if each in verdicts), Verdict.PASS
    )
    result = CheckResult(verdict, tuple(sorted(each.id for each in findings)))
    return replace(
        part,
        operators=tuple(replace(row, check=NAME) for row in part.operators),
        findings=findings,
        checks={NAME: result},
    )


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


def _named(call: Call, examined: Examined) -> Examined:
    """Each set of options has a row, so that a fault of one does not hide that the plain optimizer is right."""
    options = sorted(
        {*causes.options(call), *(["changing lr"] if "decay" in call.attributes else [])}
        - causes.idle_options(call)
        - {"lr"}
    )
    if not options or examined.row.exists is Verdict.BLOCKED:
        return examined
    return replace(examined, row=replace(examined.row, api=f"{call.api}({', '.join(options)})"))


def _as_float32(match: re.Match[str]) -> str:
    return repr(float(np.float32(match[0])))


def _with(call: Call, keywords: dict[str, str]) -> Call:
    return replace(call, arguments=Arguments(call.arguments.positional, keywords))


def _runs(assessment: Assessment) -> bool:
    return bool(assessment.expected) and all(fault.kind.silent for fault in assessment.faults)


def _optimizer(sides: Sides, call: Call) -> Examined:
    """With PyTorch's numbers written out, a difference is one of formula. What leaving one out changes is a default."""
    if not _runs(assess(sides, call)):
        return examine(sides, call, probe=False)
    full = call
    for name, default in _numeric_defaults(call).items():
        if name not in call.arguments.keywords and _runs(
            assess(sides, longer := _with(full, {**full.arguments.keywords, name: default}), brief=True)
        ):
            full = longer
    # OneFlow keeps these numbers in float32, and 1 - 0.999 magnifies that rounding a thousand times.
    exact = _with(full, {name: _DECIMAL.sub(_as_float32, text) for name, text in full.arguments.keywords.items()})
    assessment = assess(sides, exact)
    found = [*_formula(sides, exact, assessment), *_defaults(sides, call, full)]
    pairs = [(each.finding, each.fault) for each in found]
    row = operator_row(
        call, pairs, [each.outcome for each in assessment.expected], assessment.faults, assessment.delta, None, ""
    )
    return Examined(row, tuple(found))


def _numeric_defaults(call: Call) -> dict[str, str]:
    return {each.name: each.default for each in call.signature if each.default and each.default[0] in "(0123456789"}


def _formula(sides: Sides, full: Call, assessment: Assessment) -> Iterator[Found]:
    if not assessment.faults:
        return
    keywords, defaults = (
        full.arguments.keywords,
        {each.name: _DECIMAL.sub(_as_float32, each.default) for each in full.signature if each.default},
    )

    def agrees(changes: dict[str, str]) -> bool:
        tried = assess(sides, _with(full, {**keywords, **changes}))
        return bool(tried.expected) and not tried.faults

    # A term that is wrong by itself shows with every option, so it is looked for first.
    plain = {name: defaults[name] for name in keywords if name in defaults and name != "lr"}
    terms = [
        name
        for name, text in plain.items()
        if name != "lr" and isinstance(ast.literal_eval(text), float) and text != "0.0"
    ]
    if full.attributes and not assess(sides, replace(full, attributes={})).faults:
        cause = "changing-lr"
    elif not agrees(plain):
        cause = next(
            (name for name in sorted(terms, key=lambda name: float(plain[name])) if agrees({**plain, name: "0.0"})), ""
        )
    else:
        cause = "+".join(
            sorted(name for name, text in plain.items() if keywords[name] != text and agrees({name: text}))
        )
    yield _found(
        sides,
        full,
        assessment,
        "formula" + f"-{cause}" * bool(cause),
        "another formula" + f" for {cause}" * bool(cause),
    )


def _defaults(sides: Sides, call: Call, full: Call) -> Iterator[Found]:
    """The candidate against itself, so that its formula does not matter."""

    keywords = full.arguments.keywords
    trial = Trial("float64", sides.settings.seed)
    written = sides.candidate.replay(Replay(full, trial), sides.settings.timeout).results
    for name in sorted(keywords.keys() - call.arguments.keywords.keys()):
        shorter = _with(full, {key: text for key, text in keywords.items() if key != name})
        left_out = sides.candidate.replay(Replay(shorter, trial), sides.settings.timeout).results
        differs = any(
            not distance(each, left_out[key]) <= CALL_FLOAT64 for key, each in written.items() if key in left_out
        )
        if differs and (assessment := assess(sides, shorter)).faults:
            yield _found(
                sides,
                shorter,
                assessment,
                f"default-{name}",
                f"another default for {name}, which is {keywords[name]} in PyTorch",
            )


def _found(sides: Sides, call: Call, assessment: Assessment, cause: str, message: str) -> Found:
    fault = assessment.faults[0]
    expected = next(each for each in assessment.expected if each.trial == fault.trial)
    name = causes.finding_id(call.api, Kind.WRONG_OUTPUT, cause)
    finding = Finding(
        name,
        call.api,
        Kind.WRONG_OUTPUT,
        f"{message}: the updates are off by {fault.delta:.1e}",
        call=summary(call),
        delta=fault.delta,
    )
    return Found(finding, reproduce.for_call(sides, call, fault, expected), fault)

"""Which findings are one item of work. A root cause is made of the same parts as an id, and so never varies."""

import re
from collections.abc import Iterable

from compat.protocol.calls import HALVES
from compat.protocol.names import is_operator, stem
from compat.protocol.operator_traits import writes_in_place
from compat.results.schema import Finding, Kind, Symptom

# What a framework adds once for all its operators.
_SHARED_KEYWORDS = {
    **dict.fromkeys(("device", "dtype"), "device= and dtype="),
    **dict.fromkeys(("axis", "keepdims"), "axis= and keepdims="),
    **{name: f"{name}=" for name in ("out", "layout", "memory_format", "generator", "requires_grad", "pin_memory")},
    **dict.fromkeys(("size_average", "reduce"), "size_average= and reduce="),
    "last_epoch": "last_epoch=",
    "inplace": "inplace=",
    **dict.fromkeys(("foreach", "fused", "capturable", "differentiable"), "the optimizers' switches of execution"),
}
_DTYPES = {
    **{name: name for name in (*HALVES, "bool", "float64")},
    **dict.fromkeys(("int64", "int32", "int8", "uint8"), "integers"),
    "mixed-dtypes": "mixed dtypes",
}
# They say on which values a fault showed, not where it lies.
OCCASIONS = ("extremes", "float32", "size")
_LOW_PRECISION_STOPS = (Kind.NO_KERNEL, Kind.RAISES, Kind.ABORTS)


def by_root_cause(findings: Iterable[Finding]) -> dict[str, list[Finding]]:
    """In the order of each cause's first finding."""
    groups: dict[str, list[Finding]] = {}
    for finding in findings:
        groups.setdefault(finding.root_cause, []).append(finding)
    return groups


def root_cause_of(finding: Finding) -> str:
    """The forms of one operator (function, method, module; 1d to 3d) share a kernel, and so their faults."""
    words = [*finding.triggers, *filter(None, [finding.check])]
    dtypes = sorted({_DTYPES[word] for word in words if word in _DTYPES})
    if finding.kind is Kind.SIGNATURE and len(words) == 1 and words[0] in _SHARED_KEYWORDS:
        return f"support for {_SHARED_KEYWORDS[words[0]]}"
    if dtypes and (finding.kind is Kind.NO_KERNEL or (finding.kind in _LOW_PRECISION_STOPS and dtypes[0] in HALVES)):
        return f"kernels for {dtypes[0]}"
    symptom = [finding.symptom.value] if finding.symptom else []
    triggers = [word for word in words if word not in (*_DTYPES, *OCCASIONS)] + dtypes
    if finding.kind is Kind.WRONG_GRADIENT and "view" in triggers and writes_in_place(finding.api):
        return "gradients of a write through a view"
    if finding.symptom is Symptom.LOST_WRITE and is_operator(finding.api) and "view" not in triggers:
        return "augmented assignments that write in place"
    if finding.symptom is Symptom.LOST_WRITE and triggers == ["inplace"]:
        return "activations that ignore inplace=True"
    if finding.kind is Kind.WRONG_OUTPUT and is_operator(finding.api) and stem(finding.api).startswith("bitwise"):
        return "bitwise operators on integers"
    cause = ", ".join(triggers or symptom)
    return f"{operator_of(finding.api)}: {finding.kind.value}" + (f" ({cause})" if cause else "")


def is_unusual(finding: Finding) -> bool:
    """Whether it needs another dtype than float32, or special values."""
    return not set(finding.triggers).isdisjoint((*_DTYPES, "extremes"))


def title_of(finding: Finding) -> str:
    """For a finding without a call to name, and for one that was stored without a title."""
    if finding.title:
        return finding.title
    if finding.kind is Kind.MISSING:
        return f"`{finding.api}` is missing"
    return f"`{finding.call or finding.api}`: {finding.message}"


def operator_of(api: str) -> str:
    space = api.rpartition(".")[0]
    if space not in ("torch", "torch.Tensor", "torch.nn", "torch.nn.functional") or api == "torch.*":
        return api.removeprefix("torch.") if api != "torch.*" else api
    return re.sub(r"[123]d$", "", stem(api))

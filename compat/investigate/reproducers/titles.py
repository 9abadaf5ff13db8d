"""A finding in one line: its least call, and what goes wrong."""

import re

import numpy as np

from compat.investigate.reproducers.call_text import worst_places
from compat.judge.calls.faults import Fault
from compat.protocol.calls import Call, Form
from compat.protocol.fingerprint import ABSENT, UNREADABLE
from compat.protocol.replay import Role, Transcript
from compat.protocol.respelling import by_keyword
from compat.protocol.script import summary
from compat.results.schema import Kind, Symptom

_LONGEST_CALL, _LONGEST_MESSAGE = 160, 140
_STOPS = {Kind.SIGNATURE: "is rejected", Kind.RAISES: "raises", Kind.ABORTS: "aborts", Kind.NO_KERNEL: "has no kernel"}


def title(call: Call, fault: Fault, wanted: Transcript | None = None, got: Transcript | None = None) -> str:
    if fault.stop and fault.kind is Kind.MISSING:
        return f"`{fault.stop.api}` is missing"
    # An option that is given by position may be what fails.
    if call.form is Form.MODULE and not any(each.optional for each in call.signature[: len(call.arguments.positional)]):
        call = next(iter([other for _, other in by_keyword(call)][-1:]), call)  # Bare numbers would say little.
    written = re.sub(r"^torch\.(nn\.(?=[A-Z]))?", lambda match: "" if match[1] else match[0], summary(call))
    written = _cut(written.replace("torch.nn.functional.", "F.").replace("DEVICE", "device"), _LONGEST_CALL)
    notes = ["in eval mode"] * (not call.training) + ["on a view"] * any(each.view for each in call.operands)
    notes = [] if fault.kind is Kind.SIGNATURE else notes  # Neither plays a part in how arguments are matched.
    notes += ["in float64"] * (fault.trial.precision == "float64")
    return " ".join([f"`{written}`", *notes, _symptom(fault, wanted, got)])


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _symptom(fault: Fault, wanted: Transcript | None, got: Transcript | None) -> str:
    if fault.stop:
        where = " in the backward pass" * (fault.section is not None and fault.section.value == "backward")
        return f"{_STOPS[fault.kind]}{where}: {_cut(fault.message, _LONGEST_MESSAGE)}"
    result = fault.expected.outcome.results.get(fault.result)
    if result is None or fault.statistic:
        return f"gives other results: {fault.message}"
    name = re.sub(r"^state\['(.*)'\]", r"\1", fault.result.removesuffix(".grad"))
    name = re.sub(r"^(?:x|base|leaf)(\d+)$", lambda match: f"tensor {int(match[1]) + 1}", name)
    if fault.symptom is Symptom.LOST_WRITE:
        return f"does not write to {name}"
    if fault.symptom is Symptom.EXTRA_WRITE:
        return f"overwrites {name}"
    subject = {Role.OUTPUT: "gives", Role.GRADIENT: f"gives {name} the gradient"}.get(result.role, f"leaves {name} at")
    if fault.got == UNREADABLE:
        return f"{subject} {UNREADABLE.dtype}"
    if result.value == ABSENT and result.role is Role.GRADIENT:
        return f"gives {name} a gradient, where PyTorch gives none"
    if result.value and fault.got and fault.symptom is Symptom.SHAPE:
        return f"{subject} shape {_shape(fault.got.shape)}, not {_shape(result.value.shape)}"
    if result.value and result.value.sketch and fault.got == ABSENT:
        return f"{subject} None, not a tensor"
    if result.value and fault.got and (fault.symptom in (Symptom.DTYPE, Symptom.ABSENT) or not result.value.sketch):
        return f"{subject} {fault.got.dtype}, not {result.value.dtype}"
    if wanted and got and wanted.result and len(wanted.result) == len(got.result):
        place = worst_places(wanted, got)[0]
        actual, expected = (float(np.frombuffer(each.result)[place]) for each in (got, wanted))
        if result.value and result.value.dtype == "bool":
            return f"{subject} {bool(actual)}, not {bool(expected)}"
        digits = next((n for n in range(3, 17) if f"{actual:.{n}g}" != f"{expected:.{n}g}"), 3)
        return f"{subject} {actual:.{digits}g}, not {expected:.{digits}g}"
    return f"is wrong: {fault.message}"


def _shape(shape: tuple[int, ...]) -> str:
    return "×".join(map(str, shape)) or "()"

"""A finding in one line: its least call, and what goes wrong."""

import re

import numpy as np

from compat.investigate.reproducers.call_text import worst_places
from compat.judge.calls.faults import Fault
from compat.protocol.calls import FLOAT, Call, Form
from compat.protocol.fingerprint import ABSENT, UNREADABLE
from compat.protocol.replay import Role, Section, Transcript
from compat.protocol.respelling import by_keyword
from compat.protocol.script import summary
from compat.results.schema import Kind, Symptom

_LONGEST_CALL, _LONGEST_MESSAGE = 160, 140
_STOPS = {
    Kind.SIGNATURE: "is rejected",
    Kind.RAISES: "raises",
    Kind.ABORTS: "aborts",
}
_NAMES = "xyzw"
_BOILERPLATE = re.compile(r"^((Type|Runtime|Value|Assertion)?Error: |Exception: )+(\w+\(\): )?")


def title(call: Call, fault: Fault, wanted: Transcript | None = None, got: Transcript | None = None) -> str:
    if fault.stop and fault.kind is Kind.MISSING:
        return f"`{fault.stop.api}` is missing"
    # An option that is given by position may be what fails.
    if call.form is Form.MODULE and not any(each.optional for each in call.signature[: len(call.arguments.positional)]):
        call = next(iter([other for _, other in by_keyword(call)][-1:]), call)  # Bare numbers would say little.
    written = re.sub(
        r"^torch\.(nn\.(?=[A-Z])|optim\.(lr_scheduler\.)?)?",
        lambda match: "" if match[1] else match[0],
        summary(call, _name),
    )
    written = _cut(written.replace("torch.nn.functional.", "F.").replace("DEVICE", "device"), _LONGEST_CALL)
    # None of these plays a part in how arguments are matched.
    notes = [] if fault.kind is Kind.SIGNATURE else _circumstances(call, fault)
    return " ".join([f"`{written}`", *notes, _symptom(fault, wanted, got)]) + _inputs(call, fault, wanted)


def _name(index: int) -> str:
    return _NAMES[index] if index < len(_NAMES) else f"x{index}"


def _circumstances(call: Call, fault: Fault) -> list[str]:
    operands = call.operands
    dtypes = list(dict.fromkeys(operand.dtype for operand in operands if operand.dtype != FLOAT))
    sorts = [" and ".join(dtypes)] * bool(dtypes and (operands[0].dtype != FLOAT or fault.kind is not Kind.RAISES))
    sorts += ["a view"] * any(operand.view for operand in operands)
    sorts += ["an empty tensor"] * any(not operand.size for operand in operands)
    sorts += (
        [f"{len(operands[0].shape)}-d input"]
        if fault.stop and operands and operands[0].size and fault.kind is not Kind.NO_KERNEL
        else []
    )
    notes = [f"on {', '.join(sorts)}"] * bool(sorts) + ["in eval mode"] * (not call.training)
    return notes + ["in float64"] * (fault.trial.precision == "float64")


def _inputs(call: Call, fault: Fault, wanted: Transcript | None) -> str:
    """Returns the values of single numbers, or the shapes where a shape is wrong."""
    if fault.symptom is Symptom.SHAPE and call.operands:
        return f", for x of shape {_shape(call.operands[0].shape)}"
    is_plain = call.operands and all(operand.size == 1 and not operand.view for operand in call.operands)
    if not (wanted and is_plain and fault.symptom in (Symptom.VALUES, Symptom.NOT_FINITE)) or call.form.is_procedure:
        return ""
    given = [(_name(index), wanted.given.get(f"x{index}")) for index in range(len(call.operands))]
    return ", for " + " and ".join(f"{name} = {np.frombuffer(values)[0]:.3g}" for name, values in given if values)


def _stop(fault: Fault) -> str:
    if fault.kind is Kind.NO_KERNEL:
        return "has no kernel" + _in_backward(fault)
    if keyword := re.search(r"unexpected keyword argument '(\w+)'", fault.message):
        return f"does not take {keyword[1]}="
    return f"{_STOPS[fault.kind]}{_in_backward(fault)}: {_cut(_BOILERPLATE.sub('', fault.message), _LONGEST_MESSAGE)}"


def _in_backward(fault: Fault) -> str:
    return " in the backward pass" * (fault.section is Section.BACKWARD)


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _symptom(fault: Fault, wanted: Transcript | None, got: Transcript | None) -> str:
    if fault.stop:
        return _stop(fault)
    result = fault.expected.outcome.results.get(fault.result)
    if result is None:
        return f"gives other results: {fault.message}"
    name = re.sub(r"^state\['(.*)'\]", r"\1", fault.result.removesuffix(".grad"))
    name = re.sub(r"^(?:x|base|leaf)(\d+)$", lambda match: _name(int(match[1])), name)
    if fault.statistic:
        of = (
            f"the gradient of {name}"
            if result.role is Role.GRADIENT
            else "the result"
            if result.role is Role.OUTPUT
            else name
        )
        figures = fault.message.removeprefix(f"{fault.result}: ").replace(": got", " is")
        return f"draws other numbers: in {of}, the {figures}"
    if fault.symptom is Symptom.LOST_WRITE:
        return f"leaves {name} as it was, but should write to it"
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

"""A call as lines of Python. They use `torch`, `np`, `FLOAT`, `DEVICE`, `given` and `flatten`, and nothing else."""

import re
import zlib
from collections.abc import Callable
from dataclasses import astuple
from typing import Protocol

from compat.protocol import procedures, views
from compat.protocol.calls import (
    BINARY_OPERATORS,
    COMPARISONS,
    FLOAT,
    OPERATORS,
    Arguments,
    Call,
    Form,
    Operand,
)
from compat.protocol.digests import digest
from compat.protocol.literals import NoLiteral, checked
from compat.protocol.operator_traits import writes_in_place
from compat.protocol.replay import Section

OPERAND = re.compile(r"\bx(\d+)\b(?![='])")
_SLICE = re.compile(r"slice\(([\w-]+), ([\w-]+), ([\w-]+)\)")
FLATTEN = """\
def flatten(value):
    if isinstance(value, (tuple, list, torch.Size)):
        return [item for part in value for item in flatten(part)]
    return [value]
"""

MEAN, MEAN_SQUARE = "mean", "mean square"
# What is zero in exact arithmetic may be this large on one side only.
_ROUNDING = "1e-6 * abs(a[np.isfinite(a)]).max(initial=0)"
# Of one run of a random call. `a` is the result; `output` is the call's first output.
STATISTICS = {
    MEAN: "a.mean()",
    MEAN_SQUARE: "(a * a).mean()",
    "largest value": "a.max()",
    "share of zeros": f"(abs(a) <= {_ROUNDING}).mean()",
    "share of equal neighbours": f"np.isclose(a, np.roll(a, 1), atol={_ROUNDING}).mean()",
    "share equal to the output": "np.isclose(a, output).mean() if a.size == output.size else 0",
}

_UNARY = {
    "neg": "-{}",
    "pos": "+{}",
    "invert": "~{}",
    **{name: name + "({})" for name in ("abs", "len", "bool", "int", "float")},
}
STATE_LINES = (
    "state = {**dict(module.named_parameters()), **dict(module.named_buffers())}",
    "for name, tensor in state.items():",
    "    if tensor.dtype == FLOAT:",
    "        tensor.data.copy_(given(name, tensor.shape))",
)
_FLAG = "output = output, output.requires_grad"
_USUAL = ("None", "FLOAT")
_WEIGHT_TYPES = {
    Section.FORWARD: [
        "output = [torch.zeros(1, dtype=each.dtype) for each in module.parameters()][:1]",
        "outputs = flatten(output)",
    ]
}


class Speller(Protocol):
    """What a script needs to know of its framework."""

    def spell(self, api: str) -> str: ...
    def graph_lines(self, forward: list[str], operands: list[str], has_module: bool) -> list[str]: ...


def sections(call: Call, framework: Speller, precision: str, device: str) -> dict[Section, list[str]]:
    _check(call)
    callee = framework.spell(call.api)
    lines = {Section.LOOKUP: [framework.spell(name) for name in names_used(call)]}
    lines[Section.OPERANDS] = [line for index in range(len(call.operands)) for line in _operand(call, index)]
    if call.form.is_procedure:
        return lines | procedures.sections(call, callee)
    if call.form is Form.MODULE:
        lines[Section.CONSTRUCT] = [f"module = {callee}({call.arguments})"]
        if call.forward is None:
            return lines | (_WEIGHT_TYPES if call.arguments.keywords.get("dtype", "None") not in _USUAL else {})
        lines[Section.STATE] = _state(call, precision, device)
    forward = _forward(call, callee)
    if call.in_graph:
        operands = [f"x{index}" for index in range(len(call.operands))]
        forward = framework.graph_lines(forward, operands, has_module=call.form is Form.MODULE)
    lines[Section.FORWARD] = (
        forward if call.grad_enabled else ["with torch.no_grad():", *(f"    {each}" for each in forward)]
    )
    lines[Section.FORWARD] += ["outputs = flatten(output)", *STATE_LINES[:1] * (call.form is Form.MODULE)]
    if call.grad_enabled and (call.form is Form.MODULE or any(operand.requires_grad for operand in call.operands)):
        lines |= _backward(call)
    return _after_earlier_steps(call, lines) if call.earlier_steps else lines


def _after_earlier_steps(call: Call, lines: dict[Section, list[str]]) -> dict[Section, list[str]]:
    """Counters and caches age, and then the call starts from the same numbers as ever."""
    step = [line for each in (Section.FORWARD, Section.BACKWARD, Section.OPERANDS) for line in lines.get(each, ())]
    aging = [f"for _ in range({call.earlier_steps}):", *(f"    {line}" for line in step)]
    aging += ["module.zero_grad()", *STATE_LINES] if call.form is Form.MODULE else []
    lines[Section.STATE] = [*lines.get(Section.STATE, ()), *aging]
    return {section: lines[section] for section in Section if section in lines}


def names_used(call: Call) -> list[str]:
    """The call's own, unless it is an operator, and the constants among its arguments, such as `torch.strided`."""
    constants = re.findall(r"\btorch\.\w+", f"{call.arguments} {call.forward}")
    constants += [f"torch.{each.dtype}" for each in call.operands if each.dtype != FLOAT]
    return [*[call.api] * (call.api.rpartition(".")[2] not in OPERATORS), *constants]


def base_name(call: Call, index: int) -> str:
    return f"x{index}" if call.operands[index].view is None else f"base{index}"


def leaf_name(call: Call, index: int) -> str:
    return f"leaf{index}" if _may_write(call) else base_name(call, index)


def summary(call: Call, name: Callable[[int], str] | None = None) -> str:
    """The call in one line. Its tensors stand there by their shapes, unless they get a `name`."""

    def shaped(match: re.Match[str]) -> str:
        operand = call.operands[int(match[1])]
        return (
            f"<{'' if operand.dtype == FLOAT else operand.dtype + ' '}{'x'.join(map(str, operand.shape)) or 'scalar'}>"
        )

    if call.form is Form.MODULE or call.form.is_procedure:
        text = f"{call.api}({call.arguments})" + (f"({call.forward})" if call.forward else "")
    else:
        text = "; ".join(_forward(call, call.api)).removesuffix("; output = x0").removeprefix("output = ")
        text = text.removesuffix(f"; {_FLAG}").replace("; output ", " ")
    return OPERAND.sub((lambda match: name(int(match[1]))) if name else shaped, text).replace("FLOAT", "torch.float32")


def stored_name(call: Call) -> str:
    """What baselines know a call by. Unlike its key, it must stay the same when `Call` gains a field."""
    operands = [(each.requires_grad, each.view and astuple(each.view), _checksum(each)) for each in call.operands]
    modes = call.training, call.grad_enabled, call.second_order, call.in_graph, call.earlier_steps
    on_host = [str(index) for index, each in enumerate(call.operands) if each.on_host]
    return digest([summary(call), repr((operands, modes, sorted(call.attributes.items()))), *on_host])[:8]


def _checksum(operand: Operand) -> int:
    return zlib.crc32(zlib.decompress(operand.values)) if operand.values and operand.dtype == FLOAT else 0


def _check(call: Call) -> None:
    names = [*call.api.split("."), *call.attributes, *(operand.dtype for operand in call.operands)]
    texts = list(call.attributes.values())
    for arguments in (call.arguments, call.forward or Arguments()):
        names += arguments.keywords
        texts += [*arguments.positional, *arguments.keywords.values()]
    if not all(name.isidentifier() for name in names):
        raise NoLiteral(call.api)
    for text in texts:
        checked(text)


def _may_write(call: Call) -> bool:
    """Autograd forbids writing to a leaf, so such a call gets a copy."""
    return writes_in_place(call.api) or (not call.api.endswith("_") and "True" in f"{call.arguments} {call.attributes}")


def _operand(call: Call, index: int) -> list[str]:
    operand, base = call.operands[index], base_name(call, index)
    source = _given(f"x{index}", operand)
    if call.form.is_procedure:
        return [f"{base} = torch.nn.Parameter({source})"]
    if not operand.requires_grad:
        lines = [f"{base} = {source}"]
    elif (leaf := leaf_name(call, index)) == base:
        lines = [f"{base} = {source}.requires_grad_()"]
    else:
        lines = [f"{leaf} = {source}.requires_grad_()", f"{base} = {leaf}.clone()"]
    return lines if operand.view is None else [*lines, f"x{index} = {views.view_source(operand, base)}"]


def _given(name: str, operand: Operand) -> str:
    dtype = "" if operand.dtype == FLOAT else f", torch.{operand.dtype}"
    return f"given('{name}', {views.base_shape(operand)}{dtype})" + ".cpu()" * operand.on_host


def _state(call: Call, precision: str, device: str) -> list[str]:
    return [
        *(f"module.{name} = {value}" for name, value in call.attributes.items()),
        *["module.double()"] * (precision == "float64"),
        *["module.to(DEVICE)"]
        * (device != "cpu" and not (call.operands and all(each.on_host for each in call.operands))),
        f"module.train({call.training})",
        *STATE_LINES,
    ]


def _forward(call: Call, callee: str) -> list[str]:
    if call.form is Form.MODULE:
        return [f"output = module({call.forward})"]
    # No number would show that this keyword had no effect.
    flag = [_FLAG] * (call.arguments.keywords.get("requires_grad") == "True")
    if call.form is Form.FUNCTION:
        return [f"output = {callee}({call.arguments})", *flag]
    (tensor, *rest), name = call.arguments.positional, callee.rpartition(".")[2]
    if call.form is Form.ATTRIBUTE:
        return [f"output = {tensor}.{name}"]
    if name not in OPERATORS:
        return [f"output = {tensor}.{name}({Arguments(tuple(rest), call.arguments.keywords)})", *flag]
    return _operator(name.strip("_"), tensor, rest)


def _operator(name: str, tensor: str, rest: list[str]) -> list[str]:
    infix = BINARY_OPERATORS | COMPARISONS
    if name in _UNARY:
        return [f"output = {_UNARY[name].format(tensor)}"]
    if name == "getitem":
        return [f"output = {tensor}[{_subscript(rest[0])}]"]
    if name == "setitem":
        return [f"{tensor}[{_subscript(rest[0])}] = {rest[1]}", f"output = {tensor}"]
    other = f"({rest[0]})" if rest[0].startswith("-") else rest[0]
    if name in infix:
        return [f"output = {tensor} {infix[name]} {other}"]
    if name.startswith("r"):
        return [f"output = {other} {infix[name[1:]]} {tensor}"]
    return [f"output = {tensor}", f"output {infix[name[1:]]}= {other}"]


def _subscript(index: str) -> str:
    """As one writes it between brackets: `:, 1:` for `(slice(None, None, None), slice(1, None, None))`."""

    def sliced(match: re.Match[str]) -> str:
        return ":".join(match.groups()).replace("None", "").removesuffix(":")

    is_tuple = index.startswith("(") and index != "()"
    parts = index[1:-1] if is_tuple else index
    written = _SLICE.sub(sliced, parts)
    return index if re.search(r"[\[(][^\])]*slice", parts) else written


def _backward(call: Call) -> dict[Section, list[str]]:
    # After a write through a view, the model may go on with the base.
    writes = writes_in_place(call.api) and call.operands
    base = " + [base0]" if writes and call.operands[0].view is not None else ""
    # And it may go on with the tensor that was written, even if the call returns nothing.
    results = "[x0 if each is None else each for each in outputs]" if writes else "outputs"
    flagged = ".requires_grad_()" * call.second_order
    lines = [
        f"roots = [each for each in {results}{base} if getattr(each, 'requires_grad', False)]",
        f"upstream = [given(f'upstream{{i}}', each.shape, each.dtype){flagged} for i, each in enumerate(roots)]",
    ]
    if not call.second_order:
        return {Section.BACKWARD: [*lines, "if roots:", "    torch.autograd.backward(roots, upstream)"]}
    leaves = [leaf_name(call, index) for index, operand in enumerate(call.operands) if operand.requires_grad]
    leaves += ["*module.parameters()"] * (call.form is Form.MODULE)
    return {
        Section.SECOND_ORDER: [
            *lines,
            f"first = torch.autograd.grad(roots, [{', '.join(leaves)}], upstream, create_graph=True)",
            "live = [(i, each) for i, each in enumerate(first) if each.requires_grad]",
            "if live:",
            "    second = [given(f'second{i}', each.shape, each.dtype) for i, each in live]",
            "    torch.autograd.backward([each for _, each in live], second)",
        ]
    }

"""The text of a reproducer: the replay's own lines, with their values written out and all else left away."""

import itertools
import math
import re
import textwrap
from dataclasses import dataclass

import numpy as np

from compat.frameworks import Framework
from compat.frameworks.base import NO_TF32, VISION_OPERATORS
from compat.investigate.reproducers.script import (
    WIDTH,
    Reproducer,
    ending,
    expecting_to_run,
    imports,
    written,
)
from compat.judge.calls.faults import Fault
from compat.protocol import limits, script
from compat.protocol.calls import Call, Form
from compat.protocol.draws import Array
from compat.protocol.fingerprint import ABSENT, UNREADABLE
from compat.protocol.operator_traits import DECORATORS, writes_in_place
from compat.protocol.replay import UNCHANGED, Role, Section, Transcript
from compat.results.schema import Kind, Symptom

MOST_VALUES = 100_000
_MOST_EXPECTED, _WORST_PLACES = 24, 6

# For the scripts that loop over steps or over their own results.
_GIVEN = """\
def given(name, shape, dtype=FLOAT):
    values = np.resize(np.array(VALUES[name], "float32" if dtype.is_floating_point else "int64"), tuple(shape))
    return torch.tensor(values).to(dtype).to(DEVICE)
"""
_OPERAND = re.compile(r"given\('(x\d+)', \([\d, ]*\)(, torch\.\w+)?\)")
_BOOKKEEPING = ("outputs = flatten(output)", "module.train(True)")


@dataclass(frozen=True)
class Shown:
    """A fault, and what went into and came out of its call on each side."""

    call: Call
    fault: Fault
    wanted: Transcript
    got: Transcript | None
    title: str
    any_values: bool = False
    """The floating-point values do not matter."""


def for_missing(framework: type[Framework], api: str) -> str:
    name = _own_name(framework, api)
    lines = [
        "import pkgutil",
        "",
        f"print({f'expected: {name} exists'!r})",
        "try:",
        f"    found = pkgutil.resolve_name({name!r})",
        "except (AttributeError, ImportError) as error:",
        '    raise SystemExit(f"actual:   {error}")',
    ]
    if api in DECORATORS:
        lines += ["", "def function():", "    pass", "", 'if found(function).__name__ != "function":']
        lines += ['    raise SystemExit("actual:   as a decorator it loses its function")']
    return written(f"{api} is missing", ["\n".join([*lines, 'print("actual:   it exists")'])]).source


def for_parameter(framework: type[Framework], api: str, name: str, is_class: bool) -> Reproducer:
    parameters = f"list(inspect.signature({api}{'.__init__' * is_class}).parameters)"
    code = "\n".join(ending(parameters, repr(name), "expected not in actual", "the parameters"))
    return written(f"{api} has no parameter {name}", ["import inspect", imports(framework, code), code])


def _own_name(framework: type[Framework], api: str) -> str:
    return framework.name + framework.spell(api).removeprefix("torch")


def for_call(framework: type[Framework], device: str, shown: Shown) -> Reproducer:
    call, fault = shown.call, shown.fault
    sections = _sections(framework, device, shown)
    body = [line for each in sections.values() for line in each]
    own = []
    if fault.stop:
        before = list(itertools.takewhile(lambda section: section is not fault.section, sections))
        start = sum(len(sections[each]) for each in before) * (fault.section in sections)
        waiting = _waiting(shown) if Section.FORWARD in sections else []
        own = [*body[start:], *waiting]
        body = expecting_to_run([*body, *waiting])
    else:
        body = _statistic(sections, shown) if fault.statistic else [*body, "", *_comparison(shown)]
    text = "\n".join(body)
    values = [f"    {name!r}: {listed(np.frombuffer(data), 'float32')}," for name, data in shown.wanted.given.items()]
    helpers = ["\n".join(["VALUES = {", *values, "}"]), _GIVEN] if "given(" in text else []
    helpers += [script.FLATTEN] * ("flatten(output)" in text)
    code = "\n\n".join(part.rstrip() for part in (*helpers, text))
    code = code.replace(".to(DEVICE)", "").replace(".cpu()", "") if device == "cpu" else code
    code = code.replace("FLOAT", f"torch.{fault.trial.precision}").replace("DEVICE", repr(device))
    vision = "\nimport torchvision" * framework.spell(call.api).startswith(VISION_OPERATORS)
    variables = f"import os\n\nos.environ.update({NO_TF32!r})" * (device == "cuda")
    return written(shown.title, [variables, imports(framework, code) + vision, code], own)


def _is_straight(call: Call) -> bool:
    """Its script has no loop, so each value can stand where it is used."""
    return not (call.form.is_procedure or call.second_order or call.earlier_steps)


def _sections(framework: type[Framework], device: str, shown: Shown) -> dict[Section, list[str]]:
    call, fault = shown.call, shown.fault
    sections = script.sections(call, framework, fault.trial.precision, device)
    sections.pop(Section.LOOKUP, None)
    if fault.section is Section.CONSTRUCT:
        sections = {each: sections[each] for each in (Section.OPERANDS, Section.CONSTRUCT)}
    elif fault.kind in (Kind.WRONG_OUTPUT, Kind.WRONG_STATE) or fault.section is Section.FORWARD:
        sections.pop(Section.BACKWARD, None)
    if not _is_straight(call):
        return sections
    idle = {*script.STATE_LINES, *_BOOKKEEPING}
    sections = {name: [line for line in lines if line not in idle] for name, lines in sections.items()}
    if Section.STATE in sections and fault.symptom not in (Symptom.DTYPE, Symptom.SHAPE, Symptom.ABSENT):
        sections[Section.STATE] += _state(shown)
    if Section.BACKWARD in sections:
        sections[Section.BACKWARD] = _backward(shown)
    used = "\n".join(line for name, lines in sections.items() if name is not Section.OPERANDS for line in lines)
    sections[Section.OPERANDS] = [
        _OPERAND.sub(lambda match: _tensor(shown, match[1], match[2] or ""), line)
        for line in sections[Section.OPERANDS]
        if re.search(rf"\bx{re.findall('[0-9]+', line)[0]}\b", used)
    ]
    return sections


def _tensor(shown: Shown, name: str, dtype: str = "") -> str:
    values, shape = np.frombuffer(shown.wanted.given[name]), shown.wanted.shapes.get(name, (-1,))
    dtype = dtype.removeprefix(", torch.") or shown.wanted.dtypes.get(name, shown.fault.trial.precision)
    floating = "float" in dtype
    literal_dtype = "float32" if floating else "int64"
    if (shown.any_values and floating) or not values.size or (values == 1).all():
        text, literal_dtype = f"torch.ones({shape})", "float32"
    elif values.size > 1 and (values == values[0]).all():
        text, literal_dtype = f"torch.full({shape}, {_number(values[0], 'float32', True)})", "float32"
    elif values.size < math.prod(shape):
        text = f"torch.tensor(np.resize(np.{literal_dtype}({listed(values, 'float32')}), {shape}))"
    else:
        nested = _nested(values.reshape(shape), floating)
        # Lines break between rows only.
        rows = _wrapped(re.sub(r"(?<!\]), ", ",_", nested)) if shape[1:] and shape[-1] <= 12 else _wrapped(nested)
        text = f"torch.tensor({rows.replace(',_', ', ')})"
    # float64 gets the values that float32 holds, as in the replay.
    return text + (f".to(torch.{dtype})" if dtype != literal_dtype else "") + ".to(DEVICE)"


def _nested(values: Array, floating: bool) -> str:
    if not values.ndim:
        return _number(float(values), "float32", floating)
    return f"[{', '.join(_nested(np.asarray(each), floating) for each in values)}]"


def _state(shown: Shown) -> list[str]:
    names = [name for name in shown.wanted.given if f"state[{name!r}]" in shown.fault.expected.outcome.results]
    there = [name for name in names if shown.got is None or name in shown.got.given]
    return [] if shown.any_values else [f"{_attribute(name)}.data.copy_({_tensor(shown, name)})" for name in there]


def _attribute(name: str) -> str:
    return re.sub(r"\.(\d+)\b", r"[\1]", f"module.{name}")


def _backward(shown: Shown) -> list[str]:
    returns_nothing = shown.got is not None and "output" in shown.got.plain_outputs and writes_in_place(shown.call.api)
    roots = ["x0" if each == "output" and returns_nothing else each for each in shown.wanted.roots]
    upstream = [_tensor(shown, f"upstream{index}") for index in range(len(roots))]
    if not roots:
        return []
    line = f"torch.autograd.backward([{', '.join(roots)}], [{', '.join(upstream)}])"
    line = f"{roots[0]}.backward({upstream[0]})" if len(roots) == 1 else line
    if shown.got is None or len(shown.got.roots) >= len(roots):
        return [line]
    return [f"if {' and '.join(f'{each}.requires_grad' for each in roots)}:", f"    {line}"]


def expression(shown: Shown, result: str) -> str:
    """A result of the replay, as the reproducer writes it."""
    if match := re.fullmatch(r"outputs\[(\d+)\]", result):
        return shown.wanted.outputs[int(match[1])]
    return re.sub(r"state\['(.*)'\]", lambda match: _attribute(match[1]), result)


def _array(shown: Shown, result: str) -> str:
    """Its expression as a NumPy array."""
    text = expression(shown, result)
    if text in shown.wanted.plain_outputs:
        return f"np.array({text})"
    value = shown.fault.expected.outcome.value(result)
    is_bfloat = "bfloat16" in (value and value.dtype, *(each.dtype for each in shown.call.operands))
    return f"{text}.detach(){'.float()' * is_bfloat}.cpu().numpy()"


def _waiting(shown: Shown) -> list[str]:
    results = shown.fault.expected.outcome.results
    role = Role.GRADIENT if shown.fault.section is Section.BACKWARD else Role.OUTPUT
    read = [name for name, each in results.items() if each.role is role and each.value != ABSENT][:1]
    return [f"{_array(shown, name)}  # A failure may show only when a value is read." for name in read]


def _number(value: float, precision: str, point: bool = False) -> str:
    if not math.isfinite(value):
        return f"float('{value}')"
    whole = value == int(value) and abs(value) < 2**53 and not point
    return str(int(value)) if whole else str(np.dtype(precision).type(value))


def _wrapped(text: str) -> str:
    return "\n".join(
        textwrap.wrap(text, WIDTH - 20, subsequent_indent=" " * 8, break_on_hyphens=False, break_long_words=False)
    )


def listed(values: Array, precision: str = "float64") -> str:
    return _wrapped(f"[{', '.join(_number(each, precision) for each in values.tolist())}]")


def worst_places(wanted: Transcript, got: Transcript | None) -> Array:
    """The flat indices of the result, the furthest off first."""
    values, actual = np.frombuffer(wanted.result), np.frombuffer((got or wanted).result)
    if actual.size != values.size:
        return np.arange(values.size)
    with np.errstate(invalid="ignore"):
        equal = (values == actual) | (np.isnan(values) & np.isnan(actual))
        return np.argsort(-np.where(equal, 0, np.nan_to_num(np.abs(values - actual), nan=np.inf)), kind="stable")


def _comparison(shown: Shown) -> list[str]:
    fault = shown.fault
    wanted, values = fault.expected.outcome.value(fault.result), np.frombuffer(shown.wanted.result)
    if wanted is None:
        return _equal("len(flatten(output))", fault.expected.outcome.output_count)
    result = expression(shown, fault.result)
    if not wanted.sketch and not wanted.shape and wanted != UNCHANGED and result in shown.wanted.plain_outputs:
        return ending(result, repr(wanted.dtype), "expected not in repr(actual)")
    # Each script looks at its own symptom alone, so that it passes once that is mended.
    if fault.symptom is Symptom.ABSENT and fault.result.startswith("state[") and not fault.result.endswith(".grad"):
        return _equal(f"{fault.result.removeprefix('state[')[:-1]} in module.state_dict()", True)
    if fault.symptom is Symptom.ABSENT or wanted == ABSENT:
        return _equal(f"{result} is None", wanted == ABSENT)
    is_tensor = result not in shown.wanted.plain_outputs
    if fault.got == UNREADABLE and is_tensor:
        return _equal(f"isinstance({result}, torch.Tensor)", True)
    if fault.symptom is Symptom.DTYPE and is_tensor:
        return _equal(f'str({result}.dtype).split(".")[-1]', wanted.dtype)
    if fault.symptom is Symptom.DTYPE:
        return _equal(f"str(np.array({result}).dtype)", wanted.dtype)
    if fault.symptom is Symptom.SHAPE:
        return _equal(f"tuple({result}.shape)" if is_tensor else f"np.shape({result})", wanted.shape)
    picked = ""
    if values.size > _MOST_EXPECTED:
        places = np.sort(worst_places(shown.wanted, shown.got)[:_WORST_PLACES])
        values, picked = values[places], f"[{places.tolist()}]"
    finite = np.abs(values[np.isfinite(values)])
    tolerance = (fault.limit or limits.FLOAT32) * (math.sqrt(float(np.mean(finite**2))) if finite.any() else 1.0)
    digits = 2 - math.floor(math.log10(tolerance))
    expected = listed(np.array([round(each, digits) for each in values.tolist()]))
    fails = f"not np.allclose(actual, expected, rtol=0, atol={tolerance:.1e}, equal_nan=True)"
    return ending(f"{_array(shown, fault.result)}.ravel(){picked}.tolist()", expected, fails)


def _equal(actual: str, wanted: object) -> list[str]:
    return ending(actual, repr(wanted))


def _statistic(sections: dict[Section, list[str]], shown: Shown) -> list[str]:
    fault = shown.fault
    name, label = fault.result, fault.statistic
    once = [line for each in (Section.CONSTRUCT, Section.STATE) for line in sections.get(each, ())]
    repeated = [
        line for each in (Section.OPERANDS, Section.FORWARD, Section.BACKWARD) for line in sections.get(each, ())
    ]
    repeated = ["module.zero_grad()"] * (shown.call.form is Form.MODULE) + repeated
    repeated += [f"a = {_array(shown, name)}.astype('float64').ravel()"]
    if "output" in script.STATISTICS[label]:
        repeated += [f"output = {_array(shown, 'outputs[0]')}.astype('float64').ravel()"]
    repeated += [f"samples.append({script.STATISTICS[label]})"]
    mean = fault.expected.outcome.results[name].statistics[label].mean
    tolerance = fault.limit * limits.REPRODUCER_SHARE
    return [
        *once,
        f"torch.manual_seed({fault.trial.seed})",
        "samples = []",
        f"for _ in range({fault.trial.repeats}):",
        *(f"    {line}" for line in repeated),
        "",
        *ending("np.mean(samples)", repr(mean), f"not abs(actual - expected) <= {tolerance:.3g}", label),
    ]

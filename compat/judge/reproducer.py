"""The text of a reproducer: the replay's own lines, with their values written out."""

import math
import textwrap

import numpy as np

from compat.frameworks import Framework
from compat.frameworks.base import NO_TF32, VISION_OPERATORS
from compat.judge.calls import Fault
from compat.protocol import script
from compat.protocol.calls import Call
from compat.protocol.draws import Array
from compat.protocol.replay import UNCHANGED, Expected, Section, Transcript
from compat.results.schema import Kind
from compat.worker.swap.stand_ins import DECORATORS

MOST_VALUES = 100_000
_MOST_EXPECTED = 128

_GIVEN = """\
def given(name, shape, dtype=FLOAT):
    values = np.resize(np.array(VALUES[name], "float32" if dtype.is_floating_point else "int64"), tuple(shape))
    return torch.tensor(values).to(dtype).to(DEVICE)
"""
_ONES = """\
def given(name, shape, dtype=FLOAT):
    return torch.tensor(np.ones(tuple(shape))).to(dtype).to(DEVICE)
"""
_ARRAY = """\
def array(value):
    return np.array(value.detach().cpu().numpy() if isinstance(value, torch.Tensor) else value)
"""


def for_missing(framework: type[Framework], api: str) -> str:
    name = framework.name + framework.spell(api).removeprefix("torch")
    lines = [
        _heading(f"{api} is missing"),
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
    return "\n".join([*lines, 'print("actual:   it exists")', ""])


def for_call(
    framework: type[Framework],
    device: str,
    call: Call,
    fault: Fault,
    expected: Expected,
    seen: tuple[Transcript, Transcript | None],
) -> str:
    """`seen` are the reference's and the candidate's transcripts."""
    precision = fault.trial.precision
    sections = script.sections(call, framework, precision, device)
    sections.pop(Section.LOOKUP, None)
    if fault.section is Section.CONSTRUCT:
        sections = {each: sections[each] for each in (Section.OPERANDS, Section.CONSTRUCT)}
    elif fault.kind is Kind.WRONG_OUTPUT or fault.section is Section.FORWARD:
        sections.pop(Section.BACKWARD, None)
    if not any(name.startswith("state") for name in expected.outcome.results):
        sections = {
            section: [line for line in lines if line not in script.STATE_LINES] for section, lines in sections.items()
        }
    if not fault.kind.silent:
        lines = [line for each in sections.values() for line in each]
        body = [
            'print("expected: the call works, as on PyTorch", flush=True)',
            *lines,
            *_waiting(lines),
            'print("actual:   it works")',
        ]
    elif ": " in fault.result:
        body = _statistic(sections, fault, expected)
    else:
        body = [line for each in sections.values() for line in each] + _comparison(fault, expected, *seen)
    text = "\n".join(body)
    values = [f"    {name!r}: {_listed(np.frombuffer(data), 'float32')}," for name, data in seen[0].given.items()]
    parts = [
        _heading(f"{script.summary(call)}\n\n{fault.message}"),
        *_preamble(framework, device, call, precision),
        *(["\n".join(["VALUES = {", *values, "}"]), _GIVEN] if "given(" in text else []),
        *[script.FLATTEN] * ("flatten(output)" in text),
        *[_ARRAY] * (" array(" in text or "(array(" in text),
        text,
    ]
    return "\n\n".join(part.rstrip() for part in parts) + "\n"


def for_layout(
    framework: type[Framework],
    device: str,
    call: Call,
    precision: str,
    shape: tuple[int, ...],
    question: str,
    expected: str,
) -> str:
    """It puts `question` about a result of this shape. Values do not matter to it."""
    sections = script.sections(call, framework, precision, device)
    forward = (Section.OPERANDS, Section.CONSTRUCT, Section.STATE, Section.FORWARD)
    body = [line for each in forward for line in sections.get(each, ())]
    body += ["", f"assert tuple(outputs[0].shape) == {shape}", f"actual = str({question})"]
    body += [f'print("expected:", {expected!r})', 'print("actual:  ", actual)']
    body += [f"raise SystemExit(actual != {expected!r})"]
    heading = _heading(f"{script.summary(call)}\n\nIts result lies in memory otherwise than on PyTorch: {question}")
    parts = [heading, *_preamble(framework, device, call, precision), _ONES, script.FLATTEN, "\n".join(body)]
    return "\n\n".join(part.rstrip() for part in parts) + "\n"


def _preamble(framework: type[Framework], device: str, call: Call, precision: str) -> list[str]:
    return [
        *[f"import os\n\nos.environ.update({NO_TF32!r})"] * (device == "cuda"),
        f"import numpy as np\nimport {framework.name} as torch"
        + "\nimport torchvision" * (framework.spell(call.api).startswith(VISION_OPERATORS)),
        f"FLOAT, DEVICE = torch.{precision}, {device!r}",
    ]


def _heading(text: str) -> str:
    lines = [*text.splitlines(), "", "Exits non-zero until this is fixed."]
    return "\n".join(f"# {part}".rstrip() for line in lines for part in textwrap.wrap(line, 110) or [""])


def _waiting(lines: list[str]) -> list[str]:
    """Eager calls are asynchronous, so a failure may show only when a value is read."""
    if not any("outputs =" in line for line in lines):
        return []
    return [
        "for each in [*outputs, torch.zeros(1).to(DEVICE)]:",
        "    if isinstance(each, torch.Tensor):",
        "        array(each)",
    ]


def _listed(values: Array, precision: str = "float64") -> str:
    def number(value: float) -> str:
        if not math.isfinite(value):
            return f"float('{value}')"
        return str(int(value)) if value == int(value) and abs(value) < 2**53 else str(np.dtype(precision).type(value))

    return "\n".join(textwrap.wrap(f"[{', '.join(map(number, values.tolist()))}]", 110, subsequent_indent=" " * 8))


def _comparison(fault: Fault, expected: Expected, reference: Transcript, candidate: Transcript | None) -> list[str]:
    if fault.result == "len(outputs)":
        count = sum(name.startswith("outputs") for name in expected.outcome.results)
        return [
            "",
            f'print("expected: {count} outputs")',
            'print("actual:  ", len(outputs))',
            f"raise SystemExit(len(outputs) != {count})",
        ]
    wanted, values = expected.outcome.results[fault.result], np.frombuffer(reference.result)
    if not wanted.sketch and not wanted.shape and wanted != UNCHANGED and not wanted.dtype.startswith(("float", "int")):
        lines = ["", f"actual = {fault.result}", f'print("expected:", {wanted.dtype!r})', 'print("actual:  ", actual)']
        return [*lines, f"raise SystemExit({wanted.dtype!r} not in repr(actual))"]
    lines = ["", f"actual = array({fault.result})"]
    checks = []
    if wanted != UNCHANGED:
        lines += [f'print("expected: {wanted.dtype} {wanted.shape}")', 'print("actual:  ", actual.dtype, actual.shape)']
        lines += [
            f"if (str(actual.dtype), actual.shape) != {(wanted.dtype, wanted.shape)!r}:",
            "    raise SystemExit(1)",
        ]
    if not wanted.sketch and wanted != UNCHANGED:
        return lines
    picked = ""
    if values.size > _MOST_EXPECTED:
        got = np.frombuffer(candidate.result) if candidate else values
        with np.errstate(invalid="ignore"):
            errors = (
                np.nan_to_num(np.abs(values - got), nan=np.inf) if got.size == values.size else np.zeros(values.size)
            )
        places = np.sort(np.argsort(-errors, kind="stable")[:16])
        values, picked = values[places], f"[{places.tolist()}]"
    finite = np.abs(values[np.isfinite(values)])
    limit = fault.limit or 1e-4
    tolerance = limit * (math.sqrt(float(np.mean(finite**2))) if finite.any() else 1.0)
    checks += [f"actual = actual.astype('float64').ravel(){picked}", f"expected = np.array({_listed(values)})"]
    checks += ['print("expected:", expected)', 'print("actual:  ", actual)']
    return [
        *lines,
        *checks,
        f"raise SystemExit(not np.allclose(actual, expected, rtol=0, atol={tolerance:.2e}, equal_nan=True))",
    ]


def _statistic(sections: dict[Section, list[str]], fault: Fault, expected: Expected) -> list[str]:
    name, _, label = fault.result.partition(": ")
    once = [line for each in (Section.CONSTRUCT, Section.STATE) for line in sections.get(each, ())]
    repeated = [
        line for each in (Section.OPERANDS, Section.FORWARD, Section.BACKWARD) for line in sections.get(each, ())
    ]
    repeated += [f"a, output = (array(each).astype('float64').ravel() for each in ({name}, outputs[0]))"]
    repeated += [f"samples.append({script.STATISTICS[label]})"]
    mean = expected.outcome.statistics[fault.result].mean
    return [
        *once,
        f"torch.manual_seed({fault.trial.seed})",
        "samples = []",
        f"for _ in range({fault.trial.repeats}):",
        *(f"    {line}" for line in repeated),
        "",
        f'print("expected {label}: {mean:.6g}")',
        f'print("actual {label}:  ", np.mean(samples))',
        f"raise SystemExit(not abs(np.mean(samples) - {mean!r}) <= {fault.limit * 0.7:.3g})",
    ]

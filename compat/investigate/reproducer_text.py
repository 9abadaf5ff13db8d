"""The text of a reproducer: the replay's own lines, with their values written out."""

import itertools
import math
import textwrap
from dataclasses import dataclass

import numpy as np

from compat.frameworks import Framework
from compat.frameworks.base import NO_TF32, VISION_OPERATORS
from compat.judge import limits
from compat.judge.call import Fault
from compat.protocol import script
from compat.protocol.calls import Call
from compat.protocol.draws import Array
from compat.protocol.fingerprint import ABSENT
from compat.protocol.operator_traits import DECORATORS
from compat.protocol.replay import UNCHANGED, Role, Section, Transcript
from compat.results.privacy import scrubbed
from compat.results.schema import Kind, Symptom

MOST_VALUES = 100_000
_MOST_EXPECTED = 128

_GIVEN = """\
def given(name, shape, dtype=FLOAT):
    values = np.resize(np.array(VALUES[name], "float32" if dtype.is_floating_point else "int64"), tuple(shape))
    return torch.tensor(values).to(dtype).to(DEVICE)
"""
_ARRAY = """\
def array(value):
    return np.array(value.detach().cpu().numpy() if isinstance(value, torch.Tensor) else value)
"""


EXPECT_TO_WORK = 'print("expected: the call works, as on PyTorch", flush=True)'
IT_WORKS = 'print("actual:   it works")'


@dataclass(frozen=True)
class Reproducer:
    source: str
    call_lines: range = range(0)
    """For a stop: the lines in which it counts. A failure before them is one of the set-up."""


def for_missing(framework: type[Framework], api: str) -> str:
    name = framework.name + framework.spell(api).removeprefix("torch")
    lines = [
        heading(f"{api} is missing"),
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
    framework: type[Framework], device: str, call: Call, fault: Fault, wanted: Transcript, got: Transcript | None
) -> Reproducer:
    """`wanted` and `got` are the reference's and the candidate's transcripts."""
    precision = fault.trial.precision
    sections = script.sections(call, framework, precision, device)
    sections.pop(Section.LOOKUP, None)
    if fault.section is Section.CONSTRUCT:
        sections = {each: sections[each] for each in (Section.OPERANDS, Section.CONSTRUCT)}
    elif fault.kind is Kind.WRONG_OUTPUT or fault.section is Section.FORWARD:
        sections.pop(Section.BACKWARD, None)
    if not any(each.role is Role.STATE for each in fault.expected.outcome.results.values()):
        sections = {
            name: [line for line in lines if line not in script.STATE_LINES] for name, lines in sections.items()
        }
    body = [line for each in sections.values() for line in each]
    own = []
    if fault.stop:
        before = list(itertools.takewhile(lambda section: section is not fault.section, sections))
        own = [*body[sum(len(sections[each]) for each in before) * (fault.section in sections) :], *_waiting(body)]
        body = [EXPECT_TO_WORK, *body, *_waiting(body), IT_WORKS]
    elif fault.statistic:
        body = _statistic(sections, fault)
    else:
        body += _comparison(fault, wanted, got)
    text = "\n".join(body)
    values = [f"    {name!r}: {listed(np.frombuffer(data), 'float32')}," for name, data in wanted.given.items()]
    parts = [
        heading(f"{script.summary(call)}\n\n{fault.message}"),
        *_preamble(framework, device, call, precision),
        *(["\n".join(["VALUES = {", *values, "}"]), _GIVEN] if "given(" in text else []),
        *[script.FLATTEN] * ("flatten(output)" in text),
        *[_ARRAY] * (" array(" in text or "(array(" in text),
        text,
    ]
    source = "\n\n".join(part.rstrip() for part in parts) + "\n"
    return Reproducer(source, range(source.count("\n") - len(own), source.count("\n")))


def _preamble(framework: type[Framework], device: str, call: Call, precision: str) -> list[str]:
    return [
        *[f"import os\n\nos.environ.update({NO_TF32!r})"] * (device == "cuda"),
        f"import numpy as np\nimport {framework.name} as torch"
        + "\nimport torchvision" * (framework.spell(call.api).startswith(VISION_OPERATORS)),
        f"FLOAT, DEVICE = torch.{precision}, {device!r}",
    ]


def heading(text: str) -> str:
    lines = [*text.splitlines(), "", "Exits non-zero until this is fixed."]
    return "\n".join(f"# {part}".rstrip() for line in lines for part in textwrap.wrap(scrubbed(line), 110) or [""])


def _waiting(lines: list[str]) -> list[str]:
    """Eager calls are asynchronous, so a failure may show only when a value is read."""
    if not any("outputs =" in line for line in lines):
        return []
    return [
        "for each in [*outputs, torch.zeros(1).to(DEVICE)]:",
        "    if isinstance(each, torch.Tensor):",
        "        array(each)",
    ]


def listed(values: Array, precision: str = "float64") -> str:
    def number(value: float) -> str:
        if not math.isfinite(value):
            return f"float('{value}')"
        return str(int(value)) if value == int(value) and abs(value) < 2**53 else str(np.dtype(precision).type(value))

    return "\n".join(textwrap.wrap(f"[{', '.join(map(number, values.tolist()))}]", 110, subsequent_indent=" " * 8))


def _comparison(fault: Fault, reference: Transcript, candidate: Transcript | None) -> list[str]:
    wanted, values = fault.expected.outcome.value(fault.result), np.frombuffer(reference.result)
    if wanted is None:
        return _equal("len(outputs)", fault.expected.outcome.output_count)
    if not wanted.sketch and not wanted.shape and wanted != UNCHANGED and not wanted.dtype.startswith(("float", "int")):
        lines = ["", f"actual = {fault.result}", f'print("expected:", {wanted.dtype!r})', 'print("actual:  ", actual)']
        return [*lines, f"raise SystemExit({wanted.dtype!r} not in repr(actual))"]
    # Each script looks at its own symptom alone, so that it passes once that is mended.
    if fault.symptom is Symptom.ABSENT and fault.expected.outcome.results[fault.result].role is Role.STATE:
        return _equal(f"{fault.result.removeprefix('state[')[:-1]} in state", True)
    if fault.symptom is Symptom.ABSENT:
        return _equal(f"{fault.result} is None", wanted == ABSENT)
    if fault.symptom is Symptom.DTYPE:
        return _equal(f"str(array({fault.result}).dtype)", wanted.dtype)
    lines = ["", f"actual = array({fault.result})"]
    if fault.symptom is Symptom.SHAPE:
        return _equal(f"array({fault.result}).shape", wanted.shape)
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
    limit = fault.limit or limits.FLOAT32
    tolerance = limit * (math.sqrt(float(np.mean(finite**2))) if finite.any() else 1.0)
    checks = [f"actual = actual.astype('float64').ravel(){picked}", f"expected = np.array({listed(values)})"]
    checks += ['print("expected:", expected)', 'print("actual:  ", actual)']
    return [
        *lines,
        *checks,
        f"raise SystemExit(not np.allclose(actual, expected, rtol=0, atol={tolerance:.2e}, equal_nan=True))",
    ]


def _equal(expression: str, wanted: object) -> list[str]:
    lines = ["", f"actual = {expression}", f"print({f'expected: {wanted}'!r})", 'print("actual:  ", actual)']
    return [*lines, f"raise SystemExit(actual != {wanted!r})"]


def _statistic(sections: dict[Section, list[str]], fault: Fault) -> list[str]:
    name, label = fault.result, fault.statistic
    once = [line for each in (Section.CONSTRUCT, Section.STATE) for line in sections.get(each, ())]
    repeated = [
        line for each in (Section.OPERANDS, Section.FORWARD, Section.BACKWARD) for line in sections.get(each, ())
    ]
    repeated += [f"a, output = (array(each).astype('float64').ravel() for each in ({name}, outputs[0]))"]
    repeated += [f"samples.append({script.STATISTICS[label]})"]
    mean = fault.expected.outcome.results[name].statistics[label].mean
    return [
        *once,
        f"torch.manual_seed({fault.trial.seed})",
        "samples = []",
        f"for _ in range({fault.trial.repeats}):",
        *(f"    {line}" for line in repeated),
        "",
        f'print("expected {label}: {mean:.6g}")',
        f'print("actual {label}:  ", np.mean(samples))',
        f"raise SystemExit(not abs(np.mean(samples) - {mean!r}) <= {fault.limit * limits.REPRODUCER_SHARE:.3g})",
    ]

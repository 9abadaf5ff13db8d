"""Runs a small program on both sides. Where its `result` differs, or it stops, the program is the reproducer."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from compat.investigate.reproducers.script import Reproducer, ending, expecting_to_run, imports, verified, written
from compat.judge.calls.faults import kind_of
from compat.judge.facts import Tried
from compat.protocol import limits
from compat.protocol.replay import Script
from compat.protocol.script_run import Computed
from compat.protocol.stops import StopReason
from compat.results.schema import Kind
from compat.sides.interface import Pair, Side

_SECONDS = 120.0
_LONGEST_SHOWN = 60
_DIGITS = re.compile(r"-?\d+\.\d{5,}(e-?\d+)?")
# A program gets each of these that it names.
_HELPERS = {
    "step": """def step(optimizer, weights, *closure):
    before = [values(one) for one in weights]
    seen["rates"] = [float(group["lr"]) for group in optimizer.param_groups]
    optimizer.step(*closure)
    seen["updates"] = [(values(one) - old).tolist() for one, old in zip(weights, before)]
    history.append(dict(seen))""",
    "backward": '''def backward(*weights):
    """Gives them gradients of four sizes, and other ones each time."""
    seen["calls"] += 1
    slopes = (1.5 + np.sin(seen["calls"] + np.arange(4))) * 2.0 ** np.array([-1, -4, -7, -11])
    for one in weights:
        (one * torch.tensor(slopes, dtype=torch.float64)).sum().backward()''',
    "weight": """def weight(number=0):
    return torch.nn.Parameter(torch.tensor(1.5 + np.cos(number + np.arange(4)), dtype=torch.float64))""",
    "values": """def values(tensor):
    return tensor.detach().numpy().copy()""",
    "seen": 'seen, history = {"calls": 0}, []',
}
_MODULES = ("copy", "io", "os", "random", "tempfile")


@dataclass(frozen=True)
class Program:
    code: str
    """It says `torch` and `np` without importing them, and sets `result`."""

    def parts(self, side: Side) -> list[str]:
        text, helpers = self.code, list[str]()
        for name, source in _HELPERS.items():
            if re.search(rf"(?<![.\w])(?<!def )(?:{name.replace('seen', 'seen|history')})[(\[]", text):
                helpers.insert(0, source)
                text += f"\n{source}"
        modules = "".join(f"import {name}\n" for name in _MODULES if re.search(rf"(?<![.\w]){name}\.", text))
        return [modules + imports(side.framework, text), *helpers]

    def run(self, side: Side) -> Computed:
        """The stop's line counts from the program's own first one, which is 1."""
        start = "\n\n".join([*self.parts(side), ""])
        done = side.compute(Script(start + self.code), _SECONDS)
        return Computed(done.result, done.stop, done.line - start.count("\n"))


def failing(expected: Any) -> str:
    """Returns the expression that says whether `actual` is another result than `expected`."""
    try:
        is_numeric = np.asarray(expected).dtype.kind == "f"
    except ValueError:
        is_numeric = False
    close = f"np.allclose(actual, expected, rtol={limits.FLOAT32}, atol={limits.RESOLUTION['float64']})"
    return f"np.shape(actual) != np.shape(expected) or not {close}" if is_numeric else "actual != expected"


def differs(expected: Any, actual: Any) -> bool:
    try:
        return bool(eval(failing(expected), {"np": np, "actual": actual, "expected": expected}))
    except TypeError, ValueError:
        return True


def tried(sides: Pair, api: str, triggers: tuple[str, ...], what: str, program: Program, alone: bool = True) -> Tried:
    """`what` says in words what the result is. A program that cannot run `alone` needs compat's loader."""
    wanted = program.run(sides.reference)
    if wanted.stop:
        return Tried(api, triggers, unanswered=f"the reference rejects it: {wanted.stop.message}")
    got = program.run(sides.candidate)
    if (stop := got.stop) and stop.reason is StopReason.MEMORY:
        return Tried(api, triggers, unanswered=stop.message)
    expected = json.loads(wanted.result)
    if stop:
        is_absent = stop.error == "AttributeError" and f"'{api.rpartition('.')[2]}'" in stop.message
        kind = Kind.MISSING if is_absent else Kind.SIGNATURE if stop.error == "TypeError" else kind_of(stop)
        message, last = (
            f"{what}: {stop.message}" if not is_absent else stop.message,
            expecting_to_run([program.code], "this"),
        )
    elif differs(expected, actual := json.loads(got.result)):
        kind, message = Kind.WRONG_OUTPUT, f"{what}: {_contrast(expected, actual)}"
        last = [program.code, "", *ending("result", repr(expected), failing(expected), what)]
    else:
        return Tried(api, triggers)
    script = verified(sides, _text(f"{api}\n\n{message}", last), stop, _SECONDS) if alone else None
    return Tried(api, () if kind is Kind.MISSING else triggers, kind, message, script, stop.error if stop else "")


def _text(title: str, last: list[str]) -> Callable[[Side], Reproducer]:
    return lambda side: written(title, [*Program("\n".join(last)).parts(side), "\n".join(last)], last)


def _contrast(expected: Any, actual: Any) -> str:
    """Of two long lists, it names the first items that differ."""
    place = ""
    while len(repr(expected)) > _LONGEST_SHOWN and isinstance(expected, list) and isinstance(actual, list):
        if len(expected) != len(actual):
            return f"got {len(actual)} items, but should be {len(expected)}"
        index = next((index for index, pair in enumerate(zip(expected, actual, strict=True)) if differs(*pair)), 0)
        expected, actual, place = expected[index], actual[index], f"{place}[{index}]"
    got, wanted = (_DIGITS.sub(lambda number: f"{float(number[0]):.5g}", repr(value)) for value in (actual, expected))
    return f"got {got[:200]}{place and ' at '}{place}, but should be {wanted[:200]}"

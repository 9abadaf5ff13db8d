"""The frame of every reproducer: its heading and imports, its last lines, and the two runs that vouch for it."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from compat.frameworks import Framework
from compat.judge.calls.faults import kind_of
from compat.protocol.replay import Script, Verification
from compat.protocol.stops import Stop
from compat.results.privacy import cleaned
from compat.results.schema import Kind
from compat.sides.interface import Pair, Side

WIDTH = 110


@dataclass(frozen=True)
class Reproducer:
    source: str
    call_lines: range = range(0)
    """For a stop, the lines in which it counts. A failure before them is one of the set-up."""


def written(title: str, parts: Sequence[str], calling: Sequence[str] = ()) -> Reproducer:
    """The `parts` follow the heading, with blank lines between them. `calling` are the last lines that may stop."""
    lines = [*title.splitlines(), "", "Exits non-zero until this is fixed."]
    heading = (f"# {part}".rstrip() for line in lines for part in textwrap.wrap(cleaned(line), WIDTH) or [""])
    source = "\n\n".join(["\n".join(heading), *(part.rstrip() for part in parts if part)]) + "\n"
    end = source.count("\n")
    return Reproducer(source, range(end - sum(line.count("\n") + 1 for line in calling), end))


def imports(framework: type[Framework], code: str) -> str:
    return "import numpy as np\n" * ("np." in code) + f"import {framework.name} as torch"


def ending(actual: str, expected: str, fails: str = "actual != expected", what: str = "") -> list[str]:
    """Returns the last lines for a silent fault. All but `what` are Python expressions."""
    shown = [*[f"print({what!r})"] * bool(what), 'print("expected:", expected)', 'print("actual:  ", actual)']
    return [f"actual = {actual}", f"expected = {expected}", *shown, f"raise SystemExit(bool({fails}))"]


def expecting_to_run(lines: Sequence[str], what: str = "the call") -> list[str]:
    """Returns the lines for a stop."""
    return [f'print("expected: {what} works, as on PyTorch", flush=True)', *lines, 'print("actual:   it works")']


def verified(
    sides: Pair,
    text: Callable[[Side], Reproducer],
    stop: Stop | None = None,
    seconds: float | None = None,
    graph: bool = False,
) -> str | None:
    """Returns the candidate's text, if it fails there for its reason and its twin passes on the reference."""
    seconds = seconds or sides.settings.timeout
    ended = sides.reference.verify(Script(text(sides.reference).source), seconds)
    if ended.stop or ended.complained:
        return None
    failing = text(sides.candidate)
    ended = sides.candidate.verify(Script(failing.source, graph), seconds)
    return failing.source if _fails_for_its_reason(ended, stop, failing.call_lines) else None


def _fails_for_its_reason(ended: Verification, stop: Stop | None, call_lines: range) -> bool:
    """A silent fault must get as far as its comparison. A stop must be the same stop, and come from the call."""
    if stop is None or ended.stop is None:
        return stop is None and ended.complained
    same = ended.stop.error == stop.error and (bool(stop.error) or kind_of(ended.stop) is kind_of(stop))
    return ended.line in call_lines and (same or kind_of(stop) is Kind.MISSING)

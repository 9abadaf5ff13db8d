"""What `--checks` adds to the default comparison. Each check reuses its recording, judge and findings."""

from collections.abc import Callable, Sequence

from compat.catalog import Entry
from compat.errors import InputError
from compat.execution.checks import graph, optimizers, port, second_order
from compat.execution.checks.checked import Checked
from compat.execution.lane import Lane
from compat.execution.part import Part
from compat.execution.training import Attempt

MODEL_CHECKS: dict[str, Callable[[Lane, Entry, Attempt], Checked | None]] = {
    "graph": graph.check,
    "port": port.check,
    "second-order": second_order.check,
}
"""None where the check does not apply to this model or candidate."""
RUN_CHECKS: dict[str, Callable[[Lane], Part]] = {"optimizers": optimizers.check}


def chosen_checks(texts: Sequence[str]) -> list[str]:
    known = sorted([*MODEL_CHECKS, *RUN_CHECKS])
    names = {name.strip() for text in texts for name in text.split(",") if name.strip()}
    if unknown := names - {*known, "all"}:
        raise InputError(f"--checks: no check is called {min(unknown)!r}; there are {', '.join(known)} and all")
    return known if "all" in names else sorted(names)

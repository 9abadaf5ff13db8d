"""What `--checks` adds to the default comparison. Each check reuses its recording, judge and findings."""

from collections.abc import Callable, Sequence

from compat.catalog import Entry
from compat.errors import InputError
from compat.investigate.checks import graph, optimizers, port, second_order
from compat.investigate.checks.checked import Checked
from compat.investigate.train import Attempt
from compat.results.job import JobResult
from compat.sides.pair import Sides

MODEL_CHECKS: dict[str, Callable[[Sides, Entry, Attempt], Checked | None]] = {
    "graph": graph.check,
    "port": port.check,
    "second-order": second_order.check,
}
"""None where the check does not apply to this model or candidate."""
RUN_CHECKS: dict[str, Callable[[Sides], JobResult]] = {"optimizers": optimizers.check}


def chosen_checks(texts: Sequence[str]) -> list[str]:
    known = sorted([*MODEL_CHECKS, *RUN_CHECKS])
    names = {name.strip() for text in texts for name in text.split(",") if name.strip()}
    if unknown := names - {*known, "all"}:
        raise InputError(f"--checks: no check is called {min(unknown)!r}; there are {', '.join(known)} and all")
    return known if "all" in names else sorted(names)

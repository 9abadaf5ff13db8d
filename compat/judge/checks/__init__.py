"""What `--checks` adds to the default comparison. Each check reuses its recording, rules and findings."""

from collections.abc import Callable, Sequence

from compat.catalog import Entry
from compat.errors import InputError
from compat.frameworks import Framework
from compat.judge.checks import converge, graph, optimizers, port, second_order
from compat.judge.model.inquiry import Inquiry
from compat.results.schema import CheckResult

MODEL_CHECKS: dict[str, Callable[[Inquiry, Entry, type[Framework]], CheckResult | None]] = {
    each.NAME: each.check for each in (converge, graph, port, second_order)
}
"""None where the check does not apply to this model or candidate."""


def chosen_checks(texts: Sequence[str]) -> list[str]:
    known = sorted([*MODEL_CHECKS, optimizers.NAME])
    names = {name.strip() for text in texts for name in text.split(",") if name.strip()}
    if unknown := names - {*known, "all"}:
        raise InputError(f"--checks: no check is called {min(unknown)!r}; there are {', '.join(known)} and all")
    return known if "all" in names else sorted(names)

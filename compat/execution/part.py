"""What one job adds to a run."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from compat.execution.ledger import Examined, Found
from compat.results.schema import CheckResult, Finding, ModelRow, OperatorRow, Reach


@dataclass(frozen=True)
class Part:
    models: tuple[ModelRow, ...] = ()
    operators: tuple[OperatorRow, ...] = ()
    findings: tuple[Finding, ...] = ()
    scripts: dict[str, str] = field(default_factory=dict)
    """Reproducers, by their findings' ids."""
    checks: dict[str, CheckResult] = field(default_factory=dict)
    logs: dict[str, str] = field(default_factory=dict)


def gather(examined: Iterable[Examined], found: Iterable[Found] = ()) -> Part:
    examined = list(examined)
    best: dict[str, Found] = {}
    everything = [*found, *(each for one in examined for each in one.found)]
    for each in sorted(everything, key=lambda each: (list(Reach).index(each.finding.reach), each.script is None)):
        best.setdefault(each.finding.id, each)
    return Part(
        operators=tuple(dict.fromkeys(each.row for each in examined)),
        findings=tuple(each.finding for each in best.values()),
        scripts={name: each.script for name, each in best.items() if each.script},
    )

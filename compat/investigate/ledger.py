"""What replays have shown."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from compat.judge.calls import Fault
from compat.results.job import JobResult
from compat.results.schema import Finding, OperatorRow, Reach


@dataclass(frozen=True)
class Found:
    finding: Finding
    script: str | None = None
    fault: Fault | None = None
    """None for a finding that no replay showed."""


@dataclass(frozen=True)
class Examined:
    row: OperatorRow
    found: tuple[Found, ...] = ()
    ties: bool = False


@dataclass
class Ledger:
    """What the pairs of a run have learnt about calls, so that each is replayed once."""

    examined: dict[str, Examined] = field(default_factory=dict)
    found: dict[object, list[Found]] = field(default_factory=dict)
    findings: dict[tuple[str, Reach], Found] = field(default_factory=dict)
    hung: set[str] = field(default_factory=set)


def gather(examined: Iterable[Examined], found: Iterable[Found] = ()) -> JobResult:
    examined = list(examined)
    best: dict[str, Found] = {}
    everything = [*found, *(each for one in examined for each in one.found)]
    for each in sorted(everything, key=lambda each: (list(Reach).index(each.finding.reach), each.script is None)):
        best.setdefault(each.finding.id, each)
    return JobResult(
        operators=tuple(dict.fromkeys(each.row for each in examined)),
        findings=tuple(each.finding for each in best.values()),
        scripts={name: each.script for name, each in best.items() if each.script},
    )

"""What replays have shown."""

from dataclasses import dataclass, field

from compat.judge.calls import Fault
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
    """What the lanes of a run have learnt about calls, so that each is replayed once."""

    examined: dict[str, Examined] = field(default_factory=dict)
    found: dict[object, list[Found]] = field(default_factory=dict)
    findings: dict[tuple[str, Reach], Found] = field(default_factory=dict)
    hung: set[str] = field(default_factory=set)

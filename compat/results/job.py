"""What one job adds to a run."""

from dataclasses import dataclass, field

from compat.results.schema import CheckResult, Finding, ModelRow, OperatorRow


@dataclass(frozen=True)
class JobResult:
    models: tuple[ModelRow, ...] = ()
    operators: tuple[OperatorRow, ...] = ()
    findings: tuple[Finding, ...] = ()
    scripts: dict[str, str] = field(default_factory=dict)
    """Reproducers, by their findings' ids."""
    checks: dict[str, CheckResult] = field(default_factory=dict)
    logs: dict[str, str] = field(default_factory=dict)

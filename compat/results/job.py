"""What one job adds to a run."""

from dataclasses import dataclass, field

from compat.results.schema import CheckResult, Finding, ModelRow, OperatorRow


@dataclass(frozen=True)
class Dependencies:
    """What a user's model imported and read."""

    files: dict[str, str]
    """Digests, by the path from the model's folder."""
    variables: dict[str, str]
    digest: str
    """Of its own code and data, and equal on every machine. Empty if the reference was lost before it could say."""


@dataclass(frozen=True)
class JobResult:
    models: tuple[ModelRow, ...] = ()
    operators: tuple[OperatorRow, ...] = ()
    findings: tuple[Finding, ...] = ()
    scripts: dict[str, str] = field(default_factory=dict)
    """Reproducers, by their findings' ids."""
    checks: dict[str, CheckResult] = field(default_factory=dict)
    logs: dict[str, str] = field(default_factory=dict)
    dependencies: Dependencies | None = None

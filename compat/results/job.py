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
    crashed: bool = False
    """Whether compat itself failed on the job."""
    dependencies: Dependencies | None = None
    retried: dict[str, bool] = field(default_factory=dict)
    """For `recheck`: whether a finding's own call or reproducer still fails, if either was answered."""
    only_large: tuple[str, ...] = ()
    """For `recheck`: the findings that are gone from their own call, and still show on larger tensors."""
    on_own_call: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For `recheck`: by an earlier finding, those that its own call shows now."""
    aside: tuple[str, ...] = ()
    """As in `Recheck`."""

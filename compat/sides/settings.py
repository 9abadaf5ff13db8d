"""What a run was asked for, apart from its models."""

from dataclasses import dataclass, field

from compat.frameworks.base import SHIMS_VARIABLE


@dataclass(frozen=True)
class Settings:
    candidate: str
    reference: str
    device: str = "cpu"
    seed: int = 0
    steps: int = 3
    checks: tuple[str, ...] = ()
    flags: dict[str, str] = field(default_factory=dict)
    """`--env`: the candidate's variables."""
    timeout: float = 900.0
    """For each side's work on one model."""
    libraries: dict[str, str] = field(default_factory=dict)
    packages: tuple[str, ...] = ()
    """`--with`."""
    pretrained: bool = False
    shims: str = ""
    """Which the candidate has installed, as `SHIMS_VARIABLE` says it."""
    tries_shims: bool = False
    """Whether a model that fails is run again with them."""
    cache_gb: float = 5.0
    fresh_reference: bool = False

    @property
    def candidate_variables(self) -> dict[str, str]:
        return self.flags | {SHIMS_VARIABLE: self.shims}

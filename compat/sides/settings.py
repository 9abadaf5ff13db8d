"""What a run was asked for, apart from its models."""

from dataclasses import dataclass, field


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
    cache_gb: float = 5.0
    fresh_reference: bool = False

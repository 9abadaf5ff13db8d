"""What a side is asked to do with a model, and what it reports."""

from dataclasses import dataclass, field
from enum import Enum

from compat.protocol.calls import CallSite, Signature
from compat.protocol.fingerprint import Fingerprint
from compat.protocol.recipe import Recipe
from compat.protocol.stops import Stop

# A framework may keep these in float32 whatever the model's precision, so they are values that float32 holds exactly.
LEARNING_RATE = 2.0**-14
MOMENTUM = 0.875


class Mode(str, Enum):
    EAGER = "eager"
    GRAPH = "graph"
    STEADY = "steady"  # eager, with the same draws at each step, as in a graph
    PENALTY = "penalty"  # trains on the input's gradient
    OUTLINE = "outline"  # only records the calls


@dataclass(frozen=True)
class Moments:
    mean: float
    deviation: float


@dataclass(frozen=True)
class Survey:
    """What the reference learns from the model's own initialisation."""

    weights: dict[str, Moments] = field(default_factory=dict)
    stop: Stop | None = None


@dataclass(frozen=True)
class Capture:
    """Keep the model's own values of these calls (of all, for None) as files in `folder`."""

    folder: str
    keys: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Setup:
    recipe: Recipe
    shape: tuple[int, ...]
    seed: int
    precision: str = "float32"
    weights: dict[str, Moments] = field(default_factory=dict)
    signatures: dict[str, tuple[Signature, ...]] = field(default_factory=dict)
    """PyTorch's signatures, by which the candidate respells a call that it rejects."""
    record_calls: bool = False
    capture: Capture | None = None
    watch_modules: bool = False
    twin: bool = False
    """Seed the framework's own generator differently, to show randomness that is not shared."""
    jitter: float = 0.0
    """Disturb each weight by this share of itself, to show how much rounding matters."""
    learning_rate: float = LEARNING_RATE
    float32_settings: bool = False
    """In float64, round an eps or a slope as a framework does that keeps it in float32."""
    other_layout: str = ""
    """A file and line. The tensor whose layout is asked for there is first laid out in another way."""
    mode: Mode = Mode.EAGER
    renamed: dict[str, str] = field(default_factory=dict)
    """For a port: the original's name of each parameter and buffer."""


@dataclass(frozen=True)
class Step:
    loss: Fingerprint
    outputs: tuple[Fingerprint, ...]
    gradients: dict[str, Fingerprint]
    weights: dict[str, Fingerprint]
    buffers: dict[str, Fingerprint]
    seconds: float = 0.0


@dataclass(frozen=True)
class ModuleOutput:
    name: str
    """For people, and different for each call and direction."""
    kind: str
    """The module's class."""
    where: str
    value: Fingerprint


@dataclass(frozen=True)
class Stage:
    """Building, evaluating or training."""

    stop: Stop | None = None
    crossed: tuple[Stop, ...] = ()
    """Blockers that were bridged, so that the stage went on."""
    weights: dict[str, Fingerprint] = field(default_factory=dict)
    """As they were before the first step."""
    learning_rate: float = LEARNING_RATE
    outputs: tuple[Fingerprint, ...] = ()
    steps: tuple[Step, ...] = ()
    sites: tuple[CallSite, ...] = ()
    modules: tuple[ModuleOutput, ...] = ()
    """What left each module, and the gradient that left it, in the order in which they did."""
    declined: tuple[str, ...] = ()
    """Names that the model asked about, and did without."""


@dataclass(frozen=True)
class Pass:
    """One precision. A stage that could not start has the stop of the build."""

    build: Stage
    eval: Stage
    train: Stage

    @property
    def stages(self) -> tuple[Stage, Stage, Stage]:
        return self.build, self.eval, self.train

    @property
    def sites(self) -> list[CallSite]:
        return [site for stage in self.stages for site in stage.sites]


@dataclass(frozen=True)
class Recording:
    single: Pass
    double: Pass | None
    """None where float32 already stopped."""


@dataclass(frozen=True)
class Provenance:
    """What the models of a worker have depended on."""

    files: dict[str, str]
    variables: dict[str, str]
    """Both hold digests."""
    supplied: tuple[str, ...]
    tainted: bool
    """The model changed the framework itself, so the worker must not serve another."""
    dedicated: bool = False
    """It holds what this model's packages lacked as they imported, which another model must not inherit."""


@dataclass(frozen=True)
class Greeting:
    framework: str
    version: str
    python: str
    identity: str
    """Changes whenever a file that the framework's import loads does. It holds on this machine only."""
    gpu_bytes: int = 0
    package: str = ""
    """The folder that the framework was imported from."""
    other_files: tuple[str, ...] = ()
    """The files of the build that lie outside that folder."""
